package dev.gasoline.preview.behavior;

import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Plan;
import dev.gasoline.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A control that has an effect on the baseline and none at all on the preview. */
final class DeadControls implements Contrast {
  @Override
  public Optional<Lapse> between(Reaction baseline, Reaction preview) {
    if (!isStill(preview) || !Losses.isFair(baseline)) {
      return Optional.empty();
    }
    List<Losses.Loss> losses = Losses.between(baseline, preview);
    boolean restyled = !baseline.before().markup().equals(baseline.after().markup());
    boolean untouched = preview.before().markup().equals(preview.after().markup());
    if (!losses.isEmpty()) {
      return Optional.of(
          lapse(preview, Losses.describe(losses), Losses.traces(losses), losses.get(0).claim()));
    } else if (!isPress(baseline)
        || (baseline.isPlainToSee() && baseline.after().whole() && preview.after().whole())) {
      // What it changed on the baseline, the preview does not have.
      return Optional.empty();
    } else if (restyled && untouched) {
      return Optional.of(
          lapse(
              preview,
              "On the baseline it changes the page's look.",
              Set.of(),
              Claim.Effect.CHANGES_MARKUP));
    }
    Set<String> calls = baseline.requests().map(baseline::endpoint).collect(Collectors.toSet());
    return calls.isEmpty() || !untouched || baseline.loaded()
        ? Optional.empty()
        : Optional.of(
            lapse(
                preview,
                "On the baseline it calls " + String.join(", ", calls) + ".",
                calls,
                new Claim.Calls(calls.iterator().next())));
  }

  @Override
  public Optional<Lapse> against(List<Plan.Seen> baseline, Reaction preview) {
    return baseline.contains(Plan.Seen.EFFECT)
            && isStill(preview)
            && preview.before().markup().equals(preview.after().markup())
        ? Optional.of(
            lapse(
                preview, "On the stored baseline it had an effect.", Set.of(), Claim.Effect.REACTS))
        : Optional.empty();
  }

  private static boolean isStill(Reaction preview) {
    return preview.step() instanceof Step.Use
        // Where not all of a page was read, its markup tells whether the rest changed.
        && (preview.after().whole() || preview.before().markup().equals(preview.after().markup()))
        && !preview.isPlainToSee()
        && preview.requests().findAny().isEmpty();
  }

  /** A style that follows the mouse or the scroll position is no effect to hold a page to. */
  private static boolean isPress(Reaction reaction) {
    return reaction.step() instanceof Step.Use use
        && (use.gesture() == Gesture.USE || use.gesture() == Gesture.DOUBLE_CLICK);
  }

  private static Lapse lapse(Reaction preview, String detail, Set<String> traces, Claim claim) {
    return new Lapse(
        "effect " + preview.key(),
        Rule.DEAD_CONTROL,
        Severity.ERROR,
        preview.subject() + " no longer does anything",
        detail,
        traces,
        claim);
  }
}
