package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.StreamEvent;
import dev.gasoline.internal.Json;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The messages of event streams, read alongside the page and without holding it back. */
final class StreamTranslator {
  private static final int MAX_UNPARSED = 1 << 16;
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  /** What a stream that is read through {@code fetch} has sent since its last whole message. */
  private static final class Tail {
    /** Bytes as ISO-8859-1 characters, since a chunk may end in the middle of a UTF-8 sequence. */
    final StringBuilder bytes = new StringBuilder();

    boolean hasStart;
  }

  private final DevTools devTools;
  private final EventEmitter outbox;
  private final Map<String, Tail> tails = new HashMap<>();

  StreamTranslator(DevTools devTools, EventEmitter outbox) {
    this.devTools = devTools;
    this.outbox = outbox;
  }

  /** The browser parses an {@code EventSource} itself; any other stream has to be asked for. */
  void follow(RequestHop hop) {
    if (hop.type() == Request.Type.EVENTSOURCE) {
      return;
    }
    Tail tail = new Tail();
    tails.put(hop.id, tail);
    CompletableFuture<String> start =
        ask(hop, "Network.streamResourceContent")
            .thenApply(reply -> latin(reply.path("bufferedData")))
            .exceptionallyCompose(
                endedAlready ->
                    ask(hop, "Network.getResponseBody")
                        .thenApply(
                            reply ->
                                new String(
                                    BodyReader.bytes(reply, "body"), StandardCharsets.ISO_8859_1)));
    var unused =
        outbox.track(
            outbox
                .within(PATIENCE, start, gone -> "")
                .thenAccept(
                    bytes -> {
                      tail.bytes.insert(0, bytes);
                      tail.hasStart = true;
                      parse(hop, tail);
                    }));
  }

  private CompletableFuture<JsonNode> ask(RequestHop hop, String method) {
    return devTools.send(hop.target.session, method, Json.object().put("requestId", hop.id));
  }

  void data(RequestHop hop, JsonNode params) {
    Tail tail = tails.get(hop.id);
    if (tail != null) {
      tail.bytes.append(latin(params.path("data")));
      parse(hop, tail);
    }
  }

  void ended(RequestHop hop) {
    tails.remove(hop.id);
  }

  void message(RequestHop hop, String name, String data) {
    Stamp stamp = outbox.stamp(hop.target, hop.sent.path("frameId").asText(hop.target.id));
    outbox.record(new StreamEvent(stamp, hop.id, hop.url, name, data));
  }

  private void parse(RequestHop hop, Tail tail) {
    if (tail.hasStart) {
      String[] blocks = tail.bytes.toString().replace("\r\n", "\n").split("\n\n", -1);
      for (int i = 0; i < blocks.length - 1; i++) {
        block(hop, new String(blocks[i].getBytes(StandardCharsets.ISO_8859_1), UTF_8));
      }
      tail.bytes.setLength(0);
      tail.bytes.append(blocks[blocks.length - 1]);
    }
    tail.bytes.setLength(Math.min(tail.bytes.length(), MAX_UNPARSED));
  }

  private void block(RequestHop hop, String block) {
    List<String> data = field(block, "data:");
    if (!data.isEmpty()) {
      message(
          hop,
          field(block, "event:").stream().findFirst().orElse("message"),
          String.join("\n", data));
    }
  }

  private static List<String> field(String block, String prefix) {
    return block
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()).replaceFirst("^ ", ""))
        .toList();
  }

  private static String latin(JsonNode base64) {
    return new String(Base64.getDecoder().decode(base64.asText()), StandardCharsets.ISO_8859_1);
  }
}
