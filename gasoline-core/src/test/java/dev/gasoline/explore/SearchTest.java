package dev.gasoline.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Report;
import dev.gasoline.store.Bounds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
}
