package dev.gasoline.internal.explore.confirm;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.compare.StepComparator;
import dev.gasoline.internal.explore.compare.behavior.SilentSockets;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Category;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes suspects of the differences between the sides' steps, once all that the search tells of
 * their data is known.
 */
final class StepSuspects {
  private static final Step LISTEN = new Step.Wait(3000);
  private static final int MAX_ROUTES = 5;
  private static final int MAX_EQUAL_DATA_VISITS = 20;

  /** By key, each difference as it first showed. */
  private final Map<String, StepDifference> differences = new LinkedHashMap<>();

  private final Map<String, List<LoggedMove>> movesShowing = new HashMap<>();
  private final CheckSetup setup;
  private final SearchLog log;
  private final StepComparator comparator;

  /** Every suspect on a route asks about the same pair of visits. */
  private final IdentityHashMap<Replay, IdentityHashMap<Replay, List<StepDifference>>> compared =
      new IdentityHashMap<>();

  StepSuspects(CheckSetup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
    comparator = log.comparator;
    for (LoggedMove move : log.moves()) {
      for (StepDifference difference :
          move.compared() == null
              ? List.<StepDifference>of()
              : comparator.differences(move.compared())) {
        differences.putIfAbsent(difference.key(), difference);
        movesShowing.computeIfAbsent(difference.key(), first -> new ArrayList<>()).add(move);
      }
    }
  }

  List<LoggedMove> movesShowing(String key) {
    return movesShowing.getOrDefault(key, List.of());
  }

  List<StepDifference> notes() {
    return differences.values().stream().filter(StepDifference::isNote).toList();
  }

  /** The errors and warnings. */
  Stream<Suspect> suspects() {
    return differences.values().stream()
        .filter(difference -> !difference.isNote())
        .map(difference -> suspectOf(difference, movesShowing(difference.key()).get(0)));
  }

  private Suspect suspectOf(StepDifference difference, LoggedMove origin) {
    ObservedStep first = requireNonNull(origin.compared());
    Symptom symptom = symptomOf(difference, first.lastLook());
    Category category = difference.rule().category();
    List<LoggedMove> showing = movesShowing(difference.key());
    // The search's own writes change the data, and the last sighting is nearest to how it is now.
    List<Route> routes =
        category == Category.CONTENT || category == Category.LAYOUT
            ? Stream.of(origin, showing.get(showing.size() - 1))
                .flatMap(move -> routesToPage(move, symptom))
                .distinct()
                .toList()
            : origin.routesTo(symptom).stream().limit(MAX_ROUTES).toList();
    String handler =
        category == Category.BEHAVIOR
            ? first.lastLook().control().map(PageControl::handler).orElse("")
            : "";
    Suspect.Detection detection =
        (visit, reference) ->
            sightingOf(difference, differencesIn(visit, reference, first, first.history()), visit);
    return new Suspect(
        symptom,
        Side.PREVIEW,
        origin,
        symptom.isTimed() ? Suspect.Kind.TIMING : Suspect.Kind.DIFFERENCE,
        new Traces(difference.traces(), handler),
        routes,
        detection);
  }

  /** A move that one side sits out may change what a page shows, so these routes have none. */
  private Stream<Route> routesToPage(LoggedMove move, Symptom symptom) {
    return move.routesTo(symptom).stream()
        .flatMap(
            route ->
                symptom.rule().category() == Category.CONTENT && route.equals(move.ways().onPage())
                    ? Stream.of(withoutRowsControls(route), route)
                    : Stream.of(route))
        .distinct()
        .filter(StepSuspects::isTwoSided)
        .limit(MAX_ROUTES);
  }

  /** Later moves of the search may have used a row up, and a list's state seldom depends on one. */
  private Route withoutRowsControls(Route route) {
    Set<Pair<Step>> onRows =
        log.moves().stream()
            .filter(
                move -> move.seen().lead().control().filter(found -> !found.fixture()).isPresent())
            .map(LoggedMove::move)
            .collect(toSet());
    Pair<Step> last = route.moves().get(route.size() - 1);
    return new Route(
        route.moves().stream()
            .filter(move -> move.equals(last) || !onRows.contains(move))
            .toList());
  }

  private static boolean isTwoSided(Route route) {
    return route.moves().stream().allMatch(move -> move.sides().size() == 2);
  }

