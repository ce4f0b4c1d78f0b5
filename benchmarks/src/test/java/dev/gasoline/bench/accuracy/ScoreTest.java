package dev.gasoline.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScoreTest {
  static final App APP =
      new App(
          "", null, null, null, null, Map.of(), null, null, "", "Legacy", 0, Map.of(), List.of());
  private static final String DEAD =
      finding("new", "error", "behavior", "Nothing happens", "Click button Save");

  @Test
  void aFindingCountsOnlyIfItIsAboutTheFault() {
    assertThat(found(Kind.RETURN, DEAD)).isTrue();
    assertThat(
            found(
                Kind.RETURN,
                finding("new", "error", "behavior", "Nothing happens", "Click button Sort")))
        .isFalse();
    assertThat(
            found(
                Kind.RETURN,
                finding("new", "warning", "performance", "Slower", "Click button Save")))
        .isFalse();
    assertThat(
            found(
                Kind.RETURN, finding("new", "error", "error", "Legacy cache", "Click button Save")))
        .isFalse();
  }

  @Test
  void onlyANewErrorOrWarningCounts() {
    assertThat(found(Kind.RETURN, DEAD.replace("\"new\"", "\"intermittent\""))).isFalse();
    assertThat(found(Kind.RETURN, DEAD.replace("\"error\"", "\"note\""))).isFalse();
    assertThat(found(Kind.RETURN, DEAD.replace("\"error\"", "\"warning\""))).isTrue();
  }

  @Test
  void aThrowIsKnownByItsMessageWhateverTheSteps() {
    assertThat(found(Kind.THROW, finding("new", "error", "error", "reading 'quillwort'", "Open /")))
        .isTrue();
    assertThat(found(Kind.THROW, finding("new", "error", "error", "reading 'length'", "Open /")))
        .isFalse();
  }

  @Test
  void aFindingThatAHarmlessPairDrawsTooFindsNothing() {
    List<Run> runs =
        List.of(
            run(false, Kind.RETURN, 1, "regressed", DEAD),
            run(false, Kind.IDENTICAL, 3, "regressed", DEAD));

    assertThat(new Score(runs).totals(runs, kind -> true))
        .isEqualTo(new Score.Totals(1, 0, 0, 1, 1, 0, 0, 2));
  }

  @Test
  void addsUpAndCountsAnUnfinishedRunAgainstTheCheck() {
    String stray = finding("new", "warning", "performance", "Slower", "Open /");
    List<Run> runs =
        List.of(
            run(false, Kind.RETURN, 10, "regressed", DEAD, stray),
            run(false, Kind.THROW, 20, "partial"),
            run(false, Kind.REWORDED, 90, "broken"));
    Score score = new Score(runs);

    assertThat(score.totals(runs, kind -> true))
        .isEqualTo(new Score.Totals(2, 1, 2, 1, 0, 0, 2, 20));
    assertThat(runs).map(score::right).containsExactly(true, false, false);
  }

  @Test
  void theSummaryKeepsHeldOutCasesToThemselves() {
    List<Run> runs =
        List.of(
            run(false, Kind.THROW, 1, "clean"),
            run(true, Kind.RETURN, 1, "clean"),
            run(true, Kind.RESTYLED, 1, "regressed", DEAD));

    assertThat(Summary.of(runs, false))
        .contains("Missed: open/throw", "report: reports-of-throw")
        .containsPattern("Held out\\W+0/1 \\(0%\\)\\W+1/1")
        .doesNotContain("return", "restyled", "Nothing happens");
    assertThat(Summary.of(runs, true))
        .contains("Missed: secret/return", "False alarm: secret/restyled", "Nothing happens");
  }

  private static boolean found(Kind kind, String finding) {
    Run run = run(false, kind, 1, "regressed", finding);
    return new Score(List.of(run)).right(run);
  }

  private static Run run(
      boolean heldOut, Kind kind, double seconds, String verdict, String... findings) {
    Case change =
        new Case(
            Text.label(kind),
            kind,
            "walk",
            null,
            null,
            null,
            "proof",
            new Case.Sign("behavior|error", "save", null),
            null);
    Catalog.Subject subject =
        new Catalog.Subject(
            heldOut ? "secret" : "open", heldOut, Path.of(""), APP, List.of(change));
    String report =
        "{\"verdict\": \"%s\", \"findings\": [%s]}".formatted(verdict, String.join(",", findings));
    return Run.of(
        new Catalog.Entry(subject, change),
        Path.of("reports-of-" + change.name()),
        Json.object().put("seconds", seconds),
        Json.parseOrMissing(report));
  }

  /** Its list of requests names everything, and so must not count. */
  private static String finding(
      String status, String severity, String category, String title, String step) {
    return """
        {"id": "%s", "status": "%s", "severity": "%s", "category": "%s", "title": "%s", "steps": ["%s"],
         "evidence": {"preview": {"requests": [{"url": "/save/quillwort"}]}}}
        """
        .formatted(title, status, severity, category, title, step);
  }
}
