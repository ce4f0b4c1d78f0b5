package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Window;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot in brief.
 *
 * @param name what it is kept as
 * @param url its first page
 * @param takenAt the time of its last event, in epoch milliseconds
 * @param pages how many pages it saw
 * @param actions how often a control was used
 * @param errors how many distinct errors it holds, hidden ones included
 * @param failedRequests the same for requests that failed
 * @param warning why comparing with it will prove nothing, if that is so
 */
record Outline(
    String name,
    String url,
    long takenAt,
    int pages,
    int actions,
    long errors,
    long failedRequests,
    @Nullable String warning) {
  static Outline of(String name, Window window) {
    Snapshot seen = window.snapshot();
    return new Outline(
        name,
        window.url(),
        seen.takenAt(),
        window.pages().size(),
        window.actions(),
        seen.events(ErrorEvent.class).count(),
        seen.events(RequestEvent.class).filter(RequestEvent::failed).count(),
        new Differ(Sites.seenIn(seen), List.of())
            .incomplete(seen)
            .map(reason -> reason + " A comparison with it will be partial.")
            .orElse(null));
  }

  ObjectNode json() {
    return (ObjectNode) Json.tree(this);
  }
}