  /**
   * Where the sides have other data and a page draws itself from replies, gives the preview the
   * baseline's replies in one more visit. Only what those replies changed is compared, since the
   * rest may have come with the document.
   */
  List<Suspect> onEqualData(Replayer replayer) {
    Map<String, Suspect> found = new LinkedHashMap<>();
    for (LoggedMove move : movesWithOtherData()) {
      ObservedStep first = requireNonNull(move.compared());
      Route route = move.ways().through().direct();
      setup.tell(
          "Comparing " + log.pathOf(first.lastLook().after().name()) + " on the baseline's data");
      BiFunction<Replay, @Nullable Replay, List<StepDifference>> find =
          (visit, reference) ->
              reference == null
                  ? List.of()
                  : differencesIn(visit, reference, first, ObservedStep.History.LENT_REPLIES)
                      .stream()
                      .filter(
                          each ->
                              !each.isNote()
                                  && Set.of(Category.CONTENT, Category.LAYOUT)
                                      .contains(each.rule().category()))
                      .filter(
                          each -> comparator.marksTextBeyond(each, lastOf(visit), first.lastLook()))
                      .toList();
      Pair<Replay> round =
          replayer.round(
              new Replayer.Script(route, Replayer.Mode.WITH_BASELINES_REPLIES, false, false), 0);
      for (StepDifference difference :
          find.apply(round.get(Side.PREVIEW), round.get(Side.BASELINE))) {
        // Later writes may have changed what comes with the document.
        Replay unlent =
            replayer
                .round(new Replayer.Script(route, Replayer.Mode.TOGETHER, false, false), 0)
                .get(Side.PREVIEW);
        if (!unlent.looks().isEmpty()
            && comparator.marksTextBeyond(
                difference, lastOf(round.get(Side.PREVIEW)), lastOf(unlent))
            && movesShowing.putIfAbsent(difference.key(), List.of(move)) == null) {
          found.put(
              difference.key(),
              new Suspect(
                  symptomOf(difference, first.lastLook()),
                  Side.PREVIEW,
                  move,
                  Suspect.Kind.DIFFERENCE_ON_EQUAL_DATA,
                  Traces.of(difference.traces()),
                  List.of(route),
                  (visit, reference) ->
                      sightingOf(difference, find.apply(visit, reference), visit)));
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** One move for each page and set of reads, reached without a write. */
  private List<LoggedMove> movesWithOtherData() {
    Set<Pair<Step>> writing =
        log.moves().stream()
            .filter(
                move ->
                    move.move().lead() instanceof Step.Use
                        && move.seen()
                            .values()
                            .flatMap(seen -> seen.calls().stream())
                            .anyMatch(ApiCall::mayWrite))
            .map(LoggedMove::move)
            .collect(toSet());
    Set<String> reads = new HashSet<>();
    return log.moves().stream()
        .filter(
            move ->
                move.compared() != null
                    && move.made().size() == 2
                    && isTwoSided(move.ways().through().direct()))
        .filter(move -> Collections.disjoint(move.ways().through().direct().moves(), writing))
        .filter(
            move ->
                StepComparator.canReadBaselinesReplies(
                    move.seen().get(Side.BASELINE), move.seen().lead()))
        .filter(move -> comparator.lacksEqualData(requireNonNull(move.compared())))
        .filter(
            move ->
                reads.add(
                    move.seen().lead().after().name()
                        + move.seen().get(Side.BASELINE).calls().stream()
                            .filter(call -> !call.reply().isEmpty())
                            .map(ApiCall::endpoint)
                            .distinct()
                            .sorted()
                            .toList()))
        .filter(
            move ->
                move.seen().get(Side.BASELINE).calls().stream()
                    .anyMatch(call -> !call.reply().isEmpty()))
        .limit(MAX_EQUAL_DATA_VISITS)
        .toList();
  }

  /** A socket's messages keep to no step, so it is judged by whole visits that end with a wait. */
  Stream<Suspect> silentSockets(Pair<Snapshot> totals) {
    Sites sites = setup.sites();
    List<StepDifference> silent =
        setup.starts().has(Side.BASELINE)
            ? SilentSockets.between(totals.get(Side.BASELINE), totals.get(Side.PREVIEW), sites)
            : List.of();
    return silent.stream()
        .flatMap(
            difference ->
                log.moves().stream()
                    .filter(
                        move ->
                            move.made().size() == 2
                                && SilentSockets.count(
                                        move.windows().get(Side.PREVIEW),
                                        difference.traces().iterator().next(),
                                        SocketEvent.Kind.OPENED,
                                        sites)
                                    > 0)
                    .limit(1)
                    .map(
                        move -> {
                          Symptom symptom = symptomOf(difference, move.seen().lead());
                          return new Suspect(
                              symptom,
                              Side.PREVIEW,
                              move,
                              Suspect.Kind.DIFFERENCE,
                              Traces.of(difference.traces()),
                              move.routesTo(symptom).stream()
                                  .limit(2)
                                  .map(route -> route.then(Pair.of(side -> LISTEN)))
                                  .toList(),
                              (visit, reference) ->
                                  sightingOf(
                                      difference,
                                      reference == null
                                          ? List.of()
                                          : SilentSockets.between(
                                              reference.events(), visit.events(), sites),
                                      visit));
                        }));
  }

  /**
   * How the last step of a visit differs from that of another, or else from the baseline's in the
   * search.
   */
  List<StepDifference> differencesIn(
      Replay visit, @Nullable Replay reference, ObservedStep first, ObservedStep.History history) {
    if (visit.looks().isEmpty() || (reference != null && reference.looks().isEmpty())) {
      return List.of();
    }
    Observation baseline = reference == null ? first.baseline() : reference.looks().get(0);
    Supplier<List<StepDifference>> compare =
        () ->
            comparator.differences(
                new ObservedStep(baseline, visit.looks(), first.expected(), history));
    return reference == null
            || first.expected().mustExist()
            || history == ObservedStep.History.UNLIKE
            || history == ObservedStep.History.DRIFTED
        ? compare.get()
        : compared
            .computeIfAbsent(visit, unseen -> new IdentityHashMap<>())
            .computeIfAbsent(reference, unseen -> compare.get());
  }

  private Optional<Suspect.Sighting> sightingOf(
      StepDifference wanted, List<StepDifference> shown, Replay visit) {
    return shown.stream()
        .filter(
            each -> each.key().equals(wanted.key()) && !each.isNote() && !visit.looks().isEmpty())
        .findFirst()
        .map(each -> new Suspect.Sighting(symptomOf(each, lastOf(visit)), each.regions()));
  }

  private static Observation lastOf(Replay visit) {
    return visit.looks().get(visit.looks().size() - 1);
  }

  /** From here on, a difference's text is redacted. */
  Symptom symptomOf(StepDifference difference, Observation seen) {
    UnaryOperator<String> redact = setup.redactor()::pageText;
    Claim claim = difference.claim();
    return new Symptom(
        difference.key(),
        difference.rule(),
        difference.severity(),
        redact.apply(difference.title()),
        redact.apply(difference.detail()),
        setup.redact(seen.url()),
        null,
        0,
        claim == null ? null : claim.map(setup::redact));
  }
}
