package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.Event;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Occurrences;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** One page of a list, within the call's limit and size, with what was left out and a cursor. */
public final class ListReply {
  private final StoreRead reading;
  private final String key;
  private final ObjectNode fields = Json.object();

  /** A reply whose entries go under this key. */
  public ListReply(StoreRead reading, String key) {
    this.reading = reading;
    this.key = key;
  }

  /** Adds a field, which comes before the entries. */
  public ListReply with(String name, Object value) {
    fields.set(name, Json.tree(value));
    return this;
  }

  /** Counts the events from before a page load or a hot update, and says so if that is all. */
  public ListReply countOutdated(List<? extends Event> events) {
    Documents documents = reading.documents();
    long outdated = events.stream().filter(documents::isOutdated).count();
    if (outdated > 0) {
      fields.put("from_earlier_documents", outdated);
    }
    if (outdated > 0 && outdated == events.size()) {
      reading.note(
          events.stream().allMatch(event -> documents.isEarlier(event.stamp()))
              ? "All of these are from before the last page load; the present document has none."
              : "All of these are from before a hot update. To prove a fix, repeat the steps or"
                  + " refresh, and read again.");
    }
    return this;
  }

  /** Lists events, with repeats grouped unless the detail is full. */
  public <E extends Event> Reply events(
      List<E> events, Order order, BiFunction<E, Occurrences, ?> entry) {
    ListOrder<E> rows = new ListOrder<>(reading, events, order);
    countOutdated(events);
    ObjectNode circumstances = reading.circumstances();
    Object rest = rest(circumstances);
    List<ListOrder.Row<E>> remaining = rows.remaining();
    Function<Stream<ListOrder.Row<E>>, ArrayNode> fit =
        some ->
            ReplyBudget.fit(
                reading.call(),
                rest,
                some.limit(reading.limit()).map(row -> entry.apply(row.event(), row.tally())));
    ArrayNode entries = fit.apply(remaining.stream());
    boolean gaveAllAskedFor =
        entries.size() == remaining.size()
            || (entries.size() == reading.limit()
                && reading.call().find(ListParams.LIMIT).isPresent());
    if (!gaveAllAskedFor && rows.canFold()) {
      entries = fit.apply(rows.folded());
    }
    List<ListOrder.Row<E>> left = remaining.subList(entries.size(), remaining.size());
    return reply(
        rows.inReadingOrder(entries),
        events.size(),
        left.stream().mapToLong(row -> row.tally().count()).sum(),
        left.isEmpty() ? List.of() : remaining.get(entries.size() - 1).position(),
        circumstances);
  }

  /** Lists finished entries in the order given. */
  public Reply entries(List<?> all) {
    return entries(all, all.size(), reading.limit());
  }

  /**
   * Lists finished entries in the order given.
   *
   * @param known the first entries, at least up to the end of this page
   * @param total how many there are in all
   * @param limit how many a page may have
   */
  public Reply entries(List<?> known, int total, int limit) {
    int start = Math.min(offset(), known.size());
    long seen = known.subList(0, start).toString().hashCode();
    if (!reading.isFirstPage() && seen != reading.bookmark().position().get(1)) {
      reading.note("The list has changed since its last page, so entries may repeat or be missed.");
    }
    ObjectNode circumstances = reading.circumstances();
    ArrayNode entries =
        ReplyBudget.fit(
            reading.call(), rest(circumstances), known.stream().skip(start).limit(limit));
    int end = start + entries.size();
    return reply(
        entries,
        total,
        entries.isEmpty() ? 0 : total - end,
        List.of((long) end, (long) known.subList(0, end).toString().hashCode(), 0L, 0L),
        circumstances);
  }

  /** How many finished entries the earlier pages had. */
  public int offset() {
    return reading.isFirstPage() ? 0 : Math.max(0, reading.bookmark().position().get(0).intValue());
  }

  /** All that shares the reply with the entries. */
  private Object rest(ObjectNode circumstances) {
    return List.of(fields, circumstances, reading.bookmark().at(List.of()));
  }

  private Reply reply(
      ArrayNode entries, int total, long leftOut, List<Long> end, ObjectNode circumstances) {
    ObjectNode json = Json.object().setAll(fields);
    json.set(key, entries);
    json.put("count", entries.size()).put("total", total).put("truncated", leftOut > 0);
    if (leftOut > 0) {
      json.put("cursor", reading.bookmark().at(end));
    }
    reading.omit("left_out", leftOut);
    if (!reading.omitted().isEmpty()) {
      json.set("omitted", Json.tree(reading.omitted()));
    }
    return Reply.fromPage(json.setAll(circumstances));
  }

  /** How a list of events is ordered. Its first page always has the newest. */
  public enum Order {
    /** Errors and failures, then the rest; each newest first. */
    TROUBLE_FIRST,
    /** Each page as it happened; later pages go further back. */
    AS_IT_HAPPENED
  }
}
