package dev.gasoline.internal.explore.confirm;

import static java.util.Objects.requireNonNull;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.diff.Endpoints;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one procedure for every suspect: find a route that shows it, shorten that, and count fresh
 * rounds until the {@link ReplayCount} decides. Rounds that chose among routes do not count, since
 * they were picked for showing it.
 */
final class Confirmer {
  /** Lower numbers are the rounds that choose and shorten a route. */
  private static final int FIRST_SAMPLE = 2;

  /** So many rounds of its first route are worth making before a suspect's turn. */
  static final int ROUNDS_AHEAD = 2;

  private static final int MAX_UNFAIR = 3;
  private static final int LEAST_TRIES = 2;
  private static final Step LINGER = new Step.Wait(1000);

  /** The deciding round gives the preview this long, in case it has only become slow. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** What one round says. A visit that could not be made counts for neither side. */
  private enum Outcome {
    HIT,
    MISS,
    ON_OTHER_SIDE,
    /** The other side could not make the steps. */
    HIT_UNMATCHED,
    MISS_UNMATCHED,
    /** The suspect's own side could not. */
    NOT_MADE
  }

  private final Replayer replayer;
  private final CheckSetup setup;
  private final Suspect suspect;
  private final Side side;

  /** Whether both sides have shown an error with the suspect's words. */
  private final boolean readsLikeAnOldError;

  /** An earlier look at the baseline, beside which a later one shows noise. */
  private @Nullable Replay firstLook;

  /** False once the other side is known not to be able to make the steps. */
  private boolean hasOtherSide;

  /**
   * {@code firstLook} is what the search saw on the baseline, if nothing of ours can have changed
   * that since.
   */
  Confirmer(
      Replayer replayer,
      CheckSetup setup,
      Suspect suspect,
      boolean readsLikeAnOldError,
      @Nullable Replay firstLook) {
    this.replayer = replayer;
    this.setup = setup;
    this.suspect = suspect;
    this.readsLikeAnOldError = readsLikeAnOldError;
    this.firstLook = firstLook;
    side = suspect.side();
    hasOtherSide = setup.starts().has(Side.BASELINE);
  }

  /** Empty for a difference or a time that turns out to be noise. */
  Optional<SymptomState> confirm(Predicate<Route> isWorthWalking) {
    Map<Route, Outcome> tried = new LinkedHashMap<>();
    List<Route> selfContained =
        suspect.routes().stream().filter(replayer::isSelfContained).toList();
    for (Route route : selfContained.isEmpty() ? suspect.routes() : selfContained) {
      if (!tried.containsValue(Outcome.HIT)
          && !(tried.containsValue(Outcome.HIT_UNMATCHED) && wasUsedUp())
          && !tried.containsValue(Outcome.ON_OTHER_SIDE)
          && isWorthWalking.test(route)) {
        tried.put(route, outcomeOf(route, 0));
      }
    }
    boolean hitAtOnce = tried.size() == 1 && tried.containsValue(Outcome.HIT);
    boolean wasRetried = tried.size() < LEAST_TRIES && tried.containsValue(Outcome.MISS);
    if (wasRetried) {
      tried.replaceAll((route, first) -> outcomeOf(route, 1));
    }
    Function<Outcome, Optional<Route>> firstWith =
        wanted -> tried.keySet().stream().filter(route -> tried.get(route) == wanted).findFirst();
    Optional<Route> showing =
        firstWith.apply(Outcome.HIT).or(() -> firstWith.apply(Outcome.HIT_UNMATCHED));
    if (tried.containsValue(Outcome.ON_OTHER_SIDE)) {
      return existing(firstWith.apply(Outcome.ON_OTHER_SIDE).orElseThrow());
    } else if (showing.isEmpty()) {
      return notShownAgain(tried.values());
    }
    Route found = showing.get();
    Outcome outcome = requireNonNull(tried.get(found));
    boolean isSteady =
        side == Side.PREVIEW
            && suspect.kind() != Suspect.Kind.TIMING
            && (found.size() <= 2 || outcomeOf(found, 1) == outcome);
    // What comes and goes would lose steps by chance.
    Route shortest =
        isSteady
            ? Shortener.shorten(
                found,
                route ->
                    replayer.hasTimeToSpare()
                        && replayer.isSelfContained(route)
                        && outcomeOf(route, 0) == outcome)
            : found;
    if (!setup.hasBaseline()) {
      return Optional.of(
          ruling(Status.UNCOMPARED, shortest, null)
              .pictured(pictured(shortest, FIRST_SAMPLE, false).views()));
    }
    hasOtherSide &= !(outcome == Outcome.HIT_UNMATCHED && wasUsedUp());
    if (firstLook == null) {
      // A look at the baseline serves only if it had what the difference is about.
      int showed = outcomeOf(shortest, 0) == outcome ? 0 : 1;
      firstLook =
          replayer
              .round(suspect.script(shortest), showed)
              .on(side.other())
              .filter(Replay::whole)
              .orElse(null);
    }
    // A round that picked the route does not count. The one that showed it to be steady came later.
    boolean isKept = shortest.equals(found) && side == Side.PREVIEW;
    boolean isFirst = hitAtOnce && (isSteady || suspect.kind() == Suspect.Kind.TIMING);
    boolean wasRepeated = isSteady && found.size() > 2 && !wasRetried;
    return sample(shortest, !isKept ? 0 : (isFirst ? 1 : 0) + (wasRepeated ? 1 : 0));
  }

