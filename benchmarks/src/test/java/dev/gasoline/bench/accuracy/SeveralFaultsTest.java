package dev.gasoline.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeveralFaultsTest {
  private static final Fault TOTAL = fault("total", Kind.VALUE, "content", "\\$572", null);
  private static final Fault ROWS = fault("rows", Kind.VALUE, "content", "Lamp|rows", null);
  private static final Fault LAMP = fault("lamp", Kind.VALUE, "content", "Lamp", null);
  private static final Fault BARE = fault("bare", Kind.LAYOUT, "layout", "styles", "/help");

  @Test
  void scoresEachFaultByItsOwnSign() {
    Run run =
        run(false, List.of(TOTAL, ROWS, BARE), List.of(), finding("content", "Total is $572"));

    assertThat(found(run)).containsExactly(TOTAL);
    assertThat(new Score(List.of(run)).right(run)).isFalse();
  }

  @Test
  void aNoteOrAnotherCategoryFindsNothing() {
    assertThat(found(List.of(TOTAL), finding("content", "$572").put("severity", "note"))).isEmpty();
    assertThat(found(List.of(TOTAL), finding("layout", "$572 is cut off"))).isEmpty();
  }

  @Test
  void theStepsDoNotShowThatAValueWasSeen() {
    ObjectNode finding = finding("content", "The price is 4");
    finding.putArray("steps").add("Click link \"Lamp\"");

    assertThat(found(List.of(LAMP), finding)).isEmpty();
  }

  @Test
  void aSignWithAPageFitsOnlyThatPage() {
    ObjectNode finding = finding("layout", "The page has lost its styles");

    assertThat(found(List.of(BARE), finding)).isEmpty();
    assertThat(found(List.of(BARE), finding.put("page", "/help"))).containsExactly(BARE);
  }

  @Test
  void aFindingCountsForOneFaultUnlessItsRelatedListNamesAnother() {
    ObjectNode finding = finding("content", "Total is $572");

    finding.putObject("evidence").put("detail", "Lamp");
    assertThat(found(List.of(TOTAL, LAMP), finding)).hasSize(1);
    finding.putObject("evidence").putArray("related").add("\"Lamp\" is missing");
    assertThat(found(List.of(TOTAL, LAMP), finding)).containsExactly(TOTAL, LAMP);
    assertThat(found(List.of(LAMP, TOTAL), finding)).containsExactly(LAMP, TOTAL);
  }

  @Test
  void aLooseSignDoesNotTakeTheOnlyFindingOfAnotherFault() {
    assertThat(
            found(
                List.of(ROWS, LAMP),
                finding("content", "Lamp costs $9"),
                finding("content", "The list has 6 rows")))
        .containsExactly(ROWS, LAMP);
  }

  @Test
  void countsWhatWasReachedApartFromWhatWasFound() {
    List<Run> runs =
        List.of(
            run(
                false,
                List.of(TOTAL, LAMP, BARE),
                List.of("total", "bare"),
                finding("content", "Total is $572"),
                finding("content", "Lamp costs $9")));
    Score score = new Score(runs);

    assertThat(score.silentTotals(runs, kind -> true))
        .isEqualTo(new Score.SilentTotals(3, 2, 2, 1, 0, 5));
    assertThat(score.silentTotals(runs, Kind.LAYOUT::equals))
        .isEqualTo(new Score.SilentTotals(1, 1, 0, 0, 0, 5));
    assertThat(score.totals(runs, kind -> true).isEmpty()).isTrue();
  }

  @Test
  void aFaultOfAnotherKindCountsWithItsKindAndOnlyItsOwnFindings() {
    Fault failing = fault("failing", Kind.REQUEST, "network", "/api/cart", null);
    List<Run> runs =
        List.of(
            run(
                false,
                List.of(TOTAL, failing),
                List.of(),
                finding("content", "Total is $572"),
                finding("network", "GET /api/cart fails")));

    assertThat(new Score(runs).totals(runs, kind -> true))
        .isEqualTo(new Score.Totals(1, 1, 1, 0, 0, 0, 0, 5));
  }

  @Test
  void countsTheNewNotesOfHarmlessPairs() {
    Case pair = new Case("other", Kind.OTHER_DATA, "walk", null, null, null, null, null, null);
    ObjectNode note = finding("content", "Reworded").put("severity", "note");
    List<Run> runs =
        List.of(run(false, pair, List.of(), note, note, note.deepCopy().put("status", "fixed")));

    assertThat(new Score(runs).totals(runs, kind -> true))
        .isEqualTo(new Score.Totals(0, 0, 0, 1, 0, 2, 0, 5));
    assertThat(Summary.of(runs, false)).containsPattern("Tuned\\W+0/1\\W+2\\W+0\\W+5 s");
  }

  @Test
  void theSummaryGivesOnlyTotalsOfHeldOutFaults() {
    List<Run> runs =
        List.of(
            run(false, List.of(ROWS, BARE), List.of("rows")),
            run(true, List.of(TOTAL, LAMP), List.of("total", "lamp"), finding("content", "$572")));

    assertThat(Summary.of(runs, false))
        .contains("Missed: open/mixed/rows", "Not reached: open/mixed/bare")
        .containsPattern("Held out\\W+2\\W+2\\W+1\\W+1/2 \\(50%\\)")
        .doesNotContain("secret", "lamp", "$572");
    assertThat(Summary.of(runs, true)).contains("Missed: secret/mixed/lamp", "$572");
  }

  @Test
  void refusesAFaultThatCannotBeMeasured() {
    assertThatThrownBy(
            () -> new Fault("sum", Kind.VALUE, "walk", false, List.of(), "", TOTAL.sign(), null))
        .hasMessage("The fault \"sum\" needs a reach.");
    assertThatThrownBy(() -> several(List.of(TOTAL, TOTAL)))
        .hasMessageContaining("each with a name of its own");
  }

  private static List<Fault> found(List<Fault> faults, ObjectNode... findings) {
    return found(run(false, faults, List.of(), findings));
  }

  private static List<Fault> found(Run run) {
    return new Score(List.of(run)).found(run);
  }

  private static Fault fault(String name, Kind kind, String category, String text, String page) {
    return new Fault(
        name,
        kind,
        "walk",
        false,
        List.of(),
        "proof",
        new Case.Sign(category, text, page),
        new Fault.Reach("main", null, null, null));
  }

  private static Case several(List<Fault> faults) {
    return new Case("mixed", Kind.SEVERAL, null, null, null, null, null, null, faults);
  }

  private static Run run(
      boolean heldOut, List<Fault> faults, List<String> reached, ObjectNode... findings) {
    return run(heldOut, several(faults), reached, findings);
  }

  private static Run run(
      boolean heldOut, Case change, List<String> reached, ObjectNode... findings) {
    Catalog.Subject subject =
        new Catalog.Subject(
            heldOut ? "secret" : "open", heldOut, Path.of(""), ScoreTest.APP, List.of(change));
    return Run.of(
        new Catalog.Entry(subject, change),
        Path.of("reports"),
        Json.tree(Map.of("seconds", 5, "reached", reached)),
        Json.tree(Map.of("verdict", "regressed", "findings", List.of(findings))));
  }

  private static ObjectNode finding(String category, String title) {
    return Json.object()
        .put("id", title)
        .put("status", "new")
        .put("severity", "warning")
        .put("category", category)
        .put("title", title)
        .put("page", "/");
  }
}
