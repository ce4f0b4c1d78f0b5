package dev.gasoline.internal.explore.compare.behavior;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Controls that can be used on the baseline and not on the preview. */
public final class LostControls implements DifferenceKind {
  /** A step that the preview did not let be made. */
  public static Stream<StepDifference> obstructed(Observation preview, boolean mustExist) {
    PageReading page = preview.before();
    Obstacle obstacle = requireNonNull(preview.obstacle());
    if (!(preview.step() instanceof Step.Use use)
        || !page.wasRead()
        || use.gesture() == Gesture.MISUSE
        || use.gesture() == Gesture.HOVER) {
      return Stream.empty();
    } else if (obstacle.equals(Obstacle.ABSENT)) {
      return mustExist
          ? Stream.of(missing(List.of(use.control()), "gone").claiming(Claim.Effect.COMPLETES))
          : Stream.empty();
    }
    // What lies behind a dialog is reached once the dialog is answered.
    boolean behindDialog = page.covers(use.control()) && page.offersAnything();
    return obstacle.blocksControl() && !behindDialog
        ? Stream.of(blocked(use.control(), page, obstacle).claiming(Claim.Effect.COMPLETES))
        : Stream.empty();
  }

  /** The controls that a step brought up on the baseline alone, with nothing in their place. */
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    PageReading ours = step.preview.after();
    if (!step.isOnOnePage()) {
      return Stream.empty();
    }
    List<Pair<PageControl>> pairs =
        ControlMatcher.pairUp(step.baseline.after().controls(), ours.controls());
    Optional<PageControl> covered =
        pairs.stream()
            .filter(
                pair ->
                    ours.isAllCovered()
                        && pair.on(Side.BASELINE).filter(PageControl::usable).isPresent())
            .flatMap(pair -> pair.on(Side.PREVIEW).stream())
            .filter(PageControl::covered)
            .findFirst();
    if (covered.isPresent()) {
      return Stream.of(blocked(covered.get().control(), ours, Obstacle.COVERED));
    }
    Set<Control> before =
        step.baseline.before().controls().stream()
            .filter(PageControl::usable)
            .map(PageControl::control)
            .collect(toSet());
    // What the data calls for, such as a button for the next page, comes and goes with it.
    List<Pair<PageControl>> counted =
        pairs.stream()
            .filter(
                pair ->
                    pair.on(Side.BASELINE)
                        .filter(
                            found -> found.belongsToDesign() && !before.contains(found.control()))
                        .isPresent())
            .filter(
                pair ->
                    step.data.isSame()
                        || (pair.get(Side.BASELINE).framing()
                            && !isANumber(pair.get(Side.BASELINE).control()))
                        || !step.showsOtherRecords())
            .toList();
    List<Control> disabled =
        counted.stream()
            .filter(pair -> !pair.get(Side.BASELINE).disabled())
            .flatMap(pair -> pair.on(Side.PREVIEW).stream())
            .filter(found -> found.disabled() && !found.usable())
            .map(PageControl::control)
            .toList();
    // A link may have become a button, or the other way round.
    Set<Boolean> replacements =
        pairs.stream()
            .filter(pair -> !pair.has(Side.BASELINE) && pair.lead().usable())
            .map(pair -> isPressed(pair.lead().control()))
            .collect(toSet());
    List<Control> gone =
        counted.stream()
            .filter(pair -> !pair.has(Side.PREVIEW))
            .map(pair -> pair.lead().control())
            .filter(
                control ->
                    !replacements.contains(isPressed(control))
                        && ControlMatcher.best(control, ours.controls()).isEmpty())
            .filter(control -> !step.data.previewHasOffered(control))
            .toList();
    return !disabled.isEmpty()
        ? Stream.of(missing(disabled, "disabled"))
        : gone.isEmpty() ? Stream.empty() : Stream.of(missing(gone, "gone"));
  }

  /** A count or the number of a page follows the data, even in the navigation. */
  private static boolean isANumber(Control control) {
    return control.selectors().name().matches("\\d+\\+?");
  }

  private static boolean isPressed(Control control) {
    return control.kind() == Control.Kind.LINK || control.kind() == Control.Kind.BUTTON;
  }

  private static StepDifference blocked(Control control, PageReading page, Obstacle obstacle) {
    return new StepDifference(
            Rule.BLOCKED_STEP,
            Severity.ERROR,
            "blocked " + page.name() + " " + control.identity(),
            "The " + control.noun() + " can no longer be used: " + obstacle,
            "It can be used on the baseline.")
        .tracing(Set.of("blocked " + page.name()))
        .claiming(new Claim.Offers(control));
  }

  private static StepDifference missing(List<Control> controls, String how) {
    Control first = controls.get(0);
    return new StepDifference(
            Rule.MISSING_CONTROL,
            Severity.WARNING,
            how + " " + first.identity(),
            "The "
                + first.noun()
                + Phrases.andMore(controls.size())
                + (controls.size() == 1 ? " is " : " are ")
                + how,
            "The baseline offers:\n" + Phrases.lines(controls.stream().map(Control::label)))
        .tracing(controls.stream().map(Control::identity).collect(toSet()))
        .claiming(new Claim.Offers(first));
  }
}
