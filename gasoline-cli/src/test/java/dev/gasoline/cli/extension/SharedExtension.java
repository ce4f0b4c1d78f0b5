package dev.gasoline.cli.extension;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.launch.ChromiumProcess;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One browser with the extension for a whole test run. Names under ".test" lead to loopback. */
public final class SharedExtension implements BeforeAllCallback {
  static final BrowserOptions OPTIONS =
      BrowserOptions.defaults()
          .withArguments(
              List.of(
                  "--host-resolver-rules=MAP *.test 127.0.0.1",
                  "--no-proxy-server",
                  "--ignore-certificate-errors",
                  "--window-size=1280,860",
                  "--js-flags=--expose-gc"));

  /** A page of another extension that is installed. It does nothing until a test embeds it. */
  static final String PASSWORD_MENU =
      "chrome-extension://fgbbfpljcoaiphahhenpmidohhngopmg/menu.html";

  private ExtensionBrowser browser;

  @Override
  public void beforeAll(ExtensionContext context) {
    browser =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(
                SharedExtension.class,
                key ->
                    ExtensionBrowser.launch(
                        OPTIONS, List.of(passwordManager()), ChromiumProcess::launchWithPort),
                ExtensionBrowser.class);
  }

  private static Path passwordManager() {
    return Path.of(URI.create(SharedExtension.class.getResource("password-manager").toString()));
  }

  public ExtensionBrowser get() {
    return browser;
  }
}
