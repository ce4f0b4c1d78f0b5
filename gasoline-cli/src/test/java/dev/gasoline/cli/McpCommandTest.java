package dev.gasoline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.internal.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every process here is given {@code --pilot}, a port or a server, so that none takes 7777. */
@Timeout(180)
class McpCommandTest {
  private static final String HEALTH = "'action':'health'";

  @TempDir Path folder;

  @Test
  void stdoutCarriesOnlyJsonRpcInUtf8() throws Exception {
    // An ASCII default, and a warning from the JVM: it has no large pages to give.
    List<String> hostile = List.of("-Dfile.encoding=US-ASCII", "-XX:+UseLargePages");
    try (Running mcp =
        new Running(folder, Map.of("LC_ALL", "C"), hostile, "mcp --verbose --port 0")) {
      mcp.request("initialize", "'protocolVersion':'2025-06-18'");
      assertThat(mcp.call("observe", "'what':'größe ☕'").path("message").asText())
          .contains("größe ☕");
      assertThat(mcp.call("interact", "'action':'refresh'").path("error").asText())
          .isEqualTo("pilot_disabled");
      mcp.url();

      assertThat(mcp.finish()).isZero();
      assertThat(mcp.out)
          .map(line -> Json.parseOrMissing(line).path("jsonrpc").asText())
          .containsExactly("2.0", "2.0", "2.0");
      assertThat(mcp.err).anyMatch(line -> line.contains("tools/call observe answered"));
    }
  }

  @Test
  void loadsNeitherPlaywrightNorAnotherCommandBeforeTheFirstReply() throws Exception {
    // Sent to stdout, the JVM's list of classes falls in order with the reply.
    try (Running mcp =
        new Running(folder, Map.of(), List.of("-Xlog:class+load:stdout"), "mcp --port 0")) {
      mcp.request("initialize", "");

      assertThat(mcp.out.stream().takeWhile(line -> !line.startsWith("{")))
          .anyMatch(line -> line.contains(".mcp.Dispatcher"))
          .noneMatch(
              Pattern.compile("microsoft\\.playwright\\.|DeploymentFlags|AppOptions")
                  .asPredicate());
    }
  }

  @Test
  void aTakenPortIsLeftToItsHolderAndStopsOnlyServe() throws Exception {
    try (ServerSocket holder = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Running mcp = new Running(folder, "mcp --port " + holder.getLocalPort());
        Running serve = new Running(folder, "serve --port " + holder.getLocalPort())) {
      mcp.request("initialize", "");

      assertThat(mcp.awaitLine("--connect")).endsWith("http://127.0.0.1:" + holder.getLocalPort());
      assertThat(mcp.call("configure", HEALTH).has("version")).isTrue();
      assertThat(serve.finish()).isEqualTo(3);
      assertThat(serve.err).singleElement().asString().startsWith("Port " + holder.getLocalPort());
    }
  }

  @Test
  void twoPilotsRunSideBySideOnNoPortAndSurviveBadSettings() throws Exception {
    Path settings = Files.writeString(folder.resolve("gasoline.json"), "{\"noise\": [");
    try (Running first = new Running(folder, "mcp --pilot");
        Running second = new Running(folder, "mcp --pilot --no-scripts")) {
      assertThat(first.request("tools/list", "").at("/result/tools")).hasSize(5);
      assertThat(first.call("configure", HEALTH).toString())
          .contains("invalid_settings", "gasoline.json");
      Files.delete(settings);

      assertThat(first.call("configure", HEALTH).has("version")).isTrue();
      assertThat(
              second.call("interact", "'action':'execute_js','script':'1'").path("error").asText())
          .contains("script");
      for (Running mcp : List.of(first, second)) {
        assertThat(mcp.finish()).isZero();
        assertThat(mcp.err).noneMatch(line -> line.contains("listening") || line.contains("taken"));
      }
    }
  }

  @Test
  void theBrowserEndsWithTheInput() throws Exception {
    assertBrowserEnds(mcp -> assertThat(mcp.finish()).isZero());
  }

  @Test
  @Tag("slow")
  void theBrowserEndsWhenTheProcessIsSignalled() throws Exception {
    // Unlike the process's own method, its handle's leaves the input open.
    assertBrowserEnds(mcp -> mcp.process.toHandle().destroy());
  }

  @Test
  @Tag("slow")
  void theBrowserEndsWhenTheProcessIsKilled() throws Exception {
    assertBrowserEnds(mcp -> mcp.process.toHandle().destroyForcibly());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mcp --port 0 --no-scripts | --no-scripts is about the browser that --pilot starts
      mcp --pilot --pilot-expiry soon | "soon" is not a duration
      mcp --pilot --pilot-origin shop.test/cart | "shop.test/cart" is not an origin
      mcp --port 0 --device phone | --device is about the browser that --pilot starts
      mcp --pilot --device nokia | "nokia" is not a device. Give one of desktop, phone
      mcp --pilot --headed --headless | not both
      mcp --pilot --browser-arg=lang | "lang" is not a Chromium flag
      mcp --pilot --capture-bodies --no-bodies | not both
      mcp --pilot --project no-such-folder | "no-such-folder", which is not a folder
      mcp --pilot --port 0 --profile work | GASOLINE_API_KEY
      mcp --port 70000 | --port is 70000
      mcp --port 0 --allow-origin * | "*" is not an origin
      mcp --connect nowhere | "nowhere" is not a server's address
      mcp --connect nowhere --pilot | --pilot has no effect with --connect
      serve --port 0 --pilot --profile work | GASOLINE_API_KEY
      serve --port 0 --rate-limit=-1 | The rate limit is -1
      """)
  void wrongUsageIsRefusedBeforeAnythingStarts(String arguments, String message) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();

    assertThat(Main.run(arguments.split(" ", -1), new PrintWriter(out), new PrintWriter(err)))
        .isEqualTo(2);
    assertThat(err.toString()).contains(message).hasLineCount(2);
    assertThat(out.toString()).isEmpty();
  }

  private interface Ending {
    void of(Running mcp) throws Exception;
  }

  private void assertBrowserEnds(Ending ending) throws Exception {
    try (Shop shop = Shop.start(Release.V1, 0);
        Running mcp = new Running(folder, "mcp --pilot --headless")) {
      JsonNode opened = mcp.call("interact", "'action':'navigate','url':'" + shop.url() + "'");
      assertThat(opened.path("title").asText()).as("%s", opened).contains("Ember");
      List<ProcessHandle> tree = mcp.process.descendants().toList();
      Path profile = profile(tree);
      assertThat(profile).isDirectory();

      ending.of(mcp);

      mcp.await(
          "the browser and its profile to go",
          () ->
              Optional.of(profile)
                  .filter(Files::notExists)
                  .filter(gone -> tree.stream().noneMatch(McpCommandTest::runs)));
    }
  }

  private static Path profile(List<ProcessHandle> tree) {
    return tree.stream()
        .map(
            process ->
                Pattern.compile("--user-data-dir=(\\S+)")
                    .matcher(process.info().commandLine().orElse("")))
        .filter(Matcher::find)
        .map(flag -> Path.of(flag.group(1)))
        .findFirst()
        .orElseThrow();
  }

  /** A process that has ended, but that nobody has reaped, has no command. */
  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
