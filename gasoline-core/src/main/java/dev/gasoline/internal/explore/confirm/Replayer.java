package dev.gasoline.internal.explore.confirm;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.Visit;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.View;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replays routes in fresh contexts. Each round visits both sides, so that their servers get the
 * same writes, and is kept for every suspect on that route.
 */
final class Replayer {
  /** How the two visits of a round are made. */
  enum Mode {
    TOGETHER,
    /**
     * One after the other, in an order that alternates, so that a drift in the machine's load
     * favours neither.
     */
    IN_TURN,
    /** The baseline first. Then the preview makes the baseline's steps, and gets its replies. */
    WITH_BASELINES_REPLIES
  }

  /**
   * What to replay.
   *
   * @param audit whether to check accessibility at the end
   * @param borrow whether a side also tries the moves that only the other side was seen to have
   */
  record Script(Route route, Mode mode, boolean audit, boolean borrow) {}

  /** A round, with pictures if it showed what was looked for. */
  record PicturedRound(Pair<Replay> visits, Pair<View> views) {}

  /** The check's time is up. */
  static final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private record Numbered(Script script, int number) {}

  private final Workers workers;
  private final CheckSetup setup;
  private final Sites sites;
  private final SearchLog log;
  private final Instant deadline;
  private final Instant halfway;
  private final ReplayOutages outages;
  private final Map<Numbered, Pair<Replay>> rounds = new HashMap<>();
  private final Map<Script, Pair<Replay>> patientRounds = new HashMap<>();

  Replayer(Workers workers, CheckSetup setup, Sites sites, SearchLog log, Instant deadline) {
    this.workers = workers;
    this.setup = setup;
    this.sites = sites;
    this.log = log;
    this.deadline = deadline;
    halfway = deadline.minus(Duration.between(setup.clock().instant(), deadline).dividedBy(2));
    outages = new ReplayOutages(setup, sites, log);
  }

  /** The round with this number, which is made if it has not been yet. */
  Pair<Replay> round(Script script, int number) {
    Numbered key = new Numbered(script, number);
    Pair<Replay> round = rounds.get(key);
    if (round == null) {
      round = pictured(script, number, Duration.ZERO, visits -> Optional.empty()).visits();
      rounds.put(key, round);
    }
    return round;
  }

  /** Makes rounds side by side that are likely to be asked for, unless they write or are timed. */
  void prepare(Stream<Script> scripts, int roundsEach) {
    if (workers.count() > 1) {
      workers.spread(
          scripts
              .distinct()
              .filter(script -> script.mode() == Mode.TOGETHER)
              .filter(script -> script.route().moves().stream().noneMatch(log::mayWrite))
              .flatMap(
                  script -> IntStream.range(0, roundsEach).mapToObj(n -> new Numbered(script, n)))
              .filter(round -> !rounds.containsKey(round))
              .map(this::making)
              .toList());
    }
  }

  private Consumer<Workers.Worker> making(Numbered round) {
    return browser ->
        rounds.put(
            round, pictured(browser, round, Duration.ZERO, visits -> Optional.empty()).visits());
  }

  /** The second half of the time is kept for the rounds that decide the verdict. */
  boolean hasTimeToSpare() {
    return setup.clock().instant().isBefore(halfway);
  }

  /** Whether someone with a fresh copy of the app could make a route. */
  boolean isSelfContained(Route route) {
    return log.ownRecords.isSelfContained(route);
  }

  /**
   * A new round, in which the preview gets more time for its last step.
   *
   * @param regions what to mark in the pictures, or empty for no pictures
   */
  PicturedRound pictured(
      Script script,
      int number,
      Duration grace,
      Function<Pair<Replay>, Optional<Pair<List<Span>>>> regions) {
    PicturedRound round =
        workers.call(browser -> pictured(browser, new Numbered(script, number), grace, regions));
    if (!grace.isZero()) {
      patientRounds.put(script, round.visits());
    }
    return round;
  }

  /** The latest round of a script in which the preview got more time. */
  Optional<Pair<Replay>> withGrace(Script script) {
    return Optional.ofNullable(patientRounds.get(script));
  }

  private PicturedRound pictured(
      Workers.Worker browser,
      Numbered round,
      Duration grace,
      Function<Pair<Replay>, Optional<Pair<List<Span>>>> regions) {
    Route route = round.script().route();
    for (int tries = 1; ; tries++) {
      setup.resetServers(setup.starts().sides());
      Pair<Visit> open = browser.open(setup.starts());
      try {
        Pair<Replay> visits = play(browser, round.script(), round.number(), grace, open);
        if (!outages.mayHaveSpoilt(browser, route, visits, tries)) {
          Pair<View> views =
              regions
                  .apply(visits)
                  .map(marked -> viewsOf(browser, route, open, visits, marked))
                  .orElse(Pair.none());
          return new PicturedRound(visits, views);
        }
      } finally {
        browser.close(open);
      }
    }
  }

  private Pair<View> viewsOf(
      Workers.Worker browser,
      Route route,
      Pair<Visit> open,
      Pair<Replay> visits,
      Pair<List<Span>> marked) {
    Pair<View> views =
        browser.onEach(
            open,
            (side, visit) ->
                visits.get(side).events().pages().findAny().isEmpty()
                    ? null
                    : visit.view(marked.on(side).orElse(List.of())));
    return new Pair<>(log.afterLostWrite(route.last()).orElse(views.baseline()), views.preview());
  }

  /** What a side has shown in all the rounds so far. */
  Stream<Snapshot> seenOn(Side side) {
    return rounds.entrySet().stream()
        .filter(round -> round.getKey().script().mode() != Mode.WITH_BASELINES_REPLIES)
        .flatMap(round -> round.getValue().on(side).stream())
        .map(Replay::events);
  }

