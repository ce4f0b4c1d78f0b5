package dev.gasoline.internal.report.markdown;

import static dev.gasoline.internal.report.markdown.Markdown.code;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.report.document.EntryDetails;
import dev.gasoline.internal.report.document.EntryGroup;
import dev.gasoline.internal.report.document.EntryGroup.Style;
import dev.gasoline.internal.report.document.Fact;
import dev.gasoline.internal.report.document.Headline;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.ReportEntry;
import dev.gasoline.internal.report.document.Tone;
import dev.gasoline.internal.report.document.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes {@code summary.md}, which fits a pull request comment. */
public final class SummaryWriter {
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

  /** The summary. Its first line is a comment that holds the document's marker. */
  public static String render(ReportDocument document) {
    String head = head(document);
    String tail = document.coverage() == null ? "" : SummaryCoverage.render(document.coverage());
    String changes =
        document.groups(Style.GALLERY).stream()
            .map(SummaryWriter::changes)
            .collect(Collectors.joining());
    int room = MAX_CHARACTERS - RESERVE - head.length() - changes.length() - tail.length();
    return (head + new SummaryWriter(room).entries(document, changes) + tail).stripTrailing()
        + "\n";
  }

  private static String head(ReportDocument document) {
    Headline headline = document.headline();
    StringBuilder out = new StringBuilder("<!-- gasoline:" + document.marker() + " -->\n");
    out.append("## " + icon(headline.tone()) + " Gasoline · " + headline.title() + "\n\n");
    if (!headline.caveat().isEmpty()) {
      out.append("**" + headline.caveat() + "**\n\n");
    }
    document
        .subjects()
        .forEach(fact -> out.append(fact.name() + " " + quote(fact.value()) + " · "));
    out.append(Wording.duration((double) document.durationMs()));
    out.append(
        " · verdict `" + document.verdict() + "` · exit code " + document.exitCode() + "\n\n");
    if (document.remark() != null) {
      out.append(document.remark().render(SummaryWriter::quote) + "\n\n");
    }
    if (document.fault() != null) {
      out.append(block(String.join("\n", document.fault().message())));
    }
    if (!document.notices().isEmpty()) {
      out.append(
          Markdown.list(
              Wording.first(MAX_ITEMS, document.notices(), n -> "Notice: " + code(n, MAX_NOTICE))));
    }
    return out.toString();
  }

  private static String icon(Tone tone) {
    return switch (tone) {
      case GOOD -> "✅";
      case NOTE -> "ℹ️";
      case WARNING -> "⚠️";
      case ERROR -> "❌";
      case UNCHECKED -> "⛔";
    };
  }

  private static String changes(EntryGroup group) {
    List<String> lines = new ArrayList<>();
    for (ReportEntry entry : group.entries().stream().limit(MAX_CHANGES).toList()) {
      String page = entry.origin() == null ? "" : " on " + quote(entry.origin().page());
      lines.add(quote(entry.title()) + page);
    }
    int more = group.entries().size() - MAX_CHANGES;
    if (more > 0) {
      lines.add("and " + more + " more in `" + ReportFormat.HTML.fileName() + "`");
    }
    return "### " + heading(group) + "\n\n" + group.meaning() + "\n\n" + Markdown.list(lines);
  }

  private static String heading(EntryGroup group) {
    return group.title() + " (" + group.entries().size() + ")";
  }

  private String entries(ReportDocument document, String changes) {
    StringBuilder out = new StringBuilder();
    document
        .groups(Style.FULL)
        .forEach(group -> out.append(whatFits(group, SummaryWriter::inFull)));
    out.append(changes);
    for (EntryGroup group : document.groups(Style.FOLDED)) {
      String items = whatFits(group, SummaryWriter::inBrief);
      String summary = "<b>" + heading(group) + "</b> " + group.meaning();
      out.append(
          Markdown.folded(summary, items.isEmpty() ? "Left out for length.\n\n" : items + "\n"));
    }
    if (omitted > 0) {
      out.append(
          "**" + Text.count(omitted, "more " + document.entryNoun()) + " did not fit here.**");
      out.append(" See `" + ReportFormat.HTML.fileName() + "`.\n\n");
    }
    return out.toString();
  }

  /** Once an entry does not fit, no milder one takes its place. */
  private String whatFits(EntryGroup group, Function<ReportEntry, String> format) {
    StringBuilder out = new StringBuilder();
    for (ReportEntry entry : group.entries()) {
      if (room >= 0) {
        String text = format.apply(entry);
        room -= text.length();
        out.append(room >= 0 ? text : "");
      }
      omitted += room < 0 ? 1 : 0;
    }
    return out.toString();
  }

  private static String inFull(ReportEntry entry) {
    EntryDetails details = entry.attempts().get(0);
    StringBuilder out = new StringBuilder(entry.tone() == Tone.ERROR ? "### 🔴 " : "### 🟠 ");
    out.append(quote(entry.title()) + "\n\n**" + entry.kind() + "**" + place(entry));
    if (entry.origin() != null) {
      out.append(" · id " + quote(entry.origin().id()));
    }
    for (Fact fact : entry.facts()) {
      out.append(" · " + fact.name().toLowerCase(Locale.ROOT) + " " + quote(fact.value()));
    }
    out.append("\n\n" + block(String.join("\n", details.message())));
    List<String> steps = Wording.first(MAX_STEPS, details.steps(), SummaryWriter::quote);
    for (int i = 0; i < steps.size(); i++) {
      out.append((i + 1) + ". " + steps.get(i) + (i + 1 < steps.size() ? "\n" : "\n\n"));
    }
    if (entry.confidence() != null) {
      out.append("Confidence: " + quote(entry.confidence()) + "\n\n");
    }
    String more = block(details.detail());
    if (!details.related().isEmpty()) {
      more += Markdown.list(Wording.first(MAX_ITEMS, details.related(), t -> "Also: " + quote(t)));
    }
    return out + (more.isEmpty() ? "" : Markdown.folded("Evidence", more));
  }

  private static String inBrief(ReportEntry entry) {
    String remark = entry.acceptedBecause() == null ? entry.confidence() : entry.acceptedBecause();
    String line = "- " + entry.kind() + ": " + quote(entry.title()) + place(entry);
    return line + (remark == null ? "" : " · " + quote(remark)) + "\n";
  }

  private static String place(ReportEntry entry) {
    return entry.origin() == null ? "" : " " + entry.origin().place().render(SummaryWriter::quote);
  }

  private static String block(String text) {
    return text.isBlank() ? "" : Markdown.block(Wording.lines(text, MAX_STEPS, MAX_DETAIL));
  }

  private static String quote(String text) {
    return code(text, MAX_TEXT);
  }
}
