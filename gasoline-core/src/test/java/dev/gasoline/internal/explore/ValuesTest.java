package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.report.Category;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrong values, and the data and noise that look like them. */
class ValuesTest extends InMemoryCheck {
  private static final List<String> PLANTS =
      List.of("Aster|4", "Basil|12", "Clover|7", "Dahlia|30", "Elder|9");
  private static final List<Map<String, Object>> OURS =
      List.of(
          Map.of("name", "Aster", "seeds", 4),
          Map.of("name", "Basil", "seeds", 12),
          Map.of("name", "Clover", "seeds", 7));
  private static final List<Map<String, Object>> THEIRS =
      List.of(Map.of("name", "Sample fern", "seeds", 1), Map.of("name", "Sample moss", "seeds", 2));

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Aster|4,Basil|12,Clover|7                           ; The table has 3 rows, down from 5
          ''                                                  ; The table has 0 rows, down from 5
          Aster|4,Aster|4,Basil|12,Clover|7,Dahlia|30,Elder|9 ; The table has 6 rows, up from 5
          Elder|9,Dahlia|30,Clover|7,Basil|12,Aster|4         ; The table is in another order: row 1 is "Elder", the baseline shows "Aster"
          Aster|4,Basil,Clover|7,Dahlia|30,Elder|9            ; The table no longer shows "12"
          Aster|4,?,?,?,Elder|9                               ; The table no longer shows "Basil" and 2 more
          Aster|4,Basil|13,Clover|7,Dahlia|30,Elder|9         ; Basil is 13, the baseline shows 12
          Aster|4,Basil|4,Clover|4,Dahlia|4,Elder|4           ; Basil is 4, the baseline shows 12 (4 values differ)
          """)
  void namesWhatIsWrongWithTheSameRecords(String rows, String title) {
    List<String> shown = rows.isEmpty() ? List.of() : List.of(rows.split(",", -1));

    Report report =
        check((isPreview, tab, page) -> page.text("h1", "Seeds").table(isPreview ? shown : PLANTS));

    assertThat(onlyRegression(report).title()).isEqualTo(title);
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.SAME);
  }

  @Test
  void aWrongTotalHasBothValuesItsStepsAndItsRegionThoughABannerShiftsIt() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Cart", "/cart");
              if (isPreview) {
                page.text("banner", "Welcome back");
              }
              if (tab.path.equals("/cart")) {
                page.text("p", "Total:").text("p", isPreview ? "$572" : "$582");
              }
            });

    Finding finding = onlyRegression(report);
    assertThat(finding.title()).isEqualTo("Total is $572, the baseline shows $582");
    assertThat(finding.category()).isEqualTo(Category.CONTENT);
    assertThat(finding.steps()).containsExactly("Open /cart");
    assertThat(finding.evidence().baseline().regions()).containsExactly(new Box(0, 20, 100, 10));
    assertThat(finding.evidence().preview().regions()).containsExactly(new Box(0, 30, 100, 10));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Saved at 9:41 AM                     | Saved at 10:02 PM
          Updated 3 minutes ago                | Updated 2 hours ago
          Created 2026-03-01T10:00:00Z         | Created 2026-04-17T23:12:09Z
          Opened on Mar 1, 2026                | Opened on Apr 17, 2026
          Page took 14ms                       | Page took 1.2 s
          Version 1.25.4                       | Version 1.26.0
          Build 812                            | Build 907
          Commit 3fa9c41e07                    | Commit 91b0d7aa52
          Order #1042                          | Order #2217
          Clone http://localhost:1/seeds.git   | Clone http://localhost:2/seeds.git
          content-length: 60                   | content-length: 86
          27 KiB                               | 28 KiB
          © 2026 Seeds                         | © 2027 Seeds
          Total 1,200.50                       | Total 1200.5
          """)
  void whatBelongsToADeploymentOrIsTheSameNumberIsNoFault(String baseline, String preview) {
    assertClean(
        check(
            (isPreview, tab, page) ->
                page.text("h1", "Seeds").text("p", isPreview ? preview : baseline)));
  }

  @Test
  void aNumberThatDiffersBetweenTwoLooksAtTheBaselineIsNoiseAndNoNote() {
    Random random = new Random(7);
    Map<InMemoryVisit, Integer> online = new HashMap<>();

    Report report =
        check(
            (isPreview, tab, page) ->
                page.text(
                    "p",
                    online.computeIfAbsent(tab, visit -> random.nextInt(900))
                        + " gardeners are online"));

    assertThat(summary(report)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void aRandomNumberIsNoiseWhicheverLookAtTheBaselineLacksIt(int odd) {
    Random random = new Random(odd);
    AtomicInteger loads = new AtomicInteger();
    Map<InMemoryVisit, String> online = new HashMap<>();

    assertClean(
        check(
            (isPreview, tab, page) ->
                page.text(
                        "p",
                        online.computeIfAbsent(
                            tab,
                            visit ->
                                !isPreview && loads.incrementAndGet() == odd
                                    ? "Offline"
                                    : random.nextInt(900) + " online"))
                    .button("Wave", () -> tab.post("/wave", Map.of()))));
  }

  @Test
  void aRecordOfThePreviewsOwnOnOnePageExcusesTheCountOnAnother() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Seeds", "/seeds");
              if (tab.path.equals("/seeds")) {
                page.table(isPreview ? List.of("Aster|4", "Sample fern|1") : PLANTS);
              } else {
                page.text("p", isPreview ? "2 kinds in stock" : "5 kinds in stock");
              }
            });

    assertThat(summary(report)).isEmpty();
    assertThat(report.coverage().data())
        .isEqualTo(new Coverage.Data(Coverage.Data.Outcome.DIFFERENT, List.of("/seeds")));
  }

  @Test
  void aNewEntryInAListOfFeaturesIsNoOtherData() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Stock", "/stock");
              if (tab.path.equals("/stock")) {
                page.text("p", isPreview ? "4 kinds in stock" : "5 kinds in stock");
              } else {
                page.list(
                    ItemList.Kind.LIST,
                    "ul",
                    isPreview ? List.of("Fresh", "Local", "Organic") : List.of("Fresh", "Local"));
              }
            });

    assertThat(onlyRegression(report).title())
        .isEqualTo("The page shows \"4 kinds in stock\", the baseline shows \"5 kinds in stock\"");
  }

  @Test
  void withOtherDataThePreviewGetsTheBaselinesRepliesAndOnlyAWrongSumIsFound() {
    assertClean(check(stock(0)));

    Finding finding = onlyRegression(check(stock(1)));

    assertThat(finding.title()).isEqualTo("Seeds in all is 19, the baseline shows 23");
    assertThat(finding.evidence().confidence()).contains("the baseline's replies");
  }

  /** The preview's sum leaves some rows out. The count of visits comes with the document. */
  private static Releases stock(int skipped) {
    return (isPreview, tab, page) -> {
      JsonNode plants = tab.get("/api/plants", isPreview ? THEIRS : OURS);
      page.text("p", isPreview ? "3 deliveries" : "40 deliveries")
          .table(
              plants
                  .valueStream()
                  .map(plant -> plant.path("name").asText() + "|" + plant.path("seeds"))
                  .toList())
          .text("p", "Seeds in all")
          .text(
              "sum",
              String.valueOf(
                  plants
                      .valueStream()
                      .skip(isPreview ? skipped : 0)
                      .mapToInt(plant -> plant.path("seeds").asInt())
                      .sum()));
    };
  }

  @Test
  void aMenuFromEqualRepliesDoesNotMakeTheServersOtherRecordsEqual() {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.list(
                        ItemList.Kind.LIST,
                        "menu",
                        tab.get("/api/kinds", List.of("Herbs", "Roots"))
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList())
                    .table(isPreview ? List.of("Sample fern|1") : PLANTS));

    assertClean(report);
    assertThat(report.coverage().data().outcome()).isEqualTo(Coverage.Data.Outcome.DIFFERENT);
  }

  @Test
  void oneRowOutOfPlaceIsANoteThatDoesNotHideAWrongSorting() {
    List<String> reversed = List.of("Elder|9", "Dahlia|30", "Clover|7", "Basil|12", "Aster|4");
    List<String> tied = List.of("Basil|12", "Aster|4", "Clover|7", "Dahlia|30", "Elder|9");

    Report report =
        check(
            (isPreview, tab, page) ->
                page.button("Sort", () -> tab.flags.add("sorted"))
                    .table(!isPreview ? PLANTS : tab.flags.contains("sorted") ? reversed : tied));

    assertThat(onlyRegression(report).steps()).containsExactly("Open /", "Click button \"Sort\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          Bed|Crop|Size|Water ; North|Leek|2 KB|6:30  ; ''
          Bed|Crop|Size|Water ; North|Leek|2 MB|6:30  ; Leek is 2 MB, the baseline shows 2 KB
          Bed|Crop|Size|Water ; North|Leek|3 KB|6:41  ; ''
          Bed|Crop|Size|Water ; North|Leek|2 KB|7:30  ; Leek is 7:30, the baseline shows 6:30
          Bed|Crop|Size|Water ; Leek|North|2 KB|6:30  ; "Leek" is in column 1, on the baseline in column 2
          Crop|Bed|Size|Water ; Leek|North|2 KB|6:30  ; ''
          """)
  void tellsWrongCellsFromThoseOfADeploymentOrARedesign(String headings, String row, String title) {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.cells("th", isPreview ? headings : "Bed|Crop|Size|Water")
                    .table(List.of(isPreview ? row : "North|Leek|2 KB|6:30")));

    assertThat(report.regressions())
        .extracting(Finding::title)
        .isEqualTo(title.isEmpty() ? List.of() : List.of(title));
  }

  @ParameterizedTest
  @CsvSource({"31, 0", "3100, 1"})
  void aSizeBesideItsUnitMayDifferALittle(String size, int regressions) {
    Report report =
        check(
            (isPreview, tab, page) -> page.text("span", "KiB").text("b", isPreview ? size : "30"));

    assertThat(report.regressions()).hasSize(regressions);
  }

  @Test
  void findsOptionsThatASelectHasLostButNotRewordedOnes() {
    Function<List<String>, Releases> offering =
        options ->
            (isPreview, tab, page) ->
                page.text("h1", "Sow")
                    .select("Soil", isPreview ? options : List.of("Clay", "Loam", "Sand"));

    assertClean(check(offering.apply(List.of("Clay", "Loam", "Sandy soil"))));
    assertThat(onlyRegression(check(offering.apply(List.of("Clay", "Loam")))).title())
        .isEqualTo("The combobox \"Soil\" has 2 options, down from 3");
  }

  @Test
  void aNewRecordIsOpenedToSeeWhetherEachFieldWasSaved() {
    Pair<Map<String, String>> saved = Pair.of(side -> new HashMap<>());

    Report report =
        check(
            (isPreview, tab, page) -> {
              Map<String, String> bed = saved.get(isPreview ? Side.PREVIEW : Side.BASELINE);
              if (tab.path.equals("/bed")) {
                page.field("Name", bed.get("Name"))
                    .field("Notes", isPreview ? "" : bed.get("Notes"));
              } else if (tab.flags.contains("added")) {
                page.link(bed.get("Name"), "/bed");
              } else {
                page.field("Name", "")
                    .field("Notes", "")
                    .button(
                        "Add",
                        () -> {
                          tab.post("/beds", tab.entered);
                          bed.putAll(tab.entered);
                          tab.flags.add("added");
                        });
              }
            });

    assertThat(onlyRegression(report).title())
        .isEqualTo("What was saved in textbox \"Notes\" does not come back");
  }

  @Test
  void aCountThatWentWithItsRowsIsListedUnderThem() {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.text("h1", isPreview ? "3 kinds" : "5 kinds")
                    .table(PLANTS.subList(0, isPreview ? 3 : 5)));

    assertThat(onlyRegression(report).evidence().related())
        .containsExactly("The page shows \"3 kinds\", the baseline shows \"5 kinds\"");
  }

  @Test
  void aFilterThatKeepsTooManyRowsIsTitledByThem() {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.button("Few", () -> tab.flags.add("few"))
                    .table(PLANTS.subList(0, !tab.flags.contains("few") ? 5 : isPreview ? 3 : 2)));

    Finding finding = onlyRegression(report);
    assertThat(finding.title()).isEqualTo("The table has 3 rows, up from 2");
    assertThat(finding.steps()).containsExactly("Open /", "Click button \"Few\"");
  }

  @Test
  void aPreviewThatAsksFirstHasNoWrongRows() {
    assertClean(
        check(
            (isPreview, tab, page) -> {
              page.button("Thin out", () -> tab.flags.add(isPreview ? "asked" : "done"))
                  .table(PLANTS.subList(0, tab.flags.contains("done") ? 3 : 5));
              if (tab.flags.contains("asked")) {
                page.text("dialog", "Are you sure?").button("Yes", () -> tab.flags.add("done"));
              }
            }));
  }

  @Test
  void aWriteThatOnlyThePreviewOffersExcusesWhatItChangesAndTheCoverageSaysSo() {
    AtomicInteger likes = new AtomicInteger();

    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Figures", "/figures");
              if (tab.path.equals("/figures")) {
                page.text("p", (isPreview ? Math.min(1, likes.get()) : 0) + " likes");
              } else if (isPreview) {
                page.button(
                    "Like",
                    () ->
                        tab.post(
                            "/likes", Map.of("count", String.valueOf(likes.incrementAndGet()))));
              }
            });

    assertClean(report);
    assertThat(report.coverage().partlyCheckedPages())
        .extracting(Coverage.Omission::page)
        .contains("/figures");
  }

  @Test
  void aLinkToAnotherPageIsAFaultAndARenamedPathIsANote() {
    Function<String, Releases> helpAt =
        path ->
            (isPreview, tab, page) ->
                page.link("Shop", "/shop")
                    .link("Help", isPreview ? path : "/help")
                    .text("h1", "Seeds");

    assertThat(onlyRegression(check(helpAt.apply("/shop"))).title())
        .isEqualTo("The link \"Help\" leads to /shop, on the baseline to /help");
    assertThat(summary(check(helpAt.apply("/support"))))
        .containsExactly("new note: The link \"Help\" leads to /support, on the baseline to /help");
  }

  @Test
  void findsAnotherDefault() {
    assertThat(
            onlyRegression(
                    check(
                        (isPreview, tab, page) ->
                            page.text("h1", "Sow").field("Depth", isPreview ? "20" : "2")))
                .title())
        .isEqualTo("The field \"Depth\" is \"20\", on the baseline it is \"2\"");
  }

  @Test
  void findsAnotherSentValueButNotAnotherTokenOrARenamedField() {
    BiFunction<String, String, Releases> form =
        (unit, name) ->
            (isPreview, tab, page) ->
                page.field("Plant", "")
                    .button(
                        "Sow",
                        () ->
                            tab.post(
                                "/sow",
                                Map.of(
                                    isPreview ? name : "plant",
                                    tab.entered.get("Plant"),
                                    "unit",
                                    isPreview ? unit : "cm",
                                    "csrf",
                                    isPreview ? "ab" : "cd")));

    assertClean(check(form.apply("cm", "plant_name")));
    assertThat(onlyRegression(check(form.apply("mm", "plant"))).title())
        .isEqualTo("POST /sow sends unit as \"mm\", the baseline sends \"cm\"");
  }

  @Test
  void aValueThatComesBackOnTheBaselineAloneIsAnError() {
    Pair<Map<String, String>> saved = Pair.of(side -> new HashMap<>());

    Report report =
        check(
            (isPreview, tab, page) -> {
              Map<String, String> profile = saved.get(isPreview ? Side.PREVIEW : Side.BASELINE);
              page.field("Name", profile.getOrDefault("Name", ""))
                  .field("Plot", isPreview ? "" : profile.getOrDefault("Plot", ""))
                  .button(
                      "Save",
                      () -> {
                        tab.post("/profile", tab.entered);
                        profile.putAll(tab.entered);
                      });
            });

    Finding finding = onlyRegression(report);
    assertThat(finding.title()).isEqualTo("What was saved in textbox \"Plot\" does not come back");
    assertThat(finding.steps()).endsWith("Click button \"Save\"", "Open /");
    assertThat(report.exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"Could not save the bed, 1", "The bed was kept, 0"})
  void aSaveThatShowsAFailureIsAnErrorAndOtherWordsAreNot(String message, int exitCode) {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.button(
                  "Save",
                  () -> {
                    tab.post("/bed", Map.of());
                    tab.flags.add("sent");
                  });
              if (tab.flags.contains("sent")) {
                page.text("status", isPreview ? message : "Saved");
              }
            });

    assertThat(report.exitCode()).as(Reports.text(report)).isEqualTo(exitCode);
  }

  @ParameterizedTest
  @CsvSource({
    "garden.beds.title, 1",
    "BEDS_TITLE, 1",
    "{{ title }}, 1",
    "beds.pdf, 0",
    "example.com, 0",
    "Your beds, 0"
  })
  void tellsATranslationKeyFromOtherWords(String heading, int regressions) {
    assertThat(
            check((isPreview, tab, page) -> page.text("h1", isPreview ? heading : "Beds"))
                .regressions())
        .hasSize(regressions);
  }

  @Test
  void aSecretInAValueIsMaskedBeforeItIsCut() {
    secrets = List.of("the quiet gardener waters every bed at dawn and again at dusk in June");

    Report report =
        check((isPreview, tab, page) -> page.text("p", isPreview ? secrets.get(0) : "A motto"));

    assertThat(summary(report)).containsExactly("new note: \"A motto\" is now \"[redacted]\"");
  }

  @Test
  void aStoredBaselineSaysWhatItCannotCompare() {
    Report report =
        checkAgainstStored(
            (isPreview, tab, page) -> page.text("p", isPreview ? "4 beds" : "5 beds"));

    assertClean(report);
    assertThat(report.notices()).singleElement().asString().contains("values, rows, layout");
    assertThat(report.coverage().data()).isEqualTo(Coverage.Data.NOT_COMPARED);
  }
}
