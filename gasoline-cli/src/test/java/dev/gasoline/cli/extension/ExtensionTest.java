package dev.gasoline.cli.extension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Mock;
import dev.gasoline.http.GasolineServer;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What the popup's switches do, through the real extension. */
class ExtensionTest extends ExtensionFixture {

  @Test
  void capturesATrackedTabAndDrivesItOnlyWhileThePilotIsOn() {
    assertThat(popup().status())
        .isEqualTo("Connected on port " + server.port() + " · " + Resources.version());
    assertThat(badge()).isEmpty();
    trackAndShow(
        "<script>console.error('first', __gasoline.version)</script><button onclick='textContent = event.isTrusted'>Go</button>");

    assertThat(succeed("observe", "'what':'errors'").toString())
        .contains("first " + Resources.version());
    assertThat(gaps()).isEmpty();
    await(() -> badge().equals("REC"));
    String click = "'action':'click','selector':'button'";
    assertThat(call("interact", click).path("error").asText()).isEqualTo("pilot_disabled");

    popup().pilot(true);
    succeed("interact", click);
    assertThat(tab.evaluate("document.body.innerText").asText()).isEqualTo("true");
    await(() -> badge().equals("AI"));

    popup().pilot(false).track(false);
    assertThat(call("interact", click).path("error").asText()).isEqualTo("pilot_disabled");
    await(() -> badge().isEmpty());
    assertThat(popup().problem()).isEmpty();
  }

  @Test
  void keepsTheBadgeOnEveryPageOfATrackedTab() {
    trackAndShow("");
    site.page("/next", "").handle("/cut", exchange -> exchange.getConnection().close());

    for (String host : List.of("a.test", "b.test", "b.test", "c.test", "a.test")) {
      tab.visit(site.urlOn(host, "/next"));
      await(() -> badge().equals("REC"));
    }
    assertThatExceptionOfType(BrowserException.class).isThrownBy(() -> tab.visit(site.url("/cut")));
    tab.await("location.protocol === 'chrome-error:' && document.readyState === 'complete'");
    await(() -> badge().equals("REC"));
  }

  @Test
  void hearsOnlyTrackedTabsAndThoseTheyOpenAndSaysWhatItMissed() {
    site.page(
        "/private",
        "<a href=/private target=_blank>Open</a><script>console.log('private')</script>");
    site.page("/opened", "<script>console.log('opened')</script>");
    tab.visit(
        site.page(
                "/", "<a href=/opened target=_blank>Open</a><script>console.log('early')</script>")
            .url("/"));
    popup().track(true);
    assertThat(lines()).containsExactly("early");
    assertThat(gaps()).singleElement().asString().contains("after this page had loaded");

    BrowserTab other = CHROMIUM.get().open(site.url("/private"));
    other.click("a");
    await(() -> site.requests().stream().filter("GET /private"::equals).count() == 2);
    tab.bringToFront();
    popup().track(false).track(true);
    tab.click("a");

    await(() -> lines().contains("opened"));
    assertThat(lines()).containsExactly("early", "opened");
    assertThat(gaps()).last().asString().contains("its first requests may be missing");
    assertThat(succeed("observe", "'what':'tabs'").findValuesAsText("url"))
        .containsExactlyInAnyOrder(site.url("/"), site.url("/opened"));
  }

  @Test
  void readsThePageWithThePilotOffAndKeepsBodiesOnlyOnRequest() {
    site.json("/api/*", 200, "{\"answer\":\"forty-two\"}").page("/frame", "<p>Framed</p>");
    trackAndShow(
        "<button id=b></button><iframe title=F src="
            + site.urlOn("localhost", "/frame")
            + "></iframe>");

    assertThat(succeed("observe", "'what':'snapshot'").toString()).contains("Framed");
    assertThat(succeed("observe", "'what':'accessibility'").toString()).contains("button-name");
    assertThat(succeed("observe", "'what':'page'").toString()).contains("complete");
    assertThat(succeed("analyze", "'what':'dom','selector':'text=Framed'").toString())
        .contains("\"p\"");
    assertThat(browser().screenshot(null, "text=Framed", false)).isNotEmpty();

    tab.evaluate("fetch('/api/before').then(reply => reply.text())");
    await(
        () ->
            gasoline.captured().requests().events().stream()
                .anyMatch(
                    hop -> hop.request().url().endsWith("before") && hop.timing().finished()));
    popup().captureBodies(true);
    tab.evaluate("fetch('/api/after').then(reply => reply.text())");
    await(() -> !gasoline.captured().bodies().events().isEmpty());
    assertThat(succeed("observe", "'what':'network_bodies','detail':'full'").toString())
        .contains("/api/after", "forty-two")
        .doesNotContain("/api/before", "Body capture is off");
  }

