package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.Stamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One hop of a request, put together from the messages that the browser sends about it. */
final class RequestHop {
  final String id;
  final int hop;
  final Stamp stamp;
  final String method;
  final String url;

  /** The params of {@code Network.requestWillBeSent}. */
  final JsonNode sent;

  final long startedNanos = System.nanoTime();

  /** Whoever spoke of it last: a frame's or worker's own script ends in its own session. */
  Target target;

  JsonNode response = MissingNode.getInstance();

  /** The headers on the wire, which unlike the page's view hold cookies. */
  JsonNode wireRequest = MissingNode.getInstance();

  JsonNode wireResponse = MissingNode.getInstance();
  boolean expectsWireResponse;
  boolean fromMemory;
  boolean isMocked;
  @Nullable String redirectTo;
  RequestEvent.@Nullable Failure failure;
  long wireBytes;
  long decodedBytes;
  long lastHeardNanos = startedNanos;
  double lastTimestamp;
  boolean finished;

  /** How it stood when it was last recorded while unfinished. */
  String announcedAs = "";

  /** Completes when its latest state is recorded, which the next one must not overtake. */
  CompletableFuture<?> recorded = CompletableFuture.completedFuture(null);

  /** Whether it repeats a request that has just finished, as polling does. */
  boolean polls;

  RequestHop(Target target, JsonNode sent, int hop, Stamp stamp) {
    this.target = target;
    this.sent = sent;
    this.hop = hop;
    this.stamp = stamp;
    id = sent.path("requestId").asText();
    method = sent.at("/request/method").asText();
    url = sent.at("/request/url").asText();
    lastTimestamp = sent.path("timestamp").asDouble();
  }

  void heard(Target from, JsonNode params) {
    target = from;
    lastHeardNanos = System.nanoTime();
    lastTimestamp = Math.max(lastTimestamp, params.path("timestamp").asDouble());
  }

  /** Goes by the browser's clock, since messages from different threads overtake each other. */
  boolean wasOpenAtStartOf(RequestHop other) {
    double start = other.sent.path("timestamp").asDouble();
    return sent.path("timestamp").asDouble() <= start && (!finished || start <= lastTimestamp);
  }

  Request.Type type() {
    if (sent.at("/initiator/type").asText().equals("preflight")) {
      return Request.Type.PREFLIGHT;
    }
    String name = sent.path("type").asText();
    return Arrays.stream(Request.Type.values())
        .filter(type -> type.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(Request.Type.OTHER);
  }

  /** The status that the page saw, or the one on the wire where the page was told nothing. */
  int status() {
    return response.path("status").asInt(wireResponse.path("statusCode").asInt());
  }

  String mimeType() {
    return response.path("mimeType").asText();
  }

  boolean isStream() {
    return mimeType().equals("text/event-stream");
  }

  /** Whether all of the body has come, although the page may never read it. */
  boolean hasWholeBody() {
    List<Header> headers = headers(response.path("headers"));
    return Header.valueOf(headers, "content-encoding").isEmpty()
        && Header.valueOf(headers, "content-length").equals(String.valueOf(decodedBytes));
  }

  List<Header> requestHeaders() {
    return headers(
        wireRequest.has("headers") ? wireRequest.get("headers") : sent.at("/request/headers"));
  }

  static List<Header> headers(JsonNode object) {
    List<Header> headers = new ArrayList<>();
    object
        .properties()
        .forEach(field -> headers.add(new Header(field.getKey(), field.getValue().asText())));
    headers.sort(Comparator.comparing(Header::name));
    return headers;
  }

  RequestEvent.Timing timing() {
    long heard = Math.round((lastTimestamp - sent.path("timestamp").asDouble()) * 1000);
    long duration =
        finished || status() > 0 ? heard : (System.nanoTime() - startedNanos) / 1_000_000;
    JsonNode phases = response.path("timing");
    long wait =
        phases.has("receiveHeadersEnd")
            ? Math.round(
                phases.get("receiveHeadersEnd").asDouble()
                    - Math.max(0, phases.path("sendStart").asDouble()))
            : duration;
    return new RequestEvent.Timing(Math.max(0, wait), Math.max(0, duration), finished);
  }

  RequestEvent toEvent(
      RequestEvent.Timing timing, @Nullable Body requestBody, @Nullable Body responseBody) {
    Request request =
        new Request(
            method,
            url,
            type(),
            requestHeaders(),
            requestBody,
            sent.at("/initiator/requestId").textValue());
    Response answer =
        status() == 0
            ? null
            : new Response(
                status(),
                responseHeaders(),
                servedBy(),
                redirectTo,
                wireBytes,
                decodedBytes,
                responseBody);
    return new RequestEvent(stamp, id, hop, request, answer, failure, timing, Facts.NONE);
  }

  /** A 304 repeats only some headers, so those from the wire are laid over the page's view. */
  private List<Header> responseHeaders() {
    Map<String, Header> byName = new TreeMap<>();
    headers(response.path("headers")).forEach(header -> byName.put(header.name(), header));
    headers(wireResponse.path("headers")).forEach(header -> byName.put(header.name(), header));
    return List.copyOf(byName.values());
  }

  Response.ServedBy servedBy() {
    if (isMocked) {
      return Response.ServedBy.MOCK;
    } else if (response.path("fromServiceWorker").asBoolean()) {
      return Response.ServedBy.SERVICE_WORKER;
    }
    boolean cached =
        fromMemory
            || response.path("fromDiskCache").asBoolean()
            || response.path("fromPrefetchCache").asBoolean();
    return cached ? Response.ServedBy.CACHE : Response.ServedBy.NETWORK;
  }
}
