package dev.gasoline.internal.explore.side;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The browsers of one check, and the threads that keep them busy.
 *
 * <p>The engine is not thread-safe, and need not be: only one thread runs it at a time, and that
 * thread lets the next one in while it waits for its browser.
 */
public final class Workers implements AutoCloseable {
  private final ReentrantLock engine = new ReentrantLock();
  private final Condition wentOn = engine.newCondition();

  /** Held for each step. A step that may write runs alone, so both servers see one order. */
  private final ReadWriteLock servers = new ReentrantReadWriteLock(true);

  private final List<Worker> live = new ArrayList<>();
  private final List<Sides> opened = new CopyOnWriteArrayList<>();
  private final Consumer<String> notices;
  private int busy;

  /** How often a job has left the engine. */
  private long turns;

  /** One browser with both sides in it. */
  public final class Worker {
    private final Sides sides;

    private Worker(Sides sides) {
      this.sides = sides;
    }

    /** See {@link Sides#open}. */
    public Pair<Visit> open(Pair<String> starts) {
      return onEach(starts, (side, start) -> sides.open(side));
    }

    /** See {@link Sides#requireUp}. */
    public void requireUp(Pair<Step> last) {
      onEach(
          last,
          (side, step) -> {
            sides.requireUp(side, step);
            return true;
          });
    }

    /** Does some work for each side at once. It must leave the engine's state alone. */
    public <T, R> Pair<R> onEach(Pair<T> inputs, BiFunction<Side, T, @Nullable R> work) {
      return outsideEngine(() -> sides.onEach(inputs, work));
    }

    /** Makes a step on each side at once. */
    public Pair<Observation> perform(Pair<Visit> visits, Pair<Step> move, boolean mayWrite) {
      Lock turn = mayWrite ? servers.writeLock() : servers.readLock();
      return outsideEngine(
          () -> {
            turn.lock();
            try {
              return sides.onEach(move, (side, step) -> visits.get(side).perform(step));
            } finally {
              turn.unlock();
            }
          });
    }

    public void close(Pair<Visit> visits) {
      onEach(
          visits,
          (side, visit) -> {
            visit.close();
            return true;
          });
    }
  }

  /** {@code notices} is told of each browser that the check has to do without. */
  public Workers(Consumer<String> notices) {
    this.notices = notices;
  }

  /** Takes over a browser, which is closed in the end. */
  public void add(Sides sides) {
    opened.add(sides);
    live.add(new Worker(sides));
  }

  /** Starts further browsers, all at once. The check does without those that fail. */
  public void addMore(int count, Supplier<Sides> connect, Sides.Ready ready) {
    ExecutorService threads = Executors.newCachedThreadPool(Threads.named("gasoline-job"));
    Callable<Sides> start =
        () -> {
          Sides sides = connect.get();
          opened.add(sides);
          sides.join(ready);
          return sides;
        };
    try {
      for (Future<Sides> started : threads.invokeAll(Collections.nCopies(count, start))) {
        try {
          live.add(new Worker(started.get()));
        } catch (ExecutionException e) {
          notices.accept(
              "The check had one job fewer, since a browser could not be used. "
                  + requireNonNullElse(e.getCause(), e).getMessage());
        }
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    } finally {
      endAll(threads);
    }
  }

  public int count() {
    return live.size();
  }

  /** Does some work in one browser, and again in another if that one is lost. */
  public <T> T call(Function<Worker, T> work) {
    while (true) {
      Worker worker = live.get(0);
      try {
        return work.apply(worker);
      } catch (BrowserException e) {
        drop(worker, e);
      }
    }
  }

  /**
   * Does jobs side by side, beginning them in their order. The job of a lost browser is begun again
   * in another.
   */
  public void spread(List<Consumer<Worker>> jobs) {
    Deque<Consumer<Worker>> waiting = new ArrayDeque<>(jobs);
    while (!waiting.isEmpty()) {
      if (live.size() == 1 || waiting.size() == 1) {
        work(live.get(0), waiting);
      } else {
        workInThreads(waiting);
      }
    }
  }

  /** Waits until another job has gone on. False if there is none that could. */
  public boolean awaitOthers() {
    if (busy <= 1) {
      return false;
    }
    busy--;
    try {
      for (long seen = turns; turns == seen; ) {
        wentOn.await();
      }
      return true;
    } catch (InterruptedException e) {
      throw interrupted(e);
    } finally {
      busy++;
    }
  }

  private void tellOthers() {
    turns++;
    wentOn.signalAll();
  }

  private void workInThreads(Deque<Consumer<Worker>> waiting) {
    ExecutorService threads = Executors.newCachedThreadPool(Threads.named("gasoline-job"));
    CompletionService<Boolean> ended = new ExecutorCompletionService<>(threads);
    List<Worker> workers = List.copyOf(live);
    try {
      workers.forEach(worker -> ended.submit(() -> workInTurns(worker, waiting), true));
      for (int i = 0; i < workers.size(); i++) {
        ended.take().get();
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      throw interrupted(e);
    } finally {
      endAll(threads);
    }
  }

  /** The report is made from the engine's state, so no thread may be left in it. */
  private static void endAll(ExecutorService threads) {
    threads.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      threads.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException again) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void workInTurns(Worker worker, Deque<Consumer<Worker>> waiting) {
    engine.lock();
    try {
      busy++;
      work(worker, waiting);
    } finally {
      busy--;
      tellOthers();
      engine.unlock();
    }
  }

  private void work(Worker worker, Deque<Consumer<Worker>> waiting) {
    for (Consumer<Worker> job = waiting.poll(); job != null; job = waiting.poll()) {
      try {
        job.accept(worker);
      } catch (BrowserException e) {
        drop(worker, e);
        waiting.addFirst(job);
        return;
      }
    }
  }

  /** Throws the failure unless it is the loss of a browser for which another can stand in. */
  private void drop(Worker worker, BrowserException failure) {
    if (live.size() == 1 || Thread.currentThread().isInterrupted() || !worker.sides.isLost()) {
      throw failure;
    }
    live.remove(worker);
    notices.accept(
        "A browser was lost, and its work was done again in another. " + failure.getMessage());
  }

  private <T> T outsideEngine(Supplier<T> work) {
    if (!engine.isHeldByCurrentThread()) {
      return work.get();
    }
    tellOthers();
    engine.unlock();
    try {
      return work.get();
    } finally {
      engine.lock();
    }
  }

  private static BrowserException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new BrowserException("Interrupted while waiting for the browser.", cause);
  }

  @Override
  public void close() {
    opened.forEach(Sides::close);
  }
}
