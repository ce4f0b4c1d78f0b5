package dev.gasoline.internal.diff;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.stats.Stats;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How a measure grew from the baseline to the other side.
 *
 * @param before the baseline's median
 * @param after the other side's median
 * @param p the one-sided Mann-Whitney p-value that the other side is larger
 * @param samples how many the smaller sample has
 */
record Growth(double before, double after, double p, int samples) {
  /** Six samples a side reach this only if none of them overlap. */
  private static final double ALPHA = 0.002;

  /** Empty unless the median grew by both the absolute and the relative floor. */
  static Optional<Growth> between(
      List<Double> baseline, List<Double> side, double floor, double ratio) {
    if (baseline.isEmpty() || side.isEmpty()) {
      return Optional.empty();
    }
    double before = Stats.median(baseline);
    double after = Stats.median(side);
    return after - before >= floor && after >= before * ratio
        ? Optional.of(
            new Growth(
                before,
                after,
                Stats.rankGreater(side, baseline),
                Math.min(baseline.size(), side.size())))
        : Optional.empty();
  }

  /** A warning if chance does not explain it, otherwise a note. */
  Severity severity() {
    return p <= ALPHA ? Severity.WARNING : Severity.NOTE;
  }

  double amount() {
    return after - before;
  }

  /** A limit that tells the sides apart. */
  double midway() {
    return (before + after) / 2;
  }

  String inMillis() {
    return Math.round(before) + " ms → " + Math.round(after) + " ms";
  }

  String method() {
    return String.format(
        Locale.ROOT,
        "medians of at least %s a side, rank test p = %.3f",
        Text.count(samples, "sample"),
        p);
  }
}
