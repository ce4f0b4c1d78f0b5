package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CausesTest {
  @Test
  void aFailedCallAndTheErrorAfterItAreOneFinding() {
    List<Finding> found =
        regressions(
            baseline(), preview().get("/api/cart").answers(500).fails("No items", "/cart.js"));

    assertThat(found).extracting(Finding::rule).containsExactly(Rule.FAILED_REQUEST);
    assertThat(found.get(0).evidence().related())
        .singleElement()
        .asString()
        .matches("TypeError: No items at \\S+/cart.js:\\d+:\\d+");
    assertThat(found.get(0).evidence().source()).isNull();
  }

  @Test
  void oneFieldThatLeavesTwoRepliesOnTwoPagesIsOneFindingAndAnotherFieldIsNot() {
    String whole = "{'id':1,'team':'a','name':'b'}";
    Visit before = owners(baseline(), whole, whole);

    assertThat(regressions(before, owners(preview(), "{'id':1,'name':'b'}", "{'id':1,'name':'b'}")))
        .hasSize(1);
    assertThat(
            regressions(
                owners(baseline(), whole, whole),
                owners(preview(), "{'id':1,'name':'b'}", "{'id':1,'team':'a'}")))
        .hasSize(2);
  }

  private static Visit owners(Visit visit, String inList, String alone) {
    return visit
        .get("/api/tickets")
        .json("[{'id':1,'owner':" + inList + "}]")
        .open("/ticket")
        .get("/api/ticket")
        .json("{'owner':" + alone + "}");
  }

  @Test
  void anErrorThatIsLoggedAndThrownIsOneFinding() {
    assertThat(
            regressions(
                baseline(),
                preview()
                    .logs("Render failed: The cart has no items")
                    .fails("The cart has no items")))
        .hasSize(1);
  }

  @Test
  void aDroppedSocketTakesOnlyTheErrorsThatSpeakOfIt() {
    Visit after =
        preview()
            .socket("/ws", SocketEvent.Kind.CLOSED, 1011)
            .logs("Connection lost")
            .fails("No items");

    assertThat(regressions(baseline(), after))
        .extracting(Finding::rule)
        .containsExactly(Rule.UNCAUGHT_ERROR, Rule.SOCKET_DROPPED);
  }

  @Test
  void aFailedPageTakesWhatItShowsExceptACredential() {
    Visit after =
        preview()
            .open("/cart", 500)
            .fails("No items")
            .get("/debug?password=correct-horse-9")
            .answers(200);

    assertThat(regressions(baseline(), after))
        .extracting(Finding::rule)
        .containsExactly(Rule.FAILED_REQUEST, Rule.EXPOSED_CREDENTIAL);
  }

  @Test
  void anErrorBeforeTheAnswerLongAfterItOrOnAnotherPageStandsAlone() {
    Supplier<Visit> failed = () -> preview().get("/api/cart").taking(800).answers(500);

    assertThat(regressions(baseline(), failed.get().after(-600).fails("No items"))).hasSize(2);
    assertThat(regressions(baseline(), failed.get().after(2000).fails("No items"))).hasSize(2);
    assertThat(regressions(baseline(), failed.get().open("/cart").fails("No items"))).hasSize(2);
  }

  @Test
  void imagesStylesAndThirdPartyCallsExplainOnlyAnErrorThatNamesThem() {
    Supplier<Visit> failed =
        () ->
            preview()
                .get("/logo.png")
                .as(Request.Type.IMAGE)
                .answers(404)
                .get("/cart.css")
                .as(Request.Type.STYLESHEET)
                .answers(404)
                .get("https://stats.example.net/hit")
                .answers(503);

    assertThat(regressions(baseline(), failed.get().fails("No items"))).hasSize(4);
    assertThat(regressions(baseline(), failed.get().fails("Unable to preload /cart.css")))
        .hasSize(3);
  }

  @Test
  void aRejectionGoesWithTheRequestThatTheBrowserNames() {
    Visit after =
        preview()
            .get("/api/a")
            .answers(500)
            .get("/api/b")
            .fails(RequestEvent.Failure.Kind.NETWORK, 0)
            .rejects("Failed to fetch");

    assertThat(regressions(baseline(), after))
        .extracting(Finding::title, finding -> finding.evidence().related())
        .containsExactlyInAnyOrder(
            tuple("GET /api/a answered 500", List.of()),
            tuple("GET /api/b failed: net::ERR_FAILED", List.of("TypeError: Failed to fetch")));
  }

  @Test
  void foldingAWarningWithAnErrorGivesAnError() {
    Visit after =
        preview()
            .get("https://cdn.example.net/maps.js")
            .as(Request.Type.SCRIPT)
            .answers(404)
            .fails("No maps");

    assertThat(regressions(baseline(), after))
        .extracting(Finding::severity)
        .containsExactly(Severity.ERROR);
  }

  @Test
  void aNewErrorIsNotFoldedUnderAnOldFailure() {
    Visit after = preview().get("/api/cart").answers(500).fails("No items");

    assertThat(regressions(baseline().get("/api/cart").answers(500), after))
        .extracting(Finding::title)
        .containsExactly("TypeError: No items");
  }
}
