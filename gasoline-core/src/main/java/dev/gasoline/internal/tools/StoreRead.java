package dev.gasoline.internal.tools;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Entries;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.capture.Detail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * One read of the store. It fixes which events the call is about, counts those that it sets aside,
 * and says whether capture was running. Not thread-safe.
 */
public final class StoreRead {
  private static final int DEFAULT_LIMIT = 100;
  private static final int MAX_GAPS = 3;

  /** Arguments that each page of a list may give anew. */
  private static final Set<String> PER_PAGE =
      Set.of("limit", "max_chars", "cursor", "since_cursor");

  private record Gap(String reason, long timestamp) {}

  private final Call call;
  private final ReadScope scope;
  private final ListCursor bookmark;
  private final long since;
  private final Filter filter;
  private final Noise noise;
  private final Documents documents;
  private final Map<String, Long> omitted = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();

  private StoreRead(Call call, ReadScope scope, ListCursor bookmark) {
    this.call = call;
    this.scope = scope;
    this.bookmark = bookmark;
    since = call.find(ListParams.SINCE).orElse(0L);
    filter = Filter.of(call);
    noise = new Noise(call.workspace());
    documents = new Documents(call.workspace().store(), bookmark.upTo());
  }

  /** Begins a read of the list with this name, or goes on from the call's cursor. */
  public static StoreRead of(Call call, String list) {
    return of(call, list, scope -> 0);
  }

  /** As {@link #of(Call, String)}, with where to begin if the call does not say. */
  public static StoreRead of(Call call, String list, ToLongFunction<ReadScope> checkpoint) {
    Optional<String> cursor = given(call, ListParams.CURSOR);
    if (cursor.isPresent() && !ListCursor.isSinceCursor(cursor.get())) {
      return resume(call, list, ListCursor.parse(cursor.get()));
    }
    ReadScope scope = call.scope();
    long after =
        cursor
            .or(() -> given(call, ListParams.SINCE_CURSOR))
            .map(text -> ListCursor.sequenceOf(text, call.workspace()))
            .orElseGet(
                () -> call.find(ListParams.SINCE).isPresent() ? 0 : checkpoint.applyAsLong(scope));
    Map<String, JsonNode> fixed = new TreeMap<>(call.arguments());
    fixed.keySet().removeAll(PER_PAGE);
    // The rest of a list is about the same tab, whichever is active by then.
    fixed.put(Call.TAB_ID.name(), TextNode.valueOf(requireNonNullElse(scope.tab(), "all")));
    if (scope.session() != null) {
      fixed.put(Call.SESSION_ID.name(), TextNode.valueOf(scope.session()));
    }
    long upTo = call.workspace().store().cursor();
    return new StoreRead(
        call,
        scope,
        new ListCursor(list, ListCursor.runOf(call.workspace()), after, upTo, List.of(), fixed));
  }

  private static Optional<String> given(Call call, Param<String> param) {
    return call.find(param).map(String::strip).filter(text -> !text.isEmpty());
  }

  private static StoreRead resume(Call call, String list, ListCursor bookmark) {
    if (!bookmark.list().equals(list)) {
      throw ToolException.invalid(
          "This cursor goes on with \""
              + Text.clip(bookmark.list(), 40)
              + "\", not with \""
              + list
              + "\".");
    } else if (!bookmark.run().equals(ListCursor.runOf(call.workspace()))) {
      throw ListCursor.expired();
    }
    Map<String, JsonNode> arguments = new HashMap<>(call.arguments());
    arguments.keySet().retainAll(PER_PAGE);
    arguments.putAll(bookmark.arguments());
    Call resumed = call.with(arguments);
    return new StoreRead(
        resumed,
        new ReadScope(resumed.find(Call.SESSION_ID).orElse(null), resumed.tab()),
        bookmark);
  }

  /** The call; after a cursor, with the arguments of the list's first page. */
  public Call call() {
    return call;
  }

  /** The session and tab that are read. */
  public ReadScope scope() {
    return scope;
  }

  /** Where the events are. */
  public CaptureStore store() {
    return call.workspace().store();
  }

  /** How much the entries should show. */
  public Detail detail() {
    return call.get(ListParams.DETAIL);
  }

  /** Which documents the tabs showed when the first page was read. */
  public Documents documents() {
    return documents;
  }

  /** The read covers the events after this sequence number. */
  public long after() {
    return bookmark.after();
  }

  /** The read covers the events up to this sequence number. */
  public long upTo() {
    return bookmark.upTo();
  }

  /** Whether this is a list's first page. */
  public boolean isFirstPage() {
    return bookmark.position().isEmpty();
  }

  /** Whether the call narrows the events by {@code url} or {@code search}. */
  public boolean isFiltered() {
    return !filter.url().isEmpty() || !filter.search().isEmpty();
  }

  /** Whether an event's address holds the call's {@code url}, if it has one. */
  public boolean matchesUrl(Event event) {
    return filter.matchesUrl(event);
  }

