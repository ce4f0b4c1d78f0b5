package dev.gasoline.harness.internal.check;

import dev.gasoline.Gasoline;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.harness.internal.borrow.AttachedBrowser;
import dev.gasoline.internal.browser.BrowserView;
import dev.gasoline.internal.diff.Digest;
import dev.gasoline.internal.pilot.Session;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one browser has shown since its last check. Not thread-safe. */
public final class CheckedBrowser {
  private static final long POLL_MS = 10;

  final Gasoline gasoline;
  private final @Nullable AttachedBrowser loan;
  private Snapshot seen = Snapshot.EMPTY;

  /** The browser of this {@code Gasoline}, which is the suite's own if there is a loan. */
  public CheckedBrowser(Gasoline gasoline, @Nullable AttachedBrowser loan) {
    this.gasoline = gasoline;
    this.loan = loan;
  }

  /** The browser that a user gave to this {@code Gasoline}. */
  public static CheckedBrowser of(Gasoline gasoline) {
    return new CheckedBrowser(
        gasoline, viewOf(gasoline).orElse(null) instanceof AttachedBrowser loan ? loan : null);
  }

  private static Optional<BrowserView> viewOf(Gasoline gasoline) {
    return gasoline.workspace().sessions().all().stream().findFirst().map(Session::view);
  }

  /** There is none where Gasoline only listens. */
  Optional<BrowserView> view() {
    return viewOf(gasoline);
  }

  String kind() {
    return loan == null ? "managed by Gasoline" : "the suite's own";
  }

  boolean hasAttached() {
    return loan == null
        ? view().flatMap(BrowserView::activeTab).isPresent() || gasoline.captured().cursor() > 0
        : loan.hasAttached();
  }

  /** Gives the requests of a suite's last action time to be answered. Our own actions wait. */
  void settle(Duration limit) {
    if (loan != null) {
      long end = System.nanoTime() + limit.toNanos();
      loan.drain();
      while (loan.pendingRequests() > 0 && System.nanoTime() - end < 0) {
        pause();
        loan.drain();
      }
    }
  }

  static void pause() {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MS));
  }

  /** All that has happened in the test, whatever was cleared or dropped. */
  Snapshot catchUp() {
    gasoline.captured();
    Snapshot latest = gasoline.workspace().windows().cutUnchecked();
    seen = seen.sightings().isEmpty() ? latest : Digest.merge(List.of(seen, latest));
    return seen;
  }

  /** Why events may be missing from what was caught up with, a late start apart. */
  Stream<String> gaps() {
    boolean ended = loan != null && loan.isClosedByOwner();
    return seen.events(GapEvent.class)
        .filter(gap -> gap.cause() != GapEvent.Cause.LATE_START)
        .filter(gap -> !(ended && gap.cause() == GapEvent.Cause.DISCONNECTED))
        .map(GapEvent::reason);
  }

  boolean joinedLate() {
    return seen.events(GapEvent.class).anyMatch(gap -> gap.cause() == GapEvent.Cause.LATE_START);
  }
}