  private Optional<SymptomState> notShownAgain(Collection<Outcome> outcomes) {
    // A difference needs both sides.
    boolean untested =
        outcomes.stream()
            .allMatch(
                outcome ->
                    outcome == Outcome.NOT_MADE
                        || (outcome == Outcome.MISS_UNMATCHED
                            && suspect.isDifference()
                            && !wasUsedUp()));
    if (untested
        && canFailTheCheck()
        && (suspect.isDifference() || suspect.origin().made().contains(side))) {
      Side unable = outcomes.contains(Outcome.MISS_UNMATCHED) ? Side.BASELINE : Side.PREVIEW;
      return Optional.of(
          SymptomState.unreplayed(
              suspect, Status.UNCOMPARED, "The " + unable + " could not repeat the steps."));
    }
    return suspect.kind() != Suspect.Kind.EVENT
        ? Optional.empty()
        : Optional.of(
            SymptomState.unreplayed(
                suspect,
                setup.hasBaseline() ? Status.INTERMITTENT : Status.UNCOMPARED,
                "Seen once on the " + side + ", and not in the replays."));
  }

  /** {@code hits} is how many rounds the route has had already, all of which showed the suspect. */
  private Optional<SymptomState> sample(Route first, int hits) {
    Route route = first;
    ReplayCount tally = new ReplayCount(suspect.kind() == Suspect.Kind.TIMING, hasOtherSide);
    // An old error that comes and goes has a chance at every step to look new a few times in a row.
    if (!readsLikeAnOldError) {
      tally.startWith(
          hits, suspect.kind() == Suspect.Kind.EVENT && suspect.origin().made().size() == 2);
    }
    List<Outcome> unfair = new ArrayList<>();
    List<Pair<Replay>> counted = new ArrayList<>();
    Pair<View> views = Pair.none();
    boolean patient = false;
    for (int number = FIRST_SAMPLE; !tally.isDecided(); number++) {
      patient |= tally.isOneHitAway();
      Replayer.PicturedRound round =
          patient
              ? pictured(route, number, suspect.isDifference() && !hasOutlastedAGrace(route))
              : new Replayer.PicturedRound(
                  replayer.round(suspect.script(route), number), Pair.none());
      Outcome outcome = outcomeOf(round.visits(), firstLook);
      switch (outcome) {
        case HIT -> tally.hit();
        case MISS -> tally.miss();
        case ON_OTHER_SIDE -> tally.noise();
        case HIT_UNMATCHED, MISS_UNMATCHED, NOT_MADE -> unfair.add(outcome);
      }
      if (outcome == Outcome.ON_OTHER_SIDE && !suspect.isDifference()) {
        return existing(route);
      } else if (unfair.size() == MAX_UNFAIR) {
        return unrepeatable(route, unfair);
      } else if (outcome == Outcome.HIT || outcome == Outcome.MISS) {
        counted.add(round.visits());
        firstLook =
            firstLook == null && outcome == Outcome.HIT ? round.visits().baseline() : firstLook;
        views = round.views().sides().isEmpty() ? views : round.views();
      }
      // What comes just as the page falls quiet, such as a socket's close, is seen only by luck.
      if (outcome == Outcome.MISS
          && suspect.kind() == Suspect.Kind.EVENT
          && suspect.symptom().mayComeLate()
          && route.equals(route.withoutLastWaits())) {
        route = route.then(Pair.of(each -> LINGER));
      }
    }
    if (!tally.isConfirmed()) {
      boolean isWorthListing =
          suspect.kind() == Suspect.Kind.EVENT
              || (suspect.isDifference() && tally.hits() > 0 && !tally.sawNoise());
      return isWorthListing
          ? Optional.of(ruling(Status.INTERMITTENT, route, confidence(tally)))
          : Optional.empty();
    }
    SymptomState confirmed =
        ruling(side == Side.PREVIEW ? Status.NEW : Status.FIXED, route, confidence(tally))
            .pictured(views);
    return suspect.kind() == Suspect.Kind.EVENT
        ? Optional.of(confirmed)
        : asSampled(counted).map(confirmed::showing);
  }

