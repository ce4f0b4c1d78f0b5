package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Report;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A record that one side alone has is no regression, and hides none. */
class OneSidedRecordsTest extends InMemoryCheck {

  @ParameterizedTest
  @CsvSource({
    "Sweet basil, /sweet-basil, uncompared",
    "Sweet basil, /sweet-basil /care, new",
    "Sweet basil, /sweet-basil /planner, new",
    "Aster, /sweet-basil, new"
  })
  void aViolationOnThePageOfARecordThatTheBaselineLacksIsNotCompared(
      String previewsRow, String pagesWithViolation, String status) {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", "Garden");
              if (tab.path.equals("/")) {
                page.table(List.of(isPreview ? previewsRow + "|4" : "Aster|4"));
                if (isPreview) {
                  page.linkToRecord("Sweet basil", "/sweet-basil").link("Planner", "/planner");
                }
                page.link("Care", "/care");
              }
              if (isPreview && List.of(pagesWithViolation.split(" ")).contains(tab.path)) {
                tab.violate();
              }
            });

    assertThat(summary(report))
        .filteredOn(line -> line.contains("button-name"))
        .containsExactly(status + " warning: Buttons need a name (button-name)");
  }

  @ParameterizedTest
  @CsvSource({
    "/api/comments, false, uncompared",
    "/api/comments, true, new",
    "/analytics, false, new"
  })
  void norIsOneThatComesWithAWriteToSuchARecord(
      String written, boolean onBothSides, String status) {
    Set<Boolean> commented = new HashSet<>();
    Report report =
        check(
            (isPreview, tab, page) -> {
              if (tab.path.equals("/")) {
                page.table(List.of(isPreview ? "Sweet basil|12" : "Aster|4"));
                if (isPreview || onBothSides) {
                  page.linkToRecord("Newest", "/newest");
                }
                if (commented.contains(isPreview)) {
                  page.button("Reply", () -> {});
                }
                if (isPreview && commented.contains(true)) {
                  tab.violate();
                }
              } else {
                page.text("h1", "Plant")
                    .button(
                        "Comment",
                        () -> {
                          tab.request("POST", written, 200);
                          commented.add(isPreview);
                          tab.flags.add("commented");
                        });
                if (tab.flags.contains("commented")) {
                  page.link("Home", "/");
                }
              }
            });

    assertThat(summary(report)).contains(status + " warning: Buttons need a name (button-name)");
  }

  @Test
  void anErrorOnSuchAPageIsStillARegression() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              if (!tab.path.equals("/")) {
                page.text("h1", "Plant");
                if (isPreview && tab.isLoading()) {
                  tab.fail("bed is not defined");
                }
              } else if (isPreview) {
                page.table(List.of("Sweet basil|12")).linkToRecord("Sweet basil", "/sweet-basil");
              } else {
                page.table(List.of("Aster|4"));
              }
            });

    assertThat(onlyRegression(report).title()).endsWith("bed is not defined");
  }

  @Test
  void aCountInTheNavigationIsNotTheLinkOfAnEqualCountElsewhere() {
    assertClean(
        check(
            (isPreview, tab, page) -> {
              page.link("Beds", "/beds").table(List.of(isPreview ? "Sweet basil|12" : "Aster|4"));
              if (isPreview) {
                page.linkInText("1", "/beds");
              } else {
                page.link("1", "/inbox");
              }
            }));
  }

  @ParameterizedTest
  @CsvSource({
    "PATCH, /api/plans/spring, false, uncompared",
    "POST, /api/plans/spring/archive, false, uncompared",
    "PATCH, /api/plans/springtime, false, new",
    "DELETE, /api/plans/spring/notes, false, new",
    "POST, /api/plans/spring/notes/archive, false, new",
    "POST, /api/plans, false, new",
    "PATCH, /api/plans/spring, true, new"
  })
  void aRecordMayBeMissingAfterAWriteThatOnlyOneSideWasGiven(
      String method, String written, boolean onBothSides, String status) {
    Set<Boolean> moved = new HashSet<>();
    Report report =
        check(
            (isPreview, tab, page) -> {
              boolean isMissing = isPreview && moved.contains(true);
              if (tab.path.equals("/spring")) {
                if (tab.isLoading()) {
                  tab.request("GET", "/api/plans/spring?full=1", isMissing ? 404 : 200);
                }
                page.text("h1", "Spring");
                if (!isMissing) {
                  page.button("Print", () -> {});
                }
              } else if (tab.flags.contains("looked")) {
                page.text("h1", "Plans").link("Spring", "/spring");
              } else {
                page.text("h1", "Plans");
              }
              if (tab.path.equals("/")) {
                if (isPreview || onBothSides) {
                  page.button(
                      "Move",
                      () -> {
                        tab.request(method, written, 200);
                        moved.add(isPreview);
                      });
                }
                page.button("Look", () -> tab.flags.add(moved.isEmpty() ? "waited" : "looked"));
              }
            });

    assertThat(summary(report)).contains(status + " error: GET /api/plans/spring answered 404");
    assertThat(report.regressions()).hasSize(status.equals("new") ? 1 : 0);
  }
}