  /** The preview's scripts and markup at the end of a route, if it can be walked and they read. */
  Optional<String> codeAfter(Route route) {
    return workers.call(browser -> codeAfter(browser, route));
  }

  private Optional<String> codeAfter(Workers.Worker browser, Route route) {
    setup.resetServers(Set.of(Side.PREVIEW));
    try (Visit visit = browser.open(setup.starts().only(Set.of(Side.PREVIEW))).lead()) {
      Replay replay =
          play(
              new Script(route, Mode.TOGETHER, false, false),
              Side.PREVIEW,
              visit,
              Duration.ZERO,
              new ArrayList<>());
      return replay.whole()
              && replay
                  .events()
                  .events(RequestEvent.class)
                  .noneMatch(hop -> hop.loadsPage() && hop.failed())
          ? visit.code()
          : Optional.empty();
    }
  }

  private Pair<Replay> play(
      Workers.Worker browser, Script script, int number, Duration grace, Pair<Visit> open) {
    open.values().forEach(visit -> log.replay());
    List<Observation> ofBaseline = new ArrayList<>();
    Function<Side, @Nullable Replay> play =
        side ->
            open.on(side)
                .map(
                    visit ->
                        play(
                            script,
                            side,
                            visit,
                            grace,
                            side == Side.BASELINE ? ofBaseline : new ArrayList<>()))
                .orElse(null);
    if (script.mode() == Mode.TOGETHER) {
      return browser.onEach(open, (side, visit) -> play.apply(side));
    } else if (script.mode() == Mode.IN_TURN && number % 2 == 1) {
      Replay preview = play.apply(Side.PREVIEW);
      return new Pair<>(play.apply(Side.BASELINE), preview);
    }
    Replay baseline = play.apply(Side.BASELINE);
    if (script.mode() == Mode.WITH_BASELINES_REPLIES) {
      open.get(Side.PREVIEW)
          .answerWith(ofBaseline.stream().flatMap(seen -> seen.replies().stream()).toList());
    }
    return new Pair<>(baseline, play.apply(Side.PREVIEW));
  }

  private Replay play(
      Script script, Side side, Visit visit, Duration grace, List<Observation> steps) {
    Digest events = new Digest();
    Map<Pair<Step>, Snapshot> windows = new HashMap<>();
    Pair<Step> cause = Pair.none();
    boolean inStep = true;
    List<Observation> looks = List.of();
    List<Pair<Step>> moves = script.route().moves();
    for (int i = 0; i < moves.size(); i++) {
      if (setup.clock().instant().isAfter(deadline)) {
        throw new OutOfTime();
      }
      Pair<Step> move =
          script.mode() == Mode.WITH_BASELINES_REPLIES
              ? onBothSides(moves.get(i), Side.BASELINE)
              : moves.get(i);
      inStep |= move.lead() instanceof Step.Open;
      boolean borrows = !move.has(side) && script.borrow() && inStep;
      Step step = (borrows ? onBothSides(move, side.other()) : move).on(side).orElse(null);
      if (step == null) {
        inStep &= !borrows;
        continue;
      }
      if (side == Side.BASELINE && log.afterLostWrite(move).isPresent()) {
        // Each replay would leave one more record on the baseline alone.
        return new Replay(events.snapshot(), false, List.of(), windows);
      }
      Observation seen = visit.perform(step);
      steps.add(seen);
      if (i == moves.size() - 1) {
        boolean waits = side == Side.PREVIEW && seen.wasMade() && !grace.isZero();
        looks =
            waits
                ? List.of(seen, seen.extendedBy(visit.perform(new Step.Wait(grace.toMillis()))))
                : List.of(seen);
        seen = looks.get(looks.size() - 1);
      }
      inStep &= seen.wasMade();
      Snapshot window = seen.events();
      Optional<Long> spoiltAt = Writes.spoiltAt(window, sites);
      Snapshot comparable = spoiltAt.map(moment -> Writes.before(window, moment)).orElse(window);
      events.add(comparable);
      cause = move.lead() instanceof Step.Wait ? cause : move;
      windows.merge(cause, comparable, (earlier, later) -> Digest.merge(List.of(earlier, later)));
      if (!seen.wasMade() && (move.has(side) || !Obstacle.ABSENT.equals(seen.obstacle()))) {
        return new Replay(events.snapshot(), false, looks, windows);
      } else if (spoiltAt.isPresent()) {
        return new Replay(events.snapshot(), i == moves.size() - 1, List.of(), windows);
      }
    }
    // A side that does not have the page has no violation on it.
    boolean audits =
        script.audit() && !steps.isEmpty() && steps.get(steps.size() - 1).url().startsWith("http");
    Optional<Snapshot> audit = audits ? visit.audit() : Optional.of(Snapshot.EMPTY);
    audit.ifPresent(events::add);
    return new Replay(events.snapshot(), audit.isPresent(), looks, windows);
  }

  /**
   * One side's step, as each side would make it. A side is not sent to an address that may change
   * something there.
   */
  private Pair<Step> onBothSides(Pair<Step> move, Side from) {
    if (!(move.get(from) instanceof Step.Open open)) {
      return Pair.of(side -> move.get(from));
    }
    String url = Urls.origin(setup.starts().get(from)) + open.path();
    return setup
        .starts()
        .map(
            (side, start) ->
                side == from
                    ? open
                    : Optional.of(sites.pathOn(start, url))
                        .filter(setup::mayOpen)
                        .map(Step.Open::new)
                        .orElse(null));
  }
}
