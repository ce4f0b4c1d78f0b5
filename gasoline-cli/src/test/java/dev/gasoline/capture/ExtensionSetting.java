package dev.gasoline.capture;

import static dev.gasoline.capture.CaptureFixture.DEADLINE;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.gasoline.Gasoline;
import dev.gasoline.cli.extension.ExtensionBrowser;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import dev.gasoline.http.GasolineServer;
import java.util.List;

/** A tab that is tracked through the popup. Playwright plays the person who uses the tab. */
final class ExtensionSetting implements CaptureSetting, AutoCloseable {
  private final ExtensionBrowser chromium;
  private final PlaywrightBrowser playwright;
  private final BrowserContext profile;
  private final List<Page> others;
  private GasolineServer server;
  private boolean tracks;

  ExtensionSetting(ExtensionBrowser chromium) {
    this.chromium = chromium;
    chromium.popup();
    String address = chromium.process().devToolsUrl().toString();
    playwright = PlaywrightBrowser.open(BrowserOptions.defaults().withCdpEndpoint(address));
    profile = playwright.call(DEADLINE.multipliedBy(3), joined -> joined.contexts().get(0));
    others = browser().call(DEADLINE, launched -> List.copyOf(profile.pages()));
  }

  @Override
  public PlaywrightBrowser browser() {
    return playwright;
  }

  @Override
  public void connect(Gasoline gasoline) {
    disconnect();
    server = GasolineServer.builder(gasoline).port(0).start();
    chromium.popup().connect(server.port(), "").track(tracks);
  }

  @Override
  public Page openTab() {
    Page tab = browser().call(DEADLINE, launched -> profile.newPage());
    tracks = true;
    chromium.popup().track(true);
    return tab;
  }

  @Override
  public List<String> globals() {
    return List.of("__gasoline");
  }

  @Override
  public void close(Page tab) {
    disconnect();
    tracks = false;
    browser()
        .call(
            DEADLINE,
            launched -> {
              profile.pages().stream()
                  .filter(page -> !others.contains(page))
                  .toList()
                  .forEach(Page::close);
              profile.clearCookies();
              return true;
            });
  }

  private void disconnect() {
    if (server != null) {
      chromium.popup().disconnect();
      server.close();
      server = null;
    }
  }

  /** Leaves the browser running. */
  @Override
  public void close() {
    playwright.close();
  }
}
