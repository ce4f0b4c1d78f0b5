package dev.gasoline.cli.uat;

import dev.gasoline.Gasoline;
import dev.gasoline.cli.extension.BrowserTab;
import dev.gasoline.cli.extension.ExtensionBrowser;
import dev.gasoline.cli.extension.Popup;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.system.Folders;
import dev.gasoline.http.GasolineServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * What the items work with: a person's hands on a tracked tab and on the popup, and the server's
 * routes to see what came of it.
 */
final class SelfTestSession {
  final String printedVersion;
  final TestSite site;
  final Api api;
  final ExtensionBrowser browser;
  final BrowserTab tab;

  SelfTestSession(BrowserOptions options, String printedVersion, Teardown teardown) {
    this.printedVersion = printedVersion;
    // Without a key, any program on the machine could drive the browser meanwhile.
    String key = UUID.randomUUID().toString();
    Path project = teardown.start(SelfTestSession::emptyFolder, Folders::delete);
    Gasoline gasoline = teardown.start(Gasoline.builder().project(project)::build, Gasoline::close);
    GasolineServer server =
        teardown.start(
            GasolineServer.builder(gasoline).port(0).apiKey(key)::start, GasolineServer::close);
    api = new Api(server.port(), key);
    site = teardown.start(TestSite::new, TestSite::close);
    browser =
        teardown.start(
            () -> ExtensionBrowser.launch(options.withArguments(TestSite.BROWSER_FLAGS)),
            ExtensionBrowser::close);
    popup().connect(server.port(), key);
    tab = browser.open("about:blank");
    popup().track(true);
  }

  Popup popup() {
    return browser.popup();
  }

  /** Forgets what was captured, and loads the test page. */
  void reset() {
    api.configure("action: 'clear'").get();
    open("/");
  }

  void open(String path) {
    tab.visit(site.url(path));
  }

  /** Runs an expression as from the browser's console, which needs no pilot. */
  void run(String expression) {
    tab.evaluate(expression);
  }

  private static Path emptyFolder() {
    try {
      return Files.createTempDirectory("gasoline-uat-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
