package dev.gasoline.assertions;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.capture.Metric;
import dev.gasoline.internal.assertions.ObservedList;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds the vitals of the document that a tab shows against their limits. */
final class Budget {
  private final Map<Metric, Number> limits;
  private final JsonNode load;

  Budget(Map<Metric, ? extends Number> limits, ObservedList performance) {
    this.limits = new TreeMap<>(limits);
    load =
        performance.entries("snapshots").stream()
            .filter(one -> !one.path("earlier_document").asBoolean())
            .findFirst()
            .orElse(MissingNode.getInstance());
  }

  /** Until the page has loaded, its figures still grow. */
  boolean isMeasured() {
    return value(Metric.LOAD).isNumber()
        && limits.keySet().stream().allMatch(metric -> value(metric).isNumber());
  }

  boolean isKept() {
    return isMeasured()
        && limits.entrySet().stream()
            .allMatch(limit -> value(limit.getKey()).asDouble() <= limit.getValue().doubleValue());
  }

  String page() {
    return load.path("url").asText("the page");
  }

  /** Each figure beside its limit. */
  List<String> account() {
    return limits.entrySet().stream()
        .map(limit -> line(limit.getKey(), limit.getValue().doubleValue()))
        .toList();
  }

  private String line(Metric metric, double limit) {
    JsonNode value = value(metric);
    if (!value.isNumber()) {
      return metric
          + " was not measured"
          + (metric == Metric.INP ? ": it takes a click or key" : "");
    }
    return "%s is %s, %s %s"
        .formatted(
            metric,
            figure(metric, value.asDouble()),
            value.asDouble() > limit ? "over" : "within",
            figure(metric, limit));
  }

  private static String figure(Metric metric, double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        + (metric == Metric.CLS ? "" : " ms");
  }

  private JsonNode value(Metric metric) {
    return load.at(
        switch (metric) {
          case LCP -> "/timing/largest_contentful_paint";
          case FCP -> "/timing/first_contentful_paint";
          case CLS -> "/cumulative_layout_shift";
          case INP -> "/timing/interaction_to_next_paint";
          case TTFB -> "/timing/time_to_first_byte";
          case LOAD -> "/timing/load";
        });
  }
}
