package dev.gasoline.preview;

import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.diff.Symptom;
import dev.gasoline.plan.Step;
import dev.gasoline.preview.behavior.Lapse;
import dev.gasoline.preview.behavior.SilentSockets;
import dev.gasoline.report.Category;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts the preview's lapses on trial, except those that a finding already explains. */
final class Inquest {
  private static final Step LISTEN = new Step.Wait(3000);

  /** A lapse where it first showed, and how to look for it in a replay. */
  private record Case(
      Lapse lapse,
      Suspect suspect,
      String handler,
      List<Route> routes,
      Function<Pair<Replayer.Visit>, List<Lapse>> detect) {}

  private final Setup setup;
  private final Journal journal;
  private final List<Case> cases;
  private final Map<String, Ruling> rulings = new LinkedHashMap<>();
  private final Map<String, List<Symptom>> explained = new HashMap<>();
  private final Map<Case, Symptom> confirmed = new LinkedHashMap<>();

  /** Until {@link #tryAll} has ruled on a lapse, it stands as uncompared. */
  Inquest(Setup setup, Journal journal, Pair<Snapshot> totals) {
    this.setup = setup;
    this.journal = journal;
    Set<String> keys = new HashSet<>();
    cases =
        Stream.concat(journal.observations().stream().flatMap(this::casesIn), silentSockets(totals))
            .filter(each -> !hasOnlyMoved(each.lapse()) && keys.add(each.lapse().key()))
            .sorted(Comparator.comparing(each -> each.lapse().severity()))
            .toList();
    for (Case each : cases) {
      rulings.put(
          each.lapse().key(),
          Ruling.unreplayed(each.suspect(), Status.UNCOMPARED, "Seen once, and not replayed."));
    }
  }

  private Stream<Case> casesIn(Observation seen) {
    Umpire.Charge charge = seen.charge();
    if (charge == null) {
      return Stream.empty();
    }
    return charge.lapses().stream()
        .map(
            lapse -> {
              Suspect suspect = new Suspect(symptom(lapse, charge.url()), Side.PREVIEW, seen);
              return new Case(
                  lapse,
                  suspect,
                  charge.handler(),
                  seen.routesTo(suspect.symptom()),
                  round -> measure(charge.yardstick(), round));
            });
  }

  private static List<Lapse> measure(Yardstick first, Pair<Replayer.Visit> round) {
    List<Scene> looks = round.get(Side.PREVIEW).looks();
    Optional<Yardstick> replayed =
        round.on(Side.BASELINE).stream()
            .flatMap(visit -> visit.looks().stream())
            .filter(scene -> scene.problem() == null)
            .map(first::with)
            .findFirst();
    return replayed
        .or(() -> Optional.of(first).filter(Yardstick::isLasting))
        .filter(yardstick -> !looks.isEmpty())
        .map(yardstick -> yardstick.measure(looks))
        .orElse(List.of());
  }

  private Stream<Case> silentSockets(Pair<Snapshot> totals) {
    Function<Pair<Snapshot>, List<Lapse>> silent =
        seen ->
            SilentSockets.between(seen.get(Side.BASELINE), seen.get(Side.PREVIEW), setup.sites());
    if (!setup.starts().has(Side.BASELINE)) {
      return Stream.empty();
    }
    return silent.apply(totals).stream()
        .flatMap(
            lapse ->
                journal.observations().stream()
                    .filter(
                        seen ->
                            seen.made().size() == 2
                                && opens(seen, lapse.traces().iterator().next()))
                    .limit(1)
                    .map(
                        seen -> {
                          String url =
                              seen.windows().get(Side.PREVIEW).pages().findFirst().orElse("");
                          Suspect suspect = new Suspect(symptom(lapse, url), Side.PREVIEW, seen);
                          return new Case(
                              lapse,
                              suspect,
                              "",
                              seen.routesTo(suspect.symptom()).stream()
                                  .limit(2)
                                  .map(route -> route.then(Pair.of(side -> LISTEN)))
                                  .toList(),
                              round -> silent.apply(round.map((side, visit) -> visit.snapshot())));
                        }));
  }

  private boolean opens(Observation seen, String socket) {
    return SilentSockets.count(
            seen.windows().get(Side.PREVIEW), socket, SocketEvent.Kind.OPENED, setup.sites())
        > 0;
  }

  private boolean hasOnlyMoved(Lapse lapse) {
    return lapse.rule() == Rule.MISSING_CONTROL
        && lapse.key().startsWith("gone")
        && lapse.traces().stream().allMatch(journal::wasOffered);
  }

  private Symptom symptom(Lapse lapse, String url) {
    return new Symptom(
        lapse.key(),
        lapse.rule(),
        lapse.severity(),
        setup.redactor().pageText(lapse.title()),
        setup.redactor().pageText(lapse.detail()),
        setup.redact(url),
        null,
        0,
        lapse.claim().map(setup.redactor()::pageText));
  }

