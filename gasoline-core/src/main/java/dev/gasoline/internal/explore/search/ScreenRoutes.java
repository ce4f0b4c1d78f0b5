package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.plan.Step;
import java.util.stream.Stream;

/**
 * The ways known to lead to a screen.
 *
 * @param direct a page's URL, then the moves that brought the screen up
 * @param lastChange the latest earlier moves that changed the app's state, such as a save
 * @param setUp all such moves, such as those that filled a cart
 * @param viaStart by clicks alone, for an app whose URLs cannot be opened directly
 */
public record ScreenRoutes(Route direct, Route lastChange, Route setUp, Route viaStart) {
  private static final int MAX_SINGLE_CHANGES = 3;

  public ScreenRoutes then(Pair<Step> move) {
    return new ScreenRoutes(direct.then(move), lastChange, setUp, viaStart.then(move));
  }

  ScreenRoutes withDirect(Route other) {
    return new ScreenRoutes(other, lastChange, setUp, viaStart);
  }

  public Route afterLastChange() {
    return direct.moves().containsAll(lastChange.moves()) ? direct : lastChange.merged(direct);
  }

  public Route withState() {
    return setUp.merged(setUp.moves().containsAll(lastChange.moves()) ? direct : afterLastChange());
  }

  /** The first few changes, each alone before the direct route. */
  Stream<Route> afterOneChange() {
    return setUp.byPage().stream()
        .filter(change -> !direct.moves().containsAll(change.moves()))
        .limit(MAX_SINGLE_CHANGES)
        .map(change -> change.merged(direct));
  }
}
