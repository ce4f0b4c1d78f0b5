package dev.gasoline.internal.diff;

import dev.gasoline.report.Report;
import java.util.stream.Stream;

/**
 * The report on windows that someone drove by hand.
 *
 * @param report the findings with their steps, the pages and their vitals
 */
public record SessionReport(Report report) {
  /** The same with one more sentence for the reader, who sees it first. */
  public SessionReport noting(String notice) {
    return new SessionReport(
        new Report(
            report.verdict(),
            report.baseline(),
            report.preview(),
            report.failOn(),
            report.startedAt(),
            report.durationMs(),
            report.fault(),
            Stream.concat(Stream.of(notice), report.notices().stream()).toList(),
            report.findings(),
            report.coverage(),
            report.pages()));
  }
}
