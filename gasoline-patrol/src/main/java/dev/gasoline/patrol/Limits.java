package dev.gasoline.patrol;

import dev.gasoline.internal.TimeSpans;
import java.time.Duration;

/** Refuses durations that are out of range. */
final class Limits {
  private static final Duration LONGEST = Duration.ofDays(7);

  private Limits() {}

  static Duration time(String subject, Duration value) {
    if (value.compareTo(Duration.ofMillis(1)) < 0 || value.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException(
          "%s is %s; give more than zero and at most 7 days."
              .formatted(subject, TimeSpans.roughly(value)));
    }
    return value;
  }
}
