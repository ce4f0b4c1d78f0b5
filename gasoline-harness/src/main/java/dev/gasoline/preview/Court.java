package dev.gasoline.preview;

import static java.util.Objects.requireNonNull;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Causes;
import dev.gasoline.diff.Differ;
import dev.gasoline.diff.Difference;
import dev.gasoline.diff.Sites;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.diff.Symptom;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sorts what exploring found into old and suspect, and puts each suspect on trial. */
final class Court {
  /** Findings that cannot fail the check are replayed only up to this number. */
  private static final int MAX_OPTIONAL_TRIALS = 6;

  /** What a server says to made-up input, on a form that the baseline does not have. */
  private static final Set<Integer> REFUSALS = Set.of(400, 401, 403, 409, 422, 429);

  private final Setup setup;
  private final Journal journal;
  private final Sites sites;
  private final Differ differ;
  private final Snapshot baseline;
  private final Snapshot preview;
  private final Map<String, Ruling> rulings = new LinkedHashMap<>();
  private final List<Suspect> suspects = new ArrayList<>();
  private final Inquest inquest;
  private final SameWordedErrors sameWorded;

  /** Until {@link #tryAll} has ruled on a suspect, it stands as uncompared. */
  Court(Setup setup, Journal journal) {
    this.setup = setup;
    this.journal = journal;

    baseline =
        setup.stored() == null
            ? journal.total(Side.BASELINE, Observation::windows)
            : setup.stored().snapshot();
    preview = journal.total(Side.PREVIEW, Observation::windows);
    sites = setup.sites().matchingApis(baseline, preview);
    differ = new Differ(sites, setup.settings().noise());
    inquest = new Inquest(setup, journal, totals());
    Set<String> blockedOnBaseline =
        differ.symptoms(Snapshot.EMPTY, journal.total(Side.BASELINE, Observation::spoilt)).keySet();
    differ
        .differences(baseline, preview)
        .forEach(difference -> sort(difference, blockedOnBaseline));
    sameWorded =
        new SameWordedErrors(
            differ,
            sites,
            journal.observations(),
            differ.symptoms(Snapshot.EMPTY, baseline).keySet());
    sameWorded.suspects().stream()
        .filter(suspect -> !isRefusalOfMadeUpInput(suspect))
        .forEach(this::admit);
    journal.observations().forEach(this::setAside);
    journal.flowResults.rulings().forEach(this::rule);
    suspects.sort(
        Comparator.comparing((Suspect suspect) -> suspect.side() != Side.PREVIEW)
            .thenComparing(suspect -> suspect.symptom().severity())
            .thenComparing(suspect -> -suspect.symptom().growth())
            .thenComparing(Suspect::symptom, Causes.CAUSES_FIRST));
  }

  private void sort(Difference difference, Set<String> blockedOnBaseline) {
    Symptom symptom = difference.symptom();
    Optional<Suspect> seen =
        firstSeen(symptom, Side.PREVIEW).or(() -> firstSeen(symptom, Side.BASELINE));
    // With a running baseline, errors that read like an old one are told apart by their steps.
    // Such an error is new only beside the baseline, so it is not among the preview's own faults.
    boolean sameWordsFromAnotherScript =
        symptom.event() instanceof ErrorEvent
            && difference.status() == Status.NEW
            && !differ.symptoms(Snapshot.EMPTY, preview).containsKey(symptom.key());
    if (isOwnCredential(symptom) || (sameWordsFromAnotherScript && setup.stored() == null)) {
      return;
    }
    if (seen.isEmpty()) {
      // Only a stored baseline has it, or a measure that no single move accounts for.
      if (symptom.growth() == 0) {
        rulings.put(
            symptom.key(),
            new Ruling(
                symptom, difference.status(), null, Side.BASELINE, Route.EMPTY, null, Pair.none()));
      }
      return;
    }
    Suspect suspect = seen.get();
    Observation origin = suspect.origin();
    if (difference.status() == Status.EXISTING
        || (suspect.side() == Side.PREVIEW && blockedOnBaseline.contains(symptom.key()))) {
      rule(Ruling.unreplayed(suspect, Status.EXISTING, null));
    } else if (suspect.side() == Side.BASELINE && !origin.made().contains(Side.PREVIEW)) {
      rule(Ruling.unreplayed(suspect, Status.UNCOMPARED, "The preview does not have these steps."));
    } else if (setup.hasBaseline()
        && !differ.couldShow(suspect.side() == Side.PREVIEW ? baseline : preview, symptom)) {
      rule(
          Ruling.unreplayed(
              suspect,
              Status.UNCOMPARED,
              "The " + suspect.side().other() + " could not have shown this."));
    } else if (setup.hasBaseline() && isRefusalOfMadeUpInput(suspect)) {
      rule(
          Ruling.unreplayed(
              suspect,
              Status.UNCOMPARED,
              "A form refused input that was made up, and that the baseline did not judge alike."));
    } else {
      admit(suspect);
    }
  }

