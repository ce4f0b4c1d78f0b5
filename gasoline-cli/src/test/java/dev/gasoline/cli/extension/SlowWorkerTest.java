package dev.gasoline.cli.extension;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.browser.Outcome;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Commands on a busy machine, where the extension is late to tell of tabs that come and go. */
@Tag("slow")
class SlowWorkerTest extends ExtensionFixture {

  @BeforeEach
  void delayTheListOfTabs() {
    site.page("/next", "<title>Next</title><button onclick=window.close()>Close</button>");
    trackAndShow(
        "<a href=/next target=_blank>Out</a><iframe src=%s></iframe>"
            .formatted(
                site.page("/frame", "<a href=/next target=_blank>Framed</a>")
                    .urlOn("localhost", "/frame")));
    popup().pilot(true);
    inWorker(
        """
        self.getTargets = chrome.debugger.getTargets;
        chrome.debugger.getTargets = () =>
            new Promise(resolve => setTimeout(resolve, 400)).then(() => getTargets())""");
  }

  @AfterEach
  void endTheDelay() {
    inWorker("chrome.debugger.getTargets = getTargets");
  }

  @Test
  void namesTheTabThatAClickOpened() {
    assertThat(click("Out").opened()).extracting(TabInfo::url).containsExactly(site.url("/next"));
  }

  @Test
  void namesTheTabThatAFrameOpened() {
    assertThat(click("Framed").opened())
        .extracting(TabInfo::url)
        .containsExactly(site.urlOn("localhost", "/next"));
  }

  @Test
  void takesATabThatClosesItselfForNoFailure() {
    String first = click("Out").tab().id();
    await(() -> browser().tabs().size() == 2);
    run(new Command.SwitchTab(browser().tabs().get(1).id()));

    click("Close");

    await(() -> browser().activeTab().orElseThrow().equals(first));
  }

  private Outcome click(String text) {
    return run(new Command.Click("text=" + text, 1));
  }

  private Outcome run(Command command) {
    return browser().perform(command, new CommandLimits(Duration.ofSeconds(30), List.of()));
  }
}
