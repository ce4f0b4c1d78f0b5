package dev.gasoline.internal.tools;

import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells what a tab shows now from what it showed before a page load or a hot update. */
public final class Documents {
  private final Map<ReadScope, Long> present = new HashMap<>();
  private final List<HotUpdateEvent> updates = new ArrayList<>();
  private final CaptureStore store;
  private final long upTo;

  /** As things stood at the store's cursor {@code upTo}. */
  public Documents(CaptureStore store, long upTo) {
    this.store = store;
    this.upTo = upTo;
    for (Event event : store.pageEvents().events()) {
      Stamp stamp = event.stamp();
      if (event instanceof NavigationEvent && stamp.sequence() <= upTo) {
        present.merge(new ReadScope(stamp.session(), stamp.tab()), stamp.navigation(), Math::max);
      } else if (event instanceof HotUpdateEvent update && stamp.sequence() <= upTo) {
        updates.add(update);
      }
    }
    updates.removeIf(update -> isEarlier(update.stamp()));
  }

  /** Whether the event's tab has loaded another document since. False if its own is unknown. */
  public boolean isEarlier(Stamp stamp) {
    return stamp.navigation() > 0
        && stamp.navigation()
            < present.getOrDefault(new ReadScope(stamp.session(), stamp.tab()), 0L);
  }

  /**
   * Whether a page load or a hot update has since replaced the code behind an event. An update that
   * failed or only changed styles replaces nothing but the earlier attempts to load its own file.
   */
  public boolean isOutdated(Event event) {
    if (isEarlier(event.stamp())) {
      return true;
    } else if (event instanceof ErrorEvent error && error.kind() == ErrorEvent.Kind.COMPILE) {
      return isCompiledAnew(error);
    }
    return updatesAfter(event.stamp())
        .anyMatch(
            update ->
                update.outcome() == HotUpdateEvent.Outcome.APPLIED
                    || (event instanceof RequestEvent hop && loads(hop, update.url())));
  }

  /** The hot updates of the documents that the tabs show, oldest first. */
  List<HotUpdateEvent> updates() {
    return updates;
  }

  /** The hot updates that an event's document has had since. */
  Stream<HotUpdateEvent> updatesAfter(Stamp stamp) {
    return updates.stream().filter(update -> follows(update.stamp(), stamp));
  }

  static boolean inOneDocument(Stamp one, Stamp other) {
    return one.navigation() == other.navigation()
        && one.tab().equals(other.tab())
        && one.session().equals(other.session());
  }

  /**
   * A file stays broken whatever happens to others. Once the page asks for it again, the server
   * sends a new error if there still is one.
   */
  private boolean isCompiledAnew(ErrorEvent error) {
    List<RequestEvent> requests = store.requests().events();
    Optional<RequestEvent> load =
        requests.stream().filter(hop -> hop.id().equals(error.requestId())).findAny();
    if (load.isEmpty()) {
      return updatesAfter(error.stamp()).findAny().isPresent();
    }
    return updatesAfter(error.stamp()).anyMatch(update -> loads(load.get(), update.url()))
        || requests.stream()
            .filter(hop -> hop.stamp().sequence() <= upTo && follows(hop.stamp(), error.stamp()))
            .anyMatch(hop -> loads(hop, load.get().request().url()));
  }

  /** It goes by the browser's clock, since errors and requests are recorded some time later. */
  private static boolean follows(Stamp later, Stamp earlier) {
    return later.time() > earlier.time() && inOneDocument(later, earlier);
  }

  /** A dev server changes the query of a file's URL with each version. */
  private static boolean loads(RequestEvent hop, String url) {
    return hop.request().url().split("\\?", 2)[0].equals(url.split("\\?", 2)[0]);
  }
}
