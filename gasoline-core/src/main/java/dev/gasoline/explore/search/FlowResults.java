package dev.gasoline.explore.search;

import dev.gasoline.explore.side.Setup;
import dev.gasoline.plan.Flow;
import dev.gasoline.plan.Plan;
import dev.gasoline.report.FlowResult;
import java.util.ArrayList;
import java.util.List;

/** How the flows of the settings ended, and the findings of those that only the preview fails. */
final class FlowResults {
  private final Setup setup;
  private final List<FlowResult> results = new ArrayList<>();
  private final List<Plan.PassedFlow> passed = new ArrayList<>();
  private final List<FlowFailure> failures = new ArrayList<>();

  FlowResults(Setup setup) {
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

  /** Every flow, also those that were never begun. */
  List<FlowResult> all() {
    List<FlowResult> all = new ArrayList<>(results);
    FlowResult.Ending notBegun =
        new FlowResult.Ending(
            FlowResult.Outcome.UNFINISHED,
            setup.stored() == null
                ? "the check ended first"
                : "the stored baseline has no record that it passed; save the baseline again");
    for (Flow flow : setup.settings().leads().flows()) {
      String name = setup.redactor().pageText(flow.name());
      if (results.stream().noneMatch(result -> result.name().equals(name))) {
        all.add(new FlowResult(name, setup.hasBaseline() ? notBegun : null, notBegun));
      }
    }
    return all;
  }
}
