package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.report.Finding;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AccessibilityDetectorTest {
  @Test
  void aNewKindOfViolationIsOneWarning() {
    assertThat(
            regressions(baseline().audit(), preview().audit("#a", "#b").open("/cart").audit("#c")))
        .extracting(Finding::title, Finding::severity)
        .containsExactly(tuple("Name it (button-name)", Severity.WARNING));
  }

  @Test
  void moreRowsInOtherMarkupAreHarmless() {
    assertThat(
            regressions(baseline().audit(rows("ul > li", 2)), preview().audit(rows("ul > li", 9))))
        .isEmpty();
    assertThat(
            regressions(
                baseline().audit(rows("ul > li", 2)), preview().audit(rows("main > div", 9))))
        .isEmpty();
  }

  @Test
  void aKnownKindInAnotherPlaceIsNewThoughAListGotShorter() {
    Visit after = preview().audit("ul > li > button", "#pay");

    assertThat(regressions(baseline().audit(rows("ul > li", 5)), after))
        .singleElement()
        .satisfies(finding -> assertThat(finding.evidence().detail()).endsWith("1 element:\n#pay"));
  }

  @Test
  void aKnownKindOnANewPageIsNotNew() {
    assertThat(
            regressions(baseline().audit("#menu"), preview().open("/guide").audit("nav > button")))
        .isEmpty();
  }

  @Test
  void aSideThatWasNeverAuditedMakesNothingNewOrFixed() {
    assertThat(compare(baseline(), preview().audit("#a")).findings())
        .extracting(Finding::status)
        .containsExactly(Status.UNCOMPARED);
    assertThat(compare(baseline().audit("#a"), preview()).findings())
        .extracting(Finding::status)
        .containsExactly(Status.UNCOMPARED);
  }

  private static String[] rows(String row, int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> row + ":nth-of-type(" + i + ") > button")
        .toArray(String[]::new);
  }
}
