package dev.gasoline.internal.explore.side;

import dev.gasoline.capture.RequestEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.keys.Urls;
import java.util.Comparator;
import java.util.Set;

/** Tells the failures that come from a side's being down, or from its keeping us out. */
public final class SideFailures {
  private static final Set<Integer> NOT_UP = Set.of(502, 503, 504);
  private static final Set<Integer> NOT_ALLOWED = Set.of(401, 403, 407);

  private SideFailures() {}

  /** Whether it is the kind of failure that an outage of the whole side would cause. */
  public static boolean looksLikeOutage(RequestEvent hop, String start) {
    return Urls.origin(hop.request().url()).equals(Urls.origin(start))
        && (isUnavailable(hop) || hop.status() == 401 || hop.hangs());
  }

  /** Whether no server of the app's took the request. */
  public static boolean isUnavailable(RequestEvent hop) {
    return isNotUp(hop.status())
        || (hop.failure() != null && hop.failure().kind() == RequestEvent.Failure.Kind.NETWORK);
  }

  public static boolean isNotUp(int status) {
    return NOT_UP.contains(status);
  }

  /** Whether the last page that was opened asked for credentials. */
  public static boolean wasRefused(Snapshot window) {
    return NOT_ALLOWED.contains(pageStatus(window));
  }

  /** The status of the last page that was opened, or 0. */
  public static int pageStatus(Snapshot window) {
    return window
        .events(RequestEvent.class)
        .filter(RequestEvent::loadsPage)
        .max(Comparator.comparingLong(hop -> hop.stamp().sequence()))
        .map(RequestEvent::status)
        .orElse(0);
  }
}
