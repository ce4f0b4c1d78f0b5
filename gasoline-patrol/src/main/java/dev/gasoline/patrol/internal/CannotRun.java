package dev.gasoline.patrol.internal;

/** Ends a run, or keeps it from starting. Its message becomes the report's fault. */
public final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotRun(String message) {
    super(message);
  }

  public CannotRun(String message, Throwable cause) {
    super(message, cause);
  }

  /** Keeps the thread's interrupt set. */
  public static CannotRun interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new CannotRun("The run was interrupted.", cause);
  }
}
