package dev.gasoline.internal;

import java.time.Duration;

/** The end of a time limit, on the clock that never jumps. */
public record Deadline(Duration span, long nanos) {
  /** However late it is, a page gets this long to answer before it counts as frozen. */
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(3);

  /** One that begins now. */
  public static Deadline after(Duration span) {
    return new Deadline(span, System.nanoTime() + span.toNanos());
  }

  /** Zero once it has passed. */
  public Duration remaining() {
    return remainingOrAtLeast(Duration.ZERO);
  }

  /** What remains, but at least a millisecond, for a call that takes zero as "no limit". */
  public Duration timeout() {
    return remainingOrAtLeast(Duration.ofMillis(1));
  }

  /** How long to wait for one answer from a page. */
  public Duration patience() {
    return remainingOrAtLeast(LEAST_PATIENCE);
  }

  private Duration remainingOrAtLeast(Duration least) {
    return Duration.ofNanos(Math.max(least.toNanos(), nanos - System.nanoTime()));
  }

  /** Whether the time is up. */
  public boolean hasPassed() {
    return remaining().isZero();
  }

  /** Such as "within 5000 ms". */
  public String within() {
    return "within " + span.toMillis() + " ms";
  }

  /** Waits before another try, but not past the deadline. */
  public void pause(Duration pause) throws InterruptedException {
    Thread.sleep(Math.min(pause.toMillis(), timeout().toMillis()));
  }
}