  @Test
  void undoesEmulationAndMocksWhenThePilotGoesOffOrTheServerGoesAway() {
    site.file("/who", "text/plain", "server");
    trackAndShow("");
    Supplier<String> state =
        () ->
            tab.evaluate(
                    "fetch('/who').then(async (reply) => `${await reply.text()} ${innerWidth === 400}`)")
                .asText();

    for (Runnable end : List.<Runnable>of(() -> popup().pilot(false), () -> server.close())) {
      popup().pilot(true);
      assertThat(state.get()).isEqualTo("server false");
      succeed("interact", "'action':'emulate','width':400");
      succeed("interact", "'action':'mock','url':'/who','body':'mock'");
      assertThat(state.get()).isEqualTo("mock true");

      end.run();

      await(() -> state.get().equals("server false"));
    }
  }

  @Test
  void refusesToActThoughTheServersGateIsPassed() {
    trackAndShow("<button onclick='textContent = 1'>Go</button><input>");
    CommandLimits terms = new CommandLimits(Duration.ofSeconds(30), List.of());

    for (Command command :
        List.of(
            new Command.Click("button", 1),
            new Command.Type("input", "x", true, false),
            new Command.KeyPress(null, "Tab"),
            new Command.Execute("document.body.remove()", false),
            new Command.Highlight("button", Duration.ofMinutes(1)),
            new Command.Navigate(site.url("/elsewhere")),
            new Command.Refresh(),
            new Command.SaveState(),
            new Command.Emulate(Emulation.NONE.withOffline(true), false),
            new Command.AddMock(Mock.of("/")),
            new Command.NewTab(null, false),
            new Command.CloseTab(null))) {
      assertThatExceptionOfType(BrowserException.class)
          .as(command.toString())
          .isThrownBy(() -> browser().perform(command, terms))
          .matches(refusal -> refusal.reason() == BrowserException.Reason.PILOT_DISABLED);
    }

    assertThat(tab.evaluate("document.body.innerText + document.activeElement.tagName").asText())
        .isEqualTo("GoBODY");
    assertThat(site.requests()).containsOnlyOnce("GET /").doesNotContain("GET /elsewhere");
    assertThat(browser().tabs()).hasSize(1);
  }

  @Test
  void letsNoPageReadCapturesFlipTheSwitchOrForgeEvents() {
    trackAndShow("<script>console.log('real')</script>");
    String attempts = Resources.function(ExtensionTest.class, "attempts.js");

    JsonNode reached =
        tab.evaluate(
            "%s('%s', '%s', '%s')"
                .formatted(attempts, server.url(), session().id(), GasolineServer.EXTENSION_ID));

    assertThat(reached).hasToString("[\"its own site\"]");
    assertThat(lines()).contains("real").noneMatch(line -> line.contains("forged"));
    assertThat(gasoline.workspace().sessions().all()).hasSize(1);
    assertThat(gasoline.workspace().audit().entries().toString()).doesNotContain("pilot_on");
    assertThat(popup().isOn("pilot")).isFalse();
  }

  @Test
  void saysWhetherTheServerIsReallyThere() {
    int port = server.port();
    server.close();
    await(() -> popup().status().equals("No Gasoline on port " + port));

    server = GasolineServer.builder(gasoline).port(port).apiKey("dummy-key").start();
    assertThat(popup().connect(port, "wrong").status()).isEqualTo("Key needed");
    assertThat(popup().connect(70_000, "").problem()).startsWith("\"70000\" is not a port.");
    assertThat(popup().connect(port, "dummy-key").status()).startsWith("Connected");
  }

  private static String badge() {
    return popup()
        .page()
        .evaluate(
            "chrome.tabs.query({active: true, currentWindow: true}).then(([tab]) => chrome.action.getBadgeText({tabId: tab.id}))")
        .asText();
  }
}
