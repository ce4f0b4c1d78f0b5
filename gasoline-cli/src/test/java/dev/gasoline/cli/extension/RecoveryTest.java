package dev.gasoline.cli.extension;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Json;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the extension does when a part of the chain stops. */
@Tag("slow")
class RecoveryTest extends ExtensionFixture {

  @Test
  void goesOnAfterItsWorkerIsStoppedAndRunsNothingTwice() {
    trackAndShow("<script>runs = 0; console.log('before')</script>");
    CHROMIUM.get().open("about:blank");
    popup().track(true).pilot(true);
    String first = browser().tabs().get(0).id();
    succeed("interact", "'action':'switch_tab','tab_id':'" + first + "'");
    CompletableFuture<JsonNode> call = endlessCall(tab);

    CHROMIUM.get().closePopup();
    CHROMIUM.get().stopWorker();
    tab.evaluate("console.log('meanwhile')");

    assertThat(call.join().toString()).contains("\"disconnected\"", "worker was stopped");
    await(() -> browser().tabs().size() == 2 && lines().contains("meanwhile"));
    assertThat(lines()).containsExactly("before", "meanwhile");
    assertThat(gaps()).anyMatch(gap -> gap.contains("worker"));
    assertThat(script("`runs: ` + runs").toString()).contains("runs: 1");
    assertThat(gasoline.workspace().sessions().all()).hasSize(1);
  }

  @Test
  void bringsARestartedServerWhatHappenedMeanwhile() {
    trackAndShow("<button onclick='console.log(`clicked`)'>Go</button>");
    popup().pilot(true);
    String id = session().id();

    whileTheServerIsDown("console.log('meanwhile')");

    await(() -> lines().contains("meanwhile"));
    assertThat(session().id()).isEqualTo(id);
    assertThat(gaps()).singleElement().asString().contains("after this page had loaded");
    succeed("interact", "'action':'click','selector':'button'");
    assertThat(lines()).containsExactly("meanwhile", "clicked");
  }

  @Test
  void dropsTheOldestPastItsBoundAndSaysSo() {
    trackAndShow("");

    whileTheServerIsDown(
        """
        console.log('oldest');
        for (let i = 0; i < 5; i++) console.log('x'.repeat(7e6));
        console.log('y'.repeat(9e6));
        console.log('newest')""");

    await(() -> lines().contains("newest"));
    assertThat(lines()).doesNotContain("oldest");
    assertThat(gaps())
        .anyMatch(gap -> gap.matches(".*buffer was full, and it dropped \\d+ messages"))
        .anyMatch(gap -> gap.contains("over 8 MB"));
  }

  @Test
  void failsACallWhoseTabIsNoLongerTracked() {
    trackAndShow("<script>runs = 0</script>");
    popup().pilot(true);
    CompletableFuture<JsonNode> call = endlessCall(tab);

    popup().track(false);

    assertThat(call.join().toString()).contains("\"disconnected\"", "stopped being tracked");
  }

  @Test
  void failsACallWhenTheBrowserClosesAndStartsAgainWithThePilotOff() {
    popup().disconnect();
    stopServer();
    startServer(0);
    String profile = "test-" + UUID.randomUUID();
    BrowserOptions options = SharedExtension.OPTIONS.withProfile(profile);
    try {
      CompletableFuture<JsonNode> call;
      try (ExtensionBrowser chromium = ExtensionBrowser.launch(options)) {
        chromium.popup().connect(server.port(), "");
        BrowserTab own = chromium.open(site.page("/", "<script>runs = 0</script>").url("/"));
        chromium.popup().track(true).pilot(true);
        call = endlessCall(own);
      }
      try (ExtensionBrowser chromium = ExtensionBrowser.launch(options)) {
        assertThat(call.join().path("error").asText())
            .as(call.join().toString())
            .isEqualTo("disconnected");
        await(() -> chromium.popup().status().startsWith("Connected on port " + server.port()));
        assertThat(chromium.popup().isOn("pilot")).isFalse();
        assertThat(script("1").path("error").asText()).isEqualTo("pilot_disabled");
        assertThat(browser().tabs()).isEmpty();
        assertThat(gasoline.workspace().sessions().all()).hasSize(1);
      }
    } finally {
      Machine machine = Machine.current();
      Folders.delete(
          machine
              .variable("GASOLINE_PROFILES")
              .map(Path::of)
              .orElse(machine.userData().resolve("gasoline/profiles"))
              .resolve(profile));
    }
  }

