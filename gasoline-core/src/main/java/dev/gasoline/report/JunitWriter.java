package dev.gasoline.report;

import static dev.gasoline.report.JunitSuite.MAX_NAME;
import static dev.gasoline.report.JunitSuite.output;

import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes a check as JUnit XML: a case for the run itself, a failure for each finding that fails the
 * check, and a case for each page without one.
 */
final class JunitWriter {
  /** Later failures go without steps and detail, since GitLab refuses a file of 30 MB. */
  private static final int MAX_IN_FULL = 500;

  private static final int MAX_ITEMS = 30;
  private static final int MAX_DETAIL = 4000;

  private final Report report;
  private final JunitSuite suite = new JunitSuite();
  private int failures;

  private JunitWriter(Report report) {
    this.report = report;
  }

  static String render(Report report) {
    return new JunitWriter(report).suite();
  }

  private String suite() {
    addRun();
    List<Finding> failing =
        report.findings().stream().filter(report.failOn()::isReachedBy).toList();
    failing.forEach(this::addFailure);

    Set<String> pages = new LinkedHashSet<>(report.coverage().pages());
    report.pages().forEach(page -> pages.add(page.page()));
    failing.forEach(finding -> pages.remove(finding.page()));
    pages.forEach(this::addPage);

    return suite.render("Gasoline", report.durationMs());
  }

  private void addRun() {
    String title = Headline.of(report).title();
    List<String> account = TextWriter.verdict(report);
    String outcome = "";
    if (report.exitCode() == 3) {
      outcome = suite.error(Text.label(report.verdict()), title, account);
    } else if (report.fault() != null) {
      outcome = suite.skip("The check is incomplete.");
    }
    addCase("run", "The check ran to its end", outcome + output(account));
  }

  private void addFailure(Finding finding) {
    // GitLab shows the body alone, so it repeats the message.
    List<String> body = new ArrayList<>();
    body.add("Title: " + finding.title());
    body.add("Page: " + Wording.pageUrl(report, finding.page()));
    if (++failures <= MAX_IN_FULL) {
      body.addAll(evidence(finding));
    }
    addCase(
        Text.label(finding.category()),
        Text.clip(finding.title(), MAX_NAME) + " (" + Text.clip(finding.page(), MAX_NAME) + ")",
        suite.failure(Text.label(finding.rule()), finding.title(), body));
  }

  private static List<String> evidence(Finding finding) {
    Evidence evidence = finding.evidence();
    List<String> lines = new ArrayList<>();
    if (evidence.source() != null) {
      lines.add("Source: " + evidence.source());
    }
    if (evidence.confidence() != null) {
      lines.add("Confidence: " + evidence.confidence());
    }
    lines.addAll(Wording.first(MAX_ITEMS, evidence.related(), title -> "Also: " + title));
    lines.addAll(TextWriter.numbered(finding.steps(), MAX_ITEMS));
    if (!evidence.detail().isBlank()) {
      lines.add("");
      lines.addAll(Wording.lines(evidence.detail(), MAX_ITEMS, MAX_DETAIL));
    }
    return lines;
  }

  private void addPage(String page) {
    List<Finding> findings = report.findings().stream().filter(f -> f.page().equals(page)).toList();
    String outcome =
        report.verdict().couldNotCheck() ? suite.skip(Headline.of(report).title()) : "";
    addCase(
        "page",
        "Page " + Text.clip(page, MAX_NAME),
        outcome + output(Wording.first(MAX_ITEMS, findings, TextWriter::inBrief)));
  }

  private void addCase(String group, String name, String children) {
    suite.addCase("gasoline." + group, name, 0, children);
  }
}
