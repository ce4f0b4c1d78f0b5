package dev.gasoline.explore.search;

import dev.gasoline.explore.compare.Expectation;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import java.util.List;

/**
 * Sends a form whose button was covered by what typing opened, such as suggestions or a calendar.
 */
final class CoveredForms {
  private final SearchLog log;

  CoveredForms(SearchLog log) {
    this.log = log;
  }

  /** Fills it in again, presses Escape and then the button. Says whether that worked. */
  boolean send(Walk walk, Pair<Step> move, String page, ScreenRoutes routes) {
    Pair<Step.Use> forms =
        move.map(
            (side, step) -> step instanceof Step.Use use && !use.entries().isEmpty() ? use : null);
    if (!forms.sides().equals(move.sides()) || walk.isOver()) {
      return false;
    }
    log.replay();
    walk.history.prefer(routes);
    Pair<Control> last =
        forms.map((side, form) -> form.entries().get(form.entries().size() - 1).field());
    List<Pair<Step>> parts =
        List.of(
            forms.map((side, form) -> new Step.Use(form.entries(), last.get(side), Gesture.TYPE)),
            last.map((side, field) -> new Step.Use(List.of(), field, Gesture.ESCAPE)),
            forms.map((side, form) -> new Step.Use(List.of(), form.control(), form.gesture())));
    for (Pair<Step> part : parts) {
      if (!walk.canMake(part) || !walk.make(part, page, Expectation.NONE).sides().isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
