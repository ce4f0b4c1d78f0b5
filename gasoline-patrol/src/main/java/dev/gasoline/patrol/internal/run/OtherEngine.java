package dev.gasoline.patrol.internal.run;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gasoline.harness.internal.playwright.OtherBrowser;
import dev.gasoline.harness.internal.playwright.PlaywrightEvents;
import dev.gasoline.harness.internal.playwright.PlaywrightScreenshots;
import dev.gasoline.internal.capture.Recorder;
import java.time.Duration;
import java.util.function.Function;

/** Firefox or WebKit, captured through Playwright's own events. */
public record OtherEngine(OtherBrowser browser) implements Engine {
  private static final Duration CALL_DEADLINE = Duration.ofSeconds(15);
  private static final double DRAIN_MILLIS = 50;

  @Override
  public String version() {
    return browser.version();
  }

  @Override
  public <T> T call(Duration deadline, Function<Browser, T> task) {
    return browser.call(deadline, task);
  }

  @Override
  public Capture capture(Page first, Recorder recorder) {
    call(
        CALL_DEADLINE,
        running -> PlaywrightEvents.record(first.context(), first::url, "patrol", recorder));
    return new Capture() {
      @Override
      public void drain() {
        call(
            CALL_DEADLINE,
            running -> {
              first.waitForTimeout(DRAIN_MILLIS);
              return true;
            });
      }

      @Override
      public String screenshot(Page page) {
        return call(
            CALL_DEADLINE, running -> PlaywrightScreenshots.take(page, recorder.redactor()));
      }
    };
  }

  @Override
  public void close() {
    browser.close();
  }
}
