package dev.gasoline.preview;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Digest;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Step;
import dev.gasoline.report.View;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays routes in fresh contexts, and remembers each visit for every suspect on that route. */
final class Replayer {

  /**
   * One replay on one side.
   *
   * @param whole whether it got to the end, so that its silence counts
   * @param looks its last step, if that was watched and reached; on the preview, also a bit later
   * @param windows what each move caused, up to the next one that is not a wait
   */
  record Visit(
      Snapshot snapshot,
      boolean whole,
      @Nullable View view,
      List<Scene> looks,
      Map<Pair<Step>, Snapshot> windows) {}

  /**
   * What to replay.
   *
   * @param audit whether to check accessibility at the end
   * @param borrow whether a side also tries the moves that only the other side was seen to have
   * @param grace if the last step's behaviour is to be watched, how long the preview gets for it
   */
  record Script(Route route, boolean audit, boolean borrow, @Nullable Duration grace) {}

  /** The check's time is up. */
  static final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final Stage stage;
  private final Setup setup;
  private final Journal journal;
  private final Instant deadline;
  private final ReplayOutages outages;
  private final Map<Script, Pair<List<Visit>>> visits = new HashMap<>();

  Replayer(Stage stage, Setup setup, Sites sites, Journal journal, Instant deadline) {
    this.stage = stage;
    this.setup = setup;
    this.journal = journal;
    this.deadline = deadline;
    outages = new ReplayOutages(stage, setup, sites, journal);
  }

  /** The visit with this number on each of these sides; those not made yet are made at once. */
  Pair<Visit> visit(Script script, Set<Side> sides, int number) {
    Pair<List<Visit>> made =
        visits
            .computeIfAbsent(
                script, first -> setup.starts().map((side, start) -> new ArrayList<>()))
            .only(sides);
    Pair<Visit> fresh =
        run(
            script,
            made.map((side, list) -> list.size() > number ? null : list).sides(),
            number == 0);
    fresh.sides().forEach(side -> made.get(side).add(fresh.get(side)));
    return made.map((side, list) -> list.get(number));
  }

  /** What a side has shown in all the visits so far that were not for timing. */
  Stream<Snapshot> seenOn(Side side) {
    return visits.values().stream()
        .flatMap(made -> made.on(side).stream())
        .flatMap(List::stream)
        .map(Visit::snapshot);
  }

  /** A new visit with the browser to itself, as timing needs. */
  Visit alone(Route route, Side side, boolean withView) {
    return run(new Script(route, false, false, null), Set.of(side), withView).get(side);
  }

  /** The preview's scripts and markup at the end of a route, if it can be walked and they read. */
  Optional<String> codeAfter(Route route) {
    journal.replay();
    setup.resetServers(Set.of(Side.PREVIEW));
    try (Visitor visitor =
        new Visitor(stage, setup, Side.PREVIEW, setup.starts().get(Side.PREVIEW))) {
      Visit visit = visit(new Script(route, false, false, null), Side.PREVIEW, visitor, false);
      boolean loaded =
          visit
              .snapshot()
              .events(RequestEvent.class)
              .noneMatch(hop -> hop.loadsPage() && hop.failed());
      return visit.whole() && loaded ? visitor.code() : Optional.empty();
    }
  }

  private Pair<Visit> run(Script script, Set<Side> sides, boolean withView) {
    return outages.repeatUntilUp(script.route(), () -> runOnce(script, sides, withView));
  }

  private Pair<Visit> runOnce(Script script, Set<Side> sides, boolean withView) {
    sides.forEach(side -> journal.replay());
    setup.resetServers(sides);
    return stage.onEach(
        setup.starts().only(sides),
        (side, start) -> {
          try (Visitor visitor = new Visitor(stage, setup, side, start)) {
            return visit(script, side, visitor, withView);
          }
        });
  }

  private Visit visit(Script script, Side side, Visitor visitor, boolean withView) {
    Digest seen = new Digest();
    List<Scene> looks = new ArrayList<>();
    Map<Pair<Step>, Snapshot> windows = new HashMap<>();
    boolean whole = play(script, side, visitor, seen, looks, windows);
    return new Visit(
        seen.snapshot(),
        whole,
        withView && visitor.url().startsWith("http") ? visitor.view() : null,
        looks,
        windows);
  }

  private boolean play(
      Script script,
      Side side,
      Visitor visitor,
      Digest seen,
      List<Scene> looks,
      Map<Pair<Step>, Snapshot> windows) {
    Pair<Step> cause = Pair.none();
    boolean inStep = true;
    List<Pair<Step>> moves = script.route().moves();
    for (int i = 0; i < moves.size(); i++) {
      if (Instant.now().isAfter(deadline)) {
        throw new OutOfTime();
      }
      Pair<Step> move = moves.get(i);
      inStep |= move.lead() instanceof Step.Open;
      if (!move.has(side) && !(script.borrow() && inStep)) {
        continue;
      }
      Step step = move.on(side).orElseGet(() -> borrowed(move, side));
      Duration grace = i == moves.size() - 1 ? script.grace() : null;
      Optional<String> problem;
      Snapshot window;
      if (grace == null) {
        problem = visitor.take(step);
        window = visitor.cut();
      } else {
        Scene scene = visitor.play(step);
        looks.add(scene);
        if (side == Side.PREVIEW && scene.problem() == null) {
          scene = visitor.linger(scene, grace);
          looks.add(scene);
        }
        problem = Optional.ofNullable(scene.problem());
        window = scene.events();
      }
      inStep &= problem.isEmpty();
      Optional<Long> spoiltAt = Writes.spoiltAt(window, setup.sites());
      Snapshot comparable = spoiltAt.map(moment -> Writes.before(window, moment)).orElse(window);
      seen.add(comparable);
      if (step instanceof Step.Wait) {
        windows.merge(
            cause, comparable, (earlier, later) -> Snapshot.merge(List.of(earlier, later)));
      } else {
        cause = move;
        windows.put(cause, comparable);
      }
      if (problem.isPresent() && (move.has(side) || !problem.get().equals(Visitor.ABSENT))) {
        return false;
      } else if (spoiltAt.isPresent()) {
        return i == moves.size() - 1;
      }
    }
    // A side that does not have the page has no violation on it.
    boolean audited = !script.audit() || !visitor.url().startsWith("http") || visitor.audit();
    seen.add(visitor.cut());
    return audited;
  }

  private Step borrowed(Pair<Step> move, Side side) {
    if (move.lead() instanceof Step.Open open) {
      String theirs = Urls.origin(setup.starts().get(side.other())) + open.path();
      return new Step.Open(setup.sites().pathOn(setup.starts().get(side), theirs));
    }
    return move.lead();
  }
}
