package dev.gasoline.internal.drive.page;

import dev.gasoline.internal.Deadline;
import java.util.function.BooleanSupplier;

/** Waits between checks of the browser. An interruption fails the command. */
public final class Polling {
  private Polling() {}

  /** Returns once the condition no longer holds, or the time is up. */
  public static void waitWhile(Deadline deadline, BooleanSupplier condition) {
    while (condition.getAsBoolean() && !deadline.hasPassed()) {
      pause(5);
    }
  }

  /** Lets a moment pass before a condition is checked again. */
  public static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw Failures.interrupted();
    }
  }
}