  @Test
  void letsGoOfATabThatLeavesTheWeb() {
    trackAndShow("");

    tab.visit("chrome://version/");

    await(() -> browser().tabs().isEmpty());
    assertThat(gaps()).last().asString().contains("no longer tracked");
  }

  @Test
  void turnsThePilotOffWhenItExpires() {
    popup().page().evaluate("expiry.add(new Option('Soon', '0.02')); expiry.value = '0.02'");
    try {
      popup().page().click("#pilot");

      await(
          () ->
              gasoline.workspace().audit().entries().toString().matches("(?s).*pilot_on.*until.*"));
      await(() -> !popup().isOn("pilot"));
      assertThat(script("1").path("error").asText()).isEqualTo("pilot_disabled");
    } finally {
      popup().page().evaluate("expiry.value = '0'; expiry.dispatchEvent(new Event('change'))");
    }
  }

  /** A headless browser has no banner, so the test raises the event that its button raises. */
  @Test
  void turnsEverythingOffWhenTheBannerIsDismissed() {
    trackAndShow("");
    CHROMIUM.get().open("about:blank");
    popup().track(true).pilot(true);

    inWorker(
        "chrome.debugger.onDetach.dispatch({tabId: %s}, 'canceled_by_user')"
            .formatted(browser().tabs().get(0).id()));

    await(() -> !session().pilot().enabled() && browser().tabs().isEmpty());
    assertThat(popup().isOn("pilot")).isFalse();
    assertThat(popup().isOn("track")).isFalse();
  }

  @Test
  void hearsAServiceWorkersFirstLogRequestAndSocketAsTheyWere() {
    site.json("/first", 200, "{}")
        .script(
            "/worker.js",
            "const state = {a: {b: 1}}; console.log('first', state); state.a = 'changed';"
                + " fetch('/first'); self.socket = new WebSocket('/live')");
    site.socket("/live", (exchange, channel) -> channel.resumeReceives());

    trackAndShow("<script>navigator.serviceWorker.register('/worker.js')</script>");

    await(() -> !gasoline.captured().sockets().events().isEmpty());
    await(
        () ->
            gasoline.captured().requests().events().stream()
                .anyMatch(hop -> hop.request().url().endsWith("/first")));
    assertThat(lines()).containsExactly("first {a: {b: 1}}");
  }

  @Test
  void hearsAServiceWorkerThatStartsAgain() {
    site.script(
        "/worker.js", "console.log({started: true}); onmessage = () => console.log('woken')");
    trackAndShow("<script>navigator.serviceWorker.register('/worker.js')</script>");
    tab.evaluate("navigator.serviceWorker.ready.then(() => true)");
    await(() -> !lines().isEmpty());
    tab.send("ServiceWorker.enable", Json.object());
    tab.send("ServiceWorker.stopAllWorkers", Json.object());

    tab.evaluate("navigator.serviceWorker.ready.then(({active}) => active.postMessage(0))");

    await(() -> lines().contains("woken"));
    assertThat(lines()).containsExactly("{started: true}", "{started: true}", "woken");
  }

  private CompletableFuture<JsonNode> endlessCall(BrowserTab in) {
    CompletableFuture<JsonNode> call =
        CompletableFuture.supplyAsync(() -> script("runs++; await new Promise(() => {})"));
    in.await("runs === 1");
    return call;
  }

  private void whileTheServerIsDown(String script) {
    int port = server.port();
    stopServer();
    await(() -> popup().status().startsWith("No Gasoline"));
    // The popup's own debugger is the worker's, so it hears when the worker has.
    popup()
        .page()
        .evaluate(
            "heard = false; chrome.debugger.onEvent.addListener((source, method) => heard ||= method === 'Page.navigatedWithinDocument')");
    tab.evaluate(script + "; location.hash = 'done'");
    popup().page().await("heard");
    popup().status();
    startServer(port);
  }
}
