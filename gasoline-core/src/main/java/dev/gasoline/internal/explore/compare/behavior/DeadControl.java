package dev.gasoline.internal.explore.compare.behavior;

import static java.util.stream.Collectors.toCollection;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Losses;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A control that has an effect on the baseline and none at all on the preview. */
public final class DeadControl implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Observation baseline = step.baseline;
    Observation preview = step.preview;
    if (!isStill(preview) || !Losses.isFair(baseline)) {
      return Stream.empty();
    }
    List<Losses.Loss> losses = Losses.in(step);
    if (!losses.isEmpty()) {
      return Stream.of(Losses.explain(dead(preview, Losses.describe(losses)), losses, step));
    } else if (!isPress(baseline)
        || preview.changedMarkup()
        || (baseline.isPlainToSee() && step.wasReadWhole())) {
      // What it changed on the baseline, the preview does not have.
      return Stream.empty();
    } else if (baseline.changedMarkup()) {
      return Stream.of(
          dead(preview, "On the baseline it changes the page's look.")
              .claiming(Claim.Effect.CHANGES_MARKUP));
    }
    Set<String> calls =
        baseline.calls().stream().map(ApiCall::endpoint).collect(toCollection(TreeSet::new));
    return calls.isEmpty() || baseline.loaded()
        ? Stream.empty()
        : Stream.of(
            dead(preview, "On the baseline it calls " + String.join(", ", calls) + ".")
                .tracing(calls)
                .claiming(new Claim.Calls(calls.iterator().next())));
  }

  @Override
  public Stream<StepDifference> against(
      List<Plan.Seen> baseline, Observation preview, Phrases phrases) {
    return baseline.contains(Plan.Seen.EFFECT) && isStill(preview) && !preview.changedMarkup()
        ? Stream.of(
            dead(preview, "On the stored baseline it had an effect.").claiming(Claim.Effect.REACTS))
        : Stream.empty();
  }

  private static boolean isStill(Observation preview) {
    return preview.step() instanceof Step.Use
        // Where not all of a page was read, its markup tells whether the rest changed.
        && (preview.after().content().whole() || !preview.changedMarkup())
        && !preview.isPlainToSee()
        && preview.calls().isEmpty();
  }

  /** A style that follows the mouse or the scroll position is no effect to hold a page to. */
  private static boolean isPress(Observation seen) {
    return seen.step() instanceof Step.Use use
        && (use.gesture() == Gesture.USE || use.gesture() == Gesture.DOUBLE_CLICK);
  }

  private static StepDifference dead(Observation preview, String detail) {
    return new StepDifference(
        Rule.DEAD_CONTROL,
        Severity.ERROR,
        "effect " + Phrases.keyOf(preview),
        Phrases.subject(preview) + " no longer does anything",
        detail);
  }
}
