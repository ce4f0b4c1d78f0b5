package dev.gasoline.bench.speed;

import dev.gasoline.bench.tools.McpProcess;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An MCP server for a browser, and how it spells each measured call. All keep their defaults. */
interface Contender {
  /** They keep a browser from calling its maker, which would be timed too. */
  List<String> QUIET =
      List.of(
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-quic");

  /** A tool and its arguments. */
  record Call(String tool, Map<String, ?> arguments) {}

  String name();

  ProcessBuilder command() throws IOException;

  Call navigate(String url);

  Call evaluate(String expression);

  /** A click on the page's one button. Finding out how to name it is not timed. */
  Call click(McpProcess server) throws IOException;

  Call console();

  /** Ours, through the README's launcher. */
  record Gasoline(Path root, Path browser) implements Contender {
    @Override
    public String name() {
      return "Gasoline";
    }

    @Override
    public ProcessBuilder command() {
      ProcessBuilder command =
          new ProcessBuilder(
              root.resolve("bin/gasoline").toString(), "mcp", "--pilot", "--headless");
      command.environment().put("GASOLINE_BROWSER", browser.toString());
      return command;
    }

    @Override
    public Call navigate(String url) {
      return new Call("interact", Map.of("action", "navigate", "url", url));
    }

    @Override
    public Call evaluate(String expression) {
      return new Call("interact", Map.of("action", "execute_js", "script", expression));
    }

    @Override
    public Call click(McpProcess server) {
      return new Call("interact", Map.of("action", "click", "selector", "button"));
    }

    @Override
    public Call console() {
      return new Call("observe", Map.of("what", "logs", "limit", 50));
    }
  }

  /** Microsoft's, installed in this folder. */
  record PlaywrightMcp(String node, Path folder, Path browser) implements Contender {
    @Override
    public String name() {
      return "@playwright/mcp";
    }

    @Override
    public ProcessBuilder command() throws IOException {
      Path config = folder.resolve("playwright.json");
      Files.writeString(
          config,
          Json.tree(Map.of("browser", Map.of("launchOptions", Map.of("args", QUIET)))).toString());
      return new ProcessBuilder(
          node,
          folder.resolve("node_modules/@playwright/mcp/cli.js").toString(),
          "--headless",
          "--isolated",
          Machine.current().superuser() ? "--no-sandbox" : "--sandbox",
          "--config=" + config,
          "--executable-path=" + browser);
    }

    @Override
    public Call navigate(String url) {
      return new Call("browser_navigate", Map.of("url", url));
    }

    @Override
    public Call evaluate(String expression) {
      return new Call("browser_evaluate", Map.of("function", "() => " + expression));
    }

    @Override
    public Call click(McpProcess server) {
      return new Call("browser_click", Map.of("target", "button"));
    }

    @Override
    public Call console() {
      return new Call("browser_console_messages", Map.of("level", "info"));
    }
  }

  /** Google's, installed in this folder. */
  record DevToolsMcp(String node, Path folder, Path browser) implements Contender {
    @Override
    public String name() {
      return "chrome-devtools-mcp";
    }

    @Override
    public ProcessBuilder command() {
      ProcessBuilder command =
          new ProcessBuilder(
              node,
              folder.resolve("node_modules/.bin/chrome-devtools-mcp").toString(),
              "--headless",
              "--isolated",
              "--no-usage-statistics",
              "--no-performance-crux",
              "--executablePath=" + browser);
      QUIET.forEach(flag -> command.command().add("--chromeArg=" + flag));
      if (Machine.current().superuser()) {
        command.command().add("--chromeArg=--no-sandbox");
      }
      command.environment().put("CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS", "1");
      command.environment().put("CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS", "1");
      return command;
    }

    @Override
    public Call navigate(String url) {
      return new Call("navigate_page", Map.of("pageId", 1, "url", url));
    }

    @Override
    public Call evaluate(String expression) {
      return new Call("evaluate_script", Map.of("pageId", 1, "function", "() => " + expression));
    }

    @Override
    public Call click(McpProcess server) throws IOException {
      String page = server.call("take_snapshot", Map.of("pageId", 1));
      Matcher button = Pattern.compile("uid=(\\S+) button").matcher(page);
      if (!button.find()) {
        throw new IOException("Its snapshot has no button: " + page);
      }
      return new Call("click", Map.of("pageId", 1, "uid", button.group(1)));
    }

    @Override
    public Call console() {
      return new Call("list_console_messages", Map.of("pageId", 1));
    }
  }
}