  /** A time is worded from all samples. A difference is worded as in its pictures. */
  private Optional<Symptom> asSampled(List<Pair<Replay>> rounds) {
    Pair<Replay> evidence =
        suspect.isDifference()
            ? rounds.get(rounds.size() - 1)
            : rounds
                .get(0)
                .map(
                    (each, first) ->
                        Replay.pooled(rounds.stream().map(round -> round.get(each)).toList()));
    return sightingIn(evidence).map(Suspect.Sighting::symptom);
  }

  private String confidence(ReplayCount tally) {
    String seen = tally.hits() + " of " + tally.rounds() + " replays";
    if (!hasOtherSide) {
      return "Seen in "
          + seen
          + " on the preview, and not in "
          + (setup.stored() == null
              ? "the baseline, where the step could be made only once."
              : "the stored baseline.");
    }
    return switch (suspect.kind()) {
      case EVENT ->
          "Seen in " + seen + " on the " + side + ", and in none on the " + side.other() + ".";
      case DIFFERENCE -> "The sides differed in this way in " + seen + ".";
      case DIFFERENCE_ON_EQUAL_DATA ->
          "The sides have other data. Given the baseline's replies, the preview differed in this way in "
              + seen
              + ".";
      case TIMING -> "The preview was slower in " + seen + ", made in turn.";
    };
  }

  private Optional<SymptomState> existing(Route route) {
    return suspect.kind() == Suspect.Kind.EVENT
        ? Optional.of(
            ruling(Status.EXISTING, route, "A replay showed it on the " + side.other() + " too."))
        : Optional.empty();
  }

  private Optional<SymptomState> unrepeatable(Route route, List<Outcome> rounds) {
    if (rounds.contains(Outcome.HIT_UNMATCHED) && hasOtherSide && wasUsedUp()) {
      hasOtherSide = false;
      return sample(route, 0);
    } else if (suspect.kind() == Suspect.Kind.TIMING) {
      return Optional.empty();
    } else if (rounds.contains(Outcome.MISS_UNMATCHED) && !suspect.isDifference()) {
      return Optional.of(
          ruling(
              Status.INTERMITTENT, route, "It did not show in every replay on the " + side + "."));
    }
    Side unable = rounds.contains(Outcome.NOT_MADE) ? side : side.other();
    return Optional.of(
        ruling(Status.UNCOMPARED, route, "The " + unable + " could not repeat the steps."));
  }

