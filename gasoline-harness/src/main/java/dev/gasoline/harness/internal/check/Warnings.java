package dev.gasoline.harness.internal.check;

import dev.gasoline.internal.Terminal;
import java.util.Collection;
import java.util.stream.Collectors;

/** What a run tells its user without failing a test. */
public final class Warnings {
  /** It has one name whatever the test framework, since users set its level by that name. */
  public static final System.Logger LOG = System.getLogger("dev.gasoline.junit.GasolineTest");

  private static final int MAX_LISTED = 50;

  private Warnings() {}

  /** Logs a sentence and its items, unless there are none. */
  public static void log(String sentence, Collection<?> items) {
    if (!items.isEmpty()) {
      LOG.log(
          System.Logger.Level.WARNING,
          Terminal.safe(sentence)
              + items.stream()
                  .limit(MAX_LISTED)
                  .map(item -> "\n  " + Terminal.safe(item.toString()))
                  .collect(Collectors.joining())
              + (items.size() > MAX_LISTED
                  ? "\n  and " + (items.size() - MAX_LISTED) + " more"
                  : ""));
    }
  }
}
