package dev.gasoline.harness.internal.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Playwright's own server, as a process on loopback. */
public final class PlaywrightServer implements AutoCloseable {
  public static final String TOKEN = "tok3n-of-the-server";

  public final String url;
  private final Process process;

  private PlaywrightServer(ProcessBuilder command) throws IOException {
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    BufferedReader output = process.inputReader(UTF_8);
    String line = String.valueOf(output.readLine());
    url = line.substring(line.indexOf("ws://"));
  }

  /** One browser for all clients, which also has a debugging port. */
  public static PlaywrightServer sharing(Path folder, int debuggingPort) throws IOException {
    return sharing(folder, debuggingPort, chromium());
  }

  static PlaywrightServer sharing(Path folder, int debuggingPort, Path program) throws IOException {
    Map<String, Object> config =
        Map.of(
            "executablePath",
            program.toString(),
            "host",
            "127.0.0.1",
            "wsPath",
            "/" + TOKEN,
            "args",
            List.of(
                "--remote-debugging-port=" + debuggingPort,
                "--no-proxy-server",
                "--host-resolver-rules=MAP *.test 127.0.0.1"));
    Path file = Files.writeString(folder.resolve("server.json"), Json.pretty(config));
    return new PlaywrightServer(
        command("launch-server", "--browser", "chromium", "--config", file.toString()));
  }

  /** A browser for each client. Its address must say which program that is. */
  public static PlaywrightServer launching() throws IOException {
    return new PlaywrightServer(
        command("run-server", "--unsafe", "--host", "127.0.0.1", "--path", "/" + TOKEN));
  }

  public static Path chromium() {
    return new BrowserFinder(Machine.current()).find(BrowserOptions.defaults()).executable();
  }

  private static ProcessBuilder command(String... arguments) {
    ProcessBuilder command = new DriverCache(Machine.current()).commandLine();
    command.command().addAll(List.of(arguments));
    return command;
  }

  @Override
  public void close() throws InterruptedException {
    List<ProcessHandle> tree = process.descendants().toList();
    process.destroy();
    if (!process.waitFor(5, TimeUnit.SECONDS)) {
      process.destroyForcibly();
    }
    tree.forEach(ProcessHandle::destroyForcibly);
  }
}
