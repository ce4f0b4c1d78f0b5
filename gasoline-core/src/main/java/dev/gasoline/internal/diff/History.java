package dev.gasoline.internal.diff;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.diff.Trail.Mark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A trail, sorted by tab, for asking what came before each of many events. */
final class History {
  /** Actions, errors and requests are stamped by different clocks. */
  private static final long CLOCK_SLACK_MS = 250;

  private record TabId(String session, String tab) {
    TabId(Stamp at) {
      this(at.session(), at.tab());
    }
  }

  /** A tab's marks, and for each of its documents the index of the mark that arrives there. */
  private record Past(List<Mark> marks, Map<Long, Integer> arrivals) {}

  private final Map<TabId, Past> tabs = new HashMap<>();

  History(List<Mark> marks) {
    for (Mark mark : marks) {
      Past past =
          tabs.computeIfAbsent(
              new TabId(mark.stamp()), first -> new Past(new ArrayList<>(), new HashMap<>()));
      int index = past.marks.size();
      long navigation = mark.stamp().navigation();
      if (mark.arrives()
          && navigation > 0
          && (index == 0 || past.marks.get(index - 1).stamp().navigation() < navigation)) {
        past.arrivals.put(navigation, index);
      }
      past.marks.add(mark);
    }
  }

  List<Mark> inTabOf(Stamp at) {
    Past past = tabs.get(new TabId(at));
    return past == null ? List.of() : past.marks;
  }

  /** The last use of a control on an event's page before the event. */
  Optional<Mark> causeOf(Event event) {
    List<Mark> before = before(event);
    for (int i = before.size() - 1; i >= 0 && !before.get(i).arrives(); i--) {
      if (before.get(i).move().usesControl()) {
        return Optional.of(before.get(i));
      }
    }
    return Optional.empty();
  }

  /** The marks of an event's tab that came before it. */
  List<Mark> before(Event event) {
    Stamp at = event.stamp();
    Past past = tabs.get(new TabId(at));
    if (past == null) {
      return List.of();
    }
    // A document's own request begins before the tab gets there.
    int arrival = past.arrivals.getOrDefault(at.navigation(), -1);
    int last = recordedBefore(past.marks, at) - 1;
    while (last > arrival && !couldHaveLedTo(past.marks.get(last).stamp(), at)) {
      last--;
    }
    return past.marks.subList(0, Math.max(arrival, last) + 1);
  }

  private static boolean couldHaveLedTo(Stamp mark, Stamp at) {
    return mark.time() <= at.time() + CLOCK_SLACK_MS
        && (at.navigation() == 0 || mark.navigation() <= at.navigation());
  }

  private static int recordedBefore(List<Mark> marks, Stamp at) {
    int low = 0;
    int high = marks.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (marks.get(middle).stamp().sequence() < at.sequence()) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
