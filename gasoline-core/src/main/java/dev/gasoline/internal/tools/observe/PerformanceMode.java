package dev.gasoline.internal.tools.observe;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.report.document.Vitals;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.NetworkEntry;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code performance}: the vitals and traffic of each document, newest first. */
final class PerformanceMode extends Mode {
  private static final int SLOWEST = 3;

  private record Document(String session, String tab, long navigation) {
    static Document of(Event event) {
      return new Document(event.stamp().session(), event.stamp().tab(), event.stamp().navigation());
    }
  }

  private record Slow(String url, long duration, long size) {}

  private record Traffic(
      int requestCount, long transferSize, long decodedSize, List<Slow> slowestRequests) {}

  private record Load(
      String url,
      long timestamp,
      String tabId,
      long navigation,
      @JsonInclude(NON_DEFAULT) boolean earlierDocument,
      Map<String, Long> timing,
      @Nullable Double cumulativeLayoutShift,
      Map<String, Vitals.Rating> ratings,
      Traffic network) {}

  PerformanceMode() {
    super("performance", "Load times and Web Vitals.", ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    // Events that were posted without a document are told apart by their page.
    Map<List<?>, List<VitalEvent>> vitals =
        reading.select(reading.store().pageEvents(), VitalEvent.class::isInstance).stream()
            .map(VitalEvent.class::cast)
            .collect(
                Collectors.groupingBy(vital -> List.of(Document.of(vital), vital.stamp().page())));
    Map<Document, List<RequestEvent>> requests =
        reading.store().requests().events().stream()
            .filter(reading::isVisible)
            .collect(Collectors.groupingBy(Document::of));
    List<Load> loads =
        vitals.values().stream()
            .sorted(Comparator.comparingLong(some -> -some.get(0).stamp().sequence()))
            .map(
                some ->
                    load(some, requests.getOrDefault(Document.of(some.get(0)), List.of()), reading))
            .toList();
    if (loads.isEmpty()) {
      reading.note("No page load has been measured. Load or refresh a page.");
    }
    return new ListReply(reading, "snapshots").entries(loads);
  }

  private static Load load(
      List<VitalEvent> vitals, List<RequestEvent> requests, StoreRead reading) {
    Map<Metric, Double> latest = new TreeMap<>();
    vitals.forEach(vital -> latest.put(vital.metric(), vital.value()));
    Map<String, Long> timing = new LinkedHashMap<>();
    Map<String, Vitals.Rating> ratings = new LinkedHashMap<>();
    latest.forEach(
        (metric, value) -> {
          if (metric != Metric.CLS) {
            timing.put(nameOf(metric), Math.round(value));
          }
          Vitals.rate(metric, value).ifPresent(rating -> ratings.put(nameOf(metric), rating));
        });
    Double shift = latest.get(Metric.CLS);
    Stamp stamp = vitals.get(0).stamp();
    return new Load(
        reading.detail().url(stamp.page()),
        stamp.time(),
        stamp.tab(),
        stamp.navigation(),
        reading.documents().isEarlier(stamp),
        timing,
        shift == null ? null : Math.round(shift * 10_000) / 10_000.0,
        ratings,
        traffic(requests, reading.detail()));
  }

  private static Traffic traffic(List<RequestEvent> requests, Detail detail) {
    List<Response> responses =
        requests.stream().flatMap(hop -> Stream.ofNullable(hop.response())).toList();
    return new Traffic(
        requests.size(),
        responses.stream().mapToLong(Response::wireBytes).sum(),
        responses.stream().mapToLong(Response::decodedBytes).sum(),
        requests.stream()
            .filter(hop -> hop.timing().finished() || hop.hangs())
            .sorted(Comparator.comparingLong(hop -> -hop.timing().durationMs()))
            .limit(SLOWEST)
            .map(hop -> NetworkEntry.of(hop, detail))
            .map(entry -> new Slow(entry.url(), entry.duration(), entry.transferSize()))
            .toList());
  }

  private static String nameOf(Metric metric) {
    return switch (metric) {
      case LCP -> "largest_contentful_paint";
      case FCP -> "first_contentful_paint";
      case CLS -> "cumulative_layout_shift";
      case INP -> "interaction_to_next_paint";
      case TTFB -> "time_to_first_byte";
      case LOAD -> "load";
    };
  }
}
