package dev.gasoline.internal.explore.confirm;

import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.plan.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * One side's visit along a route.
 *
 * @param events all that was captured, up to a blocked write
 * @param whole whether it got to the end, so that its silence counts
 * @param looks its last step, if it got there; on the preview, perhaps a bit later too
 * @param windows what each move caused, up to the next one that is not a wait
 */
record Replay(
    Snapshot events, boolean whole, List<Observation> looks, Map<Pair<Step>, Snapshot> windows) {
  /** A step of the search, as if it were a replay. */
  static Replay of(Observation seen) {
    return new Replay(seen.events(), true, List.of(seen), Map.of());
  }

  /** The events of all these visits, with the last step of the one that took the median time. */
  static Replay pooled(List<Replay> visits) {
    List<Replay> byTime =
        visits.stream()
            .sorted(
                Comparator.comparingLong(
                    visit -> visit.looks.stream().mapToLong(Observation::busyMillis).sum()))
            .toList();
    return new Replay(
        Digest.merge(visits.stream().map(Replay::events).toList()),
        true,
        byTime.get(visits.size() / 2).looks,
        Map.of());
  }
}
