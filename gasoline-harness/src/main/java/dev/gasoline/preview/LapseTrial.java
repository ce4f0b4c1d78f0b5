package dev.gasoline.preview;

import dev.gasoline.preview.behavior.Lapse;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Replays a lapse on both sides. It holds only if every visit shows it. */
final class LapseTrial {
  /** With the visit that raised the suspicion. */
  static final int VISITS = 5;

  private static final int MAX_ROUTES = 5;

  /** One visit gives the preview this long, in case the effect has only become slow. */
  private static final Duration LONG_GRACE = Duration.ofSeconds(2);

  /**
   * How a trial ended.
   *
   * @param lapse as the worst of the visits showed it
   * @param hits how many visits in a row showed it
   */
  record Result(Lapse lapse, Route route, int hits, Pair<Replayer.Visit> first) {}

  private final Replayer replayer;
  private final Function<Pair<Replayer.Visit>, Optional<Lapse>> detect;

  /** {@code detect} looks for the lapse in one round of visits. */
  LapseTrial(Replayer replayer, Function<Pair<Replayer.Visit>, Optional<Lapse>> detect) {
    this.replayer = replayer;
    this.detect = detect;
  }

  /** Empty if no route shows it again. */
  Optional<Result> hold(List<Route> routes) {
    return routes.stream()
        .limit(MAX_ROUTES)
        .filter(this::shows)
        .findFirst()
        .map(route -> confirm(Shortener.shorten(route, this::shows)));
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
    Pair<Replayer.Visit> first = round(route, Umpire.GRACE, 0);
    Lapse worst = detect.apply(first).orElseThrow();
    int hits = 2;
    for (; hits < VISITS; hits++) {
      Optional<Lapse> again =
          detect.apply(
              hits == VISITS - 1
                  ? round(route, LONG_GRACE, 0)
                  : round(route, Umpire.GRACE, hits - 1));
      if (again.isEmpty()) {
        break;
      }
      // Polling or a clock can make a dead control look half alive.
      worst = again.get().severity().compareTo(worst.severity()) < 0 ? again.get() : worst;
    }
    return new Result(worst, route, hits, first);
  }

  private boolean shows(Route route) {
    return detect.apply(round(route, Umpire.GRACE, 0)).isPresent();
  }

  private Pair<Replayer.Visit> round(Route route, Duration grace, int number) {
    return replayer.visit(
        new Replayer.Script(route, false, false, grace), EnumSet.allOf(Side.class), number);
  }
}
