package dev.gasoline.internal.report.document;

import dev.gasoline.capture.Metric;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a metric is written and rated. */
public final class Vitals {
  private Vitals() {}

  /** Where a value lies among its metric's thresholds. */
  public enum Rating {
    GOOD,
    NEEDS_IMPROVEMENT,
    POOR
  }

  /**
   * The Web Vitals thresholds of a metric.
   *
   * @param good the highest value that is good
   * @param poor the value above which it is poor
   */
  public record Thresholds(double good, double poor) {
    /** Where this value lies. */
    public Rating rate(double value) {
      if (value <= good) {
        return Rating.GOOD;
      }
      return value <= poor ? Rating.NEEDS_IMPROVEMENT : Rating.POOR;
    }
  }

  /** A value's rating, if its metric has thresholds. */
  public static Optional<Rating> rate(Metric metric, double value) {
    return thresholds(metric).map(bounds -> bounds.rate(value));
  }

  /** A metric's thresholds, if it has any. */
  public static Optional<Thresholds> thresholds(Metric metric) {
    return switch (metric) {
      case LCP -> Optional.of(new Thresholds(2500, 4000));
      case FCP -> Optional.of(new Thresholds(1800, 3000));
      case CLS -> Optional.of(new Thresholds(0.1, 0.25));
      case INP -> Optional.of(new Thresholds(200, 500));
      case TTFB -> Optional.of(new Thresholds(800, 1800));
      case LOAD -> Optional.empty();
    };
  }

  /** The value, unless it is absent or cannot be a measurement. */
  public static Optional<Double> measured(@Nullable Double value) {
    return Optional.ofNullable(value).filter(v -> Double.isFinite(v) && v >= 0);
  }

  /** The value with its unit, or a dash. */
  public static String format(Metric metric, @Nullable Double value) {
    return measured(value)
        .map(v -> metric == Metric.CLS ? Wording.decimal(v, 3) : Wording.duration(v))
        .orElse("–");
  }
}
