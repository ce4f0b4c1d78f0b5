package dev.gasoline.internal.cdp;

import java.time.Duration;
import java.util.concurrent.CompletionStage;

/** Carries DevTools protocol messages to and from a browser. */
public interface Transport extends AutoCloseable {

  /** Starts delivering messages. */
  void open(Receiver receiver);

  /** Sends one message without waiting. Messages go out in the order of the calls. */
  void send(String message);

  /**
   * Whether the browser is not ours. It may then be on another machine, and have other people's
   * tabs, which are left alone.
   */
  default boolean isRemote() {
    return false;
  }

  /** How long an answer may be held up behind the events that came before it. */
  default Duration backlogLimit() {
    return Duration.ofSeconds(10);
  }

  @Override
  void close();

  /** Takes what a browser sends. */
  interface Receiver {
    /** Takes one message; the next should wait until the returned stage completes. */
    CompletionStage<?> receive(String message);

    /** The connection ended. */
    void closed(String reason);
  }
}
