package dev.gasoline.internal.tools;

import dev.gasoline.capture.Stamp;
import org.jspecify.annotations.Nullable;

/**
 * The events that a read covers.
 *
 * @param session null for every session
 * @param tab null for every tab
 */
public record ReadScope(@Nullable String session, @Nullable String tab) {
  /** Every event. */
  public static final ReadScope ALL = new ReadScope(null, null);

  /** An event that names no session or no tab, such as a lost connection, concerns them all. */
  public boolean covers(Stamp stamp) {
    return matches(session, stamp.session()) && matches(tab, stamp.tab());
  }

  private static boolean matches(@Nullable String wanted, String actual) {
    return wanted == null || actual.isEmpty() || wanted.equals(actual);
  }
}
