package dev.gasoline.internal.status;

import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Entries;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.results.ActionEntry;
import dev.gasoline.results.LogEntry;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import dev.gasoline.results.SocketEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Events as they are stored: one entry each, in full, with nothing grouped and no noise hidden.
 *
 * @param entries the newest that match, in the order they were recorded
 * @param count how many they are
 * @param oldestTs the earliest time among them in epoch milliseconds, or 0
 * @param newestTs the latest, or 0
 * @param truncated whether the limit left out older ones that match
 * @param dropped how many events of this type, in any tab, the store has let go to make room
 * @param <T> the kind of entry
 */
public record Captured<T>(
    List<T> entries, int count, long oldestTs, long newestTs, boolean truncated, long dropped) {

  /** The names that {@link #of} takes. */
  public static final List<String> TYPES =
      List.of("actions", "network", "websocket", "logs", "errors");

  /**
   * Which events to read.
   *
   * @param limit how many at most
   * @param since only those after this time, in epoch milliseconds
   * @param sessionId only this browser's; null for all
   * @param tabId only this tab's; null or {@code all} for all
   */
  public record Query(int limit, long since, @Nullable String sessionId, @Nullable String tabId) {
    /** The newest 100 of every tab. */
    public static final Query DEFAULT = new Query(100, 0, null, null);

    /** Checks the values. */
    public Query {
      if (limit < 1) {
        throw new IllegalArgumentException("limit is " + limit + "; give 1 or more.");
      } else if (since < 0) {
        throw new IllegalArgumentException("since is " + since + "; give epoch milliseconds.");
      }
      tabId = "all".equalsIgnoreCase(tabId) ? null : tabId;
    }

    /** The same with another limit. */
    public Query withLimit(int entries) {
      return new Query(entries, since, sessionId, tabId);
    }

    /** The same, after this time. */
    public Query withSince(long epochMillis) {
      return new Query(limit, epochMillis, sessionId, tabId);
    }

    /** The same, for one browser. */
    public Query withSession(String id) {
      return new Query(limit, since, id, tabId);
    }

    /** The same, for one tab. */
    public Query withTab(String id) {
      return new Query(limit, since, sessionId, id);
    }
  }

  /** Reads one of {@link #TYPES}. {@code Gasoline.captured()} gives a store that is up to date. */
  public static Captured<?> of(String type, CaptureStore store, Query query) {
    return switch (type) {
      case "actions" -> actions(store, query);
      case "network" -> network(store, query);
      case "websocket" -> websocket(store, query);
      case "logs" -> logs(store, query);
      case "errors" -> errors(store, query);
      default ->
          throw new IllegalArgumentException(
              "\"%s\" is not a type of capture. Give one of %s."
                  .formatted(Text.clip(type, 100), String.join(", ", TYPES)));
    };
  }

  /** What was done to pages, and where tabs went. */
  public static Captured<ActionEntry> actions(CaptureStore store, Query query) {
    Entries<? extends Event> done = store.actions();
    List<Event> all = new ArrayList<>(done.events());
    store.pageEvents().events().stream()
        .filter(NavigationEvent.class::isInstance)
        .forEach(all::add);
    all.sort(Comparator.comparingLong(event -> event.stamp().sequence()));
    return read(new Entries<>(all, done.dropped()), query, ActionEntry::of);
  }

  /** Requests, with the bodies that are held. */
  public static Captured<NetworkEntry> network(CaptureStore store, Query query) {
    Entries<RequestEvent> requests = store.requests();
    Map<Long, RequestEvent> whole =
        store.bodies().events().stream()
            .collect(Collectors.toMap(hop -> hop.stamp().sequence(), hop -> hop));
    return read(
        requests,
        query,
        (hop, detail) -> NetworkEntry.of(whole.getOrDefault(hop.stamp().sequence(), hop), detail));
  }

  /** WebSocket events. */
  public static Captured<SocketEntry> websocket(CaptureStore store, Query query) {
    return read(store.sockets(), query, SocketEntry::of);
  }

  /** The console, at every level. */
  public static Captured<LogEntry> logs(CaptureStore store, Query query) {
    return read(store.logs(), query, LogEntry::of);
  }

  /** Errors of every kind. */
  public static Captured<PageError> errors(CaptureStore store, Query query) {
    return read(store.errors(), query, PageError::of);
  }

  private static <E extends Event, T> Captured<T> read(
      Entries<E> stored, Query query, BiFunction<E, Detail, T> entry) {
    ReadScope scope = new ReadScope(query.sessionId(), query.tabId());
    List<E> matching =
        stored.events().stream()
            .filter(event -> event.stamp().time() > query.since() && scope.covers(event.stamp()))
            .toList();
    List<E> shown = matching.subList(Math.max(0, matching.size() - query.limit()), matching.size());
    LongSummaryStatistics times =
        shown.stream().mapToLong(event -> event.stamp().time()).summaryStatistics();
    return new Captured<>(
        shown.stream().map(event -> entry.apply(event, Detail.FULL)).toList(),
        shown.size(),
        shown.isEmpty() ? 0 : times.getMin(),
        shown.isEmpty() ? 0 : times.getMax(),
        shown.size() < matching.size(),
        stored.dropped());
  }
}
