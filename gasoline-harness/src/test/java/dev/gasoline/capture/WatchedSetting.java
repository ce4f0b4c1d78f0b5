package dev.gasoline.capture;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;

/** A fresh context of a launched browser, which Gasoline watches over a WebSocket. */
record WatchedSetting(PlaywrightBrowser browser) implements CaptureSetting {
  @Override
  public void connect(Gasoline gasoline) {
    gasoline.watch(browser.devToolsUrl());
  }

  @Override
  public Page openTab() {
    Browser.NewContextOptions options = new Browser.NewContextOptions().setIgnoreHTTPSErrors(true);
    return browser.call(
        CaptureFixture.DEADLINE,
        chromium -> {
          Page tab = chromium.newContext(options).newPage();
          // A navigation that overtakes arming would leave a gap.
          tab.waitForFunction("'devtoolsFormatters' in window");
          return tab;
        });
  }

  @Override
  public void close(Page tab) {
    browser.call(
        CaptureFixture.DEADLINE,
        chromium -> {
          tab.context().close();
          return true;
        });
  }
}
