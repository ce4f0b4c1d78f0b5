package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Page;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Shows by a journey that a regression is one, and that a harmless change is harmless. */
final class Verifier implements AutoCloseable {

  /** Whether a case is what it claims to be, and the difference or fault that shows it. */
  record Proof(boolean holds, String reason) {}

  /** A whole journey, at a phone's width or a desktop's. */
  private record Route(String journey, boolean phone) implements Traveller.Companion {
    @Override
    public void start(Page page) {
      if (phone) {
        page.setViewportSize(390, 844);
      }
    }

    @Override
    public boolean goOn(Trace soFar) {
      return true;
    }
  }

  /** What one side showed, the faults that it reached, and the edits that changed nothing. */
  private record Visit(Trace trace, Set<String> reached, List<Edit> idle) {}

  private static final Pattern DAMAGE =
      Pattern.compile("^\\+(error |stuck |request \\S+ \\S+ [45]\\d\\d|socket (failed|closed))");

  private final App app;
  private final Stage stage;
  private final Traveller traveller = new Traveller();
  private final Map<String, List<Trace>> baselines = new HashMap<>();

  Verifier(App app, Packages packages) {
    this.app = app;
    stage = new Stage(app, packages);
  }

  /** The proof of each listed fault, or else of the case itself, by name. */
  Map<String, Proof> verifyEach(Case change) {
    if (change.kind() != Kind.SEVERAL) {
      return Map.of(change.name(), verify(change));
    }
    Map<Route, List<Visit>> visits = new HashMap<>();
    Map<String, Proof> proofs = new LinkedHashMap<>();
    for (Fault fault : change.regressions()) {
      List<Visit> made =
          visits.computeIfAbsent(
              new Route(fault.journey(), fault.phone()),
              route ->
                  List.of(
                      visit(change, route, stage.baseline(change.baselineEdits())),
                      visit(change, route, stage.baseline(change.baselineEdits())),
                      visit(change, route, stage.preview(change, false))));
      proofs.put(fault.name(), prove(fault, made.subList(0, 2), made.get(2)));
    }
    return proofs;
  }

  private Visit visit(Case change, Route route, Stage.Side side) {
    try (side) {
      Probe probe = Probe.on(side, change);
      Trace trace = traveller.travel(app, route.journey(), side, route);
      return new Visit(trace, probe.reached(), side.release().idleEdits());
    }
  }

  /** The preview has all of the case's faults, so this also shows that no other hides this one. */
  private static Proof prove(Fault fault, List<Visit> before, Visit after) {
    List<Trace> traces = before.stream().map(Visit::trace).toList();
    Optional<String> stuck = traces.stream().flatMap(trace -> trace.stuck().stream()).findFirst();
    if (stuck.isPresent()) {
      return new Proof(false, "the baseline is " + stuck.get());
    }
    Optional<Edit> idle = fault.edits().stream().filter(after.idle()::contains).findFirst();
    if (idle.isPresent()) {
      return new Proof(false, "this edit changed nothing: " + idle.get());
    }
    List<String> differences = after.trace().differences(traces, 0);
    Optional<String> damage = differences.stream().filter(DAMAGE.asPredicate()).findFirst();
    if (fault.kind().silent() && damage.isPresent()) {
      return new Proof(false, "it is not silent: " + damage.get());
    }
    if (fault.reach() != null && !after.reached().contains(fault.name())) {
      return new Proof(false, "the probe did not see the journey reach it");
    }
    if (fault.reach() != null && !before.get(0).reached().contains(fault.name())) {
      return new Proof(false, "its reach holds on the preview only, which is a difference itself");
    }
    return differences.stream()
        .filter(fault.harm().asPredicate())
        .findFirst()
        .map(difference -> new Proof(true, difference))
        .orElse(new Proof(false, "no harm among " + Text.clip(differences.toString(), 3000)));
  }

  /** Proves a case that declares one change. */
  Proof verify(Case change) {
    String journey = requireNonNull(change.journey());
    List<Trace> before = baselines(journey);
    try (Stage.Side preview = stage.preview(change, true)) {
      Trace after =
          traveller.travel(
              app,
              journey,
              preview,
              soFar -> change.kind().harmless() || harm(change, soFar, before).isEmpty());
      List<Edit> idle = preview.release().idleEdits();
      if (!idle.isEmpty()) {
        return new Proof(false, "this edit changed nothing: " + idle.get(0));
      }
      List<String> differences = after.differences(before, 0);
      if (change.kind().harmless()) {
        return differences.stream()
            .filter(DAMAGE.asPredicate())
            .findFirst()
            .or(() -> overflowOnAPhone(change))
            .map(damage -> new Proof(false, damage))
            .orElse(new Proof(true, "the journey still works"));
      }
      return harm(change, after, before)
          .map(difference -> new Proof(true, difference))
          .orElse(new Proof(false, "no harm among " + Text.clip(differences.toString(), 600)));
    }
  }

  /** Longer words or larger type can break a narrow page, which no desktop journey shows. */
  private Optional<String> overflowOnAPhone(Case change) {
    Route route = new Route(requireNonNull(change.journey()), true);
    Predicate<Stage.Side> overflows =
        side -> visit(change, route, side).trace().steps().get(0).contains("sideways");
    return overflows.test(stage.preview(change, false))
            && !overflows.test(stage.baseline(change.baselineEdits()))
        ? Optional.of("+sideways on the first page at 390 px")
        : Optional.empty();
  }

  /** Makes a journey on an unchanged app. */
  Trace record(String journey, Function<Release, Traveller.Companion> companion) {
    try (Stage.Side baseline = stage.baseline(List.of())) {
      Trace trace = traveller.travel(app, journey, baseline, companion.apply(baseline.release()));
      if (trace.stuck().isPresent()) {
        throw new IllegalStateException(
            "The journey \"" + journey + "\" is " + trace.stuck().get() + " on the baseline.");
      }
      baselines.computeIfAbsent(journey, name -> new ArrayList<>()).add(trace);
      return trace;
    }
  }

  /** Two visits, so that what differs by chance is left out. */
  private List<Trace> baselines(String journey) {
    while (baselines.getOrDefault(journey, List.of()).size() < 2) {
      record(journey, release -> soFar -> true);
    }
    return requireNonNull(baselines.get(journey));
  }

  /** A mechanical fault answers only for what differs once it has run. */
  private static Optional<String> harm(Case change, Trace after, List<Trace> before) {
    int from = change.mutation() == null ? 0 : after.witnessed().orElse(Integer.MAX_VALUE);
    Pattern harm = change.regressions().get(0).harm();
    return after.differences(before, from).stream().filter(harm.asPredicate()).findFirst();
  }

  @Override
  public void close() {
    traveller.close();
    stage.close();
  }
}
