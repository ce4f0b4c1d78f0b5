package dev.gasoline.preview;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Endpoints;
import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.stats.Stats;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays a suspect until its rates on the two sides tell whether the change caused it. */
final class Trial {
  /** Five visits that all show it, against five that do not, are the fewest that reach this. */
  private static final double ALPHA = 0.01;

  private static final int MAX_VISITS = 12;
  private static final int VISITS_WITHOUT_BASELINE = 5;
  private static final int MAX_UNFAIR = 3;
  private static final int SHORT = 6;
  private static final Step LINGER = new Step.Wait(1000);

  /** What does not show again in this many replays is too rare to judge. */
  private static final int MISSES = 3;

  /** A fix decides nothing, so it is looked for less hard. */
  private static final int ROUTES_TO_A_FIX = 2;

  private final Replayer replayer;
  private final Setup setup;
  private final Suspect suspect;
  private final Route sharedFlow;
  private final Predicate<Replayer.Visit> detect;
  private final Side side;

  /**
   * @param sharedFlow goes through the suspect's flow, and on to the last suspect of that flow
   * @param detect looks for the suspect's symptom in a visit
   */
  Trial(
      Replayer replayer,
      Setup setup,
      Suspect suspect,
      Route sharedFlow,
      Predicate<Replayer.Visit> detect) {
    this.replayer = replayer;
    this.setup = setup;
    this.suspect = suspect;
    this.sharedFlow = sharedFlow;
    this.detect = detect;
    side = suspect.side();
  }

  Ruling hold() {
    List<Route> routes = suspect.origin().routesTo(suspect.symptom());
    Optional<Route> showing =
        routes.stream()
            .limit(side == Side.PREVIEW ? routes.size() : ROUTES_TO_A_FIX)
            .filter(route -> isWorthWalking(route) && shows(route))
            .findFirst();
    if (showing.isEmpty() && side == Side.BASELINE) {
      return Ruling.unreplayed(
          suspect, Status.INTERMITTENT, "Seen once on the baseline, and not in a replay.");
    }
    if (showing.isEmpty()
        && setup.hasBaseline()
        && suspect.origin().made().contains(side)
        && routes.stream().noneMatch(route -> couldHaveShownIt(ownSide(route, 0)))) {
      return Ruling.unreplayed(
          suspect, Status.UNCOMPARED, "The preview could not repeat the steps.");
    }
    if (showing.isEmpty() && setup.starts().has(Side.BASELINE) && routes.size() >= MISSES) {
      return Ruling.unreplayed(
          suspect, Status.INTERMITTENT, "Seen once on the preview, and not in the replays.");
    }
    Route found = showing.orElse(suspect.origin().likelyRouteTo(suspect.symptom()));
    Route shortest =
        showing.isPresent() && side == Side.PREVIEW && isSteady(found)
            ? Shortener.shorten(found, this::shows)
            : found;
    if (!setup.hasBaseline()) {
      return ruling(
          Status.UNCOMPARED,
          shortest,
          showing.isPresent() ? null : "It did not show again in a replay.");
    }
    if (!setup.starts().has(Side.BASELINE)) {
      return everyTime(shortest, "the stored baseline");
    }
    // The baseline may need a move that the preview can do without.
    return Stream.concat(
            Stream.of(shortest, found),
            routes.stream().dropWhile(route -> !route.equals(found)).filter(this::shows))
        .distinct()
        .filter(route -> otherSide(route, 0).whole() || detect.test(otherSide(route, 0)))
        .findFirst()
        .map(this::compareRates)
        .orElseGet(() -> unrepeatable(shortest));
  }

  /** A call that the page makes without the step, such as a poll, is tested without it too. */
  private boolean couldHaveShownIt(Replayer.Visit visit) {
    return visit.whole()
        || (suspect.symptom().event() instanceof RequestEvent failed
            && visit
                .snapshot()
                .events(RequestEvent.class)
                .anyMatch(hop -> callOf(hop).equals(callOf(failed))));
  }

  private String callOf(RequestEvent hop) {
    return Endpoints.key(hop, setup.sites()) + " " + QueryAction.queryOf(hop.request().url());
  }

  /**
   * Most of what no short route shows is an old error that comes and goes. So a long flow is first
   * replayed once for all of its suspects, and on both sides.
   */
  private boolean isWorthWalking(Route route) {
    if (route.size() <= SHORT
        || !route.beginsWith(suspect.origin().ways().flow())
        || !(suspect.symptom().event() instanceof ErrorEvent
            || suspect.symptom().rule() == Rule.FAILED_REQUEST)) {
      return true;
    }
    Pair<Replayer.Visit> round =
        replayer.visit(suspect.script(sharedFlow), EnumSet.allOf(Side.class), 0);
    return detect.test(round.get(side)) && round.on(side.other()).filter(detect).isEmpty();
  }

