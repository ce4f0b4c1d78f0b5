package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.plan.Step;
import java.util.List;

/** Uses a control that an open menu has covered, or what typing opened, such as suggestions. */
final class CoveredControls {
  private static final Step ESCAPE = new Step.Act(Move.of(Move.Kind.PRESS, "Escape"));

  private final SearchLog log;

  CoveredControls(SearchLog log) {
    this.log = log;
  }

  /** Makes a move again, with Escape before its last press. Says whether that worked. */
  boolean use(Walk walk, Pair<Step> move, String page, ScreenRoutes routes) {
    Pair<Step.Use> uses = move.map((side, step) -> step instanceof Step.Use use ? use : null);
    if (!uses.sides().equals(move.sides()) || walk.isOver()) {
      return false;
    }
    log.replay();
    walk.history.prefer(routes);
    Pair<Control> last =
        uses.map(
            (side, use) ->
                use.entries().isEmpty()
                    ? null
                    : use.entries().get(use.entries().size() - 1).field());
    List<Pair<Step>> parts =
        last.sides().equals(move.sides())
            ? List.of(
                uses.map(
                    (side, form) -> new Step.Use(form.entries(), last.get(side), Gesture.TYPE)),
                last.map((side, field) -> new Step.Use(List.of(), field, Gesture.ESCAPE)),
                uses.map((side, form) -> new Step.Use(List.of(), form.control(), form.gesture())))
            : List.of(move.map((side, step) -> ESCAPE), move);
    for (Pair<Step> part : parts) {
      boolean canBeMade = part.lead().equals(ESCAPE) || walk.canMake(part);
      if (!canBeMade || !walk.make(part, page, ExpectedBehavior.NONE).sides().isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
