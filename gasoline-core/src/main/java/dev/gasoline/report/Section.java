package dev.gasoline.report;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Findings that are shown together. Each finding of a report is in exactly one section.
 *
 * @param title its heading
 * @param meaning one sentence on what its findings have in common
 * @param findings worst first
 */
record Section(String title, String meaning, List<Finding> findings) {

  /** What the reader came for: the regressions or, without a baseline, all errors and warnings. */
  static Section main(Report report) {
    List<Finding> findings =
        where(report, f -> leads(report, f.status()) && f.severity() != Severity.NOTE);
    return report.verdict() == Verdict.NO_BASELINE
        ? new Section("Findings", "Seen on the preview.", findings)
        : new Section("Regressions", "On the preview and not on the baseline.", findings);
  }

  /** The new notes. */
  static Section changes(Report report) {
    return new Section(
        "Changes",
        "Differences that may well be meant. They never fail the check.",
        where(report, f -> f.status() == Status.NEW && f.severity() == Severity.NOTE));
  }

  /** The other sections that have findings. */
  static List<Section> others(Report report) {
    return Stream.of(
            of(
                report,
                Status.ACCEPTED,
                "Accepted",
                "Listed in gasoline.json, so they do not fail the check."),
            of(
                report,
                Status.INTERMITTENT,
                "Intermittent",
                "Seen too rarely to say that the sides differ."),
            of(report, Status.UNCOMPARED, "Uncompared", "There was nothing fair to compare with."),
            new Section(
                "Notes",
                "Harmless or uncertain. They never decide the verdict.",
                where(
                    report,
                    f ->
                        f.status() != Status.NEW
                            && leads(report, f.status())
                            && f.severity() == Severity.NOTE)),
            of(report, Status.EXISTING, "Existing", "On both the baseline and the preview."),
            of(report, Status.FIXED, "Fixed", "On the baseline and not on the preview."))
        .filter(section -> !section.findings().isEmpty())
        .toList();
  }

  private static Section of(Report report, Status status, String title, String meaning) {
    return new Section(
        title, meaning, where(report, f -> f.status() == status && !leads(report, status)));
  }

  private static boolean leads(Report report, Status status) {
    return status == Status.NEW
        || (status == Status.UNCOMPARED && report.verdict() == Verdict.NO_BASELINE);
  }

  private static List<Finding> where(Report report, Predicate<Finding> test) {
    return report.findings().stream().filter(test).toList();
  }
}
