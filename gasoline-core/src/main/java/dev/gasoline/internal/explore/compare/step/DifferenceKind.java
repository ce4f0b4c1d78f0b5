package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Plan;
import java.util.List;
import java.util.stream.Stream;

/** Names one kind of difference. A new kind is a class and a line in {@code StepComparator}. */
public interface DifferenceKind {
  /** The differences of this kind in one step. */
  Stream<StepDifference> find(StepComparison step);

  /** The same against a stored baseline, by what it has kept of the step. */
  default Stream<StepDifference> against(
      List<Plan.Seen> baseline, Observation preview, Phrases phrases) {
    return Stream.empty();
  }
}
