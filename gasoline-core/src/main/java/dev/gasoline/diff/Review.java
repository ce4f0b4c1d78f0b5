package dev.gasoline.diff;

import dev.gasoline.internal.Internal;
import dev.gasoline.report.Report;
import java.util.stream.Stream;

/**
 * The report on windows that someone drove by hand.
 *
 * @param report the findings with their steps, the pages and their vitals
 */
@Internal
public record Review(Report report) {
  /** The same with one more sentence for the reader, who sees it first. */
  public Review noting(String notice) {
    return new Review(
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
