package dev.gasoline.store;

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
    check("pages", pages, 1, 1000);
    check("actions a page", actionsPerPage, 0, 1000);
    check("actions", actions, 0, 10_000);
    check("depth", depth, 0, 100);
    check("time in seconds", time.toSeconds(), 1, Duration.ofHours(24).toSeconds());
  }

  private static void check(String name, long value, long least, long most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "The bound on "
              + name
              + " is "
              + value
              + "; give a number from "
              + least
              + " to "
              + most
              + ".");
    }
  }
}
