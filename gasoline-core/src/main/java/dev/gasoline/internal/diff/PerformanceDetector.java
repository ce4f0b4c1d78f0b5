package dev.gasoline.internal.diff;

import dev.gasoline.capture.Metric;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Slower pages and endpoints, layout shift and heavier pages. */
final class PerformanceDetector implements Detector {
  private static final double TIME_FLOOR_MS = 200;
  private static final double TIME_RATIO = 1.3;
  private static final double SHIFT_FLOOR = 0.1;
  private static final double BYTES_FLOOR = 100_000;
  private static final double BYTES_RATIO = 1.25;

  @Override
  public Stream<Symptom> changes(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, List<Snapshot.PageLoad>> before = loadsByPage(baseline, sites);
    Stream<Symptom> pages =
        loadsByPage(side, sites).entrySet().stream()
            .flatMap(
                page -> {
                  List<Snapshot.PageLoad> earlier = before.getOrDefault(page.getKey(), List.of());
                  return Stream.of(
                          slower(page.getKey(), earlier, page.getValue()),
                          shifted(page.getKey(), earlier, page.getValue()),
                          heavier(page.getKey(), earlier, page.getValue()))
                      .flatMap(Optional::stream);
                });
    return Stream.concat(pages, slowerEndpoints(baseline, side, sites));
  }

  private static Optional<Symptom> slower(
      String page, List<Snapshot.PageLoad> before, List<Snapshot.PageLoad> after) {
    Map<Metric, Growth> grown = new EnumMap<>(Metric.class);
    for (Metric metric : EnumSet.complementOf(EnumSet.of(Metric.CLS))) {
      Growth.between(values(before, metric), values(after, metric), TIME_FLOOR_MS, TIME_RATIO)
          .ifPresent(growth -> grown.put(metric, growth));
    }
    String detail =
        grown.entrySet().stream()
            .map(
                entry ->
                    name(entry.getKey())
                        + " "
                        + entry.getValue().inMillis()
                        + " ("
                        + entry.getValue().method()
                        + ")")
            .collect(Collectors.joining("\n"));
    return grown.entrySet().stream()
        .min(Comparator.comparing(entry -> entry.getValue().severity()))
        .map(
            worst ->
                new Symptom(
                    "slower page " + page,
                    Rule.SLOWER_PAGE,
                    worst.getValue().severity(),
                    page
                        + " "
                        + isSlower(worst.getValue())
                        + ": "
                        + name(worst.getKey())
                        + " "
                        + worst.getValue().inMillis(),
                    detail,
                    after.get(0).url(),
                    null,
                    worst.getValue().amount(),
                    new Claim.Vital(worst.getKey(), Math.round(worst.getValue().midway()))));
  }

  private static Optional<Symptom> shifted(
      String page, List<Snapshot.PageLoad> before, List<Snapshot.PageLoad> after) {
    return Growth.between(
            values(before, Metric.CLS), values(after, Metric.CLS), SHIFT_FLOOR, TIME_RATIO)
        .map(
            growth ->
                new Symptom(
                    "shift " + page,
                    Rule.LAYOUT_SHIFT,
                    growth.severity(),
                    String.format(
                        Locale.ROOT,
                        "%s shifts its layout: CLS %.2f → %.2f",
                        page,
                        growth.before(),
                        growth.after()),
                    "From " + growth.method() + ".",
                    after.get(0).url(),
                    null,
                    growth.amount(),
                    new Claim.Vital(Metric.CLS, Math.round(growth.midway() * 100) / 100.0)));
  }

  /** Bytes do not vary by chance as times do, so the heaviest load of each side is enough. */
  private static Optional<Symptom> heavier(
      String page, List<Snapshot.PageLoad> before, List<Snapshot.PageLoad> after) {
    return Growth.between(heaviest(before), heaviest(after), BYTES_FLOOR, BYTES_RATIO)
        .map(
            growth ->
                new Symptom(
                    "heavier " + page,
                    Rule.HEAVIER_PAGE,
                    Severity.WARNING,
                    page
                        + " loads more: "
                        + Math.round(growth.before() / 1000)
                        + " kB → "
                        + Math.round(growth.after() / 1000)
                        + " kB",
                    "Documents, scripts, styles, fonts and images before the first action, decompressed.",
                    after.get(0).url(),
                    null,
                    growth.amount(),
                    new Claim.Weighs(Math.round(growth.midway()))));
  }

  private static Stream<Symptom> slowerEndpoints(Snapshot baseline, Snapshot side, Sites sites) {
    Map<String, List<Snapshot.Sighting>> before = callsByEndpoint(baseline, sites);
    return callsByEndpoint(side, sites).entrySet().stream()
        .flatMap(
            endpoint -> {
              RequestEvent hop = (RequestEvent) endpoint.getValue().get(0).event();
              return Growth.between(
                      durations(before.getOrDefault(endpoint.getKey(), List.of())),
                      durations(endpoint.getValue()),
                      TIME_FLOOR_MS,
                      TIME_RATIO)
                  .stream()
                  .map(
                      growth ->
                          new Symptom(
                              "slower endpoint " + endpoint.getKey(),
                              Rule.SLOWER_ENDPOINT,
                              growth.severity(),
                              endpoint.getKey() + " " + isSlower(growth) + ": " + growth.inMillis(),
                              hop.request().url() + "\nFrom " + growth.method() + ".",
                              hop.stamp().page(),
                              hop,
                              growth.amount(),
                              new Claim.Answers(endpoint.getKey(), Math.round(growth.midway()))));
            });
  }

  private static String isSlower(Growth growth) {
    return growth.severity() == Severity.NOTE ? "may be slower" : "is slower";
  }

  private static String name(Metric metric) {
    return metric == Metric.LOAD ? "load" : metric.name();
  }

  private static Map<String, List<Snapshot.PageLoad>> loadsByPage(Snapshot side, Sites sites) {
    return side.loads().stream()
        .collect(
            Collectors.groupingBy(
                load -> sites.page(load.url()), TreeMap::new, Collectors.toList()));
  }

  private static Map<String, List<Snapshot.Sighting>> callsByEndpoint(Snapshot side, Sites sites) {
    return side.sightings().stream()
        .filter(
            seen ->
                !seen.durations().isEmpty()
                    && seen.event() instanceof RequestEvent hop
                    && !sites.isThirdParty(hop.request().url()))
        .collect(
            Collectors.groupingBy(
                seen -> Endpoints.key((RequestEvent) seen.event(), sites),
                TreeMap::new,
                Collectors.toList()));
  }

  private static List<Double> values(List<Snapshot.PageLoad> loads, Metric metric) {
    return loads.stream().flatMap(load -> Stream.ofNullable(load.vitals().get(metric))).toList();
  }

  private static List<Double> heaviest(List<Snapshot.PageLoad> loads) {
    return loads.stream()
        .map(load -> (double) load.bytes())
        .filter(bytes -> bytes > 0)
        .max(Double::compare)
        .stream()
        .toList();
  }

  private static List<Double> durations(List<Snapshot.Sighting> calls) {
    return calls.stream().flatMap(seen -> seen.durations().stream()).toList();
  }
}
