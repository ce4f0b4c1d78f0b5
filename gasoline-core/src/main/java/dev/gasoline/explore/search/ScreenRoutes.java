package dev.gasoline.explore.search;

import dev.gasoline.explore.page.Pair;
import dev.gasoline.plan.Step;
import java.util.List;
import java.util.stream.Stream;

/**
 * The ways known to lead to a screen.
 *
 * @param direct its page's URL, then the moves on that page that brought the screen up
 * @param setUp the earlier moves that changed the app's state, such as filling a cart
 * @param viaStart by clicks alone, for an app whose URLs cannot be opened directly
 */
public record ScreenRoutes(Route direct, Route setUp, Route viaStart) {

  public ScreenRoutes then(Pair<Step> move) {
    return new ScreenRoutes(direct.then(move), setUp, viaStart.then(move));
  }

  public Route withState() {
    return setUp.merged(direct);
  }

  /** The cheapest first. */
  public List<Route> all() {
    return Stream.of(direct, withState(), viaStart).distinct().toList();
  }
}
