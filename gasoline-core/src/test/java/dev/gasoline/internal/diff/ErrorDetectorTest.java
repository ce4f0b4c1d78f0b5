package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorDetectorTest {
  @ParameterizedTest
  @CsvSource({
    "UNCAUGHT, UNCAUGHT_ERROR",
    "REJECTION, UNHANDLED_REJECTION",
    "CONSOLE, CONSOLE_ERROR",
    "BROWSER, BROWSER_REPORT",
    "CRASH, PAGE_CRASH"
  })
  void anErrorThatRepeatsOnSeveralPagesIsOneFinding(ErrorEvent.Kind kind, Rule rule) {
    Visit after = preview().error(kind, "No cart 17").open("/cart").error(kind, "No cart 18");

    assertThat(regressions(baseline(), after))
        .extracting(Finding::rule, Finding::severity, Finding::page)
        .containsExactly(tuple(rule, Severity.ERROR, "/"));
  }

  @Test
  void anOldBugInANewBuildLeavesExactlyTheNewBug() {
    Visit before = withOldBugs(Visit.PRODUCTION, "4f9a1c2e", "t");
    Visit after =
        withOldBugs("http://localhost:4173/pr-42", "b71d03aa", "n")
            .after(5000)
            .fails("n.discount is not a function", "/assets/main-b71d03aa.js");

    assertThat(compare(before, after).findings())
        .extracting(Finding::status)
        .containsExactly(Status.NEW, Status.EXISTING, Status.EXISTING);
    assertThat(regressions(before, after))
        .extracting(Finding::title)
        .containsExactly("TypeError: n.discount is not a function");
  }

  @Test
  void idsAreTheSameInEveryRunAndEveryVersion() {
    List<Finding> first = regressions(baseline(), withOldBugs(Visit.PREVIEW, "4f9a1c2e", "t"));
    List<Finding> second =
        regressions(baseline(), withOldBugs("http://localhost:81/pr-7", "b71d03aa", "n"));

    assertThat(first).extracting(Finding::id).isEqualTo(second.stream().map(Finding::id).toList());
    assertThat(first)
        .extracting(Finding::id)
        .hasSize(2)
        .contains(Text.hash("error TypeError: _.total is not a function"));
  }

  private static Visit withOldBugs(String root, String hash, String variable) {
    return new Visit(root)
        .open("/")
        .fails(variable + ".total is not a function", "/assets/main-" + hash + ".js")
        .logs(
            "Could not load " + root + "/assets/map-" + hash + ".js for order " + hash.hashCode());
  }

  @ParameterizedTest
  @CsvSource({
    "No reply from https://api.example.com/cart, No reply from https://api-staging.example.com/cart",
    "No reply from https://shop.example.com, No reply from https://shop.example.com",
    "No licence for shop.example.com, No licence for shop.example.com",
    "No licence for shop.example.com, No licence for shop-git-cart-acme.vercel.app"
  })
  void theAppsOwnHostsInAMessageMakeNoNewError(String before, String after) {
    assertThat(regressions(baseline().logs(before), preview().logs(after))).isEmpty();
  }

  @Test
  void aFolderIsTakenOffTheStartOfAPathOnly() {
    Visit before =
        new Visit("https://a.example/app").open("/").logs("Bad reply from /api/app/cart");
    Visit after =
        new Visit("https://a.example/pr-42").open("/").logs("Bad reply from /api/app/cart");

    assertThat(regressions(before, after)).isEmpty();
  }

  @Test
  void anotherStatusIsAnotherError() {
    assertThat(
            regressions(
                baseline().logs("Failed with status 404"),
                preview().logs("Failed with status 500")))
        .hasSize(1);
  }

  @Test
  void aThrowThatBecameARejectionIsNotNew() {
    assertThat(regressions(baseline().fails("No cart"), preview().rejects("No cart"))).isEmpty();
  }

  @Test
  void aPolicyReportIsKnownByItsDirectiveAndNotItsNonce() {
    String report =
        "Refused to execute inline script: Content Security Policy directive: \"script-src 'nonce-";

    assertThat(
            regressions(
                baseline().error(ErrorEvent.Kind.BROWSER, report + "apple'\""),
                preview().error(ErrorEvent.Kind.BROWSER, report + "pear'\"")))
        .isEmpty();
  }

  @Test
  void anErrorInSomeoneElsesFrameIsAWarningAndExcusesNoneOfTheApps() {
    Visit withAdvert = preview().inFrame("https://ads.example.net/slot").fails("No data");

    assertThat(regressions(baseline(), withAdvert))
        .extracting(Finding::severity)
        .containsExactly(Severity.WARNING);
    assertThat(regressions(withAdvert, baseline().fails("No data")))
        .extracting(Finding::severity)
        .containsExactly(Severity.ERROR);
  }

  @Test
  void anOldErrorDoesNotHideTheSameWordsFromAnotherScript() {
    Visit before = baseline().fails("No list", "/news.js");
    Visit after = preview().fails("No list", "/news.js").after(5000).fails("No list", "/cart.js");

    assertThat(compare(before, after).findings())
        .extracting(Finding::status, finding -> finding.evidence().source().file())
        .containsExactly(
            tuple(Status.NEW, Visit.PREVIEW + "/cart.js"),
            tuple(Status.EXISTING, Visit.PREVIEW + "/news.js"));
  }

  @Test
  void anOldErrorThatMovedToAnotherScriptIsNotNew() {
    assertThat(
            regressions(
                baseline().fails("No list", "/main.js"), preview().fails("No list", "/news.js")))
        .isEmpty();
  }

  @Test
  void anErrorThatTheBaselineLacksHasOneIdWhicheverScriptsRaiseIt() {
    assertThat(
            regressions(
                baseline(), preview().fails("No list", "/news.js").fails("No list", "/cart.js")))
        .extracting(Finding::id)
        .containsExactly(Text.hash("error TypeError: No list"));
  }
}
