package dev.gasoline.internal.drive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.harness.internal.options.PreferHeadlessShell;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Settling;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.testing.Site;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
class FreshTabsTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** The headless shell lets a tab navigate while the tab's process is still starting. */
  @Test
  void theFirstDocumentStartsWithCaptureInPlace() {
    Recorder recorder = new Recorder(new Redactor(List.of(), List.of()), url -> false, event -> {});
    try (DevTools devTools =
            DevTools.open(Transports.open(new PreferHeadlessShell(BrowserOptions.defaults())));
        Site site = new Site()) {
      site.page("/", "<script>var hadTimers = !!" + Settling.TIMERS + "</script>");
      FreshTabs tabs = new FreshTabs(devTools, new BrowserCapture(devTools, "test"));

      for (int visit = 0; visit < 20; visit++) {
        try (FreshTab tab = tabs.open(recorder, false)) {
          tab.probe().send("Page.navigate", Json.object().put("url", site.url("/")), PATIENCE);
          tab.settle(PATIENCE);

          assertThat(tab.probe().tab().url()).isEqualTo(site.url("/"));
          assertThat(tab.probe().inspect("hadTimers", PATIENCE).asBoolean()).isTrue();
        }
      }
    }
  }
}
