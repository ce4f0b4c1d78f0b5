package dev.gasoline.preview;

import dev.gasoline.preview.behavior.Lapse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Replays a lapse on both sides. It holds if every visit shows it, or all but one of twice as many:
 * a busy machine can make any one visit odd.
 */
final class LapseTrial {
  private static final int REPLAYS = 4;
  private static final int REPLAYS_AFTER_A_MISS = 9;

  private static final int MAX_ROUTES = 5;

  /** One visit gives the preview this long, in case the effect has only become slow. */
  private static final Duration LONG_GRACE = Duration.ofSeconds(2);

  /**
   * How a trial ended.
   *
   * @param lapse as the worst of the visits showed it
   * @param hits how many of the visits showed it, with the one that raised the suspicion
   * @param pictured the visits whose screenshots stand for all
   */
  record Result(
      Lapse lapse,
      Route route,
      boolean holds,
      int hits,
      int visits,
      Pair<Replayer.Visit> pictured) {}

  private final Replayer replayer;
  private final Function<Pair<Replayer.Visit>, Optional<Lapse>> detect;

  /** {@code detect} looks for the lapse in one round of visits. */
  LapseTrial(Replayer replayer, Function<Pair<Replayer.Visit>, Optional<Lapse>> detect) {
    this.replayer = replayer;
    this.detect = detect;
  }

  /** Empty if no route shows it again. */
  Optional<Result> hold(List<Route> routes) {
    List<Route> tried = routes.stream().limit(MAX_ROUTES).toList();
    return tried.stream()
        .filter(this::shows)
        .findFirst()
        .map(route -> Shortener.shorten(route, this::shows))
        .or(() -> tried.stream().reduce((shorter, longer) -> longer).filter(this::showsOnRetry))
        .map(this::confirm);
  }

  /** Whether the preview got to the last step of any route. If not, its silence says nothing. */
  boolean couldRepeat(List<Route> routes) {
    return routes.stream()
        .limit(MAX_ROUTES)
        .anyMatch(
            route -> {
              Replayer.Visit visit = round(route, Umpire.GRACE, 0).get(Side.PREVIEW);
              return visit.whole()
                  || visit.looks().stream().anyMatch(scene -> scene.control().isPresent());
            });
  }

  private Result confirm(Route route) {
    List<Lapse> seen = new ArrayList<>();
    int needed = REPLAYS;
    int replays = 0;
    while (seen.size() < needed) {
      boolean last = seen.size() == needed - 1;
      Optional<Lapse> again =
          detect.apply(last ? round(route, LONG_GRACE, 0) : round(route, Umpire.GRACE, replays));
      replays++;
      if (again.isPresent()) {
        seen.add(again.get());
      } else if (last || needed == REPLAYS_AFTER_A_MISS) {
        break;
      } else {
        needed = REPLAYS_AFTER_A_MISS;
      }
    }
    boolean holds = seen.size() == needed;
    // Polling or a clock can make a dead control look half alive.
    Lapse worst = Collections.min(seen, Comparator.comparing(Lapse::severity));
    Duration pictured = holds && !shows(route) ? LONG_GRACE : Umpire.GRACE;
    return new Result(worst, route, holds, seen.size() + 1, replays + 1, round(route, pictured, 0));
  }

  private boolean shows(Route route) {
    return detect.apply(round(route, Umpire.GRACE, 0)).isPresent();
  }

  private boolean showsOnRetry(Route route) {
    return detect.apply(round(route, Umpire.GRACE, 1)).isPresent();
  }

  private Pair<Replayer.Visit> round(Route route, Duration grace, int number) {
    return replayer.visit(
        new Replayer.Script(route, false, false, grace), EnumSet.allOf(Side.class), number);
  }
}
