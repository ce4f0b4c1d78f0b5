package dev.gasoline.cli.extension;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.http.GasolineServer;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.WebSocketTransport;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.testing.Site;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each test a site, a server that the extension is connected to, and a blank tab in front.
 */
abstract class ExtensionFixture {
  @RegisterExtension static final SharedExtension CHROMIUM = new SharedExtension();
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  final Site site = new Site().file("/favicon.ico", "image/x-icon", "");
  @TempDir Path project;
  Gasoline gasoline;
  GasolineServer server;
  BrowserTab tab;

  @BeforeEach
  void connect() {
    startServer(0);
    popup().connect(server.port(), "");
    tab = CHROMIUM.get().open("about:blank");
  }

  @AfterEach
  void disconnect() {
    if (!popup().status().equals("Not connected")) {
      popup().captureBodies(false).disconnect();
    }
    CHROMIUM.get().closeTabs();
    stopServer();
    site.close();
  }

  void startServer(int port) {
    gasoline = Gasoline.builder().project(project).build();
    server = GasolineServer.builder(gasoline).port(port).start();
  }

  void stopServer() {
    server.close();
    gasoline.close();
  }

  static Popup popup() {
    return CHROMIUM.get().popup();
  }

  Session session() {
    return gasoline.workspace().sessions().all().get(0);
  }

  /** The port itself, behind the server's gate. */
  Browser browser() {
    return (Browser) session().view();
  }

  /** Tracks the tab, and then loads this body in it. */
  void trackAndShow(String body) {
    popup().track(true);
    tab.visit(site.page("/", body).url("/"));
  }

  /**
   * Calls a tool over HTTP. The arguments are written with single quotes, and ` for those in them.
   */
  JsonNode call(String tool, String arguments) {
    String request =
        "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'%s','arguments':{%s}}}"
            .formatted(tool, arguments)
            .replace('\'', '"')
            .replace('`', '\'');
    HttpRequest post =
        HttpRequest.newBuilder(URI.create(server.url() + "/mcp"))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(request))
            .build();
    String reply = HTTP.sendAsync(post, HttpResponse.BodyHandlers.ofString()).join().body();
    return Json.parseOrMissing(
        Json.parseOrMissing(reply).at("/result/content").findValue("text").asText());
  }

  JsonNode succeed(String tool, String arguments) {
    JsonNode reply = call(tool, arguments);
    assertThat(reply.has("error")).as(reply.toString()).isFalse();
    return reply;
  }

  JsonNode script(String source) {
    return call("interact", "'action':'execute_js','timeout_ms':30000,'script':'" + source + "'");
  }

  List<String> lines() {
    return gasoline.captured().logs().events().stream()
        .filter(ConsoleEvent.class::isInstance)
        .map(line -> ((ConsoleEvent) line).text())
        .toList();
  }

  List<String> gaps() {
    return gasoline.captured().pageEvents().events().stream()
        .filter(GapEvent.class::isInstance)
        .map(gap -> ((GapEvent) gap).reason())
        .toList();
  }

  /** Runs a script in the extension's worker. */
  static void inWorker(String script) {
    try (DevTools devTools =
        DevTools.open(new WebSocketTransport(CHROMIUM.get().process().devToolsUrl()))) {
      JsonNode worker =
          DevTools.await(devTools.send("", "Target.getTargets", Json.object()))
              .path("targetInfos")
              .valueStream()
              .filter(
                  target -> target.path("url").asText().matches("chrome-extension:.*/worker.js"))
              .findFirst()
              .orElseThrow();
      JsonNode attached =
          DevTools.await(
              devTools.send(
                  "",
                  "Target.attachToTarget",
                  Json.object().put("flatten", true).set("targetId", worker.get("targetId"))));
      JsonNode reply =
          DevTools.await(
              devTools.send(
                  attached.path("sessionId").asText(),
                  "Runtime.evaluate",
                  Json.object().put("expression", script)));
      assertThat(reply.has("exceptionDetails")).as(reply.toString()).isFalse();
    }
  }

  static void await(BooleanSupplier condition) {
    Await.until(condition, () -> "The condition did not come true.");
  }
}
