package dev.gasoline.report;

import dev.gasoline.internal.Text;
import org.jspecify.annotations.Nullable;

/**
 * How one flow of the settings ended on each side.
 *
 * @param name as the settings give it
 * @param baseline null without a baseline
 * @param preview how it ended on the preview
 */
public record FlowResult(String name, @Nullable Ending baseline, Ending preview) {
  /** How a flow can end. */
  public enum Outcome {
    /** Every step was done. */
    PASSED,
    /** A step could not be done, or an awaited text did not appear. */
    FAILED,
    /** A journey fails on the baseline, so it no longer says how the app should work. */
    STALE,
    /** The check itself stopped the flow or never began it, as when it blocks a write. */
    UNFINISHED
  }

  /**
   * How a flow ended on one side.
   *
   * @param outcome the kind of ending
   * @param reason the step at which it stopped, and why; null if it passed
   */
  public record Ending(Outcome outcome, @Nullable String reason) {
    /** Every step was done. */
    public static final Ending PASSED = new Ending(Outcome.PASSED, null);

    /** Such as {@code failed: step 2 (click "Save"): it is disabled}. */
    public String describe() {
      return Text.label(outcome) + (reason == null ? "" : ": " + reason);
    }
  }

  /** Both endings in one line, which may hold text from a page. */
  String describe() {
    return "Flow \"%s\": %spreview %s"
        .formatted(
            name,
            baseline == null ? "" : "baseline " + baseline.describe() + "; ",
            preview.describe());
  }
}
