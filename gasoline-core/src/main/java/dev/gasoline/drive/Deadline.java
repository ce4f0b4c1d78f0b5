package dev.gasoline.drive;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** A time by which something must be done. */
record Deadline(Duration span, long nanos) {
  /** However late it is, a page gets this long to answer before it counts as frozen. */
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(3);

  static Deadline after(Duration span) {
    return new Deadline(span, System.nanoTime() + span.toNanos());
  }

  Duration remaining() {
    return Duration.ofNanos(Math.max(0, nanos - System.nanoTime()));
  }

  boolean hasPassed() {
    return remaining().isZero();
  }

  /** How long to wait for one answer from the page. */
  Duration patience() {
    Duration left = remaining();
    return left.compareTo(LEAST_PATIENCE) > 0 ? left : LEAST_PATIENCE;
  }

  /** Such as "within 5000 ms". */
  String within() {
    return "within " + span.toMillis() + " ms";
  }

  /** Returns once the condition no longer holds, or the time is up. */
  void waitWhile(BooleanSupplier condition) {
    while (condition.getAsBoolean() && !hasPassed()) {
      pause(5);
    }
  }

  /** Lets a moment pass before a condition is checked again. */
  static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw Failures.interrupted();
    }
  }
}
