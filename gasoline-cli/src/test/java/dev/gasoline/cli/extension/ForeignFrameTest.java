package dev.gasoline.cli.extension;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The browser detaches the debugger while a tab holds a frame of another extension. */
@Tag("slow")
class ForeignFrameTest extends ExtensionFixture {
  private static final String PAGE =
      "<button onclick='console.log(`clicked`)'>Go</button><script>console.log('before')</script>";

  @Test
  void attachesAgainEachTimeTheFrameGoes() {
    trackAndShow(PAGE);
    popup().pilot(true);

    for (String line : new String[] {"first", "second"}) {
      openMenu(tab);
      awaitBadge("WAIT");
      tab.evaluate("console.log('" + line + "')");
      closeMenu(tab);
      awaitBadge("AI");
      await(() -> lines().contains(line));
    }

    succeed("interact", "'action':'click','selector':'button'");
    assertThat(lines()).containsExactly("before", "first", "second", "clicked");
    assertThat(gaps()).last().asString().contains("events from that time are missing");
  }

  @Test
  void refusesCommandsMeanwhileAndNeverMovesThemToAnotherTab() {
    trackAndShow(PAGE);
    String first = browser().tabs().get(0).id();
    BrowserTab other = CHROMIUM.get().open("about:blank");
    popup().track(true).pilot(true);
    other.visit(site.page("/other", "<button>Other</button>").url("/other"));
    String second = browser().tabs().get(1).id();
    succeed("interact", "'action':'switch_tab','tab_id':'" + second + "'");
    succeed("interact", "'action':'switch_tab','tab_id':'" + first + "'");

    openMenu(tab);
    awaitBadge("WAIT");

    for (JsonNode reply :
        new JsonNode[] {
          call("interact", "'action':'click','selector':'button'"),
          script("1"),
          call("observe", "'what':'snapshot'")
        }) {
      assertThat(reply.toString()).contains("\"disconnected\"", "another extension's frame");
    }
    closeMenu(tab);
    await(() -> gaps().stream().anyMatch(gap -> gap.contains("for a while")));
    assertThat(script("document.body.innerText").toString()).contains("Go");
  }

  @Test
  void noComparisonIsCleanUntilTheTabHasBeenCapturedWithoutAGap() {
    trackAndShow(PAGE);
    capture("before", "");
    succeed("configure", "'action':'save_baseline'");
    assertThat(verdict("'action':'compare_baseline'")).isEqualTo("clean");

    openMenu(tab);
    awaitBadge("WAIT");
    assertThat(verdict("'action':'compare_baseline'")).isEqualTo("partial");

    // On a busy machine a later load may count as slower, which is a regression.
    capture("start", ",'tab_id':'all'");
    BrowserTab other = CHROMIUM.get().open("about:blank");
    popup().track(true);
    other.visit(site.url("/"));
    capture("during", ",'tab_id':'all'");
    assertThat(compareWith("during")).isIn("partial", "regressed");
    other.close();
    await(() -> browser().tabs().size() == 1);

    tab.bringToFront();
    closeMenu(tab);
    await(() -> gaps().stream().anyMatch(gap -> gap.contains("for a while")));
    tab.visit(site.url("/"));
    capture("end", "");
    assertThat(compareWith("end")).isIn("partial", "regressed");

    tab.visit(site.url("/"));
    capture("after", "");
    assertThat(compareWith("after")).isIn("clean", "regressed");
  }

  @Test
  void tracksATabThatHoldsTheFrameAlreadyAndKeepsWaitingWhenItsWorkerIsStopped() {
    tab.visit(site.page("/", PAGE).url("/"));
    openMenu(tab);

    popup().track(true);
    assertThat(
            popup().page().evaluate("document.getElementById('track-note').textContent").asText())
        .startsWith("Waiting.");
    CHROMIUM.get().closePopup();
    CHROMIUM.get().stopWorker();
    assertThat(popup().isOn("track")).isTrue();
    closeMenu(tab);

    await(() -> lines().contains("before"));
  }

  /** A headless browser has no banner, so the test raises the event that its button raises. */
  @Test
  void doesNotAttachAgainAfterAPersonHasCancelledDebugging() {
    trackAndShow(PAGE);
    openMenu(tab);
    awaitBadge("WAIT");
    CHROMIUM.get().open("about:blank");
    popup().track(true).pilot(true);

    inWorker(
        "chrome.debugger.onDetach.dispatch({tabId: %s}, 'canceled_by_user')"
            .formatted(browser().tabs().get(1).id()));
    await(() -> !session().pilot().enabled() && browser().tabs().isEmpty());
    closeMenu(tab);

    // Once a later tab has been attached again, the first has had its chance too.
    BrowserTab later = CHROMIUM.get().open(site.page("/later", "").url("/later"));
    openMenu(later);
    popup().track(true);
    closeMenu(later);
    awaitBadge("REC");
    await(() -> gaps().stream().anyMatch(gap -> gap.contains("for a while")));
    assertThat(browser().tabs()).singleElement().asString().contains("/later");
  }

  @Test
  void forgetsATabThatClosesMeanwhile() {
    trackAndShow(PAGE);
    openMenu(tab);
    awaitBadge("WAIT");

    tab.close();

    await(() -> browser().tabs().isEmpty());
  }

  private static void openMenu(BrowserTab in) {
    in.evaluate(
        "new Promise(loaded => document.body.append(Object.assign(document.createElement('iframe'), {src: '%s', onload: () => loaded(true)})))"
            .formatted(SharedExtension.PASSWORD_MENU));
  }

  private static void closeMenu(BrowserTab in) {
    in.evaluate("document.querySelector('iframe').remove()");
  }

  /** Waits for the badge of the tab in front. */
  private static void awaitBadge(String text) {
    String badge =
        "chrome.tabs.query({active: true, currentWindow: true}).then(([tab]) => chrome.action.getBadgeText({tabId: tab.id}))";
    await(() -> popup().page().evaluate(badge).asText().equals(text));
  }

  private void capture(String name, String more) {
    succeed(
        "configure",
        "'action':'diff_sessions','session_action':'capture','name':'" + name + "'" + more);
  }

  private String compareWith(String name) {
    return verdict(
        "'action':'diff_sessions','session_action':'compare','compare_a':'before','compare_b':'"
            + name
            + "'");
  }

  private String verdict(String arguments) {
    return succeed("configure", arguments).path("verdict").asText();
  }
}
