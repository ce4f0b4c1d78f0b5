package dev.gasoline.harness.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.install.PlaywrightServer;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.remote.EndpointTransport;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.store.Bounds;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One browser of another process, reached both ways, with a tab of its owner's in it. */
@Timeout(300)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RemoteBrowserTest {
  private static final String BROKEN = "<button onclick='cart.total()'>Total</button>";

  private static final String SAVE_FROM_THE_PAGE_AND_FROM_NEW_FRAMES =
      """
      Promise.all([
        fetch('/save', {method: 'POST'}).then(reply => reply.status, String),
        ...['own.test', 'other.test'].map(host => new Promise(done => {
          const frame = document.body.appendChild(document.createElement('iframe'));
          addEventListener('message', ({source, data}) => source === frame.contentWindow && (frame.remove(), done(data)));
          frame.src = `http://${host}:${location.port}/saving`;
        })),
      ]).then(String)
      """;

  private final Site site = new Site();
  private Path project;
  private PlaywrightServer server;
  private String debuggingPort;
  private DevTools owner;
  private String ownersTab;

  @BeforeAll
  void startTheServer(@TempDir Path folder) throws IOException {
    project = folder;
    new DriverCache(Machine.current()).useInThisJvm();
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    server = PlaywrightServer.sharing(folder, port);
    debuggingPort = "http://127.0.0.1:" + port;
    site.page("/theirs", "<script>console.error('theirs')</script>")
        .json("/save", 200, "{}")
        .page(
            "/saving",
            "<script>fetch('/save', {method: 'POST'}).then(reply => reply.status, String).then(outcome => parent.postMessage(outcome, '*'))</script>")
        .page("/", BROKEN + "<input type=file><script>console.error('first')</script>");
    owner = DevTools.open(new EndpointTransport(Endpoint.Kind.CDP.at(debuggingPort)));
    ObjectNode tab = Json.object().put("url", "about:blank");
    ObjectNode attach = ((ObjectNode) ask("", "Target.createTarget", tab)).put("flatten", true);
    ownersTab = ask("", "Target.attachToTarget", attach).path("sessionId").asText();
    ask(ownersTab, "Page.navigate", Json.object().put("url", site.urlOn("own.test", "/theirs")));
    while (!inOwnersTab("location.pathname + ' ' + document.readyState")
        .equals("/theirs complete")) {
      inOwnersTab("new Promise(done => setTimeout(done, 20))");
    }
  }

  @AfterAll
  void stop() throws InterruptedException {
    owner.close();
    server.close();
    site.close();
  }

  @ParameterizedTest
  @EnumSource
  void drivesAndCapturesItsOwnTabsOnly(Endpoint.Kind kind) throws IOException {
    String globals = inOwnersTab("Object.getOwnPropertyNames(window).join()");
    try (Gasoline gasoline = on(options(kind))) {
      GasolineClient client = gasoline.client();
      client.navigate(site.url("/"));
      client.click("button");
      client.upload("input", Files.writeString(project.resolve("née.txt"), "Grüße"));

      assertThat(client.errors().toString())
          .contains("first", "cart is not defined")
          .doesNotContain("theirs");
      assertThat(client.evaluate("document.querySelector('input').files[0].text()").asText())
          .isEqualTo("Grüße");
      assertThat(client.screenshot()).isNotEmpty();
      assertThat(inOwnersTab("Object.getOwnPropertyNames(window).join()")).isEqualTo(globals);
    }
    awaitOnlyTheOwnersTab();
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void checksAPreviewAndBlocksOnlyItsOwnWrites(Endpoint.Kind kind) {
    String save = "<button onclick=\"fetch('/save', {method: 'POST'})\">Save</button>";
    List<String> ownersWrites = new CopyOnWriteArrayList<>();
    try (Site before =
            new Site().page("/", save + "<button onclick='this.remove()'>Total</button>");
        Site after = new Site().page("/", save + BROKEN)) {
      Report report =
          Preview.of(after.urlOn("preview.test", "/"))
              .against(before.urlOn("baseline.test", "/"))
              .using(Gasoline.builder().project(project).build())
              .within(new Bounds(1, 2, 2, 1, Duration.ofMinutes(4)))
              .browser(options(kind))
              .progress(
                  line -> ownersWrites.add(inOwnersTab(SAVE_FROM_THE_PAGE_AND_FROM_NEW_FRAMES)))
              .run();

      assertThat(report.regressions())
          .as(Reports.text(report))
          .extracting(Finding::title)
          .containsExactly("ReferenceError: cart is not defined");
      assertThat(after.requests()).doesNotContain("POST /save");
      assertThat(ownersWrites).containsOnly("200,200,200");
    }
    awaitOnlyTheOwnersTab();
  }

  @Test
  @Tag("slow")
  void usesAServerThatLaunchesForEachClientAndSaysWhenItIsGone() throws Exception {
    String launch =
        Json.tree(Map.of("executablePath", PlaywrightServer.chromium().toString())).toString();
    PlaywrightServer launching = PlaywrightServer.launching();
    String url = launching.url + "?launch-options=" + URLEncoder.encode(launch, UTF_8);
    try (launching;
        Gasoline gasoline =
            on(BrowserOptions.defaults().withPlaywrightServer(url).withSharedLoopback())) {
      GasolineClient client = gasoline.client();
      client.navigate(site.url("/"));
      assertThat(client.errors().toString()).contains("first");

      launching.close();

      assertThatThrownBy(() -> client.click("button"))
          .hasMessageContaining("the connection to the Playwright server was lost");
      assertThatThrownBy(() -> client.navigate(site.url("/")))
          .hasMessageContaining("Could not use the Playwright server at 127.0.0.1:")
          .hasMessageNotContaining(PlaywrightServer.TOKEN);
    }
  }

  private BrowserOptions options(Endpoint.Kind kind) {
    return kind == Endpoint.Kind.CDP
        ? BrowserOptions.defaults().withCdpEndpoint(debuggingPort)
        : BrowserOptions.defaults().withPlaywrightServer(server.url);
  }

  private Gasoline on(BrowserOptions options) {
    return Gasoline.builder().project(project).browser(options).pilot().build();
  }

  private void awaitOnlyTheOwnersTab() {
    while (!ask("", "Target.getBrowserContexts", Json.object())
        .path("browserContextIds")
        .isEmpty()) {
      inOwnersTab("new Promise(done => setTimeout(done, 20))");
    }
    assertThat(inOwnersTab("location.pathname")).isEqualTo("/theirs");
  }

  private String inOwnersTab(String script) {
    ObjectNode params = Json.object().put("expression", script).put("awaitPromise", true);
    return ask(ownersTab, "Runtime.evaluate", params).at("/result/value").asText();
  }

  private JsonNode ask(String session, String method, JsonNode params) {
    return DevTools.await(owner.send(session, method, params));
  }
}
