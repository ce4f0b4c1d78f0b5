package dev.gasoline.internal.tools;

/** Takes word of how a slow call is getting on. */
@FunctionalInterface
public interface Progress {
  /** For a caller that does not listen. */
  Progress NONE = message -> {};

  /** The call has begun a step, such as "Starting the browser". */
  void report(String message);
}
