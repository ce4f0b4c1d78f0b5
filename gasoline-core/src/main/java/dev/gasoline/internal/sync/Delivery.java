package dev.gasoline.internal.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.ingest.PostedId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One post to {@code /devtools}: a line that says what follows, and a DevTools message on each
 * further line.
 *
 * @param run the run of the worker, within which messages are numbered
 * @param first the number of the first message
 * @param dropped how many before it the extension had no room for
 * @param scene messages that show the targets as they stood before the first; null if not sent
 */
record Delivery(
    String session,
    String run,
    long first,
    int dropped,
    @Nullable List<String> scene,
    List<String> messages) {
  private static final int MAX_MESSAGES = 10_000;

  private record Head(
      @Nullable PostedId sessionId,
      @Nullable PostedId run,
      double first,
      double dropped,
      List<JsonNode> scene) {}

  static Delivery parse(byte[] body) {
    List<String> lines =
        new String(body, UTF_8)
            .lines()
            .filter(line -> !line.isBlank())
            .limit(MAX_MESSAGES + 2)
            .toList();
    if (lines.size() > MAX_MESSAGES + 1) {
      throw new InvalidJsonException("", "The post holds too many messages. Give 10,000 at most.");
    }
    Payload posted = Payload.parse((lines.isEmpty() ? "" : lines.get(0)).getBytes(UTF_8));
    Head head = posted.as(Head.class);
    if (head.first() < 0) {
      throw posted.wrong("first", "a number from 0");
    }
    return new Delivery(
        posted.required("session_id", PostedId.text(head.sessionId())),
        posted.required("run", PostedId.text(head.run())),
        (long) head.first(),
        Payload.amount(head.dropped()),
        posted.json().hasNonNull("scene")
            ? head.scene().stream().map(JsonNode::toString).toList()
            : null,
        lines.subList(1, lines.size()));
  }
}
