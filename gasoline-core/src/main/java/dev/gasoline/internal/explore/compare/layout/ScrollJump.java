package dev.gasoline.internal.explore.compare.layout;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Layout;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.stream.Stream;

/** A step after which one side has jumped to the top of the page and the other has not. */
public final class ScrollJump implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Layout theirs = step.baseline.after().content().layout();
    int was = theirs.scrollY();
    int is = step.preview.after().content().layout().scrollY();
    boolean jumped = Math.min(was, is) == 0 && Math.max(was, is) > theirs.viewport().height() / 2;
    return step.preview.step() instanceof Step.Use use
            && use.gesture() == Gesture.USE
            && jumped
            && step.hasEqualData()
        ? Stream.of(
            new StepDifference(
                Rule.SCROLL_JUMP,
                Severity.NOTE,
                "scroll " + Phrases.keyOf(step.preview),
                Phrases.subject(step.preview)
                    + (is == 0
                        ? " now leaves the page at its top"
                        : " no longer leaves the page at its top"),
                "The page is scrolled by %d px, on the baseline by %d px.".formatted(is, was)))
        : Stream.empty();
  }
}
