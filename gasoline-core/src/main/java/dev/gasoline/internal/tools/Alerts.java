package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a caller should hear of without having asked. */
public final class Alerts {
  private static final long WINDOW_MS = 10_000;

  /** How far back the earlier rate looks, and how long an alert stands. */
  private static final long MEMORY_MS = 60_000;

  private static final int FACTOR = 3;

  private record Alert(String type, String message, int count, long timestamp) {}

  private Alerts() {}

  /** The alerts that stand for the present documents of a scope, from events after a cursor. */
  public static JsonNode raised(Workspace workspace, ReadScope scope, long after) {
    List<ErrorEvent> stored = workspace.store().errors().events();
    if (stored.size() <= FACTOR) {
      return Json.object().arrayNode();
    }
    Noise noise = new Noise(workspace);
    List<ErrorEvent> errors =
        stored.stream()
            .filter(error -> scope.covers(error.stamp()) && !noise.hides(error))
            .sorted(Comparator.comparingLong(error -> error.stamp().time()))
            .toList();
    Documents documents = new Documents(workspace.store(), Long.MAX_VALUE);
    long oldest = workspace.clock().millis() - MEMORY_MS;
    Alert latest = null;
    int firstInWindow = 0;
    int firstRemembered = 0;
    for (int i = 0; i < errors.size(); i++) {
      Stamp last = errors.get(i).stamp();
      long start = last.time() - WINDOW_MS;
      while (errors.get(firstInWindow).stamp().time() <= start) {
        firstInWindow++;
      }
      while (errors.get(firstRemembered).stamp().time() <= start - MEMORY_MS) {
        firstRemembered++;
      }
      long watched = Math.min(MEMORY_MS, Math.max(WINDOW_MS, start - errors.get(0).stamp().time()));
      double earlier = (double) (firstInWindow - firstRemembered) * WINDOW_MS / watched;
      int count = i + 1 - firstInWindow;
      // A quiet page counts as one error a window, or else its first error would be a burst.
      if (count > FACTOR * Math.max(1, earlier)
          && last.time() >= oldest
          && last.sequence() > after
          && !documents.isOutdated(errors.get(i))) {
        String message =
            String.format(
                Locale.ROOT, "%d errors within 10 s, against %.1f before.", count, earlier);
        latest = new Alert("error_burst", message, count, last.time());
      }
    }
    return Json.tree(Stream.ofNullable(latest).toList());
  }
}
