package dev.gasoline.internal.explore.search;

import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.report.FlowResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How the flows of the settings ended, and the findings of those that only the preview fails. */
final class FlowResults {
  private final CheckSetup setup;
  private final List<FlowResult> results = new ArrayList<>();
  private final List<Plan.PassedFlow> passed = new ArrayList<>();
  private final List<FlowFailure> failures = new ArrayList<>();

  FlowResults(CheckSetup setup) {
    this.setup = setup;
  }

  void add(FlowResult result) {
    results.add(result);
  }

  /** For a baseline that is stored from this check. */
  void add(Plan.PassedFlow flow) {
    passed.add(flow);
  }

  void add(FlowFailure failure) {
    failures.add(failure);
  }

  List<Plan.PassedFlow> passed() {
    return passed;
  }

  List<FlowFailure> failures() {
    return failures;
  }

  /** Every flow in its order, also those that were never begun. */
  List<FlowResult> all() {
    return setup.leads().flows().stream().map(this::resultOf).toList();
  }

  private FlowResult resultOf(Flow flow) {
    String name = setup.redactor().pageText(flow.name());
    FlowResult.Ending notBegun =
        new FlowResult.Ending(
            FlowResult.Outcome.UNFINISHED,
            setup.stored() == null
                ? "the check ended first"
                : "the stored baseline has no record that it passed; save the baseline again");
    return results.stream()
        .filter(result -> result.name().equals(name))
        .findFirst()
        .orElse(new FlowResult(name, setup.hasBaseline() ? notBegun : null, notBegun));
  }

  /** A journey that stops early guards nothing past that step, and nobody would notice. */
  List<String> notices() {
    List<FlowResult> cutShort =
        setup.leads().flows().stream()
            .filter(Flow::isJourney)
            .map(this::resultOf)
            .filter(result -> result.preview().outcome() != FlowResult.Outcome.PASSED)
            .toList();
    Predicate<FlowResult> isStale =
        result ->
            result.baseline() != null && result.baseline().outcome() == FlowResult.Outcome.STALE;
    Predicate<FlowResult> isUnfinished =
        result -> result.preview().outcome() == FlowResult.Outcome.UNFINISHED;
    return Stream.of(
            listed(
                cutShort.stream().filter(isStale),
                "Stale journeys, which fail on the baseline too and need recording again: "),
            listed(
                cutShort.stream().filter(isUnfinished.and(isStale.negate())),
                "Journeys that the check could not finish, for the reasons in its coverage: "))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> listed(Stream<FlowResult> some, String lead) {
    String names = some.map(result -> "\"" + result.name() + "\"").collect(joining(", "));
    return names.isEmpty() ? Optional.empty() : Optional.of(lead + Text.clip(names, 400) + ".");
  }
}
