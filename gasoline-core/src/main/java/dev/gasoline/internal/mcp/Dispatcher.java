package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Answers MCP messages of every revision, from any number of callers. Thread-safe.
 *
 * <pre>{@code
 * Dispatcher dispatcher = new Dispatcher(ToolService.of(gasoline::tools));
 * dispatcher.accept(message, caller).answer(out::send).ifPresent(out::send);
 * }</pre>
 */
public final class Dispatcher implements AutoCloseable {
  private static final int MAX_BATCH = 100;
  private static final int MAX_OPEN_REQUESTS = 256;
  private static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private record Key(Object caller, JsonNode id) {}

  private final Methods methods;
  private final Duration heartbeat;
  private final Map<Key, Job> open = new ConcurrentHashMap<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Threads.named("gasoline-tool"));

  /** Serves these tools, which are not touched until a request lists or calls them. */
  public Dispatcher(ToolService tools) {
    this(tools, HEARTBEAT);
  }

  /** The same, with the longest silence towards a caller who asked for progress. */
  public Dispatcher(ToolService tools, Duration heartbeat) {
    this.methods = new Methods(tools);
    this.heartbeat = heartbeat;
  }

  /** Takes in a message or a batch, without blocking. From now on its requests can be cancelled. */
  public Exchange accept(byte[] message, Caller caller) {
    JsonNode json;
    try {
      json = Messages.read(message);
      if (json.isArray()) {
        checkBatch(json, caller);
      }
    } catch (RpcError e) {
      return e.isParseError() ? refuse(e) : refuse(e, message);
    }
    List<Exchange.Part> parts = new ArrayList<>();
    for (JsonNode one : json.isArray() ? json : List.of(json)) {
      Exchange.Part part = take(one, caller, json.isArray());
      if (part != null) {
        parts.add(part);
      }
    }
    return new Exchange(parts, json.isArray(), threads);
  }

  /** The answer to a message that a transport would not read. */
  public Exchange refuse(RpcError error) {
    return new Exchange(List.of(refusal(error, null)), false, threads);
  }

  /** The same, under the message's id if it has one, so that its sender does not go on waiting. */
  public Exchange refuse(RpcError error, byte[] message) {
    return new Exchange(
        List.of(refusal(error, Messages.idIn(message).orElse(null))), false, threads);
  }

  /** Cancels every request that is at work. */
  @Override
  public void close() {
    open.values().forEach(Job::cancel);
  }

  private static void checkBatch(JsonNode batch, Caller caller) {
    if (batch.isEmpty() || batch.size() > MAX_BATCH) {
      throw RpcError.invalidRequest(
          "The batch has %d messages; send from 1 to %d.".formatted(batch.size(), MAX_BATCH));
    }
    if (caller.header(Caller.VERSION_HEADER).equals(Optional.of(Revisions.MODERN))
        || batch
            .valueStream()
            .anyMatch(one -> one.path("params").path("_meta").has(Revisions.VERSION_KEY))) {
      throw RpcError.invalidRequest(
          "Revision " + Revisions.MODERN + " has no batches. Send each message by itself.");
    }
  }

  /** Null for a message that gets no answer. */
  private Exchange.@Nullable Part take(JsonNode message, Caller caller, boolean batched) {
    JsonNode id = RpcRequest.isId(message.path("id")) ? message.get("id") : null;
    JsonNode method = message.path("method");
    try {
      if (method.isMissingNode() && (message.has("result") || message.has("error"))) {
        return null;
      } else if (!method.isTextual() || !"2.0".equals(message.path("jsonrpc").textValue())) {
        throw RpcError.invalidRequest(
            "A request looks like {\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/list\"}.");
      } else if (!message.has("id")) {
        notice(method.asText(), message.path("params"), caller);
        return null;
      } else if (id == null) {
        throw RpcError.invalidRequest("The id must be a string or an integer.");
      } else if (batched && method.asText().equals(RpcRequest.INITIALIZE)) {
        throw RpcError.invalidRequest("Send initialize by itself, not in a batch.");
      }
      return begin(RpcRequest.check(id, method.asText(), message.path("params"), caller), caller);
    } catch (RpcError e) {
      return refusal(e, id);
    }
  }

  private void notice(String method, JsonNode params, Caller caller) {
    if (method.equals("notifications/cancelled")) {
      Optional.ofNullable(open.get(new Key(caller.identity(), params.path("requestId"))))
          .ifPresent(Job::cancel);
    }
  }

  private Exchange.Part begin(RpcRequest request, Caller caller) {
    Methods.Plan plan = methods.plan(request);
    if (plan instanceof Methods.Known known) {
      return new Exchange.Ready(
          methods.response(request, known.result()),
          200,
          request.method().equals(RpcRequest.INITIALIZE));
    }
    if (open.size() >= MAX_OPEN_REQUESTS) {
      throw RpcError.internal(
          MAX_OPEN_REQUESTS + " requests are at work. Wait for one to end, or cancel it.");
    }
    Key key = new Key(caller.identity(), request.id());
    Job job =
        new Job(
            request,
            ((Methods.Work) plan).task().andThen(result -> methods.response(request, result)),
            heartbeat,
            over -> open.remove(key, over));
    if (open.putIfAbsent(key, job) != null) {
      throw RpcError.invalidRequest(
          "The request with the id "
              + RpcError.quote(request.id().asText())
              + " is still at work. Use another id.");
    }
    return new Exchange.Pending(job);
  }

  private static Exchange.Part refusal(RpcError error, @Nullable JsonNode id) {
    return new Exchange.Ready(error.response(id), error.httpStatus(), false);
  }
}