  /** A step that worked on the baseline may have used itself up there, as closing a ticket does. */
  private boolean wasUsedUp() {
    return side == Side.PREVIEW
        && suspect.origin().seen().on(Side.BASELINE).filter(Observation::wrote).isPresent();
  }

  private boolean canFailTheCheck() {
    return setup.hasBaseline() && side == Side.PREVIEW && suspect.kind() != Suspect.Kind.TIMING;
  }

  private Outcome outcomeOf(Route route, int number) {
    return outcomeOf(replayer.round(suspect.script(route), number), null);
  }

  private Outcome outcomeOf(Pair<Replay> round, @Nullable Replay earlier) {
    Replay own = round.get(side);
    Replay other = round.on(side.other()).orElse(null);
    if (other != null && showsItToo(other, own, earlier)) {
      return Outcome.ON_OTHER_SIDE;
    }
    boolean matched = !hasOtherSide || (other != null && other.whole());
    if (sightingIn(round).isPresent()) {
      return matched ? Outcome.HIT : Outcome.HIT_UNMATCHED;
    }
    return !couldHaveShownIt(own)
        ? Outcome.NOT_MADE
        : matched ? Outcome.MISS : Outcome.MISS_UNMATCHED;
  }

  private boolean showsItToo(Replay other, Replay own, @Nullable Replay earlier) {
    return switch (suspect.kind()) {
      case EVENT -> suspect.detection().in(other, own).isPresent();
      case TIMING -> other.whole() && own.whole() && suspect.detection().in(other, own).isPresent();
      case DIFFERENCE, DIFFERENCE_ON_EQUAL_DATA ->
          other.whole() && earlier != null && suspect.detection().in(other, earlier).isPresent();
    };
  }

  private Optional<Suspect.Sighting> sightingIn(Pair<Replay> round) {
    Replay other = round.on(side.other()).filter(Replay::whole).orElse(null);
    boolean comparable =
        other != null
            || suspect.kind() == Suspect.Kind.EVENT
            || setup.stored() != null
            || wasUsedUp();
    return comparable ? suspect.detection().in(round.get(side), other) : Optional.empty();
  }

  /**
   * Whether a visit got to the last step's control, or made the failing call anyway, as a poll
   * does.
   */
  private boolean couldHaveShownIt(Replay visit) {
    Function<RequestEvent, String> callOf = hop -> Endpoints.keyWithAction(hop, setup.sites());
    return visit.whole()
        || (suspect.isDifference()
            && visit.looks().stream().anyMatch(seen -> seen.control().isPresent()))
        || (suspect.symptom().event() instanceof RequestEvent failed
            && visit
                .events()
                .events(RequestEvent.class)
                .map(callOf)
                .anyMatch(callOf.apply(failed)::equals));
  }

  /** Suspects on one route share the round in which the preview got more time. */
  private boolean hasOutlastedAGrace(Route route) {
    return replayer.withGrace(suspect.script(route)).flatMap(this::sightingIn).isPresent();
  }

  private Replayer.PicturedRound pictured(Route route, int number, boolean withGrace) {
    return replayer.pictured(
        suspect.script(route),
        number,
        withGrace ? GRACE : Duration.ZERO,
        round -> sightingIn(round).map(Suspect.Sighting::regions));
  }

  private SymptomState ruling(Status status, Route route, @Nullable String confidence) {
    return new SymptomState(
        suspect.symptom(),
        status,
        suspect.origin(),
        side,
        suspect.traces(),
        route,
        confidence,
        Pair.none());
  }
}
