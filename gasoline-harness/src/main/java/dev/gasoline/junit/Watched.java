package dev.gasoline.junit;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.Browser;
import dev.gasoline.browser.Command;
import dev.gasoline.browser.Outcome;
import dev.gasoline.browser.Terms;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.cdp.BrowserCapture;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.harness.internal.borrow.ForwardingBrowser;
import dev.gasoline.harness.internal.borrow.Lender;
import dev.gasoline.harness.internal.borrow.Loan;
import dev.gasoline.pilot.Sessions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One browser of one test, with a {@code Gasoline} of its own. It is a context of the managed
 * browser, unless a suite's browser is borrowed before the first command.
 */
final class Watched extends ForwardingBrowser {
  private static final long POLL_MS = 10;

  private final Browser managed;
  final Gasoline gasoline;
  private volatile @Nullable Loan loan;
  private volatile boolean driven;
  private Snapshot seen = Snapshot.EMPTY;

  Watched(Run run) {
    gasoline =
        Gasoline.builder()
            .project(run.options.project())
            .settings(run.settings)
            .browser((session, recorder) -> this)
            .pilot()
            .build();
    managed = run.pool.open(Sessions.MANAGED, gasoline.workspace().recorder());
  }

  boolean isFree() {
    return loan == null && !driven;
  }

  Loan borrow(Lender lender, long since) {
    Loan made = lender.lend(Sessions.MANAGED, gasoline.workspace().recorder(), since);
    loan = made;
    return made;
  }

  @Override
  protected <T> T forward(Function<Browser, T> call) {
    Loan present = loan;
    return call.apply(present == null ? managed : present);
  }

  @Override
  public Outcome perform(Command command, Terms terms) {
    driven = true;
    return super.perform(command, terms);
  }

  String kind() {
    return loan == null ? "managed by Gasoline" : "the suite's own";
  }

  boolean hasAttached() {
    Loan present = loan;
    return present == null
        ? activeTab().isPresent() || gasoline.workspace().store().cursor() > 0
        : present.hasAttached();
  }

  /** Gives the requests of a suite's last action time to be answered. Our own actions wait. */
  void settle(Duration limit) {
    if (loan != null) {
      long end = System.nanoTime() + limit.toNanos();
      drain();
      while (pendingRequests() > 0 && System.nanoTime() - end < 0) {
        pause();
        drain();
      }
    }
  }

  static void pause() {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MS));
  }

  /** All that has happened in the test, whatever was cleared or dropped. */
  Snapshot catchUp() {
    Snapshot latest = gasoline.snapshot();
    seen = seen.sightings().isEmpty() ? latest : Snapshot.merge(List.of(seen, latest));
    return seen;
  }

  /** Why events may be missing from what was caught up with, a late start apart. */
  Stream<String> gaps() {
    Loan present = loan;
    boolean ended = present != null && present.isClosedByOwner();
    return seen.events(GapEvent.class)
        .map(GapEvent::reason)
        .filter(reason -> !reason.equals(BrowserCapture.JOINED_LATE))
        .filter(reason -> !(ended && reason.contains("DevTools connection")));
  }

  boolean joinedLate() {
    return seen.events(GapEvent.class)
        .anyMatch(gap -> gap.reason().equals(BrowserCapture.JOINED_LATE));
  }

  @Override
  public void close() {
    managed.close();
    Loan present = loan;
    if (present != null) {
      present.close();
    }
  }
}