  /** Whether a text holds the call's {@code search}, if it has one. */
  public boolean finds(String text) {
    return filter.finds(text);
  }

  /** The events that the call asks for, oldest first. Those that are set aside are counted. */
  public <E extends Event> List<E> select(Entries<E> entries, Predicate<? super E> wanted) {
    return select(entries, wanted, filter);
  }

  /** As {@link #select}, for a mode that searches its own entries and not the events. */
  public List<Event> selectByUrl(List<Event> events) {
    return select(new Entries<>(events, 0), event -> true, new Filter(filter.url(), ""));
  }

  /** The actions and navigations that the call asks for. */
  public List<Event> steps() {
    List<Event> steps = new ArrayList<>(select(store().actions(), action -> true));
    steps.addAll(select(store().pageEvents(), NavigationEvent.class::isInstance));
    return steps;
  }

  private <E extends Event> List<E> select(
      Entries<E> entries, Predicate<? super E> wanted, Filter narrowed) {
    List<E> chosen = new ArrayList<>();
    for (E event : entries.events()) {
      if (!isInPeriod(event.stamp()) || !wanted.test(event) || !narrowed.accepts(event)) {
        continue;
      }
      if (!scope.covers(event.stamp())) {
        omit("other_tabs", 1);
      } else if (noise.hides(event)) {
        omit("noise", 1);
      } else {
        chosen.add(event);
      }
    }
    if (entries.dropped() > 0 && mayHaveLostSome(entries.events())) {
      omit("dropped", entries.dropped());
    }
    return chosen;
  }

  /** Whether {@link #select} would take this event. Nothing is counted. */
  public boolean asksFor(Event event) {
    return isInPeriod(event.stamp()) && filter.accepts(event) && isVisible(event);
  }

  /** Whether an event is in scope and not noise, whatever the call's period and filters. */
  public boolean isVisible(Event event) {
    return event.stamp().sequence() <= upTo() && scope.covers(event.stamp()) && !noise.hides(event);
  }

  /** Whether an event is within the call's {@code since} and cursors. */
  public boolean isInPeriod(Stamp stamp) {
    return stamp.sequence() > after() && stamp.sequence() <= upTo() && stamp.time() >= since;
  }

  /**
   * Buffers drop their oldest, so one that still reaches back before the period lost none of it.
   */
  private boolean mayHaveLostSome(List<? extends Event> kept) {
    Map<Class<?>, Stamp> oldest = new HashMap<>();
    kept.forEach(event -> oldest.putIfAbsent(event.getClass(), event.stamp()));
    return oldest.values().stream()
        .anyMatch(stamp -> stamp.sequence() > after() + 1 && stamp.time() >= since);
  }

  /** Adds a sentence to the reply's {@code note}. */
  public void note(String sentence) {
    notes.add(sentence);
  }

  /** Counts events that the list leaves out, under the reply's {@code omitted}. */
  public void omit(String why, long count) {
    if (count > 0) {
      omitted.merge(why, count, Long::sum);
    }
  }

  /** How many entries a page may have. */
  public int limit() {
    return call.find(ListParams.LIMIT).map(Long::intValue).orElse(DEFAULT_LIMIT);
  }

  ListCursor bookmark() {
    return bookmark;
  }

  Map<String, Long> omitted() {
    return omitted;
  }

  /** What every reply says of capture itself. */
  ObjectNode circumstances() {
    Workspace workspace = call.workspace();
    CaptureState state = CaptureState.of(workspace, scope);
    List<Event> pageEvents = store().pageEvents().events();
    List<Gap> gaps =
        pageEvents.stream()
            .filter(
                event ->
                    event instanceof GapEvent
                        && isInPeriod(event.stamp())
                        && scope.covers(event.stamp()))
            .map(gap -> new Gap(Text.clip(((GapEvent) gap).reason(), 200), gap.stamp().time()))
            .toList();
    List<String> all = new ArrayList<>();
    if (!state.note().isEmpty()) {
      all.add(state.note());
    } else if (call.tab() != null
        && pageEvents.stream().noneMatch(event -> event.stamp().tab().equals(call.tab()))) {
      all.add(
          "No page load is on record in tab \"" + call.tab() + "\". observe tabs lists the tabs.");
    }
    ObjectNode json = Json.object().put("capture", Text.label(state));
    if (!gaps.isEmpty()) {
      json.set("gaps", Json.tree(gaps.subList(Math.max(0, gaps.size() - MAX_GAPS), gaps.size())));
      all.add("Capture had " + Text.count(gaps.size(), "gap") + ", so events may be missing.");
    }
    all.addAll(notes);
    if (!all.isEmpty()) {
      json.put("note", String.join(" ", all));
    }
    json.set("alerts", Alerts.raised(workspace, scope, after()));
    json.put("since_cursor", bookmark.sinceCursor());
    json.putObject("metadata")
        .put("retrieved_at", workspace.clock().millis())
        .put("is_stale", !state.note().isEmpty());
    return json;
  }
}
