package dev.gasoline.internal.diff;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.diff.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The open window of events of each tab. Wherever a method takes a session or a tab, null stands
 * for all of them. Thread-safe.
 */
public final class Windows {
  static final int MAX_TABS = 32;
  private static final int MAX_FORGOTTEN = 1000;

  /** An empty tab stands for the events of a session that name none. */
  private record Key(String session, String tab) {
    boolean isIn(@Nullable String wantedSession, @Nullable String wantedTab) {
      return (wantedSession == null || session.isEmpty() || session.equals(wantedSession))
          && (wantedTab == null || tab.isEmpty() || tab.equals(wantedTab));
    }
  }

  private static final class Tab {
    final Digest digest = new Digest();
    final TrailRecorder tracker = new TrailRecorder();
    long began;
    boolean touched;
    boolean scripted;
    @Nullable Window captured;

    void add(Event event) {
      digest.add(event);
      tracker.add(event);
      // A gap may hide a navigation or an action.
      touched |=
          event instanceof NavigationEvent
              || event instanceof ActionEvent
              || event instanceof GapEvent;
    }

    Window open() {
      List<Trail.Mark> marks = tracker.marks();
      return new Window(
          digest.snapshot(),
          new Trail(marks),
          marks.stream().filter(mark -> mark.stamp().sequence() > began).toList());
    }

    /** A script that only read the page has not acted on it. */
    Window latest() {
      Window open = open();
      boolean acted = touched || (scripted && open.snapshot().pages().findAny().isPresent());
      return captured == null || acted ? open : captured;
    }

    Window cut(long sequence) {
      Window ended = open();
      var unused = digest.cut();
      began = sequence;
      touched = false;
      scripted = false;
      captured = ended;
      return ended;
    }
  }

  /** Moves by itself, so that a test's snapshots and an agent's captures leave each other alone. */
  private final Digest everything = new Digest();

  /** What snapshots have taken and no check of a test has seen, so that none hides an error. */
  private final Digest unchecked = new Digest();

  /** The tab that has been quiet longest comes first. */
  private final Map<Key, Tab> tabs = new LinkedHashMap<>();

  private final Set<Key> forgotten = new LinkedHashSet<>();
  private long sequence;

  /** Takes in a recorded event. One that names no tab reaches every window of its session. */
  public synchronized void add(Event event) {
    everything.add(event);
    Stamp stamp = event.stamp();
    sequence = Math.max(sequence, stamp.sequence());
    Key key = new Key(stamp.session(), stamp.tab());
    Tab own = requireNonNullElseGet(tabs.remove(key), () -> begin(key));
    if (key.tab().isEmpty()) {
      tabs.forEach(
          (other, tab) -> {
            if (key.session().isEmpty() || key.session().equals(other.session())) {
              tab.add(event);
            }
          });
    }
    own.add(event);
    tabs.put(key, own);
    if (tabs.size() > MAX_TABS) {
      Key quietest = tabs.keySet().iterator().next();
      tabs.remove(quietest);
      forgotten.add(quietest);
      if (forgotten.size() > MAX_FORGOTTEN) {
        forgotten.remove(forgotten.iterator().next());
      }
    }
  }

  /** A new window starts with the events that named no tab since the last capture. */
  private Tab begin(Key key) {
    Tab tab = new Tab();
    Stream.of(new Key(key.session(), ""), new Key("", ""))
        .flatMap(loose -> Stream.ofNullable(tabs.get(loose)))
        .findFirst()
        .ifPresent(loose -> tab.digest.add(loose.digest.snapshot()));
    if (forgotten.remove(key)) {
      tab.add(gap(key));
    }
    return tab;
  }

  private static GapEvent gap(Key key) {
    return new GapEvent(
        new Stamp(0, 0, key.session(), key.tab(), 0, "", Stamp.Source.PAGE, null),
        "more than " + MAX_TABS + " tabs were in use, and the quietest was forgotten");
  }

  /** Notes that an agent's script is about to run in a tab. */
  public synchronized void script(String session, String tab) {
    Tab known = tabs.get(new Key(session, tab));
    if (known != null) {
      known.scripted = true;
      known.tracker.script(sequence);
    }
  }

  /** The open window, which stays open. */
  public synchronized Window peek(@Nullable String session, @Nullable String tab) {
    return read(session, tab, Tab::open);
  }

  /**
   * The last capture if the tab has neither navigated nor been acted on since, else the open
   * window.
   */
  public synchronized Window latest(@Nullable String session, @Nullable String tab) {
    return read(session, tab, Tab::latest);
  }

  /** Ends the open window, starts the next, and returns the one that ended. */
  public synchronized Window capture(@Nullable String session, @Nullable String tab) {
    Window ended = peek(session, tab);
    tabs.forEach(
        (key, one) -> {
          if (key.isIn(session, tab)) {
            var unused = one.cut(sequence);
          }
        });
    forgotten.removeIf(key -> key.isIn(session, tab));
    return ended;
  }

  /** Forgets every tab's window and last capture. How each tab got to its page is kept. */
  public synchronized void clear() {
    var unused = capture(null, null);
    tabs.values().forEach(tab -> tab.captured = null);
  }

  /** Everything since the last call of this method, in every tab. It moves no tab's own window. */
  public Snapshot cutAll() {
    Snapshot ended = everything.cut();
    unchecked.add(ended);
    return ended;
  }

  /** Everything since the last call of this method, also what {@link #cutAll} has returned. */
  public Snapshot cutUnchecked() {
    var unused = cutAll();
    return unchecked.cut();
  }

  private Window read(@Nullable String session, @Nullable String tab, Function<Tab, Window> view) {
    List<Key> keys = tabs.keySet().stream().filter(key -> key.isIn(session, tab)).toList();
    List<Window> parts = new ArrayList<>();
    for (Key key : keys) {
      // What names no tab is in the other windows already.
      boolean shared =
          key.tab().isEmpty()
              && keys.stream()
                  .anyMatch(
                      other ->
                          !other.equals(key)
                              && (key.session().isEmpty()
                                  || other.session().equals(key.session())));
      if (!shared) {
        parts.add(view.apply(requireNonNull(tabs.get(key))));
      }
    }
    forgotten.stream()
        .filter(key -> key.isIn(session, tab))
        .limit(1)
        .map(
            key ->
                new Snapshot(0, List.of(new Snapshot.Sighting(gap(key), 1, List.of())), List.of()))
        .forEach(lost -> parts.add(new Window(lost, Trail.NONE, List.of())));
    return Window.merge(parts);
  }
}
