package dev.gasoline.harness.internal.playwright;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.TimeSpans;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that touches a Playwright instance. Playwright delivers events only while a call
 * is running, so between tasks the thread makes a cheap one, less often the longer it is idle.
 */
final class PlaywrightThread {
  private static final System.Logger LOG = System.getLogger(PlaywrightThread.class.getName());
  private static final long SHORTEST_PAUSE_MILLIS = 10;
  private static final long LONGEST_PAUSE_MILLIS = 200;

  private final BlockingQueue<FutureTask<?>> tasks = new LinkedBlockingQueue<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final Runnable pump;
  private final Runnable cleanUp;
  private final Thread thread = new Thread(this::work, "gasoline-playwright");
  private volatile boolean stopping;
  private volatile @Nullable FutureTask<?> running;

  private PlaywrightThread(Runnable pump, Runnable cleanUp) {
    this.pump = pump;
    this.cleanUp = cleanUp;
  }

  /** Starts a thread that runs {@code pump} while idle and {@code cleanUp} as its last act. */
  static PlaywrightThread start(Runnable pump, Runnable cleanUp) {
    PlaywrightThread owner = new PlaywrightThread(pump, cleanUp);
    owner.thread.setDaemon(true);
    owner.thread.start();
    return owner;
  }

  /**
   * Runs a task on the thread. The deadline includes the wait for its turn; past it the task is
   * dropped or interrupted. A task's own nested calls run at once, within the task's deadline.
   */
  <T> T call(Duration deadline, Supplier<T> task) {
    if (isCurrent()) {
      return task.get();
    }
    FutureTask<T> result = new FutureTask<>(task::get);
    tasks.add(result);
    if (stopping) {
      cancelWaitingTasks();
    }
    try {
      return result.get(deadline.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      result.cancel(true);
      throw new BrowserException(
          "The browser did not answer within " + TimeSpans.exactly(deadline) + ".", e);
    } catch (InterruptedException e) {
      result.cancel(true);
      Thread.currentThread().interrupt();
      throw new BrowserException("Interrupted while waiting for the browser.", e);
    } catch (CancellationException e) {
      throw new BrowserException("The browser is closed.", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new BrowserException("A browser call failed: " + e.getCause(), e);
    }
  }

  /** Whether a pump that blocks should return. */
  boolean isWanted() {
    return stopping || !tasks.isEmpty();
  }

  /** Fails every unfinished call, and waits this long at most for the clean-up. */
  void stop(Duration deadline) {
    stopping = true;
    cancelWaitingTasks();
    if (isCurrent()) {
      return;
    }
    FutureTask<?> task = running;
    if (task != null) {
      task.cancel(true);
    }
    tasks.add(new FutureTask<>(() -> "Wakes an idle thread."));
    ended.copy().completeOnTimeout(false, deadline.toMillis(), TimeUnit.MILLISECONDS).join();
  }

  private void work() {
    try {
      long pause = SHORTEST_PAUSE_MILLIS;
      while (!stopping) {
        pause =
            runNext(pause)
                ? SHORTEST_PAUSE_MILLIS
                : Math.min(pause + pause / 4, LONGEST_PAUSE_MILLIS);
      }
      quietly(cleanUp);
    } finally {
      stopping = true;
      cancelWaitingTasks();
      ended.complete(true);
    }
  }

  private boolean runNext(long pauseMillis) {
    FutureTask<?> task;
    try {
      task = tasks.poll(pauseMillis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      return false;
    }
    if (task == null) {
      quietly(pump);
      return false;
    }
    running = task;
    if (stopping) {
      task.cancel(false);
    }
    task.run();
    running = null;
    // An interrupt was meant for that task alone.
    Thread.interrupted();
    return true;
  }

  private void cancelWaitingTasks() {
    for (FutureTask<?> task = tasks.poll(); task != null; task = tasks.poll()) {
      task.cancel(false);
    }
  }

  private boolean isCurrent() {
    return Thread.currentThread().equals(thread);
  }

  /** A browser that has gone fails these steps; the next real call reports it. */
  private static void quietly(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException e) {
      LOG.log(System.Logger.Level.DEBUG, "Playwright failed between tasks", e);
    }
  }
}