  /**
   * Rules on each lapse.
   *
   * @param newIn the confirmed regressions that a move showed
   */
  void tryAll(Replayer replayer, Function<Observation, Stream<Symptom>> newIn) {

    for (Case each : cases) {
      Optional<Symptom> cause =
          causeOf(each, each.suspect().origin().ways().through().direct(), newIn);
      if (cause.isPresent()) {
        explain(each, cause.get());
      } else {
        setup.tell("Replaying: " + each.suspect().symptom().title());
        String key = each.lapse().key();
        LapseTrial trial =
            new LapseTrial(
                replayer,
                round ->
                    each.detect().apply(round).stream()
                        .filter(lapse -> lapse.key().equals(key))
                        .findFirst());
        Optional<LapseTrial.Result> result = trial.hold(each.routes());
        if (result.isPresent() || trial.couldRepeat(each.routes())) {
          // What no replay shows was a clock, a poll or a slow moment.
          rulings.remove(key);
        } else {
          rulings.put(
              key,
              Ruling.unreplayed(
                  each.suspect(), Status.UNCOMPARED, "The preview could not repeat the steps."));
        }
        result.ifPresent(
            held ->
                causeOf(each, held.route(), newIn)
                    .ifPresentOrElse(found -> explain(each, found), () -> rule(each, held)));
      }
    }
  }

  private void rule(Case tried, LapseTrial.Result result) {
    Symptom symptom = symptom(result.lapse(), tried.suspect().symptom().page());
    rulings.put(
        symptom.key(),
        new Ruling(
            symptom,
            result.holds() ? Status.NEW : Status.INTERMITTENT,
            tried.suspect().origin(),
            Side.PREVIEW,
            result.route(),
            "The sides differed in this way in %d of %d visits."
                .formatted(result.hits(), result.visits()),
            result.pictured().map((side, visit) -> visit.view())));
    if (result.holds()) {
      confirmed.put(tried, symptom);
    }
  }

  private void explain(Case each, Symptom cause) {
    rulings.remove(each.lapse().key());
    explained
        .computeIfAbsent(cause.key(), first -> new ArrayList<>())
        .add(each.suspect().symptom());
  }

  /** A regression in the same move or in one on the way to it, or a lapse with the same traces. */
  private Optional<Symptom> causeOf(
      Case each, Route route, Function<Observation, Stream<Symptom>> newIn) {
    Observation origin = each.suspect().origin();
    List<Step> steps = route.stepsOn(Side.PREVIEW);
    Stream<Symptom> onTheWay =
        journal.observations().stream()
            .filter(seen -> seen.move().on(Side.PREVIEW).filter(steps::contains).isPresent())
            .flatMap(
                seen ->
                    newIn
                        .apply(seen)
                        .filter(
                            symptom ->
                                seen.move().lead() instanceof Step.Use
                                    || stopsScripts(symptom, each)));
    Stream<Symptom> alike =
        confirmed.entrySet().stream()
            .filter(earlier -> haveOneCause(earlier.getKey(), each, steps))
            .map(Map.Entry::getValue);
    return Stream.concat(
            Stream.concat(newIn.apply(origin), onTheWay)
                .filter(symptom -> breaksPages(symptom, each)),
            alike)
        .findFirst();
  }

  private static boolean breaksPages(Symptom symptom, Case each) {
    Category category = symptom.rule().category();
    return each.lapse().rule() == Rule.SOCKET_SILENT
        ? category == Category.WEBSOCKET
        : (symptom.severity() == Severity.ERROR && category != Category.SECURITY)
            || isScript(symptom);
  }

  /** A fault as the page loads explains a control only if it kept the control from being wired. */
  private static boolean stopsScripts(Symptom symptom, Case each) {
    return isScript(symptom)
        || symptom.rule() == Rule.API_FIELD
        || (each.handler().isEmpty()
            && symptom.rule() != Rule.CONSOLE_ERROR
            && symptom.rule().category() == Category.ERROR);
  }

  private static boolean isScript(Symptom symptom) {
    return symptom.rule() == Rule.FAILED_REQUEST
        && symptom.event() instanceof RequestEvent hop
        && hop.request().type() == Request.Type.SCRIPT;
  }

  private static boolean haveOneCause(Case earlier, Case later, List<Step> steps) {
    boolean onTheWay =
        later.lapse().rule() != Rule.SOCKET_SILENT
            && earlier.lapse().divides()
            && steps.stream()
                .anyMatch(step -> isAlike(step, earlier.suspect().origin().move().lead()));
    boolean oneHandler =
        !earlier.handler().isEmpty()
            && earlier.handler().equals(later.handler())
            && earlier.lapse().rule().category() == later.lapse().rule().category();
    return onTheWay
        || oneHandler
        || !Collections.disjoint(earlier.lapse().traces(), later.lapse().traces());
  }

  /** The same control, if with other values or in another row. */
  private static boolean isAlike(Step one, Step other) {
    if (one instanceof Step.Use use && other instanceof Step.Use its) {
      return use.control().identity().equals(its.control().identity());
    }
    return one.equals(other);
  }

  Stream<Ruling> rulings() {
    return rulings.values().stream();
  }

  /** The lapses that a symptom explains. */
  List<Symptom> explainedBy(Symptom cause) {
    return explained.getOrDefault(cause.key(), List.of());
  }
}
