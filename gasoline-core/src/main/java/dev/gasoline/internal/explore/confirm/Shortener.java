package dev.gasoline.internal.explore.confirm;

import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.plan.Step;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Cuts a route down to the fewest moves that still show a symptom. */
final class Shortener {
  private static final int MAX_TRIES = 20;

  private Shortener() {}

  /** Drops halves, then quarters and so on down to single moves. The last move always stays. */
  static Route shorten(Route route, Predicate<Route> shows) {
    Route best = route;
    Set<Route> tried = new HashSet<>();
    for (int chunk = Integer.highestOneBit(Math.max(1, route.size() - 1)); chunk >= 1; chunk /= 2) {
      int from = 0;
      while (from + chunk < best.size() && tried.size() < MAX_TRIES) {
        Route shorter = best.without(from, from + chunk);
        if (isWorthTrying(best, from, from + chunk)
            && shorter.opensAt(0)
            && tried.add(shorter)
            && shows.test(shorter)) {
          best = shorter;
        } else {
          from += chunk == 1 || best.size() > 8 ? chunk : 1;
        }
      }
    }
    return best;
  }

  /** A control cannot be used without the move that opens its page. */
  private static boolean isWorthTrying(Route route, int from, int to) {
    return route.opensAt(to)
        || route.moves().get(to).lead() instanceof Step.Wait
        || IntStream.range(from, to).noneMatch(route::opensAt);
  }
}
