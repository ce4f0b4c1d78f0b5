package dev.gasoline.report;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.CaseResult;
import dev.gasoline.internal.report.document.CaseResult.Outcome;
import dev.gasoline.internal.report.document.CaseResult.Problem;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.Wording;
import dev.gasoline.internal.report.text.TextWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Maps a check to test cases: one for the run itself, a failure for each finding that fails the
 * check, and one for each page without one.
 */
final class SuiteMapper {
  /** Later failures go without steps and detail, since GitLab refuses a file of 30 MB. */
  private static final int MAX_IN_FULL = 500;

  private static final int MAX_NAME = 200;
  private static final int MAX_ITEMS = 30;
  private static final int MAX_DETAIL = 4000;

  private final Report report;
  private final List<CaseResult> cases = new ArrayList<>();
  private int failures;

  private SuiteMapper(Report report) {
    this.report = report;
  }

  static List<CaseResult> cases(Report report) {
    return new SuiteMapper(report).all();
  }

  private List<CaseResult> all() {
    addRun();
    List<Finding> failing =
        report.findings().stream().filter(report.failOn()::isReachedBy).toList();
    failing.forEach(this::addFailure);

    Set<String> pages = new LinkedHashSet<>(report.coverage().pages());
    report.pages().forEach(page -> pages.add(page.page()));
    failing.forEach(finding -> pages.remove(finding.page()));
    pages.forEach(this::addPage);

    return cases;
  }

  private void addRun() {
    String name = "The check ran to its end";
    ReportDocument document = DocumentMapper.document(report);
    List<String> account = new ArrayList<>(TextWriter.verdict(document));
    account.addAll(document.totals());
    if (report.exitCode() == 3) {
      Problem problem = new Problem(document.verdict(), document.headline().title(), account);
      addCase("run", name, Outcome.ERROR, List.of(problem), account);
    } else if (report.fault() != null) {
      addCase("run", name, Outcome.SKIPPED, Problem.skipped("The check is incomplete."), account);
    } else {
      addCase("run", name, Outcome.PASSED, List.of(), account);
    }
  }

  private void addFailure(Finding finding) {
    // GitLab shows the body alone, so it repeats the message.
    List<String> body = new ArrayList<>();
    body.add("Title: " + finding.title());
    body.add("Page: " + CheckWording.pageUrl(report, finding.page()));
    if (++failures <= MAX_IN_FULL) {
      body.addAll(evidence(finding));
    }
    addCase(
        Text.label(finding.category()),
        Text.clip(finding.title(), MAX_NAME) + " (" + Text.clip(finding.page(), MAX_NAME) + ")",
        Outcome.FAILED,
        List.of(new Problem(Text.label(finding.rule()), finding.title(), body)),
        List.of());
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
    lines.addAll(Wording.numbered(finding.steps(), MAX_ITEMS));
    if (!evidence.detail().isBlank()) {
      lines.add("");
      lines.addAll(Wording.lines(evidence.detail(), MAX_ITEMS, MAX_DETAIL));
    }
    return lines;
  }

  private void addPage(String page) {
    List<Finding> findings = report.findings().stream().filter(f -> f.page().equals(page)).toList();
    String name = "Page " + Text.clip(page, MAX_NAME);
    List<String> output =
        Wording.first(MAX_ITEMS, findings, f -> TextWriter.inBrief(DocumentMapper.entry(f)));
    if (report.verdict().couldNotCheck()) {
      String reason = CheckWording.headline(report).title();
      addCase("page", name, Outcome.SKIPPED, Problem.skipped(reason), output);
    } else {
      addCase("page", name, Outcome.PASSED, List.of(), output);
    }
  }

  private void addCase(
      String group, String name, Outcome outcome, List<Problem> problems, List<String> output) {
    cases.add(new CaseResult("gasoline." + group, name, 0, outcome, problems, output, null));
  }
}
