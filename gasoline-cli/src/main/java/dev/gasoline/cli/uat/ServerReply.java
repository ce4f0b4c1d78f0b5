package dev.gasoline.cli.uat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Text;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** What the server says to one question. Nothing is asked until a method here is called. */
final class ServerReply {
  private static final int MAX_SHOWN = 1500;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(10);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

  /** An answer that is not the expected one. */
  static final class Unexpected extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unexpected(String question, ExpectedJson expected, JsonNode reply) {
      super(
          "Asked:    %s\nExpected: %s\nGot:      %s"
              .formatted(
                  question, expected, Text.clip(expected.partOf(reply).toString(), MAX_SHOWN)));
    }
  }

  private final String question;
  private final Supplier<JsonNode> source;
  private final Duration patience;

  ServerReply(String question, Supplier<JsonNode> source, Duration patience) {
    this.question = question;
    this.source = source;
    this.patience = patience;
  }

  /** Asks once, and expects no error. */
  JsonNode get() {
    return is("error: null");
  }

  /** Asks once, and expects a tool's error of this code. */
  void fails(String code, String message) {
    is("is_error: true, error: '" + code + "', message: '" + message + "'");
  }

  /** Asks once, and expects the answer to fit a {@link ExpectedJson}. */
  JsonNode is(String fields) {
    return within(Duration.ZERO, new ExpectedJson(fields));
  }

  /** Asks again until it does, since events take a moment to arrive. */
  JsonNode shows(String fields) {
    return within(patience, new ExpectedJson(fields));
  }

  /** Does something before each asking. */
  ServerReply after(Runnable action) {
    return new ServerReply(
        question,
        () -> {
          action.run();
          return source.get();
        },
        patience);
  }

  private JsonNode within(Duration limit, ExpectedJson expected) {
    long end = System.nanoTime() + limit.toNanos();
    for (long pause = FIRST_PAUSE.toNanos();
        ;
        pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos())) {
      // The last asking begins after the limit, so that a stalled machine fails nothing.
      boolean last = System.nanoTime() - end >= 0;
      JsonNode reply = source.get();
      if (expected.fits(reply)) {
        return reply;
      } else if (last) {
        throw new Unexpected(question, expected, reply);
      }
      LockSupport.parkNanos(pause);
    }
  }
}
