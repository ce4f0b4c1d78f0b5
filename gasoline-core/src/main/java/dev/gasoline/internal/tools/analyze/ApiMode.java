package dev.gasoline.internal.tools.analyze;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.NetworkEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code analyze api}: the endpoints that scripts called, failing ones first. */
final class ApiMode extends Mode {
  private static final int BRIEF_FIELDS = 30;

  private record Latency(long median, long max) {}

  private record Endpoint(
      String endpoint,
      int count,
      long failed,
      Map<Integer, Long> statuses,
      @Nullable Latency latency,
      @JsonInclude(NON_EMPTY) List<String> shape,
      @JsonInclude(NON_DEFAULT) int moreFields,
      String example) {}

  ApiMode() {
    super("api", "Each endpoint's statuses, speed and fields.", AnalyzeTool.LIST_PARAMS);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    Map<String, List<RequestEvent>> calls =
        reading.select(reading.store().requests(), hop -> hop.request().type().isApi()).stream()
            .collect(Collectors.groupingBy(ApiMode::endpointOf, TreeMap::new, Collectors.toList()));
    return new ListReply(reading, "endpoints")
        .entries(
            calls.entrySet().stream()
                .map(some -> endpoint(some.getKey(), some.getValue(), reading.detail()))
                .sorted(
                    Comparator.<Endpoint, Boolean>comparing(one -> one.failed() == 0)
                        .thenComparingInt(one -> -one.count()))
                .toList());
  }

  /** Such as {@code GET /orders/{id}} or {@code POST /graphql (Orders)}. */
  static String endpointOf(RequestEvent hop) {
    Facts.GraphQl call = hop.facts().graphQl();
    return hop.request().method()
        + " "
        + UrlTemplate.resource(hop.request().url(), Urls.origin(hop.stamp().page()))
        + (call == null ? "" : " (" + call.operation() + ")");
  }

  private static Endpoint endpoint(String name, List<RequestEvent> calls, Detail detail) {
    long[] durations =
        calls.stream()
            .filter(hop -> hop.response() != null)
            .mapToLong(
                hop -> hop.timing().finished() ? hop.timing().durationMs() : hop.timing().waitMs())
            .sorted()
            .toArray();
    int n = durations.length;
    // The fields of an error's body are not the endpoint's.
    List<String> shape =
        calls.stream()
            .filter(hop -> !NetworkEntry.wentWrong(hop))
            .flatMap(hop -> hop.facts().shape().stream())
            .distinct()
            .toList();
    int shown = detail == Detail.FULL ? shape.size() : Math.min(BRIEF_FIELDS, shape.size());
    return new Endpoint(
        detail.url(name),
        calls.size(),
        calls.stream().filter(NetworkEntry::wentWrong).count(),
        calls.stream()
            .collect(
                Collectors.groupingBy(RequestEvent::status, TreeMap::new, Collectors.counting())),
        n == 0
            ? null
            : new Latency((durations[(n - 1) / 2] + durations[n / 2]) / 2, durations[n - 1]),
        shape.subList(0, shown),
        shape.size() - shown,
        detail.url(calls.get(calls.size() - 1).request().url()));
  }
}
