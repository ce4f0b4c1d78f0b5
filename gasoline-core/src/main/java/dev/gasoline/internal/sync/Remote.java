package dev.gasoline.internal.sync;

import dev.gasoline.internal.browser.Browser;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A browser at the other end of {@code /sync}. Each kind speaks its own commands. */
interface Remote extends Browser {

  /**
   * Takes a sync, and gives the commands to answer it with.
   *
   * @param setPilot sets the session's switch as the report says, and marks the session as heard
   */
  CompletableFuture<List<QueuedCommand>> sync(SyncReport report, Runnable setPilot);

  /** Withdraws the waiting commands that the pilot no longer allows. */
  void review();

  /** Fails every call that waits for the extension. */
  void disconnect(String why);
}
