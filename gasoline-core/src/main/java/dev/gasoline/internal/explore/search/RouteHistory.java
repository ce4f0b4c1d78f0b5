package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.ControlWords;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a flow got to where it is, in each of the forms that a replay may need. */
public final class RouteHistory {
  private static final int MAX_SET_UP = 16;

  /**
   * The ways to repeat one move.
   *
   * @param through each ends with the move
   * @param landing for a move that led to another page, the ways to open that page directly, if
   *     anyone could
   * @param onPage its page's URL, then every move since the flow came to that page
   * @param flow every move since the contexts were new
   * @param pageOpenedAt when the page that it was made on was opened, in epoch milliseconds
   */
  public record Ways(
      ScreenRoutes through,
      @Nullable ScreenRoutes landing,
      Route onPage,
      Route flow,
      long pageOpenedAt) {}

  private ScreenRoutes routes =
      new ScreenRoutes(Route.EMPTY, Route.EMPTY, Route.EMPTY, Route.EMPTY);
  private Route onPage = Route.EMPTY;
  private Route flow = Route.EMPTY;
  private Route setUp = Route.EMPTY;
  private Route lastChange = Route.EMPTY;
  private long pageOpenedAt;
  private @Nullable Pair<Step> consent;

  /** The pages that have been seen since the app's state last changed. */
  private final Set<String> seenInThisState = new HashSet<>();

  ScreenRoutes routes() {
    return routes;
  }

  /** The present screen can also be reached this way, which is no longer. */
  void prefer(ScreenRoutes shorter) {
    routes = shorter;
  }

  /** The next move can also be made after these, which begin on the first page. */
  void preferFromStart(Route other) {
    if (other.size() < routes.viaStart().size()) {
      routes = new ScreenRoutes(routes.direct(), routes.lastChange(), routes.setUp(), other);
    }
  }

  /** The next move is on a record that these moves create. */
  void dependOn(Route creation) {
    if (!routes.direct().moves().contains(creation.last())) {
      routes = routes.withDirect(creation.merged(routes.direct()));
    }
  }

  /** The latest value of each field that was filled in since the flow came to the present page. */
  Map<Control, String> enteredOn(Side side) {
    return onPage.stepsOn(side).stream()
        .flatMap(step -> step instanceof Step.Use use ? use.entries().stream() : Stream.empty())
        .collect(Collectors.toMap(Step.Entry::field, Step.Entry::value, (earlier, later) -> later));
  }

  /** The direct route that a move would end. */
  Route directThrough(Pair<Step> move) {
    return move.lead() instanceof Step.Open ? Route.of(move) : routes.direct().then(move);
  }

  /** Takes a move in. {@code landing} opens the page that it led to, if that can be done. */
  Ways moved(
      Pair<Step> move,
      long began,
      boolean changedState,
      @Nullable Pair<Step> landing,
      String page) {
    boolean opens = move.lead() instanceof Step.Open;
    ScreenRoutes through =
        new ScreenRoutes(
            directThrough(move),
            lastChange,
            setUp,
            opens ? Route.of(move) : routes.viaStart().then(move));
    if (changedState
        && !(move.lead() instanceof Step.Use use && ControlWords.consents(use.control()))) {
      setUp = setUp.size() < MAX_SET_UP ? setUp.merged(through.direct()) : setUp;
      lastChange = through.direct();
      seenInThisState.clear();
    }
    seenInThisState.add(page);
    flow = flow.then(move);
    ScreenRoutes landed =
        landing == null
            ? null
            : new ScreenRoutes(Route.of(landing), lastChange, setUp, through.viaStart());
    onPage = opens ? Route.of(move) : onPage.then(move);
    Ways ways = new Ways(through, landed, onPage, flow, opens ? began : pageOpenedAt);
    onPage = landed == null ? onPage : landed.direct();
    routes = landed == null ? through : landed;
    if (move.lead() instanceof Step.Use use && ControlWords.consents(use.control())) {
      consent = move;
    } else if (consent != null && (opens || landed != null)) {
      // A fresh context meets the banner on whichever page it opens first.
      routes =
          new ScreenRoutes(
              routes.direct().then(consent),
              routes.lastChange(),
              routes.setUp(),
              opens ? routes.viaStart().then(consent) : routes.viaStart());
    }
    pageOpenedAt = opens || landed != null ? began : pageOpenedAt;
    return ways;
  }

  /** Whether a page may look different now from when it was last seen. */
  boolean mayHaveChanged(String page) {
    return setUp.size() > 0 && !seenInThisState.contains(page);
  }
}
