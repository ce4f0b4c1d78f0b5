package dev.gasoline.internal.drive;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.drive.page.Failures;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs work on another thread, so that a dialog or an interrupt can call it off at any point. */
final class CancellableWork {
  private static final long CHECK_MS = 10;

  private CancellableWork() {}

  /** The result of the work, or nothing if it was called off because {@code isBlocked} held. */
  static <T> Optional<T> run(ExecutorService threads, Supplier<T> work, BooleanSupplier isBlocked) {
    Future<T> result;
    try {
      result = threads.submit(work::get);
    } catch (RejectedExecutionException e) {
      throw Failures.closed();
    }
    try {
      while (true) {
        try {
          return Optional.of(result.get(CHECK_MS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
          if (threads.isShutdown()) {
            throw Failures.closed();
          } else if (isBlocked.getAsBoolean()) {
            return Optional.empty();
          }
        }
      }
    } catch (InterruptedException e) {
      throw Failures.interrupted();
    } catch (ExecutionException e) {
      if (threads.isShutdown()) {
        throw Failures.closed();
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new BrowserException("A browser call failed: " + e.getCause(), e);
    } finally {
      result.cancel(true);
    }
  }
}
