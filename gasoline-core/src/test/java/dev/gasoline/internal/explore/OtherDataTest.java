package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault that changes a record must not pass for other data, which would hide every other. */
class OtherDataTest extends InMemoryCheck {

  private static final String WRONG_COUNT =
      "The page shows \"4 beds\", the baseline shows \"5 beds\"";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ASTER BLUE,SWEET BASIL      | ''
          Aster bl…,Sweet ba…         | The page shows "Aster bl…", the baseline shows "Aster blue" (2 values differ)
          Aster blue,Sweet&nbsp;basil | The page shows "Sweet&nbsp;basil", the baseline shows "Sweet basil"
          """)
  void aNameThatIsWrittenOtherwiseIsThatOfTheSameRecord(String names, String title) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.text("h1", isPreview ? "4 beds" : "5 beds")
                    .table(List.of((isPreview ? names : "Aster blue,Sweet basil").split(",", -1))));

    assertSameData(report);
    assertThat(report.regressions())
        .extracting(Finding::title)
        .filteredOn(other -> !other.equals(WRONG_COUNT))
        .isEqualTo(title.isEmpty() ? List.of() : List.of(title));
  }

  @Test
  void recordsThatAreShownOutsideAnyListAreOtherDataToo() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              JsonNode plants =
                  tab.get("/api/plants", isPreview ? List.of("Thyme") : List.of("Aster", "Basil"));
              page.item(Item.Kind.CODE, "pre", plants.toString())
                  .text("p", "Letters: " + plants.toString().length());
            });

    assertClean(report);
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.DIFFERENT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          No bed for Sweet basil  ; existing
          No bed for undefined    ; new
          No soil for Sweet basil ; new
          """)
  void anOldErrorMayNameEachSidesOwnRecord(String onPreview, String status) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.table(List.of(isPreview ? "Sweet basil|12" : "Aster|4"))
                    .button("Plant", () -> tab.fail(isPreview ? onPreview : "No bed for Aster")));

    assertThat(summary(report))
        .anyMatch(line -> line.startsWith(status + " error") && line.endsWith(onPreview))
        .hasSize(status.equals("existing") ? 1 : 2);
  }

  @Test
  void whatThePreviewMakesOfOurInputIsNoRecordOfItsOwn() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              List<String> rows = new ArrayList<>(List.of("Aster|4", "Basil|12"));
              if (tab.flags.contains("added")) {
                rows.add(tab.entered.get("Plant").substring(0, isPreview ? 6 : 16) + "|1");
              }
              page.text("h1", isPreview ? "4 beds" : "5 beds")
                  .field("Plant", "")
                  .button("Add", () -> tab.flags.add("added"))
                  .table(rows);
            });

    assertSameData(report);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Aster|4,Basil|12,Test|1", "Bas|1"})
  void oneRecordOfThePreviewsOwnIsOtherDataWhateverIsWrittenLater(String rows) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.button("Water", () -> tab.post("/water", Map.of()))
                    .table(List.of((isPreview ? rows : "Aster|4,Basil|12").split(",", -1))));

    assertClean(report);
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.DIFFERENT);
  }

  @Test
  void recordsThatTheBaselineGivesToTheSameQuestionAreNoOtherData() {
    Map<String, Object> beds =
        Map.of(
            "/api/plants?bed=north",
            List.of("Aster", "Basil"),
            "/api/plants?bed=south",
            List.of("Clover", "Dahlia"));
    Report report =
        check(
            (isPreview, tab, page) -> {
              tab.answers.putAll(beds);
              String address = "/api/plants?bed=" + (isPreview ? "south" : "north");
              page.table(
                  tab.get(address, beds.get(address)).valueStream().map(JsonNode::asText).toList());
            });

    assertThat(onlyRegression(report).title())
        .isEqualTo("The table shows \"Clover\", the baseline shows \"Aster\"");
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.SAME);
  }

  @Test
  void recordsThatAWriteFirstBringsUpAreOtherData() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", isPreview ? "4 beds" : "5 beds")
                  .button(
                      "Run",
                      () -> {
                        tab.post("/query", Map.of());
                        tab.flags.add("ran");
                      });
              if (tab.flags.contains("ran")) {
                page.table(isPreview ? List.of("Sample fern|1") : List.of("Aster|4", "Basil|12"));
              }
            });

    assertClean(report);
  }

  @Test
  void findsAnotherFieldOfTheSameRecordButNotOtherWords() {
    Function<String, Releases> showing =
        field ->
            (isPreview, tab, page) -> {
              JsonNode bed = tab.get("/api/bed", Map.of("keeper", "Ann Reed", "team", "North"));
              page.text(
                  "p", "Kept by " + bed.path(isPreview ? field : "keeper").asText("a gardener"));
            };

    assertClean(check(showing.apply("none")));
    assertThat(onlyRegression(check(showing.apply("team"))).title())
        .isEqualTo("The page shows \"Kept by North\", the baseline shows \"Kept by Ann Reed\"");
  }

  @Test
  void equalRepliesVouchForTheTimesInTheirOwnListOnly() {
    Function<Boolean, Releases> app =
        shifts ->
            (isPreview, tab, page) -> {
              String second = isPreview ? "13" : "08";
              tab.served = "a document made at " + second;
              page.table(
                  List.of("Aster|2027-01-01 06:12:" + second, "Basil|2027-01-01 06:14:" + second));
              JsonNode beds =
                  tab.get("/api/beds", List.of(Map.of("name", "North"), Map.of("name", "South")));
              String day = isPreview && shifts ? "|2026-03-05" : "|2026-03-04";
              page.list(
                  ItemList.Kind.TABLE,
                  "aside>table",
                  beds.valueStream().map(bed -> bed.path("name").asText() + day).toList());
            };

    assertClean(check(app.apply(false)));
    assertThat(onlyRegression(check(app.apply(true))).title()).contains("2026-03-05", "2026-03-04");
  }

  @Test
  void aRowThatServersPutElsewhereIsOneNoteOnAllPagesAndItsStripeIsNone() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Home", "/").link("Beds", "/beds").text("h1", "Page " + tab.path);
              List<String> rows =
                  isPreview
                      ? List.of("Aster|4", "Clover|7", "Basil|12")
                      : List.of("Aster|4", "Basil|12", "Clover|7");
              page.table(rows).styledAt(-4, "color", "black").styledAt(-2, "color", "grey");
            });

    assertClean(report);
    assertThat(report.findings())
        .extracting(Finding::title)
        .containsExactly(
            "The table is in another order: row 2 is \"Clover\", the baseline shows \"Basil\"");
  }

  @Test
  void oneEntryOfAFeedThatEachServerTimedIsNoChangeWhereverItStands() {
    List<String> feed = List.of("Dug|2 minutes ago", "Raked|2 minutes ago", "Sown|3 minutes ago");

    Report report =
        check(
            (isPreview, tab, page) ->
                page.table(isPreview ? List.of(feed.get(1), feed.get(0), feed.get(2)) : feed));

    assertThat(report.findings()).isEmpty();
  }

  private static void assertSameData(Report report) {
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.SAME);
    assertThat(report.regressions()).extracting(Finding::title).contains(WRONG_COUNT);
  }

  @ParameterizedTest
  @CsvSource({"Leeks Kale, Beans Peas, true", "Beans Peas, Beans Peas, false"})
  void aFeedMayBeDividedIntoPagesOtherwiseButMayNotRepeatOne(
      String first, String second, boolean isClean) {
    Report report =
        check(
            (isPreview, tab, page) -> {
              boolean isFirst = tab.path.equals("/");
              String names =
                  isPreview ? (isFirst ? first : second) : isFirst ? "Beans Peas" : "Leeks Kale";
              page.link("Older", "/older")
                  .table(
                      Stream.of(
                              (names + (isFirst ? " Corn Okra Rice" : " Dill Mint Sage"))
                                  .split(" ", -1))
                          .map(name -> name + " were sown|2031-01-01 10:00:0" + (isPreview ? 7 : 1))
                          .toList());
            });

    assertThat(report.regressions().isEmpty()).as(Reports.text(report)).isEqualTo(isClean);
  }
}
