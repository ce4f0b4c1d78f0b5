package dev.gasoline.internal.report.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One case in the test view of a CI server.
 *
 * @param group stands for its class
 * @param problems one for each attempt that did not pass, or the reason that it was skipped
 * @param output lines to show whatever the outcome
 * @param attachment the path of a file of ours to show with it
 */
public record CaseResult(
    String group,
    String name,
    long durationMs,
    Outcome outcome,
    List<Problem> problems,
    List<String> output,
    @Nullable String attachment) {

  /** How a case ended. */
  public enum Outcome {
    /** It passed at once. */
    PASSED,
    /** It was left out. */
    SKIPPED,
    /** It passed on a retry. */
    FLAKY,
    /** What was tested is at fault. */
    FAILED,
    /** It has no result, through no fault of what was tested. */
    ERROR
  }

  /** What went wrong, as a word of ours, as one line, and in full. */
  public record Problem(String type, String message, List<String> body) {
    /** The reason that a case was skipped. */
    public static List<Problem> skipped(String reason) {
      return List.of(new Problem("", reason, List.of()));
    }
  }
}
