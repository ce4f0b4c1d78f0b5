package dev.gasoline.preview;

import dev.gasoline.plan.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What is expected of a move beyond what a running baseline shows.
 *
 * @param planned the same move as a stored baseline made it
 * @param mustExist whether it is a lapse for the preview to lack the control
 */
record Expectation(Plan.@Nullable Visit planned, boolean mustExist) {
  static final Expectation NONE = new Expectation(null, false);

  /** For a step that a person wrote. */
  static final Expectation WRITTEN = new Expectation(null, true);

  boolean audit() {
    return planned != null && planned.audited();
  }
}
