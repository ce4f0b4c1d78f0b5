package dev.gasoline.internal.explore.page;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.keys.Urls;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells writes from reads, and works out what a blocked write has spoilt. */
public final class Writes {

  /** A page that logs an error this soon after a refusal is taken to be reacting to it. */
  private static final long REACTION_MS = 100;

  /** Stands for the method of a WebSocket message. */
  private static final String MESSAGE = "WebSocket";

  /** Where hosts and common libraries collect statistics on the app's own origin. */
  private static final Pattern TELEMETRY =
      Pattern.compile(
          "(?i)/(_vercel/(speed-)?insights|cdn-cgi|analytics|telemetry|collect|beacon|rum|(web-)?vitals|page-?views?|track|monitoring|ingest|matomo\\.php)([/?]|$)");

  private Writes() {}

  public static Stream<RequestEvent> in(Snapshot window) {
    return window.events(RequestEvent.class).filter(RequestEvent::mayWrite);
  }

  /**
   * Whether a request collects statistics or belongs to someone else, so that no page misses it.
   */
  public static boolean isIncidental(RequestEvent hop, Sites sites) {
    return sites.isThirdParty(hop.request().url())
        || TELEMETRY.matcher(Urls.path(hop.request().url())).find();
  }

  /** A WebSocket message that was held back, in the form of a blocked request. */
  public static RequestEvent heldMessage(Stamp stamp, String socketUrl) {
    return new RequestEvent(
        stamp,
        "message " + stamp.time(),
        0,
        new Request(MESSAGE, socketUrl, Request.Type.OTHER, List.of(), null, null),
        null,
        new RequestEvent.Failure(RequestEvent.Failure.Kind.WITHHELD, "held back"),
        new RequestEvent.Timing(0, 0, true),
        Facts.NONE);
  }

  /** All that the guard held back, apart from beacons, for which no page waits. */
  public static Stream<RequestEvent> blocked(Snapshot window) {
    return window
        .events(RequestEvent.class)
        .filter(hop -> hop.request().type() != Request.Type.PING)
        .filter(
            hop ->
                hop.failure() != null
                    && hop.failure().kind() == RequestEvent.Failure.Kind.WITHHELD);
  }

  /**
   * When the first blocked write that the page depended on was refused. Analytics and error
   * reports, which are not missed, spoil nothing.
   */
  public static Optional<Long> spoiltAt(Snapshot window, Sites sites) {
    return blocked(window)
        .filter(
            hop ->
                !isIncidental(hop, sites)
                    || window.events(ErrorEvent.class).anyMatch(error -> reactsTo(error, hop)))
        .map(Writes::endOf)
        .min(Long::compare);
  }

  /** When the first thing ended that the guard might have held back, sent or not. */
  public static Optional<Long> firstEnd(Snapshot window) {
    return Stream.concat(
            window
                .events(RequestEvent.class)
                .filter(hop -> hop.mayWrite() || Links.namesAChange(hop.request().url()))
                .map(Writes::endOf),
            window
                .events(SocketEvent.class)
                .filter(frame -> frame.kind() == SocketEvent.Kind.SENT)
                .map(frame -> frame.stamp().time()))
        .min(Long::compare);
  }

  /** What had happened before that moment, and so owes nothing to the write. */
  public static Snapshot before(Snapshot window, long moment) {
    return window.without(event -> isFrom(event, moment, window));
  }

  /** The rest, without the errors that a refusal caused. */
  public static Snapshot after(Snapshot window, long moment) {
    boolean refused = blocked(window).findAny().isPresent();
    return window.without(
        event -> !isFrom(event, moment, window) || (refused && event instanceof ErrorEvent));
  }

  private static boolean isFrom(Event event, long moment, Snapshot window) {
    if (event instanceof ErrorEvent error
        && blocked(window).anyMatch(hop -> hop.id().equals(error.requestId()))) {
      return true;
    }
    return (event instanceof RequestEvent hop ? endOf(hop) : event.stamp().time()) >= moment;
  }

  private static boolean reactsTo(ErrorEvent error, RequestEvent hop) {
    long gap = error.stamp().time() - endOf(hop);
    return hop.id().equals(error.requestId())
        || (error.kind() != ErrorEvent.Kind.UNCAUGHT && gap >= 0 && gap <= REACTION_MS);
  }

  /** Two milliseconds early, since the start and the duration are each rounded. */
  private static long endOf(RequestEvent hop) {
    return hop.stamp().time() + Math.max(0, hop.timing().durationMs() - 2);
  }
}
