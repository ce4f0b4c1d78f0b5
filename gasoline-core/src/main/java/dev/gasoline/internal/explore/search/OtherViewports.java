package dev.gasoline.internal.explore.search;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.plan.Step;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** After exploring, looks at the layout of known screens in the other window sizes. */
final class OtherViewports {
  /** Besides the first screen of each page. */
  private static final int MAX_FURTHER_SCREENS = 6;

  private final Search search;
  private final Route resizing;
  private final Deque<Route> waiting = new ArrayDeque<>();

  OtherViewports(Search search) {
    this.search = search;
    List<Viewport> all = search.setup.viewports();
    resizing =
        new Route(
            all.stream()
                .skip(1)
                .map(size -> Pair.<Step>of(side -> new Step.Resize(size)))
                .toList());
  }

  void look() {
    Set<Pair<Step>> changing =
        search.log.moves().stream()
            .filter(move -> move.changedState() || move.wasBlocked())
            .map(LoggedMove::move)
            .filter(move -> move.lead() instanceof Step.Use)
            .collect(toSet());
    Function<List<Screen>, Stream<Route>> routesTo =
        screens ->
            screens.stream()
                .filter(screen -> screen.sides.size() == 2 && resizing.size() > 0)
                .map(screen -> screen.routes.direct())
                .filter(route -> Collections.disjoint(route.moves(), changing))
                .distinct();
    routesTo.apply(search.frontier.firstScreens()).forEach(waiting::add);
    routesTo
        .apply(search.frontier.screens())
        .filter(route -> !waiting.contains(route))
        .sorted(Comparator.comparingInt(Route::size))
        .limit(MAX_FURTHER_SCREENS)
        .toList()
        .forEach(waiting::add);
    search.workers.spread(
        Collections.nCopies(Math.min(waiting.size(), search.workers.count()), this::follow));
  }

  private void follow(Workers.Worker browser) {
    while (!waiting.isEmpty() && search.inTime()) {
      try (Walk walk = new Walk(browser, search, Walk.Kind.LOOKING)) {
        do {
          Optional.ofNullable(waiting.poll()).ifPresent(route -> follow(walk, route));
        } while (!waiting.isEmpty()
            && search.inTime()
            && !walk.isOver()
            && !walk.divergence.isDividedForGood());
      }
    }
  }

  private void follow(Walk walk, Route route) {
    search.log.replay();
    try {
      for (Pair<Step> move : route.then(resizing).moves()) {
        if (move.sides().size() < 2 || !walk.make(move).sides().isEmpty() || walk.isOver()) {
          return;
        }
      }
    } catch (BrowserException e) {
      waiting.add(route);
      throw e;
    }
  }
}
