package dev.gasoline.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a check.
 *
 * @param verdict the outcome
 * @param baseline the baseline's URL or stored name, if one was given
 * @param preview the URL that was checked
 * @param failOn the least severity that fails the check
 * @param startedAt when it began, in epoch milliseconds
 * @param durationMs how long it took
 * @param fault why the check could not start or is incomplete, if so
 * @param notices sentences that the reader should see, such as the age of a stored baseline
 * @param findings worst first
 * @param coverage how much was seen
 * @param pages vitals and views of each page
 */
public record Report(
    Verdict verdict,
    @Nullable String baseline,
    String preview,
    FailOn failOn,
    long startedAt,
    long durationMs,
    @Nullable String fault,
    List<String> notices,
    List<Finding> findings,
    Coverage coverage,
    List<PageReport> pages) {

  /** The version of {@code report.json}. */
  public static final int FORMAT = 1;

  /** Copies the lists and sorts the findings. */
  public Report {
    notices = List.copyOf(notices);
    findings = findings.stream().sorted(Finding.WORST_FIRST).toList();
    pages = List.copyOf(pages);
  }

  /** The new errors and warnings. */
  public List<Finding> regressions() {
    return findings.stream().filter(Finding::isRegression).toList();
  }

  /** 1 if a regression reached {@link #failOn}; otherwise 3 if the check is incomplete, else 0. */
  public int exitCode() {
    if (verdict.couldNotCheck()) {
      return 3;
    }
    return findings.stream().anyMatch(failOn::isReachedBy) ? 1 : fault == null ? 0 : 3;
  }
}
