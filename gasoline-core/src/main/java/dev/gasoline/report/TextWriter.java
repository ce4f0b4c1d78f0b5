package dev.gasoline.report;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the short account for a terminal. */
final class TextWriter {
  private static final int MAX_IN_FULL = 20;
  private static final int MAX_IN_BRIEF = 10;
  private static final int MAX_CHANGES = 5;
  private static final int MAX_NOTICES = 10;
  private static final int MAX_STEPS = 20;
  private static final int MAX_RELATED = 3;
  private static final int MAX_LINE = 500;
  private static final int MAX_BRIEF_TITLE = 120;
  private static final String INDENT = " ".repeat(9);

  private TextWriter() {}

  static String render(Report report) {
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(verdict(report));
    List<Finding> main = Section.main(report).findings();
    paragraphs.add(main.stream().limit(MAX_IN_FULL).flatMap(f -> inFull(f).stream()).toList());
    paragraphs.add(
        Wording.first(
            MAX_CHANGES,
            Section.changes(report).findings(),
            f -> "Change: " + Text.clip(f.title(), MAX_BRIEF_TITLE) + " (" + f.page() + ")"));

    List<Finding> rest = new ArrayList<>(main.stream().skip(MAX_IN_FULL).toList());
    Section.others(report).forEach(section -> rest.addAll(section.findings()));
    paragraphs.add(Wording.first(MAX_IN_BRIEF, rest, TextWriter::inBrief));
    paragraphs.add(List.of(coverage(report)));
    return paragraphs.stream()
        .filter(lines -> !lines.isEmpty())
        .map(TextWriter::join)
        .collect(Collectors.joining("\n"));
  }

  /** Lines made safe, each with its line break. */
  static String join(List<String> lines) {
    return lines.stream()
        .map(line -> Terminal.safe(Text.clip(line, MAX_LINE)) + "\n")
        .collect(Collectors.joining());
  }

  /** The verdict, the fault, the data, the notices and the flows. */
  static List<String> verdict(Report report) {
    Headline headline = Headline.of(report);
    List<String> lines = new ArrayList<>();
    String code = report.verdict().couldNotCheck() ? " (" + Text.label(report.verdict()) + ")" : "";
    lines.add(headline.title() + code);
    if (!headline.caveat().isEmpty()) {
      lines.add(headline.caveat());
    }
    if (report.fault() != null) {
      String prefix = "Fault: ";
      for (String line : Wording.lines(report.fault(), MAX_NOTICES, MAX_NOTICES * MAX_LINE)) {
        lines.add(prefix + line);
        prefix = " ".repeat(prefix.length());
      }
    }
    Wording.data(report, page -> page).ifPresent(lines::add);
    lines.addAll(Wording.first(MAX_NOTICES, report.notices(), notice -> "Notice: " + notice));
    lines.addAll(Wording.first(MAX_IN_FULL, report.coverage().flows(), FlowResult::describe));
    return lines;
  }

  static List<String> numbered(List<String> steps, int limit) {
    List<Integer> indexes = IntStream.range(0, steps.size()).boxed().toList();
    return Wording.first(limit, indexes, i -> (i + 1) + ". " + steps.get(i));
  }

  /** The first few other symptoms of a finding's cause. */
  static List<String> related(Finding finding) {
    return Wording.first(MAX_RELATED, finding.evidence().related(), title -> "Also: " + title);
  }

  static String inBrief(Finding finding) {
    return String.format(
        "%s: %s (%s)%s",
        Wording.kind(finding),
        Text.clip(finding.title(), MAX_BRIEF_TITLE),
        finding.page(),
        finding.acceptedBecause() == null ? "" : ": " + finding.acceptedBecause());
  }

  private static List<String> inFull(Finding finding) {
    Evidence.Location source = finding.evidence().source();
    List<String> lines = new ArrayList<>();
    lines.add(String.format("%-8s %s", finding.severity(), finding.title()));
    lines.add(
        INDENT
            + "on "
            + finding.page()
            + (source == null ? "" : " at " + source)
            + " (id "
            + finding.id()
            + ")");
    numbered(finding.steps(), MAX_STEPS).forEach(step -> lines.add(INDENT + step));
    related(finding).forEach(other -> lines.add(INDENT + other));
    return lines;
  }

  private static String coverage(Report report) {
    Coverage coverage = report.coverage();
    return "Covered "
        + Wording.covered(report)
        + gap(coverage.bounds().size(), "bound", "reached")
        + gap(coverage.uncheckedPages().size(), "page", "found and not checked")
        + gap(
            coverage.partlyCheckedPages().stream().map(Coverage.Omission::page).distinct().count(),
            "page",
            "checked in part")
        + gap(coverage.skipped().size(), "control", "left alone")
        + gap(coverage.blockedWrites().size(), "write", "blocked")
        + gap(coverage.hiddenByNoiseRules(), "event", "hidden as noise")
        + ".";
  }

  private static String gap(long count, String noun, String verb) {
    return count == 0 ? "" : "; " + Text.count(count, noun) + " " + verb;
  }
}
