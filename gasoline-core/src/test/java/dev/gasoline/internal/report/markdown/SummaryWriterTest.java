package dev.gasoline.internal.report.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.capture.Metric;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Evidence;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Finding;
import dev.gasoline.report.FlowResult;
import dev.gasoline.report.HostileReports;
import dev.gasoline.report.PageReport;
import dev.gasoline.report.Report;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Samples;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.commonmark.Extension;
import org.commonmark.ext.autolink.AutolinkExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class SummaryWriterTest {
  private static final List<Extension> GFM =
      List.of(TablesExtension.create(), AutolinkExtension.create());

  @Test
  void showsAFindingWithItsStepsSourceAndConfidence() {
    String markdown = Samples.render(ReportFormat.SUMMARY, Samples.regressed(Samples.CRASH));
    Document page = rendered(markdown);

    assertThat(markdown).startsWith("<!-- gasoline:summary -->\n");
    assertThat(page.select("h3 code").eachText()).containsExactly(Samples.CRASH.title());
    assertThat(page.select("ol li").eachText()).isEqualTo(Samples.CRASH.steps());
    assertThat(page.text()).contains("on /cart at src/cart.js:42:7", "Seen in 3 of 3 visits");
    assertThat(page.select("details pre").text()).isEqualTo(Samples.CRASH.evidence().detail());
  }

  @Test
  void foldsEveryFindingThatIsNotNew() {
    Document page =
        rendered(Samples.render(ReportFormat.SUMMARY, Samples.regressed(Samples.everyKind())));

    assertThat(page.select("h3 code").eachText()).containsExactly("new error", "new warning");
    assertThat(page.select("summary b").eachText())
        .containsExactly(
            "Accepted (3)", "Intermittent (3)", "Uncompared (3)", "Existing (3)", "Fixed (3)");
    assertThat(page.select("details:has(b) li")).hasSize(15);
  }

  @Test
  void withoutABaselineTheUncomparedFindingsAreTheMainList() {
    Document page = rendered(Samples.render(ReportFormat.SUMMARY, Samples.of(Verdict.NO_BASELINE)));

    assertThat(page.text()).contains("absolute findings, not regressions").doesNotContain("→");
    assertThat(page.select("h3 code").eachText()).containsExactly("Oops");
    assertThat(page.select("summary b")).isEmpty();
  }

  @Test
  void saysWhatWasNotCheckedAndHowToAllowMore() {
    Document page = rendered(Samples.render(ReportFormat.SUMMARY, Samples.of(Verdict.CLEAN)));

    assertThat(page.text())
        .contains("2 pages", "12 actions", "Stopped at depth 2.", "It reads as a payment.")
        .contains(
            "POST https://api.example/orders", "--allow-writes ORIGIN", "--read-only PATTERN");
    assertThat(page.select("td").eachText()).containsExactly("/cart", "1.25 s → 4.5 s", "– → 0.1");
  }

  @Test
  void twoThousandFindingsAreCutWorstFirstToFitAComment() {
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      Severity severity = i % 100 == 99 ? Severity.ERROR : Severity.WARNING;
      findings.add(Samples.finding(Status.NEW, severity, severity + " 😀 `a` ``` @octocat #" + i));
    }

    String markdown = Samples.render(ReportFormat.SUMMARY, Samples.regressed(findings));

    Document page = rendered(markdown);
    List<String> shown = page.select("h3 code").eachText();
    assertThat(markdown.length()).isBetween(55_000, 60_000);
    assertThat(shown.subList(0, 20)).allMatch(title -> title.startsWith("ERROR 😀 `a` ``` @"));
    assertThat(page.select("ol")).hasSameSizeAs(shown);
    assertThat(page.text())
        .contains((2000 - shown.size()) + " more findings did not fit here. See report.html.")
        .contains("Covered 2 pages");
    assertThat(outsideCode(page)).doesNotContain("@", "#");
  }

  @Test
  void aFindingStillFitsWhenEveryOtherPartIsAtItsLimit() {
    String text = "```````` ##[".repeat(500);
    List<String> texts = Collections.nCopies(100, text);
    List<PageReport.Vital> vitals =
        Stream.of(Metric.values()).map(m -> new PageReport.Vital(m, 1e300, 1e300)).toList();
    List<Coverage.Omission> omissions = Collections.nCopies(100, new Coverage.Omission(text, text));
    FlowResult.Ending failed = new FlowResult.Ending(FlowResult.Outcome.FAILED, text);
    List<Coverage.Skipped> skipped =
        Collections.nCopies(100, new Coverage.Skipped(text, text, text));
    Evidence evidence = new Evidence(text, null, texts, text, null, null);
    Finding finding =
        new Finding(
            "id",
            Status.NEW,
            Severity.ERROR,
            Rule.PAGE_CRASH,
            text,
            text,
            texts.stream().map(Samples::click).toList(),
            evidence);
    Report report =
        new Report(
            Verdict.REGRESSED,
            text,
            text,
            FailOn.ERROR,
            0,
            0,
            text,
            texts,
            Collections.nCopies(100, finding),
            new Coverage(
                texts,
                1,
                1,
                1,
                texts,
                skipped,
                texts,
                1,
                omissions,
                omissions,
                Collections.nCopies(100, new FlowResult(text, failed, failed)),
                new Coverage.Data(Coverage.Data.Outcome.DIFFERENT, texts)),
            Collections.nCopies(100, new PageReport(text, vitals, null, null)));

    String markdown = Samples.render(ReportFormat.SUMMARY, report);

    assertThat(markdown).hasSizeLessThanOrEqualTo(60_000);
    assertThat(rendered(markdown).select("h3 code")).isNotEmpty();
  }

  @Property(tries = 200, seed = "3")
  void hostileTextStaysInsideCode(@ForAll(supplier = HostileReports.class) Report report) {
    String markdown = Samples.render(ReportFormat.SUMMARY, report);
    Document page = rendered(markdown);

    assertThat(markdown).hasSizeLessThanOrEqualTo(60_000).doesNotContain("\033", "\0", "##[");
    assertThat(page.select("a, img, script, code *, h1")).isEmpty();
    assertThat(page.select("body > h3").eachText()).endsWith("Coverage");
    assertThat(page.select("td:not(:first-child)")).map(Element::text).noneMatch(String::isEmpty);
    assertThat(outsideCode(page)).doesNotContain(HostileReports.TAINT, "@", "#", "`");
  }

  private static Document rendered(String markdown) {
    Parser parser = Parser.builder().extensions(GFM).build();
    return Jsoup.parse(
        HtmlRenderer.builder().extensions(GFM).build().render(parser.parse(markdown)));
  }

  /** The text in which GitHub looks for mentions and references. */
  private static String outsideCode(Document page) {
    Document copy = page.clone();
    copy.select("code").remove();
    return copy.text();
  }
}
