package dev.gasoline.internal.explore.confirm;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.diff.Causes;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.explore.side.Workers;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Category;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a search has seen into findings. Until {@link #run} has ruled on a suspect, it stands
 * as uncompared.
 */
public final class Confirmation {
  /** Findings that cannot fail the check are replayed only up to this number. */
  private static final int MAX_OPTIONAL = 6;

  private static final int SHORT_ROUTE = 6;

  private static final Comparator<Suspect> CAUSES_FIRST =
      Comparator.comparing((Suspect suspect) -> suspect.side() != Side.PREVIEW)
          .thenComparingInt(suspect -> Folding.rankOf(suspect.symptom()))
          .thenComparing(suspect -> suspect.symptom().severity())
          .thenComparing(suspect -> -suspect.symptom().growth())
          .thenComparingInt(
              suspect -> suspect.symptom().event() == null ? suspect.origin().number() : 0)
          .thenComparing(Suspect::symptom, Causes.CAUSES_FIRST);

  private final CheckSetup setup;
  private final SearchLog log;
  private final EventSuspects events;
  private final StepSuspects steps;
  private final Folding rulings;
  private final List<Suspect> suspects = new ArrayList<>();
  private final Set<String> judged = new HashSet<>();
  private final List<String> notices = new ArrayList<>();

  public Confirmation(CheckSetup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
    events = new EventSuspects(setup, log);
    steps = new StepSuspects(setup, log);
    rulings = new Folding(this::movesShowing);
    events
        .afterBlockedWrites()
        .filter(ruling -> rulings.on(ruling.symptom()).isEmpty())
        .forEachOrdered(rulings::put);
    events.settled.forEach(rulings::put);
    log.flowFailures().forEach(failure -> rulings.put(SymptomState.of(failure)));
    Stream.of(events.suspects.stream(), steps.suspects(), steps.silentSockets(events.totals))
        .flatMap(each -> each)
        .forEach(this::admit);
  }

  private void admit(Suspect suspect) {
    suspects.add(suspect);
    markUnreplayed(suspect);
  }

  private void markUnreplayed(Suspect suspect) {
    if (suspect.kind() != Suspect.Kind.TIMING) {
      rulings.put(
          SymptomState.unreplayed(
              suspect,
              Status.UNCOMPARED,
              setup.hasBaseline()
                  ? "Seen on the " + suspect.side() + " only, and not replayed."
                  : null));
    }
  }

  private Stream<LoggedMove> movesShowing(SymptomState ruling) {
    String key = ruling.symptom().key();
    return Stream.of(
            Stream.ofNullable(ruling.origin()),
            steps.movesShowing(key).stream(),
            log.moves().stream()
                .filter(
                    move ->
                        move.windows()
                            .on(Side.PREVIEW)
                            .filter(window -> events.symptomsIn(window).containsKey(key))
                            .isPresent()))
        .flatMap(moves -> moves)
        .distinct();
  }

  /**
   * Replays the suspects, causes first, and then looks at the changes again.
   *
   * @throws CutShort if a side is lost, or time runs out with a suspect left that could fail the
   *     check
   */
  public void run(Workers workers, Instant deadline) {
    Replayer replayer = new Replayer(workers, setup, events.sites, log, deadline);
    String outOfTime =
        "The "
            + TimeSpans.roughly(setup.bounds().time())
            + " of --max-time ran out before every suspect was confirmed.";
    boolean decisive = true;
    setup.progress().enter("Confirming");
    try {
      steps.onEqualData(replayer).forEach(this::admit);
      suspects.sort(CAUSES_FIRST);
      replayer.prepare(
          suspects.stream()
              .filter(suspect -> canFailTheCheck(suspect) && !suspect.routes().isEmpty())
              .map(suspect -> suspect.script(suspect.routes().get(0))),
          Confirmer.ROUNDS_AHEAD);
      MissingFields fields = new MissingFields(events.sites, log, replayer);
      for (Suspect suspect : suspects.stream().filter(this::canFailTheCheck).toList()) {
        judge(fields.graded(suspect), replayer);
      }
      settleOldErrors(replayer).forEach(suspect -> judge(fields.graded(suspect), replayer));
      decisive = false;
      int leftOut = new Changes(steps, log, rulings::isSpoilt).confirm(replayer, rulings::put);
      if (leftOut > 0) {
        notices.add(
            "Only the "
                + Changes.MAX_NOTES
                + " most widespread changes were looked at again. Up to "
                + leftOut
                + " more are not listed.");
      }
      suspects.stream()
          .filter(
              suspect ->
                  !canFailTheCheck(suspect)
                      && (setup.hasBaseline() || suspect.symptom().severity() == Severity.ERROR))
          .filter(suspect -> !wasSeenOnOtherSide(suspect, replayer))
          .limit(MAX_OPTIONAL)
          .forEach(suspect -> judge(fields.graded(suspect), replayer));
    } catch (Replayer.OutOfTime e) {
      if (decisive) {
        suspects.stream()
            .filter(
                suspect ->
                    suspect.kind() == Suspect.Kind.TIMING
                        && !judged.contains(suspect.symptom().key()))
            .forEach(
                suspect ->
                    rulings.put(
                        SymptomState.unreplayed(
                            suspect, Status.UNCOMPARED, "There was no time to measure it again.")));
        throw new CutShort(Verdict.PARTIAL, outOfTime);
      }
      log.reached(outOfTime);
    }
    settleOldErrors(replayer);
  }

  /**
   * Marks the errors that any replay has shown on the other side, and returns the suspects that
   * were listed under them.
   */
  private List<Suspect> settleOldErrors(Replayer replayer) {
    Set<String> released = new HashSet<>();
    for (Suspect suspect : suspects) {
      if (wasSeenOnOtherSide(suspect, replayer)) {
        markExisting(suspect);
        released.addAll(rulings.release(suspect.symptom()));
      }
    }
    List<Suspect> open =
        suspects.stream().filter(suspect -> released.contains(suspect.symptom().key())).toList();
    open.forEach(this::markUnreplayed);
    return open;
  }

  private void judge(Suspect suspect, Replayer replayer) {
    Symptom symptom = suspect.symptom();
    if (symptom.rule() == Rule.API_FIELD && symptom.severity() == Severity.NOTE) {
      rulings.put(SymptomState.unreplayed(suspect, Status.NEW, null));
    } else if (wasSeenOnOtherSide(suspect, replayer)) {
      markExisting(suspect);
    } else if (!(canFailTheCheck(suspect) && rulings.absorb(suspect))) {
      setup.tell(
          (suspect.kind() == Suspect.Kind.TIMING ? "Timing: " : "Replaying: ") + symptom.title());
      boolean readsLikeAnOldError = events.sameWorded.contains(symptom.key());
      Optional<SymptomState> ruling =
          new Confirmer(replayer, setup, suspect, readsLikeAnOldError, unchangedLookAt(suspect))
              .confirm(route -> isWorthWalking(suspect, route, replayer))
              // If it is not new, it is the old error after all, which is listed already.
              .filter(found -> found.status() == Status.NEW || !readsLikeAnOldError);
      ruling.ifPresentOrElse(rulings::put, () -> rulings.remove(symptom));
    }
    judged.add(symptom.key());
  }

  /**
   * What the search saw on the baseline, if a replay starts from the same state. A value that
   * changes slowly shows best beside that.
   */
  private @Nullable Replay unchangedLookAt(Suspect suspect) {
    LoggedMove origin = suspect.origin();
    Route direct = origin.ways().through().direct();
    boolean unchanged =
        suspect.symptom().rule().category() == Category.CONTENT
            && (origin.ways().landing() != null || origin.ways().onPage().equals(direct))
            && origin.ways().through().setUp().size() == 0
            && log.moves().stream()
                .skip(origin.number())
                .noneMatch(
                    move ->
                        move.move().lead() instanceof Step.Use
                            && move.seen().values().anyMatch(Observation::wrote));
    return unchanged ? origin.seen().on(Side.BASELINE).map(Replay::of).orElse(null) : null;
  }

  /**
   * Most of what no short route shows is an old error that comes and goes. So a long flow is first
   * replayed once for all of its suspects.
   */
  private boolean isWorthWalking(Suspect suspect, Route route, Replayer replayer) {
    List<Route> routes = suspect.routes();
    Route flow = suspect.origin().ways().flow();
    if (suspect.side() == Side.BASELINE || suspect.kind() == Suspect.Kind.TIMING) {
      // A fix decides nothing and a time takes long, so they are looked for on two short routes.
      List<Route> others =
          routes.stream().skip(1).filter(other -> other.size() <= SHORT_ROUTE).toList();
      return route.equals(routes.get(0))
          || (!others.isEmpty()
              && route.equals(others.get(suspect.side() == Side.BASELINE ? 0 : others.size() - 1)));
    } else if (route.size() <= SHORT_ROUTE || !route.beginsWith(flow) || !mayComeAndGo(suspect)) {
      return true;
    }
    Suspect last =
        suspects.stream()
            .filter(
                other ->
                    canFailTheCheck(other)
                        && mayComeAndGo(other)
                        && other.origin().ways().flow().beginsWith(flow))
            .max(Comparator.comparingInt(other -> other.origin().ways().flow().size()))
            .orElse(suspect);
    Pair<Replay> round =
        replayer.round(suspect.script(last.origin().wholeFlowTo(last.symptom())), 0);
    return round.sides().stream()
        .allMatch(
            side ->
                suspect.detection().in(round.get(side), null).isPresent()
                    == (side == Side.PREVIEW));
  }

  private static boolean mayComeAndGo(Suspect suspect) {
    return suspect.symptom().event() instanceof ErrorEvent
        || suspect.symptom().rule() == Rule.FAILED_REQUEST;
  }

  /** An error that comes and goes may show on the other side in any suspect's replay. */
  private boolean wasSeenOnOtherSide(Suspect suspect, Replayer replayer) {
    return mayComeAndGo(suspect)
        && !suspect.symptom().isFailedPage()
        && replayer
            .seenOn(suspect.side().other())
            .anyMatch(visit -> events.symptomsIn(visit).containsKey(suspect.symptom().key()));
  }

  private void markExisting(Suspect suspect) {
    if (rulings
        .on(suspect.symptom())
        .filter(ruling -> ruling.status() != Status.EXISTING)
        .isPresent()) {
      rulings.put(
          SymptomState.unreplayed(
              suspect,
              Status.EXISTING,
              "A replay showed it on the " + suspect.side().other() + " too."));
    }
  }

  private boolean canFailTheCheck(Suspect suspect) {
    return setup.hasBaseline() && suspect.side() == Side.PREVIEW;
  }

  /** The errors that only the preview showed, and whose steps a side could not repeat. */
  public List<Symptom> unjudged() {
    return suspects.stream()
        .filter(this::canFailTheCheck)
        .flatMap(suspect -> rulings.on(suspect.symptom()).stream())
        .filter(
            ruling ->
                ruling.status() == Status.UNCOMPARED
                    && ruling.symptom().severity() == Severity.ERROR)
        .map(SymptomState::symptom)
        .toList();
  }

  /** One finding for each cause. */
  public List<Finding> findings() {
    return rulings.findings(setup);
  }

  public List<String> notices() {
    return notices;
  }

  /** Why silence would prove nothing, if that is so. */
  public Optional<String> gap() {
    Snapshot preview = totals().get(Side.PREVIEW);
    return setup.hasBaseline()
        ? events.differ.incomparable(totals().get(Side.BASELINE), preview)
        : events.differ.incomplete(preview);
  }

  /** How many events the noise rules hid. */
  public long hidden() {
    return totals().values().mapToLong(events.differ::hidden).sum();
  }

  /** All that each side showed in the search. */
  public Pair<Snapshot> totals() {
    return events.totals;
  }
}
