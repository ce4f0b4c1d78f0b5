package dev.gasoline.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.report.ReportFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesTest {
  private static final Report SEVEN =
      clean(
          IntStream.range(0, 7)
              .mapToObj(i -> Samples.finding(Status.NEW, Severity.NOTE, "Change " + i))
              .toArray(Finding[]::new));

  @Test
  void theGalleryShowsPicturesAndFoldsTheSteps() {
    View view = view(Viewport.DESKTOP);
    Document page =
        page(
            change("Another color", view, view),
            Samples.finding(Status.NEW, Severity.NOTE, "No picture"));

    Element section = page.expectFirst("section:has(.gallery)");
    Element card = section.expectFirst(".gallery > .change");
    assertThat(section.select("h2").text()).isEqualTo("Changes 2");
    assertThat(card.select("> h3, > p").eachText()).containsExactly("Another color", "/");
    assertThat(card.select("> .shots img")).hasSize(2);
    assertThat(card.select("details:not([open]) .steps").text()).isEqualTo("Open /");
    assertThat(section.select("> details > summary .name").eachText())
        .containsExactly("No picture");
  }

  @Test
  void regionsAreMarkedOnBothPicturesAsFarAsTheyLieInside() {
    View baseline = view(Viewport.PHONE, new Box(16, 106, 100, 20));
    View preview = view(Viewport.PHONE, new Box(-50, 806, 600, 90), new Box(0, 2000, 10, 10));

    Element shots = page(change("Wider", baseline, preview)).expectFirst(".shots.narrow");

    assertThat(shots.select("img"))
        .map(img -> img.attr("width") + "x" + img.attr("height"))
        .containsExactly("390x844", "390x844");
    assertThat(shots.select(".baseline rect"))
        .map(ChangesTest::box)
        .containsExactly("10 100 112 32");
    assertThat(shots.select(".preview rect")).map(ChangesTest::box).containsExactly("0 800 390 44");
  }

  @ParameterizedTest
  @CsvSource({
    "10, 10, 100, shots close x0 y0",
    "590, 350, 100, shots close x2 y2",
    "1170, 690, 100, shots close x4 y4",
    "100, 10, 700, shots"
  })
  void aSmallRegionIsShownCloseUp(int x, int y, int width, String classes) {
    View view = view(Viewport.DESKTOP, new Box(x, y, width, 20));

    assertThat(page(change("Moved", view, view)).expectFirst(".shots").className())
        .isEqualTo(classes);
  }

  @Test
  void theSummaryCountsThemAndListsFiveUnfolded() {
    String summary = Samples.render(ReportFormat.SUMMARY, SEVEN);

    assertThat(summary.substring(0, summary.indexOf("<details>")))
        .contains("### Changes (7)", "- `Change 4` on `/`\n- and 2 more in `report.html`");
    assertThat(summary).doesNotContain("Change 5");
  }

  @Test
  void theTerminalListsFive() {
    assertThat(Reports.text(SEVEN)).contains("Change: Change 4 (/)\nand 2 more");
  }

  @Test
  void theyFailNothing() {
    JsonNode results =
        Json.parseOrMissing(SarifWriter.render(SEVEN, Samples.NO_REPOSITORY)).at("/runs/0/results");

    assertThat(SEVEN.exitCode()).isZero();
    assertThat(results.findValuesAsText("level")).hasSize(7).containsOnly("note");
    assertThat(Samples.render(ReportFormat.JUNIT, SEVEN))
        .contains("Change 6")
        .doesNotContain("<failure", "<error");
  }

  private static String box(Element rect) {
    return String.join(
        " ", rect.attr("x"), rect.attr("y"), rect.attr("width"), rect.attr("height"));
  }

  private static View view(Viewport viewport, Box... regions) {
    return new View(Samples.jpeg(30), List.of(), viewport, List.of(regions));
  }

  private static Finding change(String title, View baseline, View preview) {
    return Samples.finding(
        Status.NEW,
        Severity.NOTE,
        title,
        new Evidence("", null, List.of(), null, baseline, preview));
  }

  private static Report clean(Finding... changes) {
    return Samples.report(Verdict.CLEAN, FailOn.WARNING, null, List.of(changes));
  }

  private static Document page(Finding... changes) {
    return Jsoup.parse(Samples.render(ReportFormat.HTML, clean(changes)));
  }
}
