package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A page, cross-process frame or worker that has a DevTools session. */
final class Target {
  final String session;
  final String id;
  final String context;
  final Stamp.Source kind;

  /** Null for a shared or service worker, which belongs to no one tab. */
  final @Nullable Tab tab;

  /** The frame of each execution context. */
  final Map<Integer, String> frameOfContext = new HashMap<>();

  /** The unique id of our isolated world in each frame. */
  final Map<String, String> worldOfFrame = new HashMap<>();

  /** The URL of each frame. A target's own frame has the target's id. */
  final Map<String, String> frameUrls = new HashMap<>();

  /** Whether it has crashed or, for a service worker, been stopped. */
  boolean stopped;

  /** Whether it stayed silent when it was last asked to answer. */
  boolean frozen;

  /**
   * Whether it is a tab that began to load without waiting for capture, until that load is known.
   */
  boolean startsUnheld;

  /** Whether it has started a worker. */
  boolean hasWorkers;

  /** How many events it has sent. */
  long messages;

  /** How many logged objects the browser holds for us. */
  int heldObjects;

  Target(String session, JsonNode info, Stamp.Source kind, String context, @Nullable Tab tab) {
    this.session = session;
    this.id = info.path("targetId").asText();
    this.context = context;
    this.kind = kind;
    this.tab = tab;
    frameUrls.put(id, info.path("url").asText());
  }

  boolean hasDocument() {
    return kind == Stamp.Source.PAGE || kind == Stamp.Source.FRAME;
  }

  /** A stopped service worker keeps its session but is silent, as is a page that shows a dialog. */
  boolean canAnswer() {
    return !stopped && (tab == null || tab.dialog == null);
  }

  /** A target answers in order, so its reply proves that its earlier events have arrived. */
  CompletableFuture<Boolean> ping(DevTools devTools, Duration deadline) {
    return devTools
        .send(session, "Runtime.evaluate", Json.object().put("expression", Watch.PING), deadline)
        .handle((reply, gone) -> true);
  }

  /** The frame that an event's {@code executionContextId} belongs to. */
  String frameOf(JsonNode params) {
    return frameOfContext.getOrDefault(params.path("executionContextId").asInt(), id);
  }
}
