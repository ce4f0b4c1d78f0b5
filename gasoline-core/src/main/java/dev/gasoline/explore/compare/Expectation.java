package dev.gasoline.explore.compare;

import dev.gasoline.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What is expected of a move beyond what a running baseline shows.
 *
 * @param planned the same move as a stored baseline made it
 * @param mustExist whether it is a fault for the preview to lack the control
 */
public record Expectation(Plan.@Nullable Visit planned, boolean mustExist) {
  public static final Expectation NONE = new Expectation(null, false);

  /** For a step that a person wrote. */
  public static final Expectation WRITTEN = new Expectation(null, true);

  public boolean audit() {
    return planned != null && planned.audited();
  }
}
