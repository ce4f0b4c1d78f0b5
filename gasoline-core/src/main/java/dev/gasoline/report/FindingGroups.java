package dev.gasoline.report;

import dev.gasoline.internal.report.document.EntryGroup;
import dev.gasoline.internal.report.document.EntryGroup.Style;
import java.util.List;
import java.util.function.Predicate;

/** Sorts the findings of a check into groups. Each finding is in exactly one. */
final class FindingGroups {
  private FindingGroups() {}

  /** What the reader came for: the regressions or, without a baseline, all errors and warnings. */
  static List<Finding> leading(Report report) {
    return where(report, f -> leads(report, f.status()) && f.severity() != Severity.NOTE);
  }

  static List<EntryGroup> of(Report report) {
    return List.of(
        report.verdict() == Verdict.NO_BASELINE
            ? group(Style.FULL, "Findings", "Seen on the preview.", leading(report))
            : group(
                Style.FULL,
                "Regressions",
                "On the preview and not on the baseline.",
                leading(report)),
        group(
            Style.GALLERY,
            "Changes",
            "Differences that may well be meant. They never fail the check.",
            changes(report)),
        folded(
            report,
            Status.ACCEPTED,
            "Accepted",
            "Listed in gasoline.json, so they do not fail the check."),
        folded(
            report,
            Status.INTERMITTENT,
            "Intermittent",
            "Seen too rarely to say that the sides differ."),
        folded(report, Status.UNCOMPARED, "Uncompared", "There was nothing fair to compare with."),
        group(
            Style.FOLDED,
            "Notes",
            "Harmless or uncertain. They never decide the verdict.",
            where(
                report,
                f ->
                    f.status() != Status.NEW
                        && leads(report, f.status())
                        && f.severity() == Severity.NOTE)),
        folded(report, Status.EXISTING, "Existing", "On both the baseline and the preview."),
        folded(report, Status.FIXED, "Fixed", "On the baseline and not on the preview."));
  }

  /** The new notes. */
  static List<Finding> changes(Report report) {
    return where(report, f -> f.status() == Status.NEW && f.severity() == Severity.NOTE);
  }

  private static EntryGroup folded(Report report, Status status, String title, String meaning) {
    return group(
        Style.FOLDED,
        title,
        meaning,
        where(report, f -> f.status() == status && !leads(report, status)));
  }

  private static EntryGroup group(
      Style style, String title, String meaning, List<Finding> findings) {
    return new EntryGroup(
        style, title, meaning, findings.stream().map(DocumentMapper::entry).toList());
  }

  private static boolean leads(Report report, Status status) {
    return status == Status.NEW
        || (status == Status.UNCOMPARED && report.verdict() == Verdict.NO_BASELINE);
  }

  private static List<Finding> where(Report report, Predicate<Finding> test) {
    return report.findings().stream().filter(test).toList();
  }
}
