package dev.gasoline.internal.explore.compare.behavior;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A step that waits longer for its calls, even if it is a call that only the preview makes. */
public final class SlowerStep implements DifferenceKind {
  private static final long FLOOR_MS = 400;
  private static final double RATIO = 1.5;

  /**
   * Where the same calls only take longer, a busy machine does the same, and an endpoint's own
   * timing tells smaller changes.
   */
  private static final int FOR_THE_SAME_CALLS = 2;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    long was = step.baseline.busyMillis();
    long is = step.preview.busyMillis();
    ToLongFunction<Observation> inAll =
        side -> side.calls().stream().mapToLong(ApiCall::millis).sum();
    Function<Observation, List<String>> endpoints =
        side -> side.calls().stream().map(ApiCall::endpoint).toList();
    boolean onlyLonger =
        Observation.without(endpoints.apply(step.preview), endpoints.apply(step.baseline)).isEmpty()
            && inAll.applyAsLong(step.preview) >= RATIO * inAll.applyAsLong(step.baseline);
    int factor = onlyLonger ? FOR_THE_SAME_CALLS : 1;
    if (is - was < factor * FLOOR_MS
        || is < factor * was * RATIO
        || step.preview.step() instanceof Step.Wait
        || !step.isOnOnePage()) {
      return Stream.empty();
    }
    // A slow document is a slower page, which its vitals tell.
    return step.preview.calls().stream()
        .max(Comparator.comparingLong(ApiCall::millis))
        .filter(slowest -> !slowest.isDocument())
        .stream()
        .map(
            slowest ->
                new StepDifference(
                        Rule.SLOWER_STEP,
                        Severity.WARNING,
                        "slower step " + Phrases.keyOf(step.preview),
                        "%s is slower: its calls take %d ms, up from %d ms"
                            .formatted(Phrases.subject(step.preview), is, was),
                        "Its slowest call is %s, with %d ms%s."
                            .formatted(
                                slowest.endpoint(),
                                slowest.millis(),
                                step.baseline.calls().stream()
                                        .anyMatch(
                                            call -> call.endpoint().equals(slowest.endpoint()))
                                    ? ""
                                    : ", which the baseline does not make"))
                    .tracing(Set.of(slowest.endpoint()))
                    .claiming(new Claim.TakesUnder((was + is) / 2)));
  }
}
