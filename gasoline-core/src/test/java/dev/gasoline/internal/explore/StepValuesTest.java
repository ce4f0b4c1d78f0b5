package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values that go wrong through a step, and the harmless changes that look like them. */
class StepValuesTest extends InMemoryCheck {

  private static final List<String> TASKS = List.of("Dig", "Rake", "Sow");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Dig,Rake,Sow,*   ; '' ; ''
          *,Dig,Rake,Sow   ; The list has the new row after 0 others, on the baseline after 3 ; expectInOrder("^Sow$", "^gasoline" + anyFresh() + "$")
          Dig,Rake,Sow,*,* ; The list gains 2 rows, on the baseline 1 ; expectTimes("^gasoline" + anyFresh() + "$", 1)
          """)
  void aNewRowComesOnceAndWhereTheBaselinePutsIt(String rows, String title, String check) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.field("Task", "")
                    .button("Add", () -> tab.flags.add("added"))
                    .list(
                        ItemList.Kind.LIST,
                        "ul",
                        tab.flags.contains("added")
                            ? split(
                                (isPreview ? rows : "Dig,Rake,Sow,*")
                                    .replace("*", tab.entered.get("Task")))
                            : TASKS));

    assertTitles(report, title);
    assertThat(report.regressions())
        .allSatisfy(finding -> assertThat(finding.evidence().test().source()).contains(check));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Dig,Rake,Sow ; Dig,Sow      ; Dig       ; The list has 1 row, down from 2
          Dig,Rake,Sow ; Rake,Dig,Sow ; Dig,Sow,Rake ; The list is in another order: row 1 is "Dig", the baseline shows "Rake"
          Dig,Sow ; Dig,Rake ; Dig ; ''
          Dig,Sow,Rake ; Rake,Dig,Sow ; Sow,Dig,Rake ; ''
          """)
  void aPlainListIsJudgedByWhatAStepDoesToTheSameEntries(
      String first, String theirs, String ours, String title) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.button("Tidy", () -> tab.flags.add("tidy"))
                    .list(
                        ItemList.Kind.LIST,
                        "ul",
                        tab.flags.contains("tidy")
                            ? split(isPreview ? ours : theirs)
                            : isPreview ? split(first) : TASKS));

    assertTitles(report, title);
  }

  @Test
  void aCountThatBothSidesRaiseOnOneServerIsNoise() {
    AtomicInteger likes = new AtomicInteger(40);
    Map<InMemoryVisit, Integer> shown = new HashMap<>();

    assertClean(
        check(
            (isPreview, tab, page) ->
                page.button(
                        "Like",
                        () -> {
                          tab.post("/likes", Map.of());
                          shown.put(tab, likes.incrementAndGet());
                        })
                    .text("p", shown.computeIfAbsent(tab, first -> likes.get()) + " likes")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Feb 2027   ; ''
          March 2027 ; The page shows "March 2027", the baseline shows "February 2027"
          """)
  void aDateThatStepsChangeIsDataAndThatOfABuildIsNot(String next, String title) {
    Report report =
        check(
            (isPreview, tab, page) -> {
              tab.served = "the same document";
              page.button("Next", () -> tab.flags.add("next"))
                  .text(
                      "h1",
                      !tab.flags.contains("next")
                          ? "January 2027"
                          : isPreview ? next : "February 2027")
                  .text("p", isPreview ? "Built on 2027-01-01" : "Built on 2026-11-30");
            });

    assertTitles(report, title);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Aster|dry|Ann,Basil|wet|Bo,Clover|wet|Cy       ; ''
          Aster|thirsty|Ann,Basil|moist|Bo,Clover|moist|Cy ; ''
          Aster|wet|Ann,Basil|dry|Bo,Clover|wet|Cy       ; The page shows "wet", the baseline shows "dry" (2 values differ)
          Aster|dry|North bed,Basil|wet|Bo,Clover|wet|Cy ; The page shows "North bed", the baseline shows "Ann"
          Aster|dry,Basil|wet|Bo|Ann,Clover|wet|Cy       ; "Ann" is in another row than on the baseline
          """)
  void aCellShowsItsOwnRowsValue(String rows, String title) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.text("h1", "North bed")
                    .table(split(isPreview ? rows : "Aster|dry|Ann,Basil|wet|Bo,Clover|wet|Cy")));

    assertTitles(report, title);
  }

  @ParameterizedTest
  @CsvSource({
    "https://staging.example.org/guide/, 0",
    "https://example.org/guide?from=app, 0",
    "https://example.org/staging/guide, 0",
    "https://example.net/prices, 1"
  })
  void aLinkToAnotherSiteMayHaveAnotherHostOrPathThereButNotLeadToAThird(
      String target, int regressions) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.text("h1", "Seeds")
                    .linkInText("Guide", isPreview ? target : "https://example.org/guide"));

    assertThat(report.regressions()).hasSize(regressions);
  }

  @Test
  void aWrongValueIsLookedForWhereItLastShowedOnceOurWritesHaveChangedTheFirstPlace() {
    Pair<AtomicBoolean> archived = Pair.of(side -> new AtomicBoolean());
    Report report =
        check(
            (isPreview, tab, page) -> {
              AtomicBoolean gone = archived.get(isPreview ? Side.PREVIEW : Side.BASELINE);
              page.button(
                  "Archive",
                  () -> {
                    tab.post("/archive", Map.of());
                    gone.set(true);
                  });
              if (gone.get()) {
                page.button("Archived", () -> tab.flags.add("archived"));
              }
              if (!gone.get() || tab.flags.contains("archived")) {
                page.text("p", isPreview ? "4 beds" : "5 beds");
              }
            });

    assertThat(onlyRegression(report).steps()).endsWith("Click button \"Archived\"");
  }

  @Test
  void twoStepsThatGetOneListWrongAreBothListed() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              List.of("Few", "Some", "All")
                  .forEach(name -> page.button(name, () -> tab.entered.put("show", name)));
              int rows =
                  List.of("Few", "Some", "All").indexOf(tab.entered.getOrDefault("show", "All"))
                      + 2;
              boolean isWrong = isPreview && rows < 4;
              page.table(
                  List.of("Aster|4", "Basil|9", "Clover|7", "Dahlia|3")
                      .subList(0, isWrong ? rows - 1 : rows));
            });

    assertThat(Reports.text(report)).contains("1 row, down from 2", "2 rows, down from 3");
  }

  private static List<String> split(String rows) {
    return List.of(rows.split(",", -1));
  }

  private static void assertTitles(Report report, String title) {
    assertThat(report.regressions())
        .as(Reports.text(report))
        .extracting(Finding::title)
        .isEqualTo(title.isEmpty() ? List.of() : List.of(title));
  }
}
