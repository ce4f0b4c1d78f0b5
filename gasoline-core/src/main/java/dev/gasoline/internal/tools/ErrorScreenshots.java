package dev.gasoline.internal.tools;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.pilot.Sessions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Pictures of tabs, taken right after an error while that is asked for. Thread-safe. */
public final class ErrorScreenshots {
  private static final int MAX_KEPT = 10;

  /** Errors of one document that follow this closely get no picture of their own. */
  private static final long PAUSE_MS = 5000;

  /**
   * One picture.
   *
   * @param error the stamp of the error that it was taken for
   * @param jpeg in Base64; it fails if the browser could not take it
   */
  public record Shot(Stamp error, CompletableFuture<String> jpeg) {}

  private final Sessions sessions;
  private final Predicate<Event> isNoise;
  private final Deque<Shot> shots = new ArrayDeque<>();
  private volatile boolean on;

  ErrorScreenshots(Sessions sessions, Predicate<Event> isNoise) {
    this.sessions = sessions;
    this.isNoise = isNoise;
  }

  /** Whether later errors get a picture. */
  public boolean isOn() {
    return on;
  }

  /** Sets that. Pictures that were taken stay. */
  public void turn(boolean wanted) {
    on = wanted;
  }

  /** Forgets the pictures. */
  public synchronized void clear() {
    shots.clear();
  }

  /** The picture of the newest of these errors that has one. */
  public synchronized Optional<Shot> newestOf(List<ErrorEvent> errors) {
    return shots.stream()
        .filter(shot -> errors.stream().map(ErrorEvent::stamp).anyMatch(shot.error()::equals))
        .findFirst();
  }

  /** Returns at once, since the browser's answer has to pass through the caller's thread. */
  void saw(Event event) {
    if (on && event instanceof ErrorEvent && !isNoise.test(event)) {
      start(event.stamp());
    }
  }

  private synchronized void start(Stamp error) {
    boolean full = shots.size() == MAX_KEPT;
    if (shots.stream().anyMatch(shot -> follows(error, shot.error()))
        || (full && !shots.getLast().jpeg().isDone())) {
      return;
    }
    if (full) {
      shots.removeLast();
    }
    shots.addFirst(
        new Shot(
            error,
            CompletableFuture.supplyAsync(
                () -> take(error), work -> Threads.start("gasoline-error-screenshot", work))));
  }

  private String take(Stamp error) {
    return sessions
        .find(error.session())
        .orElseThrow(() -> new BrowserException("The error came from no connected browser."))
        .view()
        .screenshot(error.tab().isEmpty() ? null : error.tab(), null, false);
  }

  private static boolean follows(Stamp later, Stamp earlier) {
    return later.session().equals(earlier.session())
        && later.tab().equals(earlier.tab())
        && later.navigation() == earlier.navigation()
        && later.time() - earlier.time() < PAUSE_MS;
  }
}
