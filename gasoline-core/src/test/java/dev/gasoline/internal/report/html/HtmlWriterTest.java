package dev.gasoline.internal.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.Metric;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.report.document.CoverageSummary.Vital;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.Finding;
import dev.gasoline.report.HostileReports;
import dev.gasoline.report.Report;
import dev.gasoline.report.Samples;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import dev.gasoline.report.View;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlWriterTest {
  @Test
  void showsAFindingWithItsStepsEvidenceAndBothScreenshots() {
    Element finding = page(Samples.regressed(Samples.CRASH)).expectFirst("article.finding");

    assertThat(finding.select("h3").text()).isEqualTo(Samples.CRASH.title());
    assertThat(finding.select(".steps li").eachText()).isEqualTo(Samples.CRASH.steps());
    assertThat(finding.text()).contains("src/cart.js:42:7", "Seen in 3 of 3", "total is missing");
    assertThat(finding.select("img"))
        .extracting(img -> img.attr("alt"), img -> img.attr("src"))
        .containsExactly(
            tuple("Baseline after the steps", "data:image/jpeg;base64," + Samples.jpeg(30)),
            tuple("Preview after the steps", "data:image/jpeg;base64," + Samples.jpeg(60)));
  }

  @Test
  void opensRegressionsAndFoldsTheRest() {
    Document page = page(Samples.regressed(Samples.everyKind()));

    assertThat(page.select("article.finding h3").eachText())
        .containsExactly("new error", "new warning");
    assertThat(page.select("details.finding")).hasSize(16);
  }

  @Test
  void namesEveryOneOfTwoThousandFindings() {
    Document page = page(Samples.regressed(Samples.newErrors(2000)));

    assertThat(page.select("article.finding")).hasSize(HtmlEntries.MAX_IN_FULL);
    assertThat(page.select(".brief li")).hasSize(2000 - HtmlEntries.MAX_IN_FULL);
  }

  @Test
  void thePolicyAllowsItsOwnStyleAndPicturesAndNothingElse() throws Exception {
    Document page = page(Samples.of(Verdict.CLEAN));
    byte[] style = page.expectFirst("style").data().getBytes(UTF_8);
    String hash =
        Base64.getEncoder().encodeToString(MessageDigest.getInstance("SHA-256").digest(style));

    assertThat(page.select("meta[http-equiv=Content-Security-Policy]").attr("content"))
        .isEqualTo(
            "default-src 'none'; img-src data:; style-src 'sha256-%s'; base-uri 'none';"
                + " form-action 'none'",
            hash);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/9j/\" onerror=\"x()", "/9j/A", "PHN2Zz48L3N2Zz4=", ""})
  void leavesOutAScreenshotThatIsNoJpegInBase64(String screenshot) {
    Document page = page(Samples.regressed(seen("Oops", null, Samples.view(screenshot))));

    assertThat(page.select("img")).isEmpty();
    assertThat(page.select(".notices").text()).contains("1 screenshot left out: not a JPEG");
  }

  @Test
  void spendsItsBudgetForScreenshotsOnTheFirstFindings() {
    View large = Samples.view(Samples.jpeg(Screenshots.BUDGET / 4));

    Document page = page(Samples.regressed(seen("A", large, large), seen("B", large, large)));

    assertThat(page.select("article.finding"))
        .map(finding -> finding.select("img").size())
        .containsExactly(2, 0);
    assertThat(page.select(".notices").text()).contains("2 screenshots left out");
  }

  @Test
  void drawsBothWaterfallsOnOneScale() {
    View fast = new View(null, List.of(new View.Request("GET", "/", 200, false, 0, 200, 1)));

    Document page = page(Samples.regressed(seen("Slow", fast, Samples.view(null))));

    assertThat(page.select(".waterfall rect"))
        .map(bar -> bar.attr("x") + " " + bar.attr("width"))
        .containsExactly("0% 50%", "0% 25%", "25% 75%");
  }

  @Test
  void aLongWaterfallKeepsItsFailedRequests() {
    List<View.Request> requests =
        IntStream.range(0, 100)
            .mapToObj(i -> new View.Request("GET", "/" + i, 0, i == 99, i, 5, 0))
            .toList();

    Document page = page(Samples.regressed(seen("Oops", null, new View(null, requests))));

    assertThat(page.select("tbody tr")).hasSize(Waterfall.MAX_ROWS);
    assertThat(page.select("tr.failed").text()).startsWith("GET /99 failed");
    assertThat(page.text()).contains("and 60 more in report.json");
  }

  @Test
  void chartsAVitalAgainstItsThresholds() {
    Element lcp = page(Samples.of(Verdict.CLEAN)).expectFirst(".vital");

    assertThat(lcp.text()).isEqualTo("LCP poor 1.25 s 4.5 s good ≤ 2.5 s poor > 4 s");
    assertThat(lcp.select("rect").eachAttr("width"))
        .containsExactly("25%", "90%", "100%", "80%", "50%");
  }

  @ParameterizedTest
  @CsvSource({"200, good", "201, needs work", "500, needs work", "501, poor"})
  void aThresholdBelongsToTheBetterRating(double inp, String rating) {
    Html chart = VitalsChart.render(new Vital(Metric.INP, null, inp));

    assertThat(Jsoup.parse(chart.markup()).select(".rating").text()).isEqualTo(rating);
  }

  @Property(tries = 100, seed = "8")
  void hostileTextAddsNoMarkup(@ForAll(supplier = HostileReports.class) Report report) {
    String html = Samples.render(ReportFormat.HTML, report);
    Document page = Jsoup.parse(html);

    assertThat(html).doesNotContain("<!--", "\0", "\033", "\u202E");
    // One rule's description quotes the word.
    assertThat(html.replace("&quot;NaN&quot;", "")).doesNotContain("NaN");
    assertThat(page.select("script, a, [^on], [style], pre *, code *")).isEmpty();
    assertThat(page.select("[src]").eachAttr("src"))
        .allMatch(src -> src.matches("data:image/jpeg;base64,[A-Za-z0-9+/=]+"));
    assertThat(page.select(".finding")).hasSameSizeAs(report.findings());
    assertThat(page.select("body > *"))
        .map(Element::tagName)
        .containsExactly("header", "main", "footer");
  }

  private static Finding seen(String title, View baseline, View preview) {
    Evidence evidence = new Evidence("", null, List.of(), null, baseline, preview);
    return Samples.finding(Status.NEW, Severity.ERROR, title, evidence);
  }

  private static Document page(Report report) {
    return Jsoup.parse(Samples.render(ReportFormat.HTML, report));
  }
}
