package dev.gasoline.report;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.Headline;
import dev.gasoline.internal.report.document.Phrase;
import dev.gasoline.internal.report.document.Tone;
import dev.gasoline.internal.report.document.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the formats say alike about a check. Text from a page passes through unescaped. */
final class CheckWording {
  private static final Pattern ORIGIN = Pattern.compile("(?i)https?://[^/?#]+");

  private static final int MAX_NAMED_PAGES = 3;
  private static final int MAX_PATH = 100;

  private CheckWording() {}

  static Headline headline(Report report) {
    Coverage coverage = report.coverage();
    String seen =
        coverage.pages().size() + " of " + Text.count(coverage.pagesFound(), "page") + " found";
    String checked = coverage.pagesFound() == 0 ? "" : "; checked " + seen;
    return switch (report.verdict()) {
      case NOT_READY -> unchecked("a side was not available");
      case BROKEN -> unchecked("a side is broken or cannot be opened");
      case AUTH_REQUIRED -> unchecked("a side's first page asked for credentials");
      case PARTIAL -> unchecked("the comparison is incomplete" + checked);
      case REGRESSED ->
          new Headline(
              report.exitCode() == 0 ? Tone.WARNING : Tone.ERROR,
              "Regressed",
              tally(report.regressions(), "new ") + checked,
              regressionCaveat(report));
      case NO_BASELINE ->
          new Headline(
              Tone.NOTE,
              "No baseline",
              tally(FindingGroups.leading(report), "") + checked,
              "Nothing was compared: these are absolute findings, not regressions.");
      case CLEAN ->
          new Headline(Tone.GOOD, "Clean", "No regression in " + seen, cleanCaveat(report));
    };
  }

  /** Such as "new error". */
  static String kind(Finding finding) {
    return Text.label(finding.status()) + " " + Text.label(finding.severity());
  }

  /** The address of a page on the preview. */
  static String pageUrl(Report report, String page) {
    Matcher origin = ORIGIN.matcher(report.preview());
    return page.startsWith("/") && origin.lookingAt() ? origin.group() + page : page;
  }

  /** Such as "4 pages, 6 screens, 31 actions and 12 replays in 41 s". */
  static String covered(Report report) {
    Coverage coverage = report.coverage();
    return String.format(
        "%s, %s, %s and %s in %s",
        Text.count(coverage.pages().size(), "page"),
        Text.count(coverage.screens(), "screen"),
        Text.count(coverage.actions(), "action"),
        Text.count(coverage.replays(), "replay"),
        Wording.duration((double) report.durationMs()));
  }

  /** One sentence on whether the sides had the same data, or none if that was not compared. */
  static Optional<Phrase> data(Report report) {
    Coverage.Data data = report.coverage().data();
    return switch (data.outcome()) {
      case SAME -> Optional.of(Phrase.of("Both sides had the same data."));
      case DIFFERENT -> Optional.of(differentData(data.pagesWithOtherData()));
      case NOT_COMPARED -> Optional.empty();
    };
  }

  /** Such as "The sides had different data on /a, /b, /c and 2 more pages." */
  private static Phrase differentData(List<String> pages) {
    List<String> named =
        pages.stream().limit(MAX_NAMED_PAGES).map(page -> Text.clip(page, MAX_PATH)).toList();
    List<String> slots = new ArrayList<>(Collections.nCopies(named.size(), "%s"));
    if (pages.size() > MAX_NAMED_PAGES) {
      slots.add(Text.count(pages.size() - MAX_NAMED_PAGES, "more page"));
    }
    String on = slots.isEmpty() ? "" : " on " + String.join(", ", slots);
    return new Phrase(
        "The sides had different data" + on.replaceFirst(", ([^,]+)$", " and $1") + ".", named);
  }

  /** The finding's title, or what its rule finds if it has none. */
  static String title(Finding finding) {
    return finding.title().isBlank() ? finding.rule().description() : finding.title();
  }

  private static Headline unchecked(String reason) {
    return new Headline(
        Tone.UNCHECKED,
        "Could not check",
        reason,
        "This is not a pass: regressions may have gone unseen.");
  }

  private static String cleanCaveat(Report report) {
    long undecided =
        report.findings().stream()
            .filter(finding -> finding.severity() == Severity.ERROR)
            .filter(
                finding ->
                    finding.status() == Status.INTERMITTENT
                        || finding.status() == Status.UNCOMPARED)
            .count();
    List<String> sentences = new ArrayList<>();
    if (undecided > 0) {
      sentences.add(Text.count(undecided, "error") + " could not be confirmed or compared.");
    }
    long accepted = report.findings().stream().filter(f -> f.status() == Status.ACCEPTED).count();
    if (accepted > 0) {
      sentences.add("This leaves out " + Text.count(accepted, "accepted finding") + ".");
    }
    if (!report.coverage().blockedWrites().isEmpty()) {
      sentences.add("What follows a blocked write was not checked.");
    }
    if (!report.coverage().bounds().isEmpty()) {
      sentences.add("Exploring stopped at a bound.");
    }
    long unproven =
        report.coverage().flows().stream()
            .filter(flow -> flow.preview().outcome() != FlowResult.Outcome.PASSED)
            .count();
    if (unproven > 0) {
      sentences.add(Text.count(unproven, "flow") + " did not reach the end on the preview.");
    }
    return String.join(" ", sentences);
  }

  private static String regressionCaveat(Report report) {
    List<String> sentences = new ArrayList<>();
    if (report.fault() != null) {
      sentences.add("The check is incomplete, so there may be more.");
    }
    if (report.exitCode() == 0) {
      sentences.add("With --fail-on " + Text.label(report.failOn()) + " the exit code is 0.");
    }
    return String.join(" ", sentences);
  }

  private static String tally(List<Finding> findings, String adjective) {
    List<String> parts = new ArrayList<>();
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      long count = findings.stream().filter(finding -> finding.severity() == severity).count();
      if (count > 0) {
        parts.add(Text.count(count, adjective + Text.label(severity)));
      }
    }
    return parts.isEmpty() ? "no " + adjective + "errors or warnings" : String.join(", ", parts);
  }
}
