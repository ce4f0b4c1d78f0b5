package dev.gasoline.explore.search;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.browser.Viewport;
import dev.gasoline.explore.page.Observation;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.side.Setup;
import dev.gasoline.explore.side.Sides;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * After exploring, goes over known ground for what one step does not show: saved values, and layout
 * in other windows.
 */
final class SecondLooks {
  private static final int MAX_SAVES = 10;

  /** Besides the first screen of each page. */
  private static final int MAX_FURTHER_SCREENS = 6;

  private final Sides app;
  private final Setup setup;
  private final SearchLog log;
  private final BooleanSupplier inTime;

  SecondLooks(Sides app, Setup setup, SearchLog log, BooleanSupplier inTime) {
    this.app = app;
    this.setup = setup;
    this.log = log;
    this.inTime = inTime;
  }

  /** Sends each form that saved something once more, and then loads its page again. */
  void reloadAfterSaves() {
    Set<String> forms = new HashSet<>();
    List<LoggedMove> saves =
        log.moves().stream()
            .filter(
                move ->
                    move.compared() != null
                        && move.made().size() == 2
                        && isSave(move.seen().get(Side.BASELINE)))
            .filter(
                move ->
                    forms.add(
                        move.seen().lead().before().name()
                            + ((Step.Use) move.move().lead()).control().identity()))
            .limit(MAX_SAVES)
            .toList();
    for (LoggedMove save : saves) {
      if (inTime.getAsBoolean()) {
        try (Walk walk = new Walk(app, setup, log, null)) {
          if (follow(walk, save.ways().through().direct())) {
            Pair<Step> toTheRecord =
                log.moves()
                    .get(log.moves().size() - 1)
                    .seen()
                    .map((side, seen) -> linkToWhatWasTyped(seen));
            if (toTheRecord.sides().size() == 2) {
              walk.make(toTheRecord);
            }
            walk.make(
                save.seen().map((side, seen) -> new Step.Open(Urls.path(seen.before().url()))));
          }
        }
      }
    }
  }

  /** A list shows only some fields of a new record, and links to all of them. */
  private @Nullable Step linkToWhatWasTyped(Observation seen) {
    return seen.after().content().items().stream()
        .filter(
            item ->
                item.isLink()
                    && Urls.origin(item.target()).equals(Urls.origin(seen.url()))
                    && seen.typed().keySet().stream().anyMatch(item.text()::contains))
        .map(item -> Urls.path(item.target()))
        .filter(setup::mayOpen)
        .findFirst()
        .map(Step.Open::new)
        .orElse(null);
  }

  private static boolean isSave(Observation seen) {
    return seen.step() instanceof Step.Use use
        && use.gesture() == Gesture.USE
        && seen.control().filter(control -> !control.fields().isEmpty()).isPresent()
        && seen.changedState();
  }

  /** Looks at screens in each of the other window sizes. */
  void resize(List<Screen> screens) {
    List<Viewport> others = setup.viewports().subList(1, setup.viewports().size());
    Set<Pair<Step>> changing =
        log.moves().stream()
            .filter(move -> move.changedState() || move.wasBlocked())
            .map(LoggedMove::move)
            .filter(move -> move.lead() instanceof Step.Use)
            .collect(toSet());
    List<Route> routes =
        screens.stream()
            .filter(screen -> screen.sides.size() == 2 && !others.isEmpty())
            .map(screen -> screen.routes.direct())
            .filter(route -> Collections.disjoint(route.moves(), changing))
            .distinct()
            .toList();
    Stream<Route> further =
        routes.stream()
            .filter(route -> route.size() > 1)
            .sorted(Comparator.comparingInt(Route::size))
            .limit(MAX_FURTHER_SCREENS);
    Walk walk = null;
    for (Route route :
        Stream.concat(routes.stream().filter(route -> route.size() == 1), further).toList()) {
      if (walk != null && (walk.isOver() || walk.divergence.isDividedForGood())) {
        walk.close();
        walk = null;
      }
      if (inTime.getAsBoolean()) {
        walk = walk == null ? new Walk(app, setup, log, null) : walk;
        Route resized =
            new Route(
                others.stream().map(size -> Pair.<Step>of(side -> new Step.Resize(size))).toList());
        follow(walk, route.then(resized));
      }
    }
    if (walk != null) {
      walk.close();
    }
  }

  /** Says whether both sides got to the end. */
  private boolean follow(Walk walk, Route route) {
    log.replay();
    return route.moves().stream()
        .allMatch(
            move ->
                move.sides().size() == 2 && walk.make(move).sides().isEmpty() && !walk.isOver());
  }
}
