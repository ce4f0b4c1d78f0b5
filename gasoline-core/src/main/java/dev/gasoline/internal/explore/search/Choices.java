package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.page.Approach;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Chooses what to enter, so that both sides get the same input. */
final class Choices {
  private Choices() {}

  /**
   * Each side's page suggests its own option or word to search for. The baseline's serves both, if
   * the preview has it.
   */
  static Pair<Step> stepsFor(
      Pair<PageControl> found, Approach approach, Pair<PageReading> pages, RouteHistory history) {
    Pair<Step> move =
        found.map(
            (side, control) -> pages.get(side).stepFor(control, approach, history.enteredOn(side)));
    if (!(move.baseline() instanceof Step.Use theirs && move.preview() instanceof Step.Use ours)) {
      return move;
    }
    PageReading page = pages.get(Side.PREVIEW);
    UnaryOperator<Step.Entry> alike =
        own ->
            theirs.entries().stream()
                .filter(other -> other.field().identity().equals(own.field().identity()))
                .map(Step.Entry::value)
                .filter(value -> takes(page, own.field(), value))
                .findFirst()
                .map(value -> new Step.Entry(own.field(), value))
                .orElse(own);
    return new Pair<>(
        theirs,
        new Step.Use(ours.entries().stream().map(alike).toList(), ours.control(), ours.gesture()));
  }

  private static boolean takes(PageReading page, Control field, String value) {
    return page.find(field)
        .map(PageControl::input)
        .filter(
            input ->
                input.options().contains(value)
                    || (!input.sought().isEmpty() && page.content().shows(value)))
        .isPresent();
  }

  /**
   * The move that empties a filter again, if this one filled it in. It would leave the next
   * controls few rows to work on.
   */
  static Optional<Pair<Step>> clearing(LoggedMove made) {
    Observation seen = made.seen().on(Side.BASELINE).orElse(made.seen().lead());
    boolean narrowed =
        !seen.moved()
            && !seen.changedState()
            && seen.after().content().rows() < seen.before().content().rows()
            && seen.after().controls().size() <= seen.before().controls().size() + 1;
    Pair<Step> clearing =
        made.move()
            .map(
                (side, step) ->
                    step instanceof Step.Use use
                            && use.control().kind() == Control.Kind.FIELD
                            && use.entries().stream().anyMatch(entry -> !entry.value().isEmpty())
                        ? new Step.Use(
                            List.of(new Step.Entry(use.control(), "")),
                            use.control(),
                            use.gesture() == Gesture.TYPE ? Gesture.TYPE : Gesture.USE)
                        : null);
    return Optional.of(clearing)
        .filter(move -> narrowed && move.sides().equals(made.move().sides()));
  }
}
