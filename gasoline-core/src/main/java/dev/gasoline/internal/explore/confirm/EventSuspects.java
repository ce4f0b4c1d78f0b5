package dev.gasoline.internal.explore.confirm;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.diff.Difference;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.search.LoggedMove;
import dev.gasoline.internal.explore.search.Route;
import dev.gasoline.internal.explore.search.SearchLog;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sorts the errors, failures and measures of a search into old ones and suspects. */
final class EventSuspects {
  /** What a server says to made-up input, on a form that the baseline does not have. */
  private static final Set<Integer> REFUSALS = Set.of(400, 401, 403, 409, 422, 429);

  final Sites sites;
  final Pair<Snapshot> totals;
  final Differ differ;

  /** Those that need a replay. */
  final List<Suspect> suspects = new ArrayList<>();

  /** Those that need none. */
  final List<SymptomState> settled = new ArrayList<>();

  /** The keys of the suspects that read like an old error, which is listed already. */
  final Set<String> sameWorded = new HashSet<>();

  private final CheckSetup setup;
  private final SearchLog log;
  private final Snapshot baseline;
  private final Snapshot preview;
  private final PreviewsOwnData ownData;

  /** Moves that met a record of one side alone come late, and those that no side made last. */
  private final List<LoggedMove> fairestFirst;

  EventSuspects(CheckSetup setup, SearchLog log) {
    this.setup = setup;
    this.log = log;
    baseline =
        setup.stored() == null
            ? log.total(Side.BASELINE, LoggedMove::windows)
            : setup.stored().snapshot();
    preview = log.total(Side.PREVIEW, LoggedMove::windows);
    totals = new Pair<>(baseline, preview);
    sites = setup.sites().matchingApis(baseline, preview);
    differ = new Differ(sites, setup.settings().noise());
    ownData = new PreviewsOwnData(log);
    Set<LoggedMove> oneSided =
        log.moves().stream()
            .filter(move -> ownData.isShownBy(move) || lacksChangedRecord(move))
            .collect(toSet());
    fairestFirst =
        log.moves().stream()
            .sorted(
                Comparator.comparing((LoggedMove move) -> move.made().isEmpty())
                    .thenComparing(oneSided::contains))
            .toList();
    Set<String> blockedOnBaseline =
        differ.symptoms(Snapshot.EMPTY, log.total(Side.BASELINE, LoggedMove::spoilt)).keySet();
    differ
        .differences(baseline, preview)
        .forEach(difference -> sort(difference, blockedOnBaseline));
    new SameWordedErrors(differ, sites)
        .suspectsIn(log.moves(), differ.symptoms(Snapshot.EMPTY, baseline).keySet()).stream()
            .filter(suspect -> !isRefusalOfMadeUpInput(suspect))
            .forEach(
                suspect -> {
                  suspects.add(suspect);
                  sameWorded.add(suspect.symptom().key());
                });
  }

  private void sort(Difference difference, Set<String> blockedOnBaseline) {
    Symptom symptom = difference.symptom();
    // With a running baseline, errors that read like an old one are told apart by their steps.
    // Such an error is new only beside the baseline, so it is not among the preview's own faults.
    boolean sameWordsFromAnotherScript =
        symptom.event() instanceof ErrorEvent
            && difference.status() == Status.NEW
            && !differ.symptoms(Snapshot.EMPTY, preview).containsKey(symptom.key());
    if (isOwnCredential(symptom) || (sameWordsFromAnotherScript && setup.stored() == null)) {
      return;
    }
    Suspect suspect =
        firstSeen(symptom, Side.PREVIEW).or(() -> firstSeen(symptom, Side.BASELINE)).orElse(null);
    if (suspect == null) {
      // Only a stored baseline has it, or it is a measure that no single move accounts for.
      if (symptom.growth() == 0) {
        settled.add(
            new SymptomState(
                symptom,
                difference.status(),
                null,
                Side.BASELINE,
                Traces.NONE,
                Route.EMPTY,
                null,
                Pair.none()));
      }
    } else if (difference.status() == Status.EXISTING
        || (suspect.side() == Side.PREVIEW && blockedOnBaseline.contains(symptom.key()))) {
      settled.add(SymptomState.unreplayed(suspect, Status.EXISTING, null));
    } else if (symptom.growth() == 0 && new ErrorsAboutOwnData(differ).isOnBothSides(suspect)) {
      // It is listed once, in the preview's words.
      if (suspect.side() == Side.PREVIEW) {
        settled.add(
            SymptomState.unreplayed(
                suspect, Status.EXISTING, "The baseline has it too, about a record of its own."));
      }
    } else {
      whyUncomparable(suspect)
          .ifPresentOrElse(
              why -> settled.add(SymptomState.unreplayed(suspect, Status.UNCOMPARED, why)),
              () -> suspects.add(suspect));
    }
  }

