package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Pairs the headers on the wire with their hop. The browser reports them from another process, so
 * they come before or after the hop's other messages, and only their order tells the hops apart.
 */
final class WireHeaders {
  private static final int MAX_REQUESTS = 2000;

  private static final class Queues {
    final Deque<JsonNode> requests = new ArrayDeque<>();
    final Deque<JsonNode> responses = new ArrayDeque<>();
    final Deque<CompletableFuture<JsonNode>> waiting = new ArrayDeque<>();
  }

  private final Map<String, Queues> byRequest = new LinkedHashMap<>();

  void sent(JsonNode params) {
    queues(params.path("requestId").asText()).requests.add(params);
  }

  void received(JsonNode params) {
    Queues queues = queues(params.path("requestId").asText());
    CompletableFuture<JsonNode> hop = queues.waiting.poll();
    if (hop == null) {
      queues.responses.add(params);
    } else {
      hop.complete(params);
    }
  }

  /** Gives the hop its headers; completes at once unless the browser has promised more. */
  CompletableFuture<RequestHop> complete(RequestHop hop) {
    // A redirect that never touched the network, as one from the cache, has none.
    if (hop.wireResponse.isObject() || (hop.redirectTo != null && !hop.expectsWireResponse)) {
      return CompletableFuture.completedFuture(hop);
    }
    Queues queues = queues(hop.id);
    CompletableFuture<JsonNode> response = new CompletableFuture<>();
    if (queues.responses.isEmpty() && hop.expectsWireResponse) {
      queues.waiting.add(response);
    } else {
      response.complete(requireNonNullElse(queues.responses.poll(), MissingNode.getInstance()));
    }
    return response.thenApply(
        params -> {
          hop.wireResponse = params;
          hop.wireRequest = requireNonNullElse(queues.requests.poll(), hop.wireRequest);
          if (hop.finished && hop.redirectTo == null) {
            byRequest.remove(hop.id);
          }
          return hop;
        });
  }

  private Queues queues(String requestId) {
    if (byRequest.size() > MAX_REQUESTS) {
      byRequest.remove(byRequest.keySet().iterator().next());
    }
    return byRequest.computeIfAbsent(requestId, id -> new Queues());
  }
}
