package dev.gasoline.store;

import dev.gasoline.internal.Ranges;
import java.time.Duration;

/**
 * How far a preview check explores. Replays do not count against the bounds, except for time.
 *
 * @param pages distinct URL templates
 * @param actionsPerPage actions on one screen
 * @param actions actions in all
 * @param depth navigations from the first page
 * @param time for the whole check
 */
public record Bounds(int pages, int actionsPerPage, int actions, int depth, Duration time) {

  /** 20 pages, 10 actions a page, 100 in all, depth 3, 15 minutes. */
  public static final Bounds DEFAULT = new Bounds(20, 10, 100, 3, Duration.ofMinutes(15));

  /** Checks the ranges. */
  public Bounds {
    Ranges.check("The bound on pages", pages, 1, 1000);
    Ranges.check("The bound on actions a page", actionsPerPage, 0, 1000);
    Ranges.check("The bound on actions", actions, 0, 10_000);
    Ranges.check("The bound on depth", depth, 0, 100);
    Ranges.check(
        "The bound on time in seconds", time.toSeconds(), 1, Duration.ofHours(24).toSeconds());
  }
}
