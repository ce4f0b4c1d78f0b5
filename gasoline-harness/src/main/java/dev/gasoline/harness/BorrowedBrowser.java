package dev.gasoline.harness;

import dev.gasoline.BrowserSource;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.borrow.SuiteBrowser;

/**
 * Has a {@code Gasoline} watch a browser that a test suite owns, under any test framework.
 *
 * <pre>{@code
 * try (Gasoline gasoline = Gasoline.builder().browser(BorrowedBrowser.of(driver)).build()) {
 *   driver.get(url);
 *   assertThat(gasoline.client()).hasNoErrors();
 * }
 * }</pre>
 *
 * <p>Capture begins in {@code build()}, and closing leaves the browser running. With Playwright,
 * use that {@code Gasoline} only on the thread that uses the page.
 */
public final class BorrowedBrowser {
  private BorrowedBrowser() {}

  /**
   * The browser behind a handle.
   *
   * @param handle a Playwright {@code Page}, {@code BrowserContext} or Chromium {@code Browser}; a
   *     Selenium {@code WebDriver}; or the {@code URI} of a CDP endpoint
   * @throws IllegalArgumentException for anything else
   * @throws BrowserException if it is closed, or is a WebDriver without DevTools
   */
  public static BrowserSource of(Object handle) {
    SuiteBrowser lender = SuiteBrowser.require(handle);
    return (session, recorder) -> lender.lend(session, recorder, SuiteBrowser.FROM_NOW);
  }
}
