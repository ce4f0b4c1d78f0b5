package dev.gasoline.harness.internal.borrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;

/** Selenium's own drivers, on a Grid that does not know the address at which it is reached. */
@Timeout(180)
class SeleniumGridTest {
  private static final Capabilities CHROME = new ImmutableCapabilities("browserName", "chrome");
  private static PlaywrightBrowser browser;

  private final StandInGrid grid = new StandInGrid();

  /** What listens at the address that the Grid reports. */
  private final StandInGrid elsewhere = new StandInGrid();

  @TempDir Path project;

  @BeforeAll
  static void launch() {
    browser = PlaywrightBrowser.open(BrowserOptions.defaults());
  }

  @AfterAll
  static void end() {
    browser.close();
  }

  @AfterEach
  void stopTheServers() {
    grid.close();
    elsewhere.close();
  }

  @ParameterizedTest
  @CsvSource({
    "traced,'',''",
    "traced,'',/wd/hub",
    "traced,/selenium,/wd/hub/",
    "untraced,'',/",
    "built,'',/wd/hub",
    "configured,'',''"
  })
  void reachesTheSocketWhereTheCommandsGo(String kind, String prefix, String suffix)
      throws IOException {
    grid.reporting(prefix, elsewhere.socketUrl()).forwarding(prefix, browser.devToolsUrl());
    URL server = URI.create(grid.site.url(prefix + suffix)).toURL();

    assertCaptures(
        switch (kind) {
          case "traced" -> new RemoteWebDriver(server, CHROME);
          case "untraced" -> new RemoteWebDriver(server, CHROME, false);
          case "configured" ->
              RemoteWebDriver.builder()
                  .oneOf(CHROME)
                  .config(ClientConfig.defaultConfig().baseUrl(server))
                  .build();
          default -> RemoteWebDriver.builder().oneOf(CHROME).address(server).build();
        });
  }

  @Test
  void doesNotWaitForTheReportedAddressFirst() throws IOException {
    grid.reporting("", elsewhere.socketUrl()).forwarding("", browser.devToolsUrl());

    assertCaptures(driver());

    assertThat(elsewhere.site.requests()).isEmpty();
  }

  @Test
  void needsNoValidHostInTheReportedAddress() throws IOException {
    grid.reporting("", "ws://chrome_1:4444" + StandInGrid.SOCKET)
        .forwarding("", browser.devToolsUrl());

    assertCaptures(driver());
  }

  @Test
  void usesTheReportedAddressWhereTheCommandsServerPassesOnNoSockets() throws IOException {
    grid.reporting("", elsewhere.forwarding("", browser.devToolsUrl()).socketUrl());

    assertCaptures(driver());
  }

  @Test
  void namesBothAddressesButNoPasswordWhenNeitherAnswers() throws IOException {
    grid.reporting("", elsewhere.socketUrl());
    URI server = URI.create(grid.site.url("/"));
    WebDriver driver =
        new RemoteWebDriver(
            URI.create("http://ci:hunter22@" + server.getAuthority()).toURL(), CHROME);

    assertThatThrownBy(() -> assertCaptures(driver))
        .hasMessageContainingAll(
            server.getAuthority(), URI.create(elsewhere.socketUrl()).getAuthority())
        .hasMessageNotContaining("hunter22");
  }

  private WebDriver driver() throws IOException {
    return new RemoteWebDriver(URI.create(grid.site.url("")).toURL(), CHROME);
  }

  private void assertCaptures(WebDriver driver) {
    String error = "Heard " + UUID.randomUUID().toString().substring(0, 8);
    try (Site app = new Site().page("/", "<script>console.error('" + error + "')</script>");
        Gasoline gasoline = Gasoline.builder().project(project).build();
        AttachedBrowser loan =
            SuiteBrowser.require(driver).lend("suite", gasoline.workspace().recorder(), 0)) {
      loan.perform(
          new Command.Navigate(app.url("/")), new CommandLimits(Duration.ofSeconds(60), List.of()));

      assertThat(gasoline.captured().errors().events().toString()).contains(error);
    } finally {
      driver.quit();
    }
  }
}
