package dev.gasoline.report;

import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict in words, the same in every format. It holds no text from a page.
 *
 * @param outcome a word or two, such as "Regressed"
 * @param reason what follows the colon
 * @param caveat what the outcome alone would hide; may be empty
 */
record Headline(String outcome, String reason, String caveat) {

  static Headline of(Report report) {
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
              "Regressed", tally(report.regressions(), "new ") + checked, regressionCaveat(report));
      case NO_BASELINE ->
          new Headline(
              "No baseline",
              tally(Section.main(report).findings(), "") + checked,
              "Nothing was compared: these are absolute findings, not regressions.");
      case CLEAN -> new Headline("Clean", "No regression in " + seen, cleanCaveat(report));
    };
  }

  /** Such as "Regressed: 2 new errors". */
  String title() {
    return outcome + ": " + reason;
  }

  private static Headline unchecked(String reason) {
    return new Headline(
        "Could not check", reason, "This is not a pass: regressions may have gone unseen.");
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
