package dev.gasoline.patrol.internal.run;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Tab;
import dev.gasoline.internal.cdp.TabProbe;
import dev.gasoline.internal.cdp.Watch;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Chromium, captured over a DevTools connection of our own. */
public final class ChromiumEngine implements Engine {
  private static final Duration CALL_DEADLINE = Duration.ofSeconds(30);
  private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(2);

  private final PlaywrightBrowser browser;
  private final String version;
  private final DevTools devTools;
  private final BrowserCapture capture;

  private ChromiumEngine(PlaywrightBrowser browser) {
    this.browser = browser;
    version = browser.version();
    devTools = DevTools.open(browser.devTools());
    capture = new BrowserCapture(devTools, "patrol");
    capture.start();
  }

  public static ChromiumEngine launch(BrowserOptions options) {
    PlaywrightBrowser browser = PlaywrightBrowser.open(options);
    try {
      return new ChromiumEngine(browser);
    } catch (RuntimeException e) {
      browser.close();
      throw e;
    }
  }

  @Override
  public String version() {
    return version;
  }

  @Override
  public <T> T call(Duration deadline, Function<Browser, T> task) {
    return browser.call(deadline, task);
  }

  @Override
  public Capture capture(Page page, Recorder recorder) {
    Watch watch = capture.watch(call(CALL_DEADLINE, chromium -> contextId(page)), recorder);
    // A probe waits until capture is armed in its tab.
    watch.tabs().forEach(watch::probe);
    return new Watched(watch);
  }

  private static String contextId(Page page) {
    CDPSession session = page.context().newCDPSession(page);
    try {
      return Json.parseOrMissing(session.send("Target.getTargetInfo").toString())
          .at("/targetInfo/browserContextId")
          .asText();
    } finally {
      session.detach();
    }
  }

  @Override
  public void close() {
    browser.close();
    devTools.close();
  }

  private record Watched(Watch watch) implements Capture {
    @Override
    public void drain() {
      watch.drain();
    }

    @Override
    public String screenshot(Page page) {
      List<Tab> tabs = watch.tabs();
      TabProbe probe =
          watch.probe(
              tabs.stream()
                  .filter(tab -> tab.url().equals(page.url()))
                  .findFirst()
                  .or(() -> tabs.stream().findFirst())
                  .orElseThrow(() -> new BrowserException("The page is closed.")));
      try {
        probe.evaluate("0", SIGN_OF_LIFE);
      } catch (BrowserException frozen) {
        probe.unfreeze();
      }
      return probe.screenshot();
    }

    @Override
    public void close() {
      watch.close();
    }
  }
}
