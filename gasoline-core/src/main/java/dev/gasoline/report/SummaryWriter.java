package dev.gasoline.report;

import static dev.gasoline.report.Markdown.code;

import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes {@code summary.md}, which fits a pull request comment. */
final class SummaryWriter {
  /** Lets a workflow find the comment that it posted before. */
  static final String MARKER = "<!-- gasoline:summary -->";

  /** GitHub refuses a comment of more than 65,536 characters. */
  static final int MAX_CHARACTERS = 60_000;

  /** Room for the sections' headings and the count of omissions. */
  private static final int RESERVE = 2000;

  private static final int MAX_TEXT = 300;
  private static final int MAX_NOTICE = 500;
  private static final int MAX_ITEMS = 10;
  private static final int MAX_CHANGES = 5;
  private static final int MAX_STEPS = 20;
  private static final int MAX_DETAIL = 1500;

  private int room;
  private int omitted;

  private SummaryWriter(int room) {
    this.room = room;
  }

  static String render(Report report) {
    String head = head(report);
    String tail = SummaryCoverage.render(report);
    String changes = changes(Section.changes(report));
    int room = MAX_CHARACTERS - RESERVE - head.length() - changes.length() - tail.length();
    return (head + new SummaryWriter(room).findings(report, changes) + tail).stripTrailing() + "\n";
  }

  private static String head(Report report) {
    Headline headline = Headline.of(report);
    StringBuilder out = new StringBuilder(MARKER + "\n");
    out.append("## " + icon(report) + " Gasoline · " + headline.title() + "\n\n");
    if (!headline.caveat().isEmpty()) {
      out.append("**" + headline.caveat() + "**\n\n");
    }
    out.append("Preview " + code(report.preview(), MAX_TEXT));
    if (report.baseline() != null) {
      out.append(" against baseline " + code(report.baseline(), MAX_TEXT));
    }
    out.append(" · verdict `" + Text.label(report.verdict()) + "`");
    out.append(" · exit code " + report.exitCode() + "\n\n");
    Wording.data(report, page -> code(page, MAX_TEXT)).ifPresent(data -> out.append(data + "\n\n"));
    if (report.fault() != null) {
      out.append(Markdown.block(Wording.lines(report.fault(), MAX_ITEMS, MAX_DETAIL)));
    }
    if (!report.notices().isEmpty()) {
      out.append(
          Markdown.list(
              Wording.first(MAX_ITEMS, report.notices(), n -> "Notice: " + code(n, MAX_NOTICE))));
    }
    return out.toString();
  }

  private static String icon(Report report) {
    return switch (report.verdict()) {
      case CLEAN -> "✅";
      case NO_BASELINE -> "ℹ️";
      case REGRESSED -> report.exitCode() == 0 ? "⚠️" : "❌";
      case NOT_READY, BROKEN, AUTH_REQUIRED, PARTIAL -> "⛔";
    };
  }

  private static String changes(Section section) {
    List<Finding> changes = section.findings();
    if (changes.isEmpty()) {
      return "";
    }
    List<String> lines = new ArrayList<>();
    changes.stream()
        .limit(MAX_CHANGES)
        .forEach(f -> lines.add(code(f.title(), MAX_TEXT) + " on " + code(f.page(), MAX_TEXT)));
    if (changes.size() > MAX_CHANGES) {
      lines.add(
          "and "
              + (changes.size() - MAX_CHANGES)
              + " more in `"
              + ReportFormat.HTML.fileName()
              + "`");
    }
    return "### "
        + section.title()
        + " ("
        + changes.size()
        + ")\n\n"
        + section.meaning()
        + "\n\n"
        + Markdown.list(lines);
  }

  private String findings(Report report, String changes) {
    StringBuilder out = new StringBuilder(whatFits(Section.main(report), SummaryWriter::inFull));
    out.append(changes);
    for (Section section : Section.others(report)) {
      String items = whatFits(section, SummaryWriter::inBrief);
      String summary =
          "<b>" + section.title() + " (" + section.findings().size() + ")</b> " + section.meaning();
      out.append(
          Markdown.folded(summary, items.isEmpty() ? "Left out for length.\n\n" : items + "\n"));
    }
    if (omitted > 0) {
      out.append("**" + Text.count(omitted, "more finding") + " did not fit here.**");
      out.append(" See `" + ReportFormat.HTML.fileName() + "`.\n\n");
    }
    return out.toString();
  }

  /** Once a finding does not fit, no milder one takes its place. */
  private String whatFits(Section section, Function<Finding, String> format) {
    StringBuilder out = new StringBuilder();
    for (Finding finding : section.findings()) {
      if (room >= 0) {
        String text = format.apply(finding);
        room -= text.length();
        out.append(room >= 0 ? text : "");
      }
      omitted += room < 0 ? 1 : 0;
    }
    return out.toString();
  }

  private static String inFull(Finding finding) {
    Evidence evidence = finding.evidence();
    StringBuilder out = new StringBuilder("### ");
    out.append(finding.severity() == Severity.ERROR ? "🔴 " : "🟠 ");
    out.append(code(finding.title(), MAX_TEXT) + "\n\n");
    out.append("**" + Wording.kind(finding) + "** " + where(finding));
    out.append(" · id " + code(finding.id(), MAX_TEXT));
    if (evidence.test() != null) {
      out.append(" · test " + code(evidence.test().file(), MAX_TEXT));
    }
    out.append("\n\n");
    List<String> steps = Wording.first(MAX_STEPS, finding.steps(), step -> code(step, MAX_TEXT));
    for (int i = 0; i < steps.size(); i++) {
      out.append((i + 1) + ". " + steps.get(i) + (i + 1 < steps.size() ? "\n" : "\n\n"));
    }
    if (evidence.confidence() != null) {
      out.append("Confidence: " + code(evidence.confidence(), MAX_TEXT) + "\n\n");
    }
    String more = "";
    if (!evidence.detail().isBlank()) {
      more += Markdown.block(Wording.lines(evidence.detail(), MAX_STEPS, MAX_DETAIL));
    }
    if (!evidence.related().isEmpty()) {
      more +=
          Markdown.list(
              Wording.first(MAX_ITEMS, evidence.related(), t -> "Also: " + code(t, MAX_TEXT)));
    }
    return out + (more.isEmpty() ? "" : Markdown.folded("Evidence", more));
  }

  private static String inBrief(Finding finding) {
    String remark =
        finding.acceptedBecause() == null
            ? finding.evidence().confidence()
            : finding.acceptedBecause();
    return "- "
        + Text.label(finding.severity())
        + ": "
        + code(finding.title(), MAX_TEXT)
        + " "
        + where(finding)
        + (remark == null ? "" : " · " + code(remark, MAX_TEXT))
        + "\n";
  }

  private static String where(Finding finding) {
    Evidence.Location source = finding.evidence().source();
    return "on "
        + code(finding.page(), MAX_TEXT)
        + (source == null ? "" : " at " + code(source.toString(), MAX_TEXT));
  }
}
