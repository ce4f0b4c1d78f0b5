package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import dev.gasoline.results.ActionEntry;
import dev.gasoline.results.LogEntry;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import dev.gasoline.results.SocketEntry;

/** The entry of an event in a list of several kinds: its own entry, led by a {@code category}. */
public final class MixedEntry {
  private MixedEntry() {}

  /** The entry of any event that a timeline has. */
  public static ObjectNode of(Event event, Detail detail, Occurrences tally) {
    if (event instanceof ErrorEvent error) {
      return in("error", PageError.of(error, detail, tally));
    } else if (event instanceof ConsoleEvent) {
      return in("log", LogEntry.of(event, detail, tally));
    } else if (event instanceof RequestEvent hop) {
      return in("network", NetworkEntry.of(hop, detail, tally));
    } else if (event instanceof SocketEvent socket) {
      return in("websocket", SocketEntry.of(socket, detail, tally));
    } else if (event instanceof StreamEvent message) {
      return in("websocket", SocketEntry.of(message, detail, tally));
    } else if (event instanceof HotUpdateEvent update) {
      return in("hot_update", HotUpdateEntry.of(update));
    }
    return in("action", ActionEntry.of(event, detail, tally));
  }

  /** Whether an event is a warning or worse, or marks a socket's opening or end. */
  public static boolean standsOut(Event event) {
    if (event instanceof SocketEvent socket) {
      return socket.kind() != SocketEvent.Kind.SENT && socket.kind() != SocketEvent.Kind.RECEIVED;
    }
    return event instanceof ErrorEvent
        || (event instanceof ConsoleEvent line && line.level() == ConsoleEvent.Level.WARN)
        || (event instanceof RequestEvent hop && NetworkEntry.wentWrong(hop));
  }

  private static ObjectNode in(String category, Object entry) {
    return Json.object().put("category", category).setAll((ObjectNode) Json.tree(entry));
  }
}
