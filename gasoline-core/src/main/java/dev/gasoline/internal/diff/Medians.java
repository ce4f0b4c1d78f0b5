package dev.gasoline.internal.diff;

import dev.gasoline.capture.Metric;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.stats.Stats;
import dev.gasoline.report.PageReport;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The median vitals of a page on both sides. */
public final class Medians {
  private Medians() {}

  /** Each metric that either side gave for the page that {@code sites} names so. */
  public static List<PageReport.Vital> of(
      String page, Snapshot baseline, Snapshot preview, Sites sites) {
    return Stream.of(Metric.values())
        .map(
            metric ->
                new PageReport.Vital(
                    metric,
                    median(page, metric, baseline, sites),
                    median(page, metric, preview, sites)))
        .filter(vital -> vital.baseline() != null || vital.preview() != null)
        .toList();
  }

  private static @Nullable Double median(String page, Metric metric, Snapshot side, Sites sites) {
    List<Double> values =
        side.loads().stream()
            .filter(load -> sites.page(load.url()).equals(page))
            .flatMap(load -> Stream.ofNullable(load.vitals().get(metric)))
            .toList();
    return values.isEmpty() ? null : Stats.median(values);
  }
}
