package dev.gasoline.harness.internal.system;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Lets a command end in order after Ctrl-C. It holds a shutdown hook, so it is for commands. */
public final class Interruptible {
  private static final int COULD_NOT_CHECK = 3;

  private Interruptible() {}

  /**
   * Runs work that returns an exit code. Should the JVM be told to end, this thread is interrupted
   * and has {@code grace} to come up with the code that the process ends with.
   */
  public static int run(Duration grace, IntSupplier work) {
    Thread working = Thread.currentThread();
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Runtime runtime = Runtime.getRuntime();
    Thread hook =
        new Thread(
            () -> {
              working.interrupt();
              exitCode.completeOnTimeout(COULD_NOT_CHECK, grace.toSeconds(), TimeUnit.SECONDS);
              runtime.halt(exitCode.join());
            });
    runtime.addShutdownHook(hook);
    try {
      exitCode.complete(work.getAsInt());
      return exitCode.join();
    } finally {
      exitCode.complete(COULD_NOT_CHECK);
      try {
        runtime.removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and ends the process.
      }
    }
  }
}
