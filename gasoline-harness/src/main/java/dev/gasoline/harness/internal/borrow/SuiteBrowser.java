package dev.gasoline.harness.internal.borrow;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.internal.capture.Recorder;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A browser that a suite owns.
 *
 * @param identity equal for every handle on one browser
 * @param opener begins to capture it
 */
public record SuiteBrowser(Object identity, Opener opener) {
  /** Keeps nothing from before capture began. */
  public static final long FROM_NOW = Long.MAX_VALUE;

  /** What can be watched, for messages. */
  public static final String KINDS =
      "a Playwright Page, BrowserContext or Browser, or a Selenium WebDriver";

  /** Connects. The arguments are those of {@code BrowserSource.open}. */
  @FunctionalInterface
  public interface Opener {
    AttachedBrowser open(String session, Recorder recorder);
  }

  /** Whether this is a Playwright object or a WebDriver. It loads no class of either library. */
  public static boolean isHandle(Object value) {
    return isPlaywright(value) || Reflection.implementsType(value, WebDrivers.DRIVER);
  }

  private static boolean isPlaywright(Object value) {
    return Reflection.implementsType(value, "com.microsoft.playwright.Page")
        || Reflection.implementsType(value, "com.microsoft.playwright.BrowserContext")
        || Reflection.implementsType(value, "com.microsoft.playwright.Browser");
  }

  /**
   * The browser behind a {@linkplain #isHandle handle} or a CDP endpoint's URI, unless it is
   * closed.
   *
   * @throws IllegalArgumentException for anything else
   * @throws BrowserException for a WebDriver that offers no DevTools
   */
  public static Optional<SuiteBrowser> of(Object handle) {
    if (isPlaywright(handle)) {
      return PlaywrightHandles.lender(handle);
    } else if (isHandle(handle)) {
      return WebDrivers.lender(handle);
    } else if (handle instanceof URI address) {
      return Optional.of(
          AttachedEndpoint.lender(List.of(Endpoint.Kind.CDP.at(address.toString())), () -> false));
    }
    throw new IllegalArgumentException(
        "Gasoline cannot watch a %s. Give %s, or the URI of a CDP endpoint."
            .formatted(handle.getClass().getName(), KINDS));
  }

  /** As {@link #of}, and a browser that is closed is a {@link BrowserException}. */
  public static SuiteBrowser require(Object handle) {
    return of(handle)
        .orElseThrow(
            () ->
                new BrowserException(
                    "The %s cannot be watched: it is closed, or is a Firefox or WebKit Browser. Give an open page, context or driver."
                        .formatted(handle.getClass().getName())));
  }

  /**
   * Connects and captures. A page that is open already repeats its console.
   *
   * @param since of what is repeated, the oldest to keep, in epoch milliseconds
   * @throws BrowserException if the browser cannot be reached
   */
  public AttachedBrowser lend(String session, Recorder recorder, long since) {
    AtomicBoolean attached = new AtomicBoolean();
    AttachedBrowser loan =
        opener.open(
            session, recorder.only(event -> attached.get() || event.stamp().time() >= since));
    try {
      loan.drain();
    } catch (RuntimeException e) {
      loan.close();
      throw e;
    }
    attached.set(true);
    return loan;
  }
}
