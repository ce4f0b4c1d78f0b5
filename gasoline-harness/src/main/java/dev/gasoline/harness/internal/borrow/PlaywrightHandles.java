package dev.gasoline.harness.internal.borrow;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import java.util.Optional;

/** Chooses how a Playwright page, context or browser is watched. */
final class PlaywrightHandles {
  private PlaywrightHandles() {}

  static Optional<SuiteBrowser> lender(Object handle) {
    Optional<BrowserContext> context = contextOf(handle);
    Browser browser = context.isEmpty() ? (Browser) handle : context.get().browser();
    if (browser != null
        && (!browser.isConnected()
            || context.filter(one -> !browser.contexts().contains(one)).isPresent())) {
      return Optional.empty();
    }
    if (browser != null && browser.browserType().name().equals("chromium")) {
      return Optional.of(
          new SuiteBrowser(
              browser,
              (session, recorder) -> AttachedPlaywright.open(browser, handle, session, recorder)));
    }
    return context.map(
        one ->
            new SuiteBrowser(
                one, (session, recorder) -> new AttachedByEvents(one, session, recorder)));
  }

  /** Nothing for a browser. */
  static Optional<BrowserContext> contextOf(Object handle) {
    if (handle instanceof Page page) {
      return Optional.of(page.context());
    }
    return handle instanceof BrowserContext context ? Optional.of(context) : Optional.empty();
  }
}
