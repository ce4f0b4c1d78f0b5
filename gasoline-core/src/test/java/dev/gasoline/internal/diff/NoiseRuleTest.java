package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Comparison;
import dev.gasoline.internal.UserPatterns;
import dev.gasoline.internal.diff.NoiseRule.Subject;
import dev.gasoline.report.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseRuleTest {
  private static final String TOOLBAR = "https://vercel.live/_next-live/feedback/feedback.js";

  @Test
  void theFaviconAndPreviewToolbarsAreHiddenAndCounted() {
    Visit after =
        preview()
            .get("/favicon.ico")
            .as(Request.Type.OTHER)
            .answers(404)
            .get("/favicon.ico")
            .as(Request.Type.OTHER)
            .answers(404)
            .get("/.well-known/vercel/jwe")
            .answers(503)
            .script(TOOLBAR, false)
            .get("https://vercel.live/api/event")
            .fails(RequestEvent.Failure.Kind.NETWORK, 0)
            .rejects("Failed to fetch")
            .fails("No toolbar", TOOLBAR)
            .fails("No drawer", "/.netlify/scripts/cdp")
            .error(
                ErrorEvent.Kind.BROWSER,
                "Refused to load the script '"
                    + TOOLBAR
                    + "' because it violates the following Content Security Policy directive")
            .inFrame("https://app.netlify.com/cdp/")
            .logs("No analytics")
            .socket("https://push.example.net/", SocketEvent.Kind.FAILED, 0);
    Comparison result = compare(baseline(), after);

    assertThat(result.findings()).isEmpty();
    assertThat(result.hiddenByNoiseRules()).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Could not draw the badge on /favicon.ico",
        "No reply from https://vercel.live/api"
      })
  void theAppsOwnErrorIsShownWhateverItMentions(String message) {
    assertThat(regressions(baseline(), preview().fails(message, "/app.js"))).hasSize(1);
    assertThat(regressions(baseline(), preview().logs(message))).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/api/icons/favicon.ico",
        "/api/embed?from=https://vercel.live/",
        "/vercel.live/a"
      })
  void theAppsOwnRequestIsShownWhateverItMentions(String path) {
    assertThat(regressions(baseline(), preview().get(path).answers(500))).hasSize(1);
  }

  @Test
  void anErrorThatPassesThroughAToolbarsWrapperIsShownEvenAfterTheToolbarsOwn() {
    Visit after =
        preview().fails("Failed to fetch", TOOLBAR).fails("Failed to fetch", TOOLBAR, "/app.js");

    assertThat(regressions(baseline(), after)).hasSize(1);
    assertThat(compare(baseline(), after).hiddenByNoiseRules()).isEqualTo(1);
  }

  @Test
  void aRuleHidesOnlyWhatMeetsAllOfItsConditions() {
    NoiseRule rule =
        new NoiseRule(Subject.NETWORK, null, UserPatterns.compile("/api/me"), null, "GET", 401);
    Visit after =
        preview()
            .get("/api/me")
            .answers(401)
            .get("/api/me")
            .answers(500)
            .get("/api/cart")
            .answers(401);

    assertThat(regressions(baseline(), after, rule))
        .extracting(Finding::title)
        .containsExactlyInAnyOrder("GET /api/me answered 500", "GET /api/cart answered 401");
  }

  @Test
  void aRuleForOneIdLeavesTheOthersOfItsKind() {
    NoiseRule request =
        new NoiseRule(Subject.ANY, null, UserPatterns.compile("/items/1$"), null, null, null);
    NoiseRule message =
        new NoiseRule(Subject.ANY, UserPatterns.compile("slot 1$"), null, null, null, null);
    Visit after =
        preview()
            .logs("No slot 1")
            .logs("No slot 2")
            .get("/items/1")
            .answers(404)
            .get("/items/2")
            .answers(404);

    assertThat(regressions(baseline(), after, request, message))
        .extracting(Finding::title)
        .containsExactly("No slot 2", "GET /items/2 answered 404");
  }

  @Test
  void hiddenGraphQlErrorsAreCountedAndOrderlyClosesAreNot() {
    NoiseRule rule =
        new NoiseRule(Subject.ANY, null, UserPatterns.compile("/graphql"), null, null, null);
    Visit failed = preview().graphQl("Me").json("{'errors':[{'message':'No'}]}");
    Visit closed = preview().socket("/graphql", SocketEvent.Kind.CLOSED, 1000);

    assertThat(compare(baseline(), failed, rule).hiddenByNoiseRules()).isEqualTo(1);
    assertThat(compare(baseline(), closed, rule).hiddenByNoiseRules()).isZero();
  }
}