  private void admit(Suspect suspect) {
    suspects.add(suspect);
    if (!suspect.symptom().isTimed()) {
      rule(
          Ruling.unreplayed(
              suspect,
              Status.UNCOMPARED,
              setup.hasBaseline()
                  ? "Seen on the " + suspect.side() + " only, and not replayed."
                  : null));
    }
  }

  /** The earliest move whose window shows the symptom. One that no side could make comes last. */
  private Optional<Suspect> firstSeen(Symptom symptom, Side side) {
    return journal.observations().stream()
        .sorted(Comparator.comparing(seen -> seen.made().isEmpty()))
        .flatMap(
            seen ->
                seen
                    .windows()
                    .on(side)
                    .map(
                        window ->
                            symptomsIn(window)
                                .getOrDefault(
                                    symptom.key(), holdsError(window, symptom) ? symptom : null))
                    .map(there -> new Suspect(there, side, seen))
                    .stream())
        .filter(suspect -> side == Side.PREVIEW || suspect.symptom().growth() == 0)
        .findFirst();
  }

  /** It may take the whole visit to tell an error from an old one, and not its window alone. */
  private static boolean holdsError(Snapshot window, Symptom symptom) {
    return window.events(ErrorEvent.class).anyMatch(error -> error.equals(symptom.event()));
  }

