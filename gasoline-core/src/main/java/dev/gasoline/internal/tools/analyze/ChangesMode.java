package dev.gasoline.internal.tools.analyze;

import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.MixedEntry;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.NetworkEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** {@code analyze changes}: what is different since a checkpoint. */
final class ChangesMode extends Mode {
  private static final int MAX_CHECKPOINTS = 200;

  /** Where the last call about each scope ended, the least recent first. */
  private final Map<ReadScope, Long> checkpoints = new LinkedHashMap<>();

  ChangesMode() {
    super("changes", "What is new since its last call, or a time.", AnalyzeTool.LIST_PARAMS);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name(), this::checkpoint);
    CaptureStore store = reading.store();
    Map<Long, String> news = news(reading);
    List<Event> events = new ArrayList<>(reading.steps());
    events.addAll(reading.select(store.logs(), MixedEntry::standsOut));
    events.addAll(reading.select(store.sockets(), MixedEntry::standsOut));
    events.addAll(
        reading.select(
            store.requests(),
            hop -> MixedEntry.standsOut(hop) || news.containsKey(hop.stamp().sequence())));
    Function<Event, String> change =
        event -> news.getOrDefault(event.stamp().sequence(), kindOf(event));
    Reply reply =
        new ListReply(reading, "changes")
            .with(
                "summary",
                events.stream()
                    .collect(Collectors.groupingBy(change, TreeMap::new, Collectors.counting())))
            .events(
                events,
                ListReply.Order.TROUBLE_FIRST,
                (event, tally) ->
                    Json.object()
                        .put("change", change.apply(event))
                        .setAll(MixedEntry.of(event, reading.detail(), tally)));
    // A narrowed call has not shown everything, so the next one must.
    if (reading.isFirstPage() && !reading.isFiltered()) {
      move(reading.scope(), reading.upTo());
    }
    return reply;
  }

  /** What the events of the period are, by sequence number, in the light of those before it. */
  private static Map<Long, String> news(StoreRead reading) {
    Map<Long, String> news = new HashMap<>();
    Set<String> known = new HashSet<>();
    for (ErrorEvent error : reading.store().errors().events()) {
      if (!reading.isVisible(error)) {
        continue;
      }
      String cause = CausesMode.causeOf(error);
      if (reading.isInPeriod(error.stamp())) {
        news.put(error.stamp().sequence(), known.contains(cause) ? "repeated_error" : "new_error");
      } else {
        known.add(cause);
      }
    }
    Map<String, Boolean> failedLast = new HashMap<>();
    for (RequestEvent hop : reading.store().requests().events()) {
      boolean failed = NetworkEntry.wentWrong(hop);
      if (hop.request().type().isApi()
          && (failed || hop.response() != null)
          && reading.isVisible(hop)) {
        Boolean before = failedLast.put(ApiMode.endpointOf(hop), failed);
        if (!failed && (before == null || before)) {
          news.put(hop.stamp().sequence(), before == null ? "new_endpoint" : "recovered_endpoint");
        }
      }
    }
    return news;
  }

  private static String kindOf(Event event) {
    if (event instanceof SocketEvent socket) {
      return "websocket_" + Text.label(socket.kind());
    } else if (event instanceof RequestEvent) {
      return "failed_request";
    } else if (event instanceof ConsoleEvent) {
      return "warning";
    }
    return event instanceof NavigationEvent ? "navigation" : "action";
  }

  private synchronized long checkpoint(ReadScope scope) {
    return checkpoints.getOrDefault(scope, 0L);
  }

  private synchronized void move(ReadScope scope, long upTo) {
    checkpoints.remove(scope);
    checkpoints.put(scope, upTo);
    if (checkpoints.size() > MAX_CHECKPOINTS) {
      checkpoints.remove(checkpoints.keySet().iterator().next());
    }
  }
}
