package dev.gasoline.internal.report.text;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.EntryDetails;
import dev.gasoline.internal.report.document.EntryGroup.Style;
import dev.gasoline.internal.report.document.Headline;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.ReportEntry;
import dev.gasoline.internal.report.document.Tone;
import dev.gasoline.internal.report.document.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the short account for a terminal. */
public final class TextWriter {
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

  /** The verdict, the entries and the totals, safe to print. It ends with a line break. */
  public static String render(ReportDocument document) {
    List<ReportEntry> main = entries(document, Style.FULL);
    List<ReportEntry> rest = new ArrayList<>(main.stream().skip(MAX_IN_FULL).toList());
    rest.addAll(entries(document, Style.FOLDED));

    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(verdict(document));
    paragraphs.add(
        main.stream().limit(MAX_IN_FULL).flatMap(entry -> inFull(entry).stream()).toList());
    paragraphs.add(
        Wording.first(
            MAX_CHANGES, entries(document, Style.GALLERY), entry -> "Change: " + name(entry)));
    paragraphs.add(Wording.first(MAX_IN_BRIEF, rest, TextWriter::inBrief));
    paragraphs.add(document.totals());
    return paragraphs.stream()
        .filter(lines -> !lines.isEmpty())
        .map(TextWriter::join)
        .collect(Collectors.joining("\n"));
  }

  /** Lines made safe, each with its line break. */
  public static String join(List<String> lines) {
    return lines.stream()
        .map(line -> Terminal.safe(Text.clip(line, MAX_LINE)) + "\n")
        .collect(Collectors.joining());
  }

  /** The headline, the fault, the remark and the notices. */
  public static List<String> verdict(ReportDocument document) {
    Headline headline = document.headline();
    List<String> lines = new ArrayList<>();
    String code = headline.tone() == Tone.UNCHECKED ? " (" + document.verdict() + ")" : "";
    lines.add(headline.title() + code);
    if (!headline.caveat().isEmpty()) {
      lines.add(headline.caveat());
    }
    if (document.fault() != null) {
      String prefix = "Fault: ";
      for (String line : lines(document.fault())) {
        lines.add(prefix + line);
        prefix = " ".repeat(prefix.length());
      }
    }
    if (document.remark() != null) {
      lines.add(document.remark().plain());
    }
    lines.addAll(Wording.first(MAX_NOTICES, document.notices(), notice -> "Notice: " + notice));
    return lines;
  }

  /** The message, the steps, the logs and the paths of the files. */
  public static List<String> lines(EntryDetails details) {
    List<String> lines = new ArrayList<>(details.message());
    lines.addAll(Wording.numbered(details.steps(), MAX_STEPS));
    lines.addAll(related(details.related()));
    for (EntryDetails.Log log : details.logs()) {
      lines.add(log.heading() + ":");
      log.lines().forEach(line -> lines.add("  " + line));
    }
    details.files().forEach(file -> lines.add(file.name() + ": " + file.value()));
    return lines;
  }

  /** The first few other symptoms of a cause. */
  public static List<String> related(List<String> titles) {
    return Wording.first(MAX_RELATED, titles, title -> "Also: " + title);
  }

  /** An entry in one line. */
  public static String inBrief(ReportEntry entry) {
    String reason = entry.acceptedBecause() == null ? "" : ": " + entry.acceptedBecause();
    return entry.kind() + ": " + name(entry) + reason;
  }

  private static String name(ReportEntry entry) {
    String page = entry.origin() == null ? "" : " (" + entry.origin().page() + ")";
    return Text.clip(entry.title(), MAX_BRIEF_TITLE) + page;
  }

  private static List<String> inFull(ReportEntry entry) {
    List<String> lines = new ArrayList<>();
    lines.add(String.format("%-8s %s", entry.badge().toUpperCase(Locale.ROOT), entry.title()));
    ReportEntry.Origin origin = entry.origin();
    if (origin != null) {
      lines.add(INDENT + origin.place().plain() + " (id " + origin.id() + ")");
    }
    lines(entry.attempts().get(0)).forEach(line -> lines.add(INDENT + line));
    return lines;
  }

  private static List<ReportEntry> entries(ReportDocument document, Style style) {
    return document.groups(style).stream().flatMap(group -> group.entries().stream()).toList();
  }
}
