package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import dev.gasoline.results.NetworkEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order in which a list of events is paged. A row's position depends on newer events alone, and
 * a cursor fixes the newest, so neither arrivals nor evictions move a row past a cursor.
 *
 * <p>Of a group of near-identical rows, all but the newest few come last, so that a flood crowds
 * out nothing else and yet none of it is lost.
 */
final class ListOrder<E extends Event> {
  private static final int FEW = 5;
  private static final int REPEAT_KEY_LENGTH = 200;

  private static final Comparator<List<Long>> BY_POSITION =
      Comparator.<List<Long>, Long>comparing(position -> position.get(0))
          .thenComparing(position -> position.get(1))
          .thenComparing(position -> position.get(2))
          .thenComparing(position -> position.get(3));

  /**
   * One entry to be.
   *
   * @param repeatKey what it shares with near-identical rows
   * @param nth how many of its group are newer
   * @param urgent whether it comes before the rest
   */
  record Row<E extends Event>(
      E event, Occurrences tally, String repeatKey, int nth, boolean urgent) {
    boolean isSurplus() {
      return nth >= FEW;
    }

    List<Long> position() {
      return List.of(
          isSurplus() ? 1L : 0L,
          urgent ? 0L : 1L,
          -event.stamp().time(),
          -event.stamp().sequence());
    }
  }

  private final ListReply.Order order;
  private final List<Row<E>> remaining = new ArrayList<>();

  ListOrder(StoreRead reading, List<E> events, ListReply.Order order) {
    this.order = order;
    Documents documents = reading.documents();
    boolean grouped = reading.detail() == Detail.BRIEF;
    List<Repeats<E>> groups =
        new ArrayList<>(
            grouped
                ? Repeats.group(events, documents)
                : events.stream()
                    .map(event -> new Repeats<>(event, 1, documents.isOutdated(event)))
                    .toList());
    groups.sort(Comparator.comparingLong(group -> -group.newest().stamp().sequence()));
    Map<String, Integer> repeats = new HashMap<>();
    for (Repeats<E> group : groups) {
      E event = group.newest();
      String repeatKey = grouped ? repeatKey(event) : "";
      int nth = repeatKey.isEmpty() ? 0 : repeats.merge(repeatKey, 1, Integer::sum) - 1;
      Row<E> row =
          new Row<>(
              event,
              group.tally(0),
              repeatKey,
              nth,
              order == ListReply.Order.TROUBLE_FIRST && isTrouble(event));
      if (reading.isFirstPage()
          || BY_POSITION.compare(row.position(), reading.bookmark().position()) > 0) {
        remaining.add(row);
      }
    }
    remaining.sort(Comparator.comparing(Row::position, BY_POSITION));
  }

  /** The rows that no earlier page had. */
  List<Row<E>> remaining() {
    return remaining;
  }

  /** Whether this page could stop short of the surplus. */
  boolean canFold() {
    return remaining.stream().anyMatch(Row::isSurplus) && !remaining.get(0).isSurplus();
  }

  /** The rows before the surplus. The newest of each group says how much surplus it has. */
  Stream<Row<E>> folded() {
    Map<String, Integer> surplus =
        remaining.stream()
            .filter(Row::isSurplus)
            .collect(Collectors.toMap(Row::repeatKey, row -> row.tally().count(), Integer::sum));
    return remaining.stream()
        .takeWhile(row -> !row.isSurplus())
        .map(
            row -> {
              int similar = row.nth() == 0 ? surplus.getOrDefault(row.repeatKey(), 0) : 0;
              Occurrences tally =
                  new Occurrences(row.tally().count(), similar, row.tally().earlierDocument());
              return new Row<>(row.event(), tally, row.repeatKey(), row.nth(), row.urgent());
            });
  }

  /** The entries of the first remaining rows, with any surplus back among the others. */
  ArrayNode inReadingOrder(ArrayNode entries) {
    Comparator<Row<E>> oldestFirst =
        Comparator.<Row<E>>comparingLong(row -> row.event().stamp().time())
            .thenComparingLong(row -> row.event().stamp().sequence());
    Comparator<Row<E>> shown =
        order == ListReply.Order.AS_IT_HAPPENED
            ? oldestFirst
            : Comparator.<Row<E>, Boolean>comparing(row -> !row.urgent())
                .thenComparing(oldestFirst.reversed());
    ArrayNode sorted = entries.arrayNode();
    IntStream.range(0, entries.size())
        .boxed()
        .sorted(Comparator.comparing(remaining::get, shown))
        .forEach(index -> sorted.add(entries.get(index)));
    return sorted;
  }

  private static boolean isTrouble(Event event) {
    return event instanceof ErrorEvent
        || (event instanceof RequestEvent hop && NetworkEntry.wentWrong(hop))
        || (event instanceof SocketEvent socket && socket.kind() == SocketEvent.Kind.FAILED);
  }

  /** Empty for an event that is never surplus. */
  private static String repeatKey(Event event) {
    if (event instanceof ConsoleEvent line) {
      return line.level() + withoutValues(line.text());
    } else if (event instanceof ErrorEvent error) {
      return error.kind() + withoutValues(error.error().headline());
    } else if (event instanceof RequestEvent hop) {
      Facts.GraphQl call = hop.facts().graphQl();
      return hop.request().method()
          + hop.status()
          + isTrouble(hop)
          + (call == null ? "" : call.operation())
          + withoutValues(hop.request().url());
    } else if (event instanceof SocketEvent socket) {
      return socket.kind() + socket.url() + withoutValues(socket.text());
    } else if (event instanceof StreamEvent message) {
      return message.url() + withoutValues(message.name() + " " + message.data());
    }
    return "";
  }

  /** The start of a text with {@code #} for each word that holds a digit. */
  private static String withoutValues(String text) {
    StringBuilder kept = new StringBuilder();
    int next = 0;
    while (next < text.length() && kept.length() < REPEAT_KEY_LENGTH) {
      int start = next;
      boolean digit = false;
      while (next < text.length() && Character.isLetterOrDigit(text.charAt(next))) {
        digit |= Character.isDigit(text.charAt(next++));
      }
      next = Math.max(next, start + 1);
      kept.append(digit ? "#" : text.substring(start, Math.min(next, start + REPEAT_KEY_LENGTH)));
    }
    return kept.toString();
  }
}
