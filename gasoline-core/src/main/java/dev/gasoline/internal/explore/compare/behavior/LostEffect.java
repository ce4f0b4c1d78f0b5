package dev.gasoline.internal.explore.compare.behavior;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Losses;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A step that does a part of what it does on the baseline, and nothing in place of the rest. */
public final class LostEffect implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    if (step.baseline.step() instanceof Step.Resize
        || !Losses.isFair(step.baseline)
        || doesSomethingElse(step.baseline, step.preview)) {
      return Stream.empty();
    }
    List<Losses.Loss> losses = Losses.in(step);
    // Icons cannot be told apart, so on pages that differ the step may have met another one.
    if (losses.isEmpty()
        || (losses.stream().allMatch(Losses.Loss::isOnlyAPicture) && !step.beganAlike())) {
      return Stream.empty();
    }
    return Stream.of(
        Losses.explain(
            of(step.preview, "no longer " + losses.get(0).what(), Losses.describe(losses)),
            losses,
            step));
  }

  /**
   * However a step's loss was seen, it is one difference. {@code what} follows the step in the
   * title.
   */
  static StepDifference of(Observation preview, String what, String detail) {
    return new StepDifference(
        Rule.LOST_EFFECT,
        Severity.WARNING,
        "effect " + Phrases.keyOf(preview),
        Phrases.subject(preview) + " " + what,
        detail);
  }

  /** A new dialog, page or part of the page means that the flow was changed on purpose. */
  private static boolean doesSomethingElse(Observation baseline, Observation preview) {
    Set<String> known =
        Stream.of(baseline.before(), baseline.after(), preview.before())
            .flatMap(page -> page.content().items().stream())
            .map(Item::place)
            .collect(toSet());
    return (preview.opened() && !baseline.opened())
        || ((preview.moved() || !preview.before().wasRead())
            && !preview.after().name().equals(baseline.after().name()))
        || !preview.added().stream().map(Item::place).allMatch(known::contains);
  }
}
