package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Rule;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Broken layout, and the changes that are only notes. */
class LayoutTest extends InMemoryCheck {
  @ParameterizedTest
  @CsvSource({"0, 0.6, 1", "0, 0.1, 0", "0.5, 0.6, 0"})
  void textIsCutOffOrOverlapsOnlyIfItVisiblyDoesAndDidNotBefore(
      double baseline, double preview, int regressions) {
    Report cut =
        check(
            (isPreview, tab, page) ->
                page.text("h1", "Raised beds").cutBy(isPreview ? preview : baseline));
    Report overlap =
        check(
            (isPreview, tab, page) ->
                page.text("h1", "Raised beds")
                    .text("p", "Cedar")
                    .overlappingBy(isPreview ? preview : baseline));

    assertThat(cut.regressions())
        .extracting(Finding::title)
        .isEqualTo(Collections.nCopies(regressions, "\"Raised beds\" is cut off"));
    assertThat(overlap.regressions())
        .extracting(Finding::title)
        .isEqualTo(Collections.nCopies(regressions, "\"Raised beds\" and \"Cedar\" overlap"));
  }

  @Test
  void aPageThatNoLongerFitsAPhoneIsFoundAtThatWidthAndOnceForAllPages() {
    Report report =
        check(
            (isPreview, tab, page) ->
                page.link("Beds", "/beds").text("h1", tab.path).atLeastWide(isPreview ? 500 : 300));

    Finding finding = onlyRegression(report);
    assertThat(finding.title())
        .isEqualTo("The page is 110 px too wide for a window of 390 px, and the baseline fits");
    assertThat(finding.steps()).containsExactly("Open /", "Resize the window to 390x844");
    assertThat(finding.evidence().preview().viewport()).isEqualTo(Viewport.PHONE);
  }

  @Test
  void aWriteThatOnlyOneSideTakesLeavesThePhoneWidthChecked() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", "Beds")
                  .button("Water", isPreview ? () -> tab.post("/water", Map.of()) : () -> {})
                  .atLeastWide(isPreview ? 500 : 300);
            });

    assertThat(onlyRegression(report).rule()).isEqualTo(Rule.SIDEWAYS_OVERFLOW);
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 1"})
  void aBarThatGetsANewFirstItemIsNotTakenForTheListInsideIt(boolean staysStyled, int regressions) {
    String[] bar = {"background", "white", "border", "1px", "color", "grey", "padding", "8px"};
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", "Beds");
              if (isPreview) {
                page.text("nav>a", "News").text("li", "Inbox").text("li", "Alerts");
                page.block(new Span(1, 4), staysStyled ? bar : new String[0]).block(new Span(2, 4));
              } else {
                page.text("li", "Inbox").text("li", "Alerts").block(new Span(1, 3), bar);
              }
            });

    assertThat(report.regressions()).hasSize(regressions);
  }

  @Test
  void lostStylesAreOneFindingThatTakesTheOtherFaultsOfItsPagesWithIt() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Beds", "/beds");
              for (String part : List.of("Sow", "Water", "Weed", "Harvest")) {
                page.text(part, part)
                    .styled(
                        isPreview
                            ? new String[0]
                            : new String[] {"background", part, "color", "green"});
              }
              page.text("p", "Notes").cutBy(isPreview ? 1 : 0);
            });

    assertThat(summary(report))
        .containsExactly(
            "new warning: The page has lost its styles: 8 of its 8 colours and borders are gone");
    assertThat(report.regressions().get(0).evidence().related()).contains("\"Notes\" is cut off");
  }

  @ParameterizedTest
  @CsvSource({"false, true, 1", "true, true, 0", "true, false, 1"})
  void onOtherDataOnlyWhatIsOutsideTheRowsCanLoseItsStyles(
      boolean hasOtherData, boolean isInRow, int regressions) {
    String[] badge = {
      "background", "green", "border", "1px", "color", "white", "padding", "4px", "radius", "4px"
    };
    Report report =
        check(
            (isPreview, tab, page) -> {
              Runnable drawBadge =
                  () -> page.text("span", "Sown").styled(isPreview ? new String[0] : badge);
              List<String> plants =
                  isPreview && hasOtherData
                      ? List.of("Aster", "Sweet pea", "Wild rocket", "Thyme")
                      : List.of("Aster", "Red kale", "Broad bean", "Chard");
              tab.get("/api/plants", plants);
              page.text("h1", "Beds")
                  .list(
                      ItemList.Kind.LIST,
                      plants,
                      name -> {
                        page.text("b", name);
                        if (isInRow && name.equals("Aster")) {
                          drawBadge.run();
                        }
                      });
              if (!isInRow) {
                drawBadge.run();
              }
            });

    assertThat(report.regressions())
        .extracting(Finding::rule)
        .isEqualTo(Collections.nCopies(regressions, Rule.LOST_STYLES));
  }

  @Test
  void oneChangeOnManyPagesIsOneNoteAndFailsNothing() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Beds", "/beds")
                  .link(isPreview ? "Equipment" : "Tools", "/tools")
                  .styled("color", isPreview ? "teal" : "green");
              page.text("h1", isPreview && tab.path.equals("/beds") ? "All beds" : "Garden");
            });

    assertClean(report);
    assertThat(summary(report))
        .containsExactlyInAnyOrder(
            "new note: \"Tools\" is now \"Equipment\"",
            "new note: \"Garden\" is now \"All beds\"",
            "new note: \"Tools\" has color teal, on the baseline green");
    assertThat(report.findings())
        .extracting(finding -> finding.evidence().confidence())
        .containsOnly("Seen on 3 pages.", null);
  }
}
