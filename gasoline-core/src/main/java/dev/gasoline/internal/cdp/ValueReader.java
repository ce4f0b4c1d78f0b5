package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Reads the values that a page logs or throws. formatter.js describes an object at the moment it is
 * logged; where that script came too late, the object is asked for afterwards, and if it is gone by
 * then, the browser's own short preview stands in.
 */
final class ValueReader {
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final int MAX_ASKED_AT_ONCE = 200;
  private static final int MAX_HELD = 100;

  private final DevTools devTools;
  private final EventEmitter outbox;
  private final String describe;
  private int asked;

  ValueReader(DevTools devTools, EventEmitter outbox, PageScripts scripts) {
    this.devTools = devTools;
    this.outbox = outbox;
    this.describe = scripts.describe;
  }

  CompletableFuture<RemoteValue> read(Target target, JsonNode remote) {
    CompletableFuture<RemoteValue> value = describe(target, remote);
    if (remote.has("objectId")) {
      release(target);
    }
    return value;
  }

  private CompletableFuture<RemoteValue> describe(Target target, JsonNode remote) {
    JsonNode header = Json.parseOrMissing(remote.at("/customPreview/header").asText());
    if (header.path(1).has("data-gasoline")) {
      return CompletableFuture.completedFuture(
          RemoteValue.described(Json.parseOrMissing(header.path(2).asText())));
    }
    if (!remote.has("objectId")
        || remote.path("type").asText().equals("symbol")
        || asked >= MAX_ASKED_AT_ONCE) {
      return CompletableFuture.completedFuture(preview(remote));
    }
    ObjectNode call =
        Json.object()
            .put("functionDeclaration", describe)
            .put("returnByValue", true)
            .put("silent", true);
    call.set("objectId", remote.get("objectId"));
    call.putArray("arguments").addObject().set("objectId", remote.get("objectId"));
    asked++;
    CompletableFuture<RemoteValue> answer =
        devTools
            .send(target.session, "Runtime.callFunctionOn", call)
            .whenComplete((reply, failure) -> asked--)
            .thenApply(
                reply ->
                    reply.has("exceptionDetails")
                        ? preview(remote)
                        : RemoteValue.described(reply.at("/result/value")));
    return outbox.within(PATIENCE, answer, reason -> preview(remote));
  }

  /** The browser keeps every logged object alive for us until it is told to let go. */
  private void release(Target target) {
    if (++target.heldObjects >= MAX_HELD) {
      target.heldObjects = 0;
      devTools.tell(
          target.session,
          "Runtime.releaseObjectGroup",
          Json.object().put("objectGroup", "console"));
    }
  }

  private static RemoteValue preview(JsonNode remote) {
    String description = remote.path("description").asText();
    if (remote.path("subtype").asText().equals("error")) {
      int firstFrame = description.indexOf("\n    at ");
      String headline = firstFrame < 0 ? description : description.substring(0, firstFrame);
      String[] parts = headline.split(": ", 2);
      return new RemoteValue(
          headline,
          List.of(
              new Thrown(
                  parts[0], parts.length > 1 ? parts[1] : "", RemoteValue.frames(description))));
    }
    if (remote.path("type").asText().equals("function")) {
      return RemoteValue.of("[function]");
    }
    if (remote.has("preview")) {
      boolean array = remote.path("subtype").asText().equals("array");
      List<String> fields = new ArrayList<>();
      for (JsonNode field : remote.at("/preview/properties")) {
        String value =
            field.path("type").asText().equals("string")
                ? field.path("value").toString()
                : field.path("value").asText();
        fields.add(array ? value : field.path("name").asText() + ": " + value);
      }
      if (remote.at("/preview/overflow").asBoolean()) {
        fields.add("…");
      }
      return RemoteValue.of((array ? "[" : "{") + String.join(", ", fields) + (array ? "]" : "}"));
    }
    if (remote.has("description")) {
      return RemoteValue.of(description);
    }
    return RemoteValue.of(remote.has("value") ? remote.get("value").asText() : "undefined");
  }
}
