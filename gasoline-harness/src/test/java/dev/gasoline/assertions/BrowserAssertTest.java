package dev.gasoline.assertions;

import static dev.gasoline.assertions.BrowserAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.capture.Metric;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import dev.gasoline.testing.SharedBrowser;
import dev.gasoline.testing.Site;
import io.undertow.websockets.core.WebSockets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BrowserAssertTest {
  @RegisterExtension static final SharedBrowser chromium = new SharedBrowser();

  private final Site site =
      new Site()
          .page("/", "<h1>Home</h1>")
          .json("/api/orders", 500, "{\"error\":\"No stock\",\n\"token\":\"abc123\"}");
  private Gasoline gasoline;
  private GasolineClient browser;
  private BrowserAssert patiently;

  @BeforeEach
  void start(@TempDir Path project) {
    BrowserOptions options =
        BrowserOptions.defaults().withCdpEndpoint(chromium.get().devToolsUrl().toString());
    gasoline = Gasoline.builder().project(project).browser(options).pilot().build();
    browser = gasoline.client();
    patiently = assertThat(browser).within(Duration.ofSeconds(30));
  }

  @AfterEach
  void stop() {
    gasoline.close();
    site.close();
  }

  private AbstractThrowableAssert<?, ?> failureOf(Consumer<BrowserAssert> assertion) {
    return assertThatThrownBy(() -> assertion.accept(assertThat(browser).within(Duration.ZERO)))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void silenceWithoutCaptureIsNoPass() {
    failureOf(BrowserAssert::hasNoErrors)
        .hasMessage("Could not check for errors: no page is being captured.");
    failureOf(BrowserAssert::hasNoFailedRequests).hasMessageStartingWith("Could not check");
    assertThatThrownBy(() -> patiently.madeRequest("orders"))
        .hasMessageContaining("\"orders\" names no request");
    assertThatThrownBy(
            () ->
                BrowserAssert.assertPassed(
                    new Report(
                        Verdict.PARTIAL,
                        null,
                        "/",
                        FailOn.ERROR,
                        0,
                        0,
                        "It crashed.",
                        List.of(),
                        List.of(),
                        Coverage.NONE,
                        List.of())))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("It crashed.");
  }

  @Test
  void waitsForRequestsAndMessagesAndShowsTheNearestMiss() {
    site.socket(
        "/ws",
        (exchange, channel) ->
            List.of("ping", "left: 3 bags")
                .forEach(text -> WebSockets.sendText(text, channel, null)));
    browser.navigate(site.url("/"));
    patiently.hasNoErrors().hasNoFailedRequests();
    browser.evaluate(
        "console.error('Out of beans'); new WebSocket('/ws'); void fetch('/api/orders?x=1', { method: 'POST' })");
    browser.newTab(site.url("/"));

    patiently
        .madeRequest("post /api/*", 500)
        .madeRequest(site.url("/api/orders?x=1"))
        .receivedMessage("left: * bags");
    String order =
        "\n  POST "
            + site.url("/api/orders?x=1")
            + " answered 500\n    Reply: {\"error\":\"No stock\", \"token\":\"[redacted]\"}";
    failureOf(it -> it.madeRequest("/api/orders", 201))
        .hasMessageStartingWith(
            "Expected the request /api/orders answered 201 within 0 ms. The nearest of ")
        .hasMessageEndingWith(order);
    failureOf(it -> it.madeRequest("POST /api/order")).hasMessageEndingWith(order);
    failureOf(it -> it.madeRequest("GET /api/orders")).hasMessageEndingWith(order);
    failureOf(it -> it.receivedMessage("left: 0 bags"))
        .hasMessageContaining("The nearest of 2 messages:\n  left: 3 bags");
    failureOf(BrowserAssert::hasNoFailedRequests)
        .hasMessage("Expected no failed requests, but found:" + order);
    failureOf(BrowserAssert::hasNoErrors)
        .hasMessageStartingWith("Expected no errors, but found:\n  Out of beans");
    failureOf(it -> it.hasText("h1", "Ordered"))
        .hasMessageEndingWith("its text is \"Home\".\nThe last failed request:" + order);
  }

  @Test
  void judgesVitalsAccessibilityAndABaseline() {
    site.page("/", "<h1>Home</h1><input id=nameless>");
    browser.navigate(site.url("/"));
    patiently
        .hasVitalsWithin(Map.of(Metric.LCP, 600_000, Metric.CLS, 0.1))
        .hasNoAccessibilityViolations("h1");
    failureOf(it -> it.hasVitalsWithin(Map.of(Metric.LCP, 0)))
        .message()
        .containsPattern("LCP is \\d+ ms, over 0 ms");
    failureOf(it -> it.hasVitalsWithin(Map.of(Metric.INP, 200)))
        .hasMessageContaining("INP was not measured");
    failureOf(BrowserAssert::hasNoAccessibilityViolations)
        .hasMessageContaining("(label): #nameless");

    browser.snapshot("before");
    browser.saveBaseline("main");
    site.page("/", "<h1>Home</h1><script>console.error('Since today')</script>");
    browser.refresh();
    failureOf(it -> it.hasNoRegressionAgainst("main"))
        .hasMessageContaining("against the baseline \"main\", but found:\n  Since today (on /)");
  }
}