  private Map<String, Symptom> symptomsIn(Snapshot window) {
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
    Observation origin = suspect.origin();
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

  /** From a blocked write on, nothing is compared. */
  private void setAside(Observation seen) {
    for (Side side : seen.spoilt().sides()) {
      String why = "Seen on the " + side + " in a step whose write was blocked.";
      differ
          .symptoms(Snapshot.EMPTY, seen.spoilt().get(side))
          .forEach(
              (key, symptom) ->
                  rulings.putIfAbsent(
                      key,
                      Ruling.unreplayed(new Suspect(symptom, side, seen), Status.UNCOMPARED, why)));
    }
  }

  /**
   * Replays the suspects, worst first. Running out of time is a fault only for those that count.
   */
  void tryAll(Stage stage, Instant deadline) {
    Replayer replayer = new Replayer(stage, setup, sites, journal, deadline);
    String outOfTime =
        "The "
            + TimeSpans.roughly(setup.bounds().time())
            + " of --max-time ran out before every suspect was confirmed.";
    MissingFields fields = new MissingFields(sites, journal, replayer);
    int optional = 0;
    for (Suspect raised : suspects) {
      try {
        Suspect suspect = fields.graded(raised);
        Symptom symptom = suspect.symptom();
        if (isPartOfARegression(suspect)
            || (symptom.rule() == Rule.API_FIELD && symptom.severity() == Severity.NOTE)) {
          rule(Ruling.unreplayed(suspect, Status.NEW, null));
        } else if (symptom.isTimed()) {
          setup.tell("Timing: " + symptom.title());
          new TimeTrial(replayer, differ, suspect, baseline, setup.starts().has(Side.BASELINE))
              .hold()
              .ifPresent(this::rule);
        } else if (hasAlibi(suspect, replayer)) {
          acquit(suspect);
        } else if (canFailCheck(suspect)
            || (isWorthReplaying(suspect) && optional++ < MAX_OPTIONAL_TRIALS)) {
          replay(suspect, replayer);
        }
      } catch (Replayer.OutOfTime e) {
        rulings.putIfAbsent(
            raised.symptom().key(),
            Ruling.unreplayed(raised, Status.UNCOMPARED, "There was no time to measure it again."));
        if (canFailCheck(raised)) {
          throw new CutShort(Verdict.PARTIAL, outOfTime);
        }
        journal.reached(outOfTime);
      }
    }
    suspects.stream().filter(suspect -> hasAlibi(suspect, replayer)).forEach(this::acquit);
    try {
      inquest.tryAll(replayer, this::regressionsIn);
    } catch (Replayer.OutOfTime e) {
      throw new CutShort(Verdict.PARTIAL, outOfTime);
    }
  }

  private void replay(Suspect suspect, Replayer replayer) {
    String key = suspect.symptom().key();
    boolean readsLikeAnOldOne = sameWorded.suspects().contains(suspect);
    setup.tell("Replaying: " + suspect.symptom().title());
    Ruling ruling =
        new Trial(
                replayer,
                setup,
                suspect,
                longestFlowThrough(suspect),
                visit ->
                    readsLikeAnOldOne
                        ? sameWorded.isShown(suspect, visit)
                        : symptomsIn(visit.snapshot()).containsKey(key))
            .hold();
    if (readsLikeAnOldOne && ruling.status() != Status.NEW) {
      // It is the old error after all, which is listed already.
      rulings.remove(key);
    } else {
      rule(ruling);
    }
  }

  /** The errors that only the preview showed, and whose steps a side could not repeat. */
  List<Symptom> unjudged() {
    Stream<Ruling> tried =
        suspects.stream()
            .filter(this::canFailCheck)
            .flatMap(suspect -> Stream.ofNullable(rulings.get(suspect.symptom().key())));
    return Stream.concat(tried, inquest.rulings())
        .filter(ruling -> ruling.status() == Status.UNCOMPARED)
        .map(Ruling::symptom)
        .filter(symptom -> symptom.severity() == Severity.ERROR)
        .toList();
  }

  /** What will be listed under a confirmed regression needs no trial of its own. */
  private boolean isPartOfARegression(Suspect suspect) {
    Symptom symptom = suspect.symptom();
    return canFailCheck(suspect)
        && symptom.rule() != Rule.SLOWER_ENDPOINT
        && rulings.values().stream()
            .filter(ruling -> ruling.status() == Status.NEW && ruling.confidence() != null)
            .filter(ruling -> Causes.CAUSES_FIRST.compare(ruling.symptom(), symptom) < 0)
            .anyMatch(
                ruling ->
                    Causes.areOne(
                        ruling.symptom(),
                        symptom,
                        (one, other) -> suspect.origin().equals(ruling.origin())));
  }

  /** One replay of it serves all the suspects of a flow. */
  private Route longestFlowThrough(Suspect suspect) {
    Route own = suspect.origin().ways().flow();
    Suspect last =
        suspects.stream()
            .filter(
                other ->
                    canFailCheck(other)
                        && other.symptom().severity() == Severity.ERROR
                        && !other.symptom().isTimed())
            .filter(other -> other.origin().ways().flow().beginsWith(own))
            .max(Comparator.comparingInt(other -> other.origin().ways().flow().size()))
            .orElse(suspect);
    return last.origin().wholeFlowTo(last.symptom());
  }

  /** An error that comes and goes may show on the other side in any suspect's replay. */
  private boolean hasAlibi(Suspect suspect, Replayer replayer) {
    Symptom symptom = suspect.symptom();
    return (symptom.event() instanceof ErrorEvent || symptom.rule() == Rule.FAILED_REQUEST)
        && !symptom.isFailedPage()
        && replayer
            .seenOn(suspect.side().other())
            .anyMatch(visit -> symptomsIn(visit).containsKey(symptom.key()));
  }

  private void acquit(Suspect suspect) {
    Ruling earlier = rulings.get(suspect.symptom().key());
    if (earlier == null || earlier.status() != Status.EXISTING) {
      String why = "A replay showed it on the " + suspect.side().other() + " too.";
      rule(Ruling.unreplayed(suspect, Status.EXISTING, why));
    }
  }

  private Stream<Symptom> regressionsIn(Observation seen) {
    Stream<String> raisedHere =
        suspects.stream()
            .filter(suspect -> suspect.side() == Side.PREVIEW && suspect.origin().equals(seen))
            .map(suspect -> suspect.symptom().key());
    return Stream.concat(
            seen.windows().on(Side.PREVIEW).stream()
                .flatMap(window -> symptomsIn(window).keySet().stream()),
            raisedHere)
        .flatMap(key -> Stream.ofNullable(rulings.get(key)))
        .filter(ruling -> ruling.status() == Status.NEW)
        .map(Ruling::symptom);
  }

  private boolean canFailCheck(Suspect suspect) {
    return setup.hasBaseline() && suspect.side() == Side.PREVIEW;
  }

  private boolean isWorthReplaying(Suspect suspect) {
    return setup.hasBaseline() || suspect.symptom().severity() == Severity.ERROR;
  }

  private void rule(Ruling ruling) {
    rulings.put(ruling.symptom().key(), ruling);
  }

  /** One finding for each cause. */
  List<Finding> findings() {
    Map<String, Ruling> all = new LinkedHashMap<>(rulings);
    inquest.rulings().forEach(ruling -> all.put(ruling.symptom().key(), ruling));
    Function<Symptom, Ruling> rulingOf = symptom -> requireNonNull(all.get(symptom.key()));
    List<Difference> differences =
        all.values().stream()
            .map(ruling -> new Difference(ruling.symptom(), ruling.status()))
            .toList();
    List<Difference> causes =
        Causes.fold(
            differences,
            (one, other) ->
                Objects.equals(rulingOf.apply(one).origin(), rulingOf.apply(other).origin()));
    return new Consequences(rulingOf)
        .fold(causes).stream()
            .map(this::withItsLapses)
            .map(cause -> rulingOf.apply(cause.symptom()).toFinding(cause, setup))
            .toList();
  }

  private Difference withItsLapses(Difference cause) {
    Stream<Symptom> lapses =
        Stream.concat(Stream.of(cause.symptom()), cause.related().stream())
            .flatMap(symptom -> inquest.explainedBy(symptom).stream());
    return new Difference(
        cause.symptom(), cause.status(), Stream.concat(cause.related().stream(), lapses).toList());
  }

  /** Why silence would prove nothing, if that is so. */
  Optional<String> gap() {
    return setup.hasBaseline()
        ? differ.incomparable(baseline, preview)
        : differ.incomplete(preview);
  }

  long hidden() {
    return differ.hidden(baseline) + differ.hidden(preview);
  }

  Pair<Snapshot> totals() {
    return new Pair<>(baseline, preview);
  }
}
