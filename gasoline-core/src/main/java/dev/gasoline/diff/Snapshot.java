package dev.gasoline.diff;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Metric;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A digest of what happened in a window of time. It keeps one redacted event for each thing that
 * was seen, not keys, so that an old snapshot is judged by today's rules.
 *
 * @param takenAt epoch milliseconds
 * @param sightings each distinct thing that happened
 * @param loads the vitals and weight of each document
 */
public record Snapshot(long takenAt, List<Sighting> sightings, List<PageLoad> loads) {

  /** Nothing happened. */
  public static final Snapshot EMPTY = new Snapshot(0, List.of(), List.of());

  /** Copies the lists. */
  public Snapshot {
    sightings = List.copyOf(sightings);
    loads = List.copyOf(loads);
  }

  /** The first event of each sighting of this type. */
  public <E extends Event> Stream<E> events(Class<E> type) {
    return sightings.stream().map(Sighting::event).filter(type::isInstance).map(type::cast);
  }

  /** The URLs of the pages that anything happened on. */
  public Stream<String> pages() {
    return events(Event.class)
        .filter(event -> !(event instanceof GapEvent))
        .map(event -> event.stamp().page())
        .filter(url -> url.startsWith("http"))
        .distinct();
  }

  /** The same without some events: this very snapshot, if it has none of them. */
  public Snapshot without(Predicate<Event> unwanted) {
    List<Sighting> kept = sightings.stream().filter(seen -> !unwanted.test(seen.event())).toList();
    return kept.size() == sightings.size() ? this : new Snapshot(takenAt, kept, loads);
  }

  /**
   * One thing that happened, however often.
   *
   * @param event its first occurrence
   * @param count how often it occurred
   * @param durations for a call to an API, how many milliseconds the first 30 took
   */
  public record Sighting(Event event, long count, List<Double> durations) {

    /** Copies the list. */
    public Sighting {
      durations = List.copyOf(durations);
    }
  }

  /**
   * One document's measures.
   *
   * @param id tells documents apart when windows are merged
   * @param url where it was loaded from
   * @param vitals the last value of each metric
   * @param bytes what it loaded before the first action, decompressed; 0 if that was not seen
   */
  public record PageLoad(String id, String url, Map<Metric, Double> vitals, long bytes) {

    /** Copies the map. */
    public PageLoad {
      vitals = Collections.unmodifiableMap(new TreeMap<>(vitals));
    }
  }
}
