package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;

/** One message or batch that was taken in, on its way to an answer. */
public final class Exchange {
  /** The way back to the caller while a request is at work. */
  @FunctionalInterface
  public interface Line {
    /** Sends a progress notification: one line of UTF-8, without its line break. */
    void send(byte[] notification);

    /** Whether the caller hung up, which cancels a modern request. Must not block. */
    default boolean isDropped() {
      return false;
    }
  }

  /** The answer to one request. */
  sealed interface Part {}

  record Ready(ObjectNode response, int httpStatus, boolean opensSession) implements Part {}

  record Pending(Job job) implements Part {}

  private final List<Part> parts;
  private final boolean batch;
  private final Executor threads;

  Exchange(List<Part> parts, boolean batch, Executor threads) {
    this.parts = parts;
    this.batch = batch;
    this.threads = threads;
  }

  /** The HTTP status that goes with an answer. No answer is 202. */
  public int httpStatus() {
    if (parts.isEmpty()) {
      return 202;
    }
    return !batch && parts.get(0) instanceof Ready ready ? ready.httpStatus() : 200;
  }

  /** Whether this is a legacy handshake, whose HTTP response may name a session. */
  public boolean opensSession() {
    return parts.size() == 1 && parts.get(0) instanceof Ready ready && ready.opensSession();
  }

  /** Whether {@link #answer} may take a while. */
  public boolean takesWork() {
    for (Part part : parts) {
      if (part instanceof Pending) {
        return true;
      }
    }
    return false;
  }

  /** Whether the caller asked to hear of progress. */
  public boolean wantsProgress() {
    return parts.stream()
        .anyMatch(
            part -> part instanceof Pending one && one.job().request().progressToken().isPresent());
  }

  /**
   * Does the work, a batch in its order, and returns the answer: one line of UTF-8, without its
   * line break. Notifications and cancelled requests have none. Call it once; interrupt to cancel.
   */
  public Optional<byte[]> answer(Line line) {
    ArrayNode responses = Json.array();
    try {
      for (Part part : parts) {
        if (part instanceof Ready ready) {
          responses.add(ready.response());
        } else if (part instanceof Pending pending && !Thread.currentThread().isInterrupted()) {
          pending.job().run(threads, line).ifPresent(responses::add);
        }
      }
    } finally {
      cancel();
    }
    return responses.isEmpty()
        ? Optional.empty()
        : Optional.of(Json.bytes(batch ? responses : responses.get(0)));
  }

  /** Gives up what has not been answered. */
  public void cancel() {
    for (Part part : parts) {
      if (part instanceof Pending pending) {
        pending.job().cancel();
      }
    }
  }
}