  /** A step that worked on the baseline may have used itself up there, as closing a ticket does. */
  private Ruling unrepeatable(Route route) {
    boolean usedUp =
        side == Side.PREVIEW
            && suspect.origin().made().contains(Side.BASELINE)
            && Writes.wentThrough(suspect.origin().windows().get(Side.BASELINE), setup.sites());
    if (usedUp) {
      return everyTime(route, "the baseline, where the step could be made only once");
    }
    return comesAndGoes(route)
        ? ruling(Status.INTERMITTENT, route, "It did not show in every replay on the " + side + ".")
        : ruling(Status.UNCOMPARED, route, "The " + side.other() + " could not repeat the steps.");
  }

  /** A replay without the symptom counts only if the steps did not wear out after the first. */
  private boolean comesAndGoes(Route route) {
    return IntStream.range(0, VISITS_WITHOUT_BASELINE - 1)
        .mapToObj(number -> ownSide(route, number))
        .anyMatch(visit -> !detect.test(visit) && (visit.whole() || !ownSide(route, 0).whole()));
  }

  private Ruling compareRates(Route route) {
    // The visit that raised the suspicion is the first of each side.
    int hits = 1;
    int visits = 1;
    int unfair = 0;
    while (true) {
      Pair<Replayer.Visit> round =
          replayer.visit(suspect.script(route), EnumSet.allOf(Side.class), visits - 1 + unfair);
      if (detect.test(round.get(side.other()))) {
        return ruling(
            Status.EXISTING, route, "A replay showed it on the " + side.other() + " too.");
      }
      if (round.get(side.other()).whole()) {
        visits++;
        if (detect.test(round.get(side))) {
          hits++;
        } else if (mayHaveLeftTooSoon(route)) {
          return compareRates(lingering(route));
        }
      } else if (++unfair == MAX_UNFAIR) {
        return unrepeatable(route);
      }
      double p = Stats.fisherGreater(hits, visits, 0, visits);
      boolean hopeless =
          (hits == 1 && visits > MISSES)
              || Stats.fisherGreater(hits + MAX_VISITS - visits, MAX_VISITS, 0, MAX_VISITS) > ALPHA;
      if (p <= ALPHA || hopeless) {
        String rates =
            String.format(
                Locale.ROOT,
                "Seen in %d of %d visits to the %s and 0 of %d to the %s (Fisher's exact test, p = %.3f).",
                hits,
                visits,
                side,
                visits,
                side.other(),
                p);
        return ruling(
            p > ALPHA ? Status.INTERMITTENT : side == Side.PREVIEW ? Status.NEW : Status.FIXED,
            route,
            rates);
      }
    }
  }

  /** What comes just as the page falls quiet, such as a socket's close, is seen only by luck. */
  private boolean mayHaveLeftTooSoon(Route route) {
    return side == Side.PREVIEW
        && suspect.symptom().mayComeLate()
        && !(route.moves().get(route.size() - 1).lead() instanceof Step.Wait);
  }

  private static Route lingering(Route route) {
    return route.then(Pair.of(each -> LINGER));
  }

  /** Where the baseline cannot be sampled, only what shows every time counts as new. */
  private Ruling everyTime(Route route, String baseline) {
    return everyTime(route, baseline, VISITS_WITHOUT_BASELINE);
  }

  private Ruling everyTime(Route route, String baseline, int needed) {
    int hits = 1;
    int visits = 1;
    while (hits == visits && visits < needed) {
      hits += detect.test(ownSide(route, visits++ - 1)) ? 1 : 0;
    }
    if (hits < visits && mayHaveLeftTooSoon(route)) {
      // A second chance must not let through much more of what comes and goes.
      return everyTime(lingering(route), baseline, 2 * needed);
    }
    return ruling(
        hits == visits ? Status.NEW : Status.INTERMITTENT,
        route,
        "Seen in "
            + hits
            + " of "
            + visits
            + " visits to the preview, and not in "
            + baseline
            + ".");
  }

  /** What comes and goes would drop steps by chance. */
  private boolean isSteady(Route route) {
    return route.size() <= 2 || detect.test(ownSide(route, 1));
  }

  private boolean shows(Route route) {
    return detect.test(ownSide(route, 0));
  }

  private Replayer.Visit ownSide(Route route, int number) {
    return replayer.visit(suspect.script(route), Set.of(side), number).get(side);
  }

  private Replayer.Visit otherSide(Route route, int number) {
    return replayer.visit(suspect.script(route), Set.of(side.other()), number).get(side.other());
  }

  private Ruling ruling(Status status, Route route, @Nullable String confidence) {
    Pair<View> views =
        replayer
            .visit(suspect.script(route), EnumSet.allOf(Side.class), 0)
            .map((each, visit) -> visit.view());
    return new Ruling(suspect.symptom(), status, suspect.origin(), side, route, confidence, views);
  }
}
