package dev.gasoline.internal.tools;

import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.internal.capture.Occurrences;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Equal events of one tab.
 *
 * @param newest the last of them
 * @param count how many there are
 * @param earlierDocument whether a page load or a hot update has come since
 * @param <E> the kind of event
 */
public record Repeats<E extends Event>(E newest, int count, boolean earlierDocument) {
  private record Key(String tab, boolean earlier, @Nullable String frame, Object content) {}

  /**
   * Groups events, in the order of their first occurrence. Those from before a page load or a hot
   * update are never grouped with later ones.
   */
  public static <E extends Event> List<Repeats<E>> group(List<E> events, Documents documents) {
    Map<Key, Repeats<E>> groups = new LinkedHashMap<>();
    for (E event : events) {
      Stamp stamp = event.stamp();
      boolean earlier = documents.isOutdated(event);
      groups.merge(
          new Key(stamp.tab(), earlier, stamp.sourceUrl(), content(event)),
          new Repeats<>(event, 1, earlier),
          (before, next) -> new Repeats<>(event, before.count + 1, earlier));
    }
    return List.copyOf(groups.values());
  }

  /** What an entry says of this group. */
  public Occurrences tally(int similar) {
    return new Occurrences(count, similar, earlierDocument);
  }

  private static Object content(Event event) {
    if (event instanceof ConsoleEvent line) {
      return Arrays.asList(line.level(), line.text(), line.caller());
    } else if (event instanceof ErrorEvent error) {
      return List.of(error.kind(), error.error(), error.causes());
    } else if (event instanceof RequestEvent hop) {
      return Arrays.asList(
          hop.request().method(),
          hop.request().url(),
          hop.request().body(),
          hop.status(),
          hop.isMocked(),
          hop.response() == null ? null : hop.response().body(),
          hop.failure(),
          hop.timing().finished(),
          hop.facts().graphQl());
    } else if (event instanceof SocketEvent socket && !socket.binary()) {
      return List.of(socket.url(), socket.kind(), socket.text(), socket.code());
    } else if (event instanceof StreamEvent message) {
      return List.of(message.url(), message.name(), message.data());
    }
    // Actions and navigations tell a story, in which a repeat is a step of its own.
    return event.stamp().sequence();
  }
}
