package dev.gasoline.internal.report.html;

import dev.gasoline.capture.Metric;
import dev.gasoline.internal.report.document.CoverageSummary.Vital;
import dev.gasoline.internal.report.document.Vitals;
import dev.gasoline.internal.report.document.Wording;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One metric of one page: a bar for each side above a scale of its thresholds. */
final class VitalsChart {
  /** The scale runs this far past the "poor" threshold, so that its last band shows. */
  private static final double HEADROOM = 1.25;

  private static final double THINNEST_PERCENT = 1.5;

  private final Metric metric;
  private final double scale;

  private VitalsChart(Vital vital) {
    metric = vital.metric();
    double least = Vitals.thresholds(metric).map(t -> t.poor() * HEADROOM).orElse(1.0);
    scale =
        Stream.of(Vitals.measured(vital.baseline()), Vitals.measured(vital.preview()))
            .flatMap(Optional::stream)
            .reduce(least, Math::max);
  }

  static Html render(Vital vital) {
    VitalsChart chart = new VitalsChart(vital);
    Optional<Vitals.Thresholds> thresholds = Vitals.thresholds(vital.metric());
    return Html.of(
        """
        <div class="vital"><p><abbr title="{}">{}</abbr> {}</p>{}{}{}</div>
        """,
        name(vital.metric()),
        vital.metric(),
        thresholds
            .flatMap(t -> Vitals.measured(vital.preview()).map(t::rate))
            .map(VitalsChart::rating)
            .orElse(Html.NONE),
        chart.bar("Baseline", vital.baseline()),
        chart.bar("Preview", vital.preview()),
        thresholds.map(chart::bands).orElse(Html.NONE));
  }

  private static String name(Metric metric) {
    return switch (metric) {
      case LCP -> "Largest Contentful Paint";
      case FCP -> "First Contentful Paint";
      case CLS -> "Cumulative Layout Shift";
      case INP -> "Interaction to Next Paint";
      case TTFB -> "Time to First Byte";
      case LOAD -> "Time to the end of the load event";
    };
  }

  private static Html rating(Vitals.Rating rating) {
    return switch (rating) {
      case GOOD -> Html.of("<span class=\"rating good\">good</span>");
      case NEEDS_IMPROVEMENT -> Html.of("<span class=\"rating warning\">needs work</span>");
      case POOR -> Html.of("<span class=\"rating error\">poor</span>");
    };
  }

  private Html bar(String side, @Nullable Double value) {
    return Vitals.measured(value)
        .map(
            measured ->
                Html.of(
                    """
                    <div class="bar {}"><svg role="img" aria-label="{}">\
                    <rect width="{}%" height="100%" rx="2"/></svg><span>{}</span></div>""",
                    side.toLowerCase(Locale.ROOT),
                    side,
                    percent(measured),
                    Vitals.format(metric, measured)))
        .orElse(Html.NONE);
  }

  private Html bands(Vitals.Thresholds thresholds) {
    return Html.of(
        """
        <svg class="bands" aria-hidden="true"><rect class="error" width="100%" height="100%"/>\
        <rect class="warning" width="{}%" height="100%"/><rect class="good" width="{}%" height="100%"/>\
        </svg><small><span>good ≤ {}</span> <span>poor &gt; {}</span></small>""",
        percent(thresholds.poor()),
        percent(thresholds.good()),
        Vitals.format(metric, thresholds.good()),
        Vitals.format(metric, thresholds.poor()));
  }

  private String percent(double value) {
    return Wording.decimal(Math.max(THINNEST_PERCENT, value / scale * 100), 1);
  }
}
