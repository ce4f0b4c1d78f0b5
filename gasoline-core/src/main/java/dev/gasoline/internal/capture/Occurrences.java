package dev.gasoline.internal.capture;

/**
 * What a list knows of an entry, beyond its event.
 *
 * @param count how many equal events the entry stands for; it shows the newest
 * @param similar how many near-identical events were left for later pages
 * @param earlierDocument whether a page load or a hot update has come since
 */
public record Occurrences(int count, int similar, boolean earlierDocument) {
  /** One event by itself. */
  public static final Occurrences ONCE = new Occurrences(1, 0, false);
}
