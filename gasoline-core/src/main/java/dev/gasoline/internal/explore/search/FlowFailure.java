package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.report.Status;
import dev.gasoline.report.View;

/**
 * A flow of the settings that ends well on the baseline and not on the preview.
 *
 * @param last the move at which it failed
 * @param confidence how often it was seen to fail
 */
public record FlowFailure(
    Symptom symptom, LoggedMove last, Pair<View> views, Status status, String confidence) {
  FlowFailure judged(Status other, String why) {
    return new FlowFailure(symptom, last, views, other, why);
  }
}
