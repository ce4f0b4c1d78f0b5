package dev.gasoline.patrol.internal.run;

import dev.gasoline.report.TestOutcome;

/**
 * How one attempt ended.
 *
 * @param text what went wrong; for the visit that lists the tests and passes, the list
 * @param durationMs without the app's start-up
 */
record AttemptOutcome(TestOutcome outcome, String text, long durationMs) {
  static AttemptOutcome notRun(String reason) {
    return new AttemptOutcome(TestOutcome.NOT_RUN, reason, 0);
  }

  boolean wentWrong() {
    return outcome != TestOutcome.PASSED && outcome != TestOutcome.SKIPPED;
  }
}
