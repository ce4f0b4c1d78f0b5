package dev.gasoline.internal.diff;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The windows that were captured under a name, and the last comparison. Thread-safe. */
public final class Captures {
  /** How many are kept. */
  public static final int MAX_CAPTURES = 20;

  private final Map<String, Window> named = new LinkedHashMap<>();
  private @Nullable SessionReport last;
  private long comparedAt;

  /** Keeps a window, and returns the name of the oldest if that had to go. */
  public synchronized Optional<String> put(String name, Window window) {
    named.remove(name);
    named.put(name, window);
    Optional<String> oldest =
        named.keySet().stream().findFirst().filter(first -> named.size() > MAX_CAPTURES);
    oldest.ifPresent(named::remove);
    return oldest;
  }

  /** All of them, oldest first. */
  public synchronized Map<String, Window> all() {
    return new LinkedHashMap<>(named);
  }

  /** Forgets one. */
  public synchronized void remove(String name) {
    named.remove(name);
  }

  /** The last comparison, if one was made. */
  public synchronized Optional<SessionReport> lastComparison() {
    return Optional.ofNullable(last);
  }

  /** The store's cursor when the last comparison was made. */
  public synchronized long comparedAt() {
    return comparedAt;
  }

  /** Replaces the last comparison, or forgets it. */
  public synchronized void lastComparison(@Nullable SessionReport review, long cursor) {
    last = review;
    comparedAt = cursor;
  }
}
