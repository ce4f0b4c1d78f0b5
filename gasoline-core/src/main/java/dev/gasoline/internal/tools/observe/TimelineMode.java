package dev.gasoline.internal.tools.observe;

import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.MixedEntry;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** {@code observe timeline}. In brief it has no chatter: quiet lines, loaded files and messages. */
final class TimelineMode extends Mode {
  TimelineMode() {
    super("timeline", "All events in order.", ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    CaptureStore store = reading.store();
    boolean everything = reading.detail() == Detail.FULL;
    Predicate<Event> telling =
        event ->
            everything
                || MixedEntry.standsOut(event)
                || (event instanceof RequestEvent hop && hop.request().type().isApi());
    List<Event> events = new ArrayList<>(reading.steps());
    store.pageEvents().events().stream()
        .filter(event -> event instanceof HotUpdateEvent && reading.asksFor(event))
        .forEach(events::add);
    events.addAll(reading.select(store.logs(), telling));
    events.addAll(reading.select(store.requests(), telling));
    events.addAll(reading.select(store.sockets(), telling));
    events.addAll(reading.select(store.streams(), telling));
    return new ListReply(reading, "entries")
        .events(
            events,
            ListReply.Order.AS_IT_HAPPENED,
            (event, tally) -> MixedEntry.of(event, reading.detail(), tally));
  }
}
