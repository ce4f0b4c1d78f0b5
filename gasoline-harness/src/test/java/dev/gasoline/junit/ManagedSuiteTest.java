package dev.gasoline.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.gasoline.GasolineClient;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.TestExecutionResult;

class ManagedSuiteTest {
  @TempDir static Path project;
  private static Site site;
  private static Suite suite;

  @GasolineTest
  static class Sample {
    @BaseUrl final String app = site.url("");

    @Test
    void throwsOnAClick(GasolineClient browser) {
      browser.navigate(site.url("/cart"));
      browser.click("text=Save");
    }

    @Test
    void harmless(GasolineClient browser) {
      browser.navigate(site.url("/harmless"));
      browser.evaluate("document.cookie = 'seen=1'");
    }

    @Test
    @AllowError("403 on /admin/1")
    void allowsOneOfTwo(GasolineClient browser, BrowserWatch watch) {
      watch.expect("may * sign in");
      browser.navigate(site.url("/calls?path=/admin/1"));
      browser.evaluate("fetch('/admin/2'); console.error('You may not sign in\\n::error::x')");
      browser.evaluate("console.error('\\u001b[31m##[error]red')");
      browser.mcp("configure", Map.of("action", "clear"));
    }

    @Test
    void isRefused(GasolineClient browser) {
      browser.navigate("/calls?path=/admin");
      browser.navigate("/clean");
    }

    @Test
    void failsByItself(GasolineClient browser) {
      browser.navigate(site.url("/logs?text=Broken"));
      assertEquals("Cart", browser.title());
    }

    @Test
    @AllowError("never mind")
    void noBrowser(GasolineClient unused) {}

    @Test
    void aborted() {
      assumeTrue(false);
    }

    @Test
    @AllowError(" ")
    void blankPattern() {}
  }

  @GasolineTest(device = "phone", colorScheme = "dark")
  static class Emulating {
    @Test
    @GasolineTest(width = 320)
    void narrow(GasolineClient browser) {
      browser.navigate(site.url("/wide"));
      assertThat(browser.style("body", "color")).isEqualTo("rgb(255, 255, 255)");
      assertThat(browser.evaluate("screen.height").asInt()).isEqualTo(844);
      assertThat(browser.element("div").overflow().pastViewportRight()).isEqualTo(8 + 600 - 320);
    }

    @Test
    @GasolineTest(network = "dial-up")
    void misspelt() {}
  }

  @Test
  void emulatesWhatTheClassAndTheMethodAskFor() {
    Suite emulating = Suite.run(project, Map.of(), selectClass(Emulating.class));
    emulating.assertPassed("narrow");
    assertThat(emulating.failure("misspelt"))
        .hasMessageStartingWith("@GasolineTest is wrong: \"dial-up\" is not a network.");
  }

  @BeforeAll
  static void run() {
    site = App.serve();
    suite = Suite.run(project, Map.of(), selectClass(Sample.class));
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void theFailureIsACompleteReport() throws IOException {
    Throwable failure = suite.failure("throwsOnAClick");
    assertThat(failure).isInstanceOf(AssertionError.class);
    assertThat(
            failure
                .getMessage()
                .replace(site.url(""), "http://app")
                .replace(project.toUri().toString(), "file:///project/")
                .replaceAll("-\\p{XDigit}{8}/", "-id/"))
        .isEqualTo(
            """
            The browser showed 1 new error: TypeError: cart.total is not a function

            1. TypeError: cart.total is not a function
               Page:    http://app/cart
               Source:  http://app/cart.js:3:8
               Action:  Click button "Save"
               Request: POST http://app/api/cart answered 200

            Screenshot: file:///project/target/gasoline/Sample.throwsOnAClick-id/screenshot.jpg
            Report:     file:///project/target/gasoline/Sample.throwsOnAClick-id/report.html

            If the test means it, add @AllowError("TypeError: cart.total is not a function").
            To accept today's errors, run once with -Dgasoline.record=true.""");
    assertThat(Files.readAllBytes(file(failure, "Screenshot:"))).startsWith(0xFF, 0xD8, 0xFF);
    assertThat(file(failure, "Report:")).content().contains("cart.total", "data:image/jpeg");
    assertThat(project.resolve(".gasoline")).doesNotExist();
  }

  static Path file(Throwable failure, String label) {
    String line =
        failure.getMessage().lines().filter(one -> one.startsWith(label)).findFirst().orElseThrow();
    return Path.of(URI.create(line.substring(label.length()).strip()));
  }

  @Test
  void iconsEmptyRepliesCancelledRequestsAndWarningsPass() {
    suite.assertPassed("harmless");
    assertThat(site.requests()).contains("GET /img/tab.png", "GET /api/empty");
  }

  @Test
  void onlyWhatIsNamedIsAllowedAndClearingHidesNothing() {
    assertThat(suite.failure("allowsOneOfTwo").getMessage())
        .contains("2 new errors", "GET /admin/2 answered 403", "## [error]red")
        .doesNotContain("GET /admin/1", "sign in", "\u001b");
  }

  @Test
  void theFailureQuotesTheReplyUnlessBodiesAreForbidden() {
    assertThat(suite.failure("isRefused"))
        .hasMessageContaining("\n   Reply:   {\"error\": \"Ask the owner\"}\n");
    Suite forbidding =
        Suite.run(
            project,
            Map.of("gasoline.bodies", "false", "gasoline.out", "other"),
            selectMethod(Sample.class, "isRefused", GasolineClient.class));
    assertThat(forbidding.failure("isRefused"))
        .hasMessageContaining("answered 403")
        .hasMessageNotContaining("Ask the owner");
  }

  @Test
  void aTestsOwnFailureStaysFirst() {
    Throwable failure = suite.failure("failsByItself");
    assertThat(failure).hasMessage("expected: <Cart> but was: <Test>");
    assertThat(failure.getSuppressed()).hasSize(1);
    Throwable evidence = failure.getSuppressed()[0];
    assertThat(evidence).hasMessageStartingWith("The browser showed 1 new error: Broken");
    assertThat(file(evidence, "Report:")).content().contains("expected: &lt;Cart&gt;");
  }

  @Test
  void aTestWithoutCaptureFailsUnlessItWasAborted() {
    assertThat(suite.failure("noBrowser")).hasMessageStartingWith("Capture never attached");
    assertThat(suite.results().get("aborted").getStatus())
        .isEqualTo(TestExecutionResult.Status.ABORTED);
  }

  @Test
  void mistakesAreNamed() {
    assertThat(suite.failure("blankPattern")).hasMessageContaining("\" \" names no error");
    assertThat(
            Suite.run(project, Map.of("gasoline.record", "yes"), selectClass(Sample.class))
                .failure("harmless"))
        .hasMessage("gasoline.record is wrong: \"yes\" is not true or false.");
  }
}
