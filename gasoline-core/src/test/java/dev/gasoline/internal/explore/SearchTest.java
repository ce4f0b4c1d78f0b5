package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.project.PathScope;
import dev.gasoline.internal.project.StartingPoints;
import dev.gasoline.report.PageReport;
import dev.gasoline.report.Report;
import dev.gasoline.store.Bounds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the explorer chooses to do, and where it stops. */
class SearchTest extends InMemoryCheck {
  private final List<String> done = new ArrayList<>();

  @Test
  void goesBackForAControlThatAnotherOneHadHidden() {
    check(
        (isPreview, tab, page) -> {
          if (tab.flags.isEmpty()) {
            List.of("Sow", "Weed").forEach(name -> page.button(name, () -> tab.flags.add(name)));
          }
          tab.flags.forEach(name -> page.button("Finish " + name, () -> done.add(name)));
        });

    assertThat(done).contains("Sow", "Weed");
  }

  @Test
  void oneRecordStandsForThoseWithItsUrlTemplate() {
    Report report =
        check(
            (isPreview, tab, page) ->
                IntStream.range(1, 9).forEach(id -> page.link("Bed " + id, "/beds/" + id)));

    assertThat(report.coverage().pages()).containsExactly("/", "/beds/1");
  }

  @Test
  void stopsAtItsDepthAndSaysSo() {
    bounds = new Bounds(20, 10, 100, 2, Duration.ofMinutes(1));

    Report report = check((isPreview, tab, page) -> page.link("Deeper", tab.path + "in/"));

    assertThat(report.coverage().pages()).containsExactly("/", "/in/", "/in/in/");
    assertThat(report.coverage().bounds())
        .containsExactly("Reached the bound of depth 2 (--max-depth).");
    assertClean(report);
  }

  @Test
  void aPageFullOfButtonsLeavesActionsForTheOtherPages() {
    bounds = new Bounds(20, 10, 5, 3, Duration.ofMinutes(1));

    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Tools", "/tools").link("Seeds", "/seeds");
              "abcdefghij"
                  .chars()
                  .mapToObj(Character::toString)
                  .forEach(name -> page.button("Bed " + name, () -> {}));
            });

    assertThat(report.coverage().pages()).containsExactlyInAnyOrder("/", "/tools", "/seeds");
    assertThat(report.coverage().actions()).isEqualTo(5);
  }

  @Test
  void fillsInAFormAndDeletesLast() {
    check(
        (isPreview, tab, page) ->
            page.button("Delete", () -> done.add("delete"))
                .field("Plant", "")
                .button("Add", () -> done.add("add " + tab.entered.get("Plant"))));

    assertThat(done.get(0)).matches("add gasoline\\d{8}");
    assertThat(done).contains("delete");
  }

  @Test
  void clearsAFilterSoThatTheNextControlHasRowsToWorkOn() {
    check(
        (isPreview, tab, page) -> {
          String sought = tab.entered.getOrDefault("Filter", "");
          List<String> rows =
              Stream.of("Aster", "Basil").filter(name -> name.contains(sought)).toList();
          done.add("drew " + rows.size());
          page.filter("Filter").button("Sort", () -> done.add("sorted " + rows.size())).table(rows);
        });

    assertThat(done).containsSubsequence("drew 0", "sorted 2").doesNotContain("sorted 0");
  }

  @Test
  void anEmptyPageOnBothSidesIsNotClean() {
    assertThat(check((isPreview, tab, page) -> {}).fault()).contains("no text and no control");
  }

  /** A manual of many like pages comes first in the document, and the form is two links deep. */
  private static void drawAppWithManual(boolean isPreview, InMemoryVisit tab, PageBuilder page) {
    page.link("Manual", "/docs").link("Beds", "/beds");
    if (tab.path.startsWith("/docs")) {
      for (char topic = 'a'; topic <= 'z'; topic++) {
        page.link("Topic " + topic, "/docs/topic-" + topic);
      }
      page.button("Explain " + tab.path, () -> {});
    } else if (tab.path.equals("/beds")) {
      page.link("New bed", "/beds/new");
    } else if (tab.path.equals("/beds/new")) {
      page.field("Name", "").button("Save", isPreview ? () -> tab.fail("no bed") : () -> {});
    }
  }

  private static List<String> pathsIn(Report report) {
    return report.pages().stream().map(PageReport::page).toList();
  }

  @Test
  void oneSectionDoesNotTakeThePagesThatTheFormNeeds() {
    bounds = new Bounds(6, 10, 30, 3, Duration.ofMinutes(1));

    assertThat(onlyRegression(check(SearchTest::drawAppWithManual)).title()).contains("no bed");
  }

  @Test
  void anExcludedPathIsNotExplored() {
    leads = StartingPoints.NONE.and(List.of(), new PathScope(List.of(), List.of("/docs")));

    assertThat(pathsIn(check(SearchTest::drawAppWithManual)))
        .containsExactly("/", "/beds", "/beds/new");
  }

  @Test
  void onlyTheFirstPageAndIncludedPathsAreExplored() {
    leads = StartingPoints.NONE.and(List.of(), new PathScope(List.of("/beds"), List.of()));

    assertThat(pathsIn(check(SearchTest::drawAppWithManual)))
        .containsExactly("/", "/beds", "/beds/new");
  }

  @Test
  void severalJobsFindWhatOneFinds() {
    List<String> alone = summary(check(SearchTest::drawAppWithManual));
    jobs = 3;

    assertThat(summary(check(SearchTest::drawAppWithManual))).isEqualTo(alone).hasSize(1);
  }

  @Test
  void theStepsOfAFindingCreateTheRecordThatTheyNeed() {
    Pair<List<String>> beds = Pair.of(side -> new ArrayList<>());

    Report report =
        check(
            (isPreview, tab, page) -> {
              List<String> own = beds.get(isPreview ? Side.PREVIEW : Side.BASELINE);
              if (tab.path.startsWith("/beds/")) {
                page.button("Water", isPreview ? () -> tab.fail("no hose") : () -> {});
                return;
              }
              page.field("Name", "")
                  .button(
                      "Add",
                      () -> {
                        tab.post("/beds", tab.entered);
                        own.add(tab.entered.getOrDefault("Name", ""));
                      });
              if (!own.isEmpty()) {
                page.link(own.get(own.size() - 1), "/beds/" + own.size());
              }
            });

    assertThat(onlyRegression(report).steps())
        .contains("Click button \"Add\"")
        .noneMatch(step -> step.startsWith("Open /beds/"));
  }

  @Test
  void aSaveThatThePreviewLosesIsMadeOnTheBaselineOnlyOnce() {
    AtomicInteger saved = new AtomicInteger();

    Report report =
        check(
            (isPreview, tab, page) ->
                page.button(
                    "Sow",
                    () -> {
                      if (isPreview) {
                        tab.fail("no seed");
                      } else {
                        tab.post("/sow", Map.of());
                        saved.incrementAndGet();
                      }
                    }));

    assertThat(onlyRegression(report).title()).contains("no seed");
    assertThat(saved).hasValue(1);
  }
}
