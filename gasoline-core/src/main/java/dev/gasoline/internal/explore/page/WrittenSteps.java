package dev.gasoline.internal.explore.page;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.plan.StepTarget;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Turns a written step into one that can be made on the present page. */
public final class WrittenSteps {
  private final PageReading page;
  private final Function<StepTarget, Optional<Selectors>> locate;

  private WrittenSteps(PageReading page, Function<StepTarget, Optional<Selectors>> locate) {
    this.page = page;
    this.locate = locate;
  }

  /**
   * Empty if the page does not show its target. It is not for steps that open a page or wait.
   *
   * @param locate finds any element, and not only the controls that the reading lists
   */
  public static Optional<Step> of(
      Instruction step, PageReading page, Function<StepTarget, Optional<Selectors>> locate) {
    return new WrittenSteps(page, locate).of(step);
  }

  private Optional<Step> of(Instruction step) {
    if (step instanceof Instruction.Fill fill) {
      String value = fill.value().template();
      return control(fill.field(), ControlNames.FIELDS)
          .map(field -> new Step.Use(List.of(new Step.Entry(field, value)), field, Gesture.TYPE));
    } else if (step instanceof Instruction.Submit submit) {
      return control(submit.field(), Set.of(Control.Kind.FIELD))
          .map(field -> new Step.Use(List.of(), field));
    } else if (step instanceof Instruction.Click click) {
      return control(click.control(), ControlNames.CLICKABLE)
          .<Step>map(
              found ->
                  new Step.Use(
                      List.of(), found, click.twice() ? Gesture.DOUBLE_CLICK : Gesture.USE))
          .or(
              () ->
                  act(
                      click.twice() ? Move.Kind.DOUBLE_CLICK : Move.Kind.CLICK,
                      click.control(),
                      ""));
    } else if (step instanceof Instruction.Press press) {
      return press.in() == null
          ? Optional.of(new Step.Act(Move.of(Move.Kind.PRESS, press.key())))
          : act(Move.Kind.PRESS, press.in(), press.key());
    } else if (step instanceof Instruction.Drag drag) {
      return act(Move.Kind.DRAG, drag.item(), drag.to());
    }
    Instruction.Upload upload = (Instruction.Upload) step;
    return act(Move.Kind.UPLOAD, upload.field(), upload.file());
  }

  private Optional<Control> control(StepTarget target, Set<Control.Kind> kinds) {
    List<PageControl> offered = page.offering(kinds);
    Optional<PageControl> named =
        target.near().isEmpty() ? ControlNames.named(target.word(), offered) : Optional.empty();
    return named
        .map(PageControl::control)
        .or(
            () ->
                locate
                    .apply(target)
                    .flatMap(
                        element ->
                            offered.stream()
                                .map(PageControl::control)
                                .filter(found -> found.selectors().css().equals(element.css()))
                                .findFirst()));
  }

  private Optional<Step> act(Move.Kind kind, StepTarget target, String value) {
    return locate.apply(target).map(element -> new Step.Act(new Move(kind, element, value, "")));
  }
}
