package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent.Failure.Kind;
import dev.gasoline.internal.Text;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkDetectorTest {
  @Test
  void anEndpointThatFailsForSeveralIdsIsOneError() {
    Visit after = preview().get("/api/orders/1").answers(500).get("/api/orders/2?a=b").answers(500);

    assertThat(regressions(baseline().get("/api/orders/9").answers(200), after))
        .extracting(Finding::title, Finding::severity)
        .containsExactly(tuple("GET /api/orders/1 answered 500", Severity.ERROR));
  }

  @ParameterizedTest
  @ValueSource(strings = {Visit.PREVIEW, "http://localhost:4173", "https://shop.example.com/pr-42"})
  void anOldFailureIsNotNewOnAnotherOriginFolderBuildOrId(String root) {
    Visit before =
        baseline().get("/api/orders/1").answers(404).get("/assets/app-4f9a1c2e.js").answers(404);
    Visit after =
        new Visit(root)
            .open("/")
            .get("/api/orders/2")
            .answers(404)
            .get("/assets/app-b71d03aa.js")
            .answers(404);

    assertThat(compare(before, after).findings())
        .extracting(Finding::status)
        .containsExactly(Status.EXISTING, Status.EXISTING);
  }

  @Test
  void anotherStatusIsAnotherFailure() {
    assertThat(
            regressions(
                baseline().get("/api/me").answers(401), preview().get("/api/me").answers(500)))
        .hasSize(1);
  }

  @Test
  void emptyRedirectedCancelledAndWithheldRequestsAreNoFailures() {
    Visit after =
        preview()
            .get("/api/seen")
            .answers(204)
            .get("/api/ping")
            .fails(Kind.CANCELLED, 204)
            .get("/api/old")
            .answers(302)
            .get("/api/search")
            .fails(Kind.CANCELLED, 0)
            .get("/api/orders")
            .fails(Kind.WITHHELD, 0);

    assertThat(compare(baseline(), after).findings()).isEmpty();
  }

  @Test
  void productionsApiIsTheAppsOwnWhenAPreviewCallsIt() {
    Visit before = baseline().get("/api/me").answers(401);
    Visit after =
        preview()
            .get(Visit.PRODUCTION + "/api/me")
            .answers(401)
            .get("https://api.example.com/cart")
            .answers(500);

    assertThat(regressions(before, after))
        .extracting(Finding::title, Finding::severity)
        .containsExactly(tuple("GET https://api.example.com/cart answered 500", Severity.ERROR));
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://stats.example.net/hit", "https://other-customer.vercel.app/api"})
  void aThirdPartysFailureIsAWarning(String url) {
    assertThat(regressions(baseline(), preview().get(url).fails(Kind.NETWORK, 0)))
        .extracting(Finding::severity)
        .containsExactly(Severity.WARNING);
  }

  @Test
  void aFailureStaysAnErrorThoughAForeignFrameMetItFirst() {
    Visit after =
        preview()
            .inFrame("https://ads.example.net/")
            .get("/api/cart")
            .answers(500)
            .inFrame(null)
            .get("/api/cart")
            .answers(500);

    assertThat(regressions(baseline(), after))
        .extracting(Finding::severity)
        .containsExactly(Severity.ERROR);
  }

  @Test
  void aCallThatCorsBlockedIsOneFindingWithItsWireStatus() {
    String url = "https://api.example.com/cart";
    Visit after =
        preview()
            .get(url)
            .as(Request.Type.PREFLIGHT)
            .answers(403)
            .get(url)
            .fails(Kind.CORS, 200)
            .error(ErrorEvent.Kind.CORS, "Access to fetch has been blocked by CORS policy")
            .rejects("Failed to fetch");

    assertThat(regressions(baseline(), after))
        .extracting(Finding::title)
        .containsExactly(
            "GET " + url + " was blocked by CORS: net::ERR_FAILED (the server answered 200)");
  }

  @Test
  void aRequestThatHangsIsAFailureOnlyIfTheBaselineAlwaysAnsweredIt() {
    Visit after = preview().get("/api/feed").taking(10_000).unfinished().answers(0);
    Visit longPoll =
        baseline()
            .get("/api/feed")
            .answers(200)
            .get("/api/feed")
            .taking(10_000)
            .unfinished()
            .answers(0);

    assertThat(regressions(baseline().get("/api/feed").answers(200), after))
        .extracting(Finding::title)
        .containsExactly("GET /api/feed was never answered");
    assertThat(regressions(longPoll, after)).isEmpty();
  }

  @Test
  void aGraphQlErrorBelongsToItsOperation() {
    String denied = "{'errors':[{'message':'Not allowed'}]}";
    Visit after = preview().graphQl("Me").json(denied).graphQl("Orders").json(denied);

    assertThat(regressions(baseline().graphQl("Me").json(denied), after))
        .extracting(Finding::title)
        .containsExactly("POST /graphql (Orders) answered with an error: Not allowed");
  }

  @Test
  void aColdCacheOfPersistedQueriesIsNoError() {
    Visit after = preview().graphQl("Me").json("{'errors':[{'message':'PersistedQueryNotFound'}]}");

    assertThat(regressions(baseline(), after)).isEmpty();
  }

  @Test
  void anOldFailureOfOneActionDoesNotHideAnothers() {
    Visit after = preview();
    for (int nonce = 0; nonce < 8; nonce++) {
      after.get("/api.php?route=shop&action=ads&t=" + nonce).answers(500);
    }
    after.get("/api.php?route=shop&t=9&action=save").answers(500);

    assertThat(
            regressions(baseline().get("/api.php?route=shop&action=ads&t=77").answers(500), after))
        .extracting(Finding::title)
        .containsExactly("GET /api.php?route=shop&action=save answered 500");
  }

  @Test
  void otherParametersMakeNoOtherFailureAndAnIdStaysWithoutItsAction() {
    assertThat(
            regressions(
                baseline().get("/find?q=tea&lang=en").answers(500),
                preview().get("/find?q=milk&lang=de").answers(500)))
        .isEmpty();
    assertThat(regressions(baseline(), preview().get("/api.php?action=save").answers(500)))
        .extracting(Finding::id)
        .containsExactly(Text.hash("request GET /api.php 500"));
  }

  @ParameterizedTest
  @CsvSource({
    "https://api.example.com, https://staging.backend.test",
    "https://prod.backend.test, https://staging.backend.test",
    "https://prod.backend.test, http://localhost:4000",
    "http://api.example.com, http://staging.backend.test",
    "https://prod.backend.test, " + Visit.PREVIEW
  })
  void anOldFailureIsNotNewOnTheOtherSidesApiHost(String old, String other) {
    Visit before =
        baseline()
            .get(old + "/api/me")
            .answers(401)
            .after(5000)
            .logs("Cannot load " + old + "/api/me.");
    Visit after =
        preview()
            .get(other + "/api/me")
            .answers(401)
            .after(5000)
            .logs("Cannot load " + other + "/api/me.");

    assertThat(regressions(before, after)).isEmpty();
  }

  @Test
  void aNewFailureOnThePreviewsApiHostIsAnErrorAndKeepsItsId() {
    Visit before = baseline().get("https://api.example.com/api/me").answers(200);
    Visit after = preview().get("https://staging.backend.test/api/me").answers(500);

    assertThat(regressions(before, after))
        .extracting(Finding::severity, Finding::id)
        .containsExactly(
            tuple(Severity.ERROR, Text.hash("request GET staging.backend.test/api/me 500")));
  }
}
