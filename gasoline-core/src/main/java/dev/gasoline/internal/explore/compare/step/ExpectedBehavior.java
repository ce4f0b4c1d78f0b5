package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What is expected of a move beyond what a running baseline shows.
 *
 * @param planned the same move as a stored baseline made it
 * @param mustExist whether it is a fault for the preview to lack the control
 */
public record ExpectedBehavior(Plan.@Nullable Visit planned, boolean mustExist) {
  public static final ExpectedBehavior NONE = new ExpectedBehavior(null, false);

  /** For a step that a person wrote. */
  public static final ExpectedBehavior WRITTEN = new ExpectedBehavior(null, true);

  public boolean audit() {
    return planned != null && planned.audited();
  }
}
