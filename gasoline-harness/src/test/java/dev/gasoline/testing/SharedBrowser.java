package dev.gasoline.testing;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import java.util.List;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One browser for a whole test run. Names under ".test" lead to loopback, and pages have gc(). */
public final class SharedBrowser implements BeforeAllCallback {
  private static final BrowserOptions OPTIONS =
      BrowserOptions.defaults()
          .withArguments(
              List.of(
                  "--host-resolver-rules=MAP *.test 127.0.0.1",
                  "--no-proxy-server",
                  "--js-flags=--expose-gc"));

  private PlaywrightBrowser browser;

  @Override
  public void beforeAll(ExtensionContext context) {
    browser =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(
                SharedBrowser.class,
                key -> PlaywrightBrowser.open(OPTIONS),
                PlaywrightBrowser.class);
  }

  public PlaywrightBrowser get() {
    return browser;
  }
}
