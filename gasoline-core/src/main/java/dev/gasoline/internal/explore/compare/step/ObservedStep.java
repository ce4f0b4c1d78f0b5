package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.explore.page.Observation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step as both sides made it.
 *
 * @param baseline null against a stored baseline, where the expectation counts
 * @param preview one look, or a second one after a wait too; a difference must show in each
 * @param history whether the same things have been done to both sides
 */
public record ObservedStep(
    @Nullable Observation baseline,
    List<Observation> preview,
    ExpectedBehavior expected,
    History history) {
  /** What has been done to the sides so far. */
  public enum History {
    /** The same, so the same data gives the same values. */
    ALIKE,
    /** The same since the page was opened, but one side's server has taken a write of its own. */
    DRIFTED,
    /** Other input, such as a press of a button that only one side has. */
    UNLIKE,
    /** The same, and the preview was given the baseline's replies. */
    LENT_REPLIES
  }

  public Observation lastLook() {
    return preview.get(preview.size() - 1);
  }
}
