package dev.gasoline.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gasoline.GasolineClient;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.playwright.OtherBrowser;
import dev.gasoline.harness.internal.playwright.PlaywrightBrowser;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.testing.Site;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class OtherBrowsersTest {
  private static Site site;
  private static Browser firefox;
  private static PlaywrightBrowser chromium;

  @TempDir Path project;

  @BeforeAll
  static void start() {
    site = App.serve();
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @GasolineTest
  static class InFirefox {
    private final Page page = firefox.newPage();

    @Test
    void fails() {
      page.navigate(site.url("/cart"));
      page.waitForResponse("**/api/cart", () -> page.click("text=Save"));
      page.evaluate("console.error('Logged'); void fetch('/api/slow')");
    }
  }

  @Test
  void firefoxIsHeardThroughPlaywrightsEvents() {
    try (OtherBrowser browser =
        OtherBrowser.firefox(BrowserOptions.defaults(), Machine.current())) {
      Throwable failure =
          browser.call(
              Duration.ofMinutes(3),
              running -> {
                firefox = running;
                return Suite.run(
                        project, Map.of("gasoline.settle", "30s"), selectClass(InFirefox.class))
                    .failure("fails");
              });
      assertThat(failure.getMessage())
          .contains(
              "3 new errors",
              "cart.total is not a function",
              "cart.js:3:",
              "Logged",
              "GET /api/slow answered 500");
      assertThat(ManagedSuiteTest.file(failure, "Screenshot:")).isNotEmptyFile();
    }
  }

  @GasolineTest
  static class AtAnEndpoint {
    @Test
    void losesItsBrowser(GasolineClient browser) {
      browser.navigate(site.url("/logs?text=Heard"));
      chromium.close();
    }
  }

  @Test
  void anEndpointThatIsLostOrAbsentIsNoPass() {
    try (PlaywrightBrowser browser = PlaywrightBrowser.open(BrowserOptions.defaults())) {
      chromium = browser;
      Map<String, String> endpoint =
          Map.of("gasoline.watch", "http://" + browser.devToolsUrl().getAuthority());
      assertThat(
              Suite.run(project, endpoint, selectClass(AtAnEndpoint.class))
                  .failure("losesItsBrowser")
                  .getMessage())
          .contains("1 new error: Heard", "Events are missing");
      assertThat(Suite.run(project, endpoint, selectClass(Idle.class)).failure("nothing"))
          .hasMessageStartingWith("A browser could not be watched: Could not use the CDP endpoint");
    }
  }

  @GasolineTest
  static class Idle {
    @Test
    void nothing() {}
  }
}
