package dev.gasoline.internal.tools.observe;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.SocketEntry;
import java.util.ArrayList;
import java.util.List;

/** {@code observe websocket_events}. */
final class SocketsMode extends Mode {
  SocketsMode() {
    super("websocket_events", "WebSocket and server-sent messages.", ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    List<Event> events = new ArrayList<>(reading.select(reading.store().sockets(), event -> true));
    events.addAll(reading.select(reading.store().streams(), event -> true));
    return new ListReply(reading, "entries")
        .events(
            events,
            ListReply.Order.TROUBLE_FIRST,
            (event, tally) ->
                event instanceof SocketEvent socket
                    ? SocketEntry.of(socket, reading.detail(), tally)
                    : SocketEntry.of((StreamEvent) event, reading.detail(), tally));
  }
}