  private Optional<String> whyUncomparable(Suspect suspect) {
    Side other = suspect.side().other();
    if (other == Side.PREVIEW && !suspect.origin().made().contains(other)) {
      return Optional.of("The preview does not have these steps.");
    } else if (setup.hasBaseline() && !differ.couldShow(totals.get(other), suspect.symptom())) {
      return Optional.of("The " + other + " could not have shown this.");
    } else if (suspect.symptom().severity() != Severity.ERROR
        && !suspect.symptom().isTimed()
        && ownData.isShownBy(suspect.origin())) {
      return Optional.of("It may come from data that only the preview has.");
    } else if (lacksChangedRecord(suspect.origin())) {
      return Optional.of("The step needs a record that the check had changed on one side only.");
    }
    return setup.hasBaseline() && isRefusalOfMadeUpInput(suspect)
        ? Optional.of(
            "A form refused input that was made up, and that the baseline did not judge alike.")
        : Optional.empty();
  }

  private boolean lacksChangedRecord(LoggedMove move) {
    return log.oneSidedWrites.explainAMissingRecord(move.seen(), move.number());
  }

  /** The earliest of the fairest moves whose window shows the symptom. */
  private Optional<Suspect> firstSeen(Symptom symptom, Side side) {
    return fairestFirst.stream()
        .flatMap(
            move ->
                move
                    .windows()
                    .on(side)
                    .map(
                        window ->
                            symptomsIn(window)
                                .getOrDefault(
                                    symptom.key(), holdsError(window, symptom) ? symptom : null))
                    .map(there -> Suspect.ofEvent(there, side, move, detectionOf(there)))
                    .stream())
        .filter(suspect -> side == Side.PREVIEW || suspect.symptom().growth() == 0)
        .findFirst();
  }

  /**
   * A time is held to the other side's in the same round, and anything else to all that the
   * baseline has shown.
   */
  private Suspect.Detection detectionOf(Symptom symptom) {
    return (visit, reference) ->
        Optional.ofNullable(
                differ
                    .symptoms(
                        symptom.isTimed() && reference != null ? reference.events() : baseline,
                        visit.events())
                    .get(symptom.key()))
            .map(Suspect.Sighting::new);
  }

  /** It may take the whole visit to tell an error from an old one, and not its window alone. */
  private static boolean holdsError(Snapshot window, Symptom symptom) {
    return window.events(ErrorEvent.class).anyMatch(error -> error.equals(symptom.event()));
  }

  Map<String, Symptom> symptomsIn(Snapshot window) {
    return differ.symptoms(baseline, window);
  }

  /** A token in the URL that the user gave is not the app's doing. */
  private boolean isOwnCredential(Symptom symptom) {
    return symptom.rule() == Rule.EXPOSED_CREDENTIAL
        && symptom.event() instanceof RequestEvent hop
        && hop.facts().exposures().stream()
            .allMatch(exposure -> exposure.place() == Facts.Place.URL)
        && setup
            .starts()
            .values()
            .map(setup::redact)
            .anyMatch(start -> Urls.path(start).equals(Urls.path(hop.request().url())));
  }

  /** The refusal itself, or the page's report of it. A crash on the way is still a crash. */
  private boolean isRefusalOfMadeUpInput(Suspect suspect) {
    LoggedMove origin = suspect.origin();
    boolean newForm =
        origin.move().preview() instanceof Step.Use use
            && (use.gesture() == Gesture.MISUSE
                || (!use.entries().isEmpty()
                    && (setup.stored() == null
                        ? !origin.move().has(Side.BASELINE)
                        : !origin.planned())));
    Event event = suspect.symptom().event();
    Predicate<RequestEvent> explains =
        hop ->
            hop.equals(event)
                || (event instanceof ErrorEvent error
                    && error.kind() == ErrorEvent.Kind.CONSOLE
                    && error.stamp().time() >= hop.stamp().time());
    return newForm
        && origin
            .windows()
            .get(suspect.side())
            .events(RequestEvent.class)
            .filter(hop -> REFUSALS.contains(hop.status()))
            .anyMatch(explains);
  }

  /** What showed from a blocked write on, where nothing is compared. */
  Stream<SymptomState> afterBlockedWrites() {
    return log.moves().stream()
        .flatMap(
            move ->
                move.spoilt().sides().stream()
                    .flatMap(
                        side ->
                            differ
                                .symptoms(Snapshot.EMPTY, move.spoilt().get(side))
                                .values()
                                .stream()
                                .map(
                                    symptom ->
                                        Suspect.ofEvent(symptom, side, move, detectionOf(symptom)))
                                .map(
                                    suspect ->
                                        SymptomState.unreplayed(
                                            suspect,
                                            Status.UNCOMPARED,
                                            "Seen on the "
                                                + side
                                                + " in a step whose write was blocked."))));
  }
}
