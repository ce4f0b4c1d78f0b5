package dev.gasoline.internal.project;

import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.plan.Plan;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * A known state of an app, kept under a name.
 *
 * @param name letters, digits, dots, dashes and underscores; letter case is ignored
 * @param savedAt epoch milliseconds
 * @param url where the app was, redacted
 * @param plan the explorer's steps, if it made the snapshot
 * @param snapshot what was seen
 */
public record Baseline(String name, long savedAt, String url, Plan plan, Snapshot snapshot) {

  /** Checks the name and puts it in lower case. */
  public Baseline {
    name = Baselines.checkName(name);
  }

  /** A warning if it is older than {@code maxAge}, since the app may have moved on. */
  public Optional<String> staleness(Instant now, Duration maxAge) {
    Duration age = Duration.between(Instant.ofEpochMilli(savedAt), now);
    if (age.compareTo(maxAge) <= 0) {
      return Optional.empty();
    }
    return Optional.of(
        "The baseline \""
            + name
            + "\" is "
            + TimeSpans.roughly(age)
            + " old, past the limit of "
            + TimeSpans.roughly(maxAge)
            + ". Changes made since then show as new; save it again.");
  }
}
