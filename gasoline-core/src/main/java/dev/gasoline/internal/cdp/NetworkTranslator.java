package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Requests, their redirects and their failures. */
final class NetworkTranslator {
  private static final int MAX_OPEN = 5000;
  private static final Duration HEADER_PATIENCE = Duration.ofSeconds(1);

  /**
   * A request that has had no answer for this long is recorded as it stands when events are read.
   */
  private static final Duration OVERDUE = Duration.ofSeconds(2);

  private final EventEmitter outbox;
  private final BodyReader bodies;
  private final StreamTranslator streams;
  private final Traffic traffic;
  private final WireHeaders wireHeaders = new WireHeaders();
  private final Map<String, RequestHop> open = new LinkedHashMap<>();
  private final WorkerForwarding forwarding;
  private final Mocks mocks;

  NetworkTranslator(
      DevTools devTools,
      EventEmitter outbox,
      Traffic traffic,
      Supplier<List<Target>> targets,
      Mocks mocks) {
    this.mocks = mocks;
    this.outbox = outbox;
    this.traffic = traffic;
    bodies = new BodyReader(devTools, outbox);
    streams = new StreamTranslator(devTools, outbox);
    forwarding = new WorkerForwarding(devTools, outbox, targets, open.values());
  }

  Collection<RequestHop> open() {
    return open.values();
  }

  void translate(Target target, Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Network.requestWillBeSent" -> begin(target, params);
      case "Network.requestWillBeSentExtraInfo" -> {
        outbox.recorder.learnSecrets(RequestHop.headers(params.path("headers")));
        wireHeaders.sent(params);
      }
      case "Network.responseReceivedExtraInfo" -> wireHeaders.received(params);
      case "Page.frameNavigated", "Page.frameDetached" -> leaveFrame(target, params);
      default -> {
        RequestHop hop = open.get(params.path("requestId").asText());
        if (hop != null) {
          hop.heard(target, params);
          advance(hop, message);
        }
      }
    }
  }

  private void begin(Target target, JsonNode params) {
    String url = params.at("/request/url").asText();
    RequestHop previous = open.get(params.path("requestId").asText());
    boolean redirected = previous != null && params.has("redirectResponse");
    if (previous != null && redirected) {
      previous.heard(target, params);
      previous.response = params.get("redirectResponse");
      previous.expectsWireResponse = params.path("redirectHasExtraInfo").asBoolean();
      previous.wireBytes = previous.response.path("encodedDataLength").asLong();
      previous.redirectTo = url;
      end(previous);
    }
    if (!url.startsWith("http")) {
      return;
    }
    long time = Math.round(params.path("wallTime").asDouble() * 1000);
    String frame = params.path("frameId").asText(target.id);
    Tab tab = target.tab;
    boolean loadsPage =
        tab != null
            && frame.equals(tab.targetId)
            && params.path("type").asText().equals("Document");
    Stamp stamp =
        tab != null && loadsPage
            ? outbox.stamp(tab, tab.navigationOf(params.path("loaderId").asText()), url, time)
            : outbox.stamp(target, frame, time);
    RequestHop hop =
        new RequestHop(
            target, params, previous != null && redirected ? previous.hop + 1 : 0, stamp);
    outbox.recorder.learnSecrets(hop.requestHeaders());
    open.put(hop.id, hop);
    traffic.began(hop);
    if (open.size() > MAX_OPEN) {
      abandon(open.values().iterator().next(), "too many requests were open");
    }
  }

  private void advance(RequestHop hop, Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Network.requestServedFromCache" -> hop.fromMemory = true;
      case "Network.responseReceived" -> {
        hop.response = params.path("response");
        hop.expectsWireResponse = params.path("hasExtraInfo").asBoolean() && !hop.fromMemory;
        hop.wireBytes = hop.response.path("encodedDataLength").asLong();
        if (hop.isStream()) {
          streams.follow(hop);
          announce(hop);
        }
      }
      case "Network.dataReceived" -> {
        hop.decodedBytes += params.path("dataLength").asLong();
        hop.wireBytes += params.path("encodedDataLength").asLong();
        streams.data(hop, params);
        // The browser never reports the end of an uncacheable reply that the page does not read.
        if (hop.type() == Request.Type.FETCH && hop.hasWholeBody()) {
          hop.wireBytes = Math.max(hop.wireBytes, hop.decodedBytes);
          end(hop);
        }
      }
      case "Network.eventSourceMessageReceived" ->
          streams.message(hop, params.path("eventName").asText(), params.path("data").asText());
      case "Network.loadingFinished" -> {
        hop.wireBytes = params.path("encodedDataLength").asLong();
        end(hop);
      }
      case "Network.loadingFailed" -> {
        hop.failure = failure(hop, params);
        // The page is told nothing of a response that CORS blocks, but the wire still had one.
        hop.expectsWireResponse |=
            params.at("/corsErrorStatus/corsError").asText().matches("(?!Preflight).*Allow.*");
        end(hop);
      }
      default -> {}
    }
  }

  private static RequestEvent.@Nullable Failure failure(RequestHop hop, JsonNode params) {
    String text = params.path("errorText").asText();
    String blocked = params.path("blockedReason").asText();
    if (params.has("corsErrorStatus")) {
      return new RequestEvent.Failure(
          RequestEvent.Failure.Kind.CORS, params.at("/corsErrorStatus/corsError").asText());
    } else if (blocked.equals("inspector") || text.startsWith("net::ERR_BLOCKED_BY_CLIENT")) {
      return new RequestEvent.Failure(RequestEvent.Failure.Kind.WITHHELD, text);
    } else if (blocked.equals("csp") || blocked.equals("mixed-content")) {
      return new RequestEvent.Failure(RequestEvent.Failure.Kind.POLICY, blocked);
    } else if (params.path("canceled").asBoolean() || text.equals("net::ERR_ABORTED")) {
      // The browser also "aborts" a 204, a HEAD, a download and a body that nobody reads.
      return hop.status() > 0
          ? null
          : new RequestEvent.Failure(RequestEvent.Failure.Kind.CANCELLED, "net::ERR_ABORTED");
    }
    return new RequestEvent.Failure(
        RequestEvent.Failure.Kind.NETWORK, text.isEmpty() ? blocked : text);
  }

  /** The browser says no more about the requests of a document that is gone. */
  private void leaveFrame(Target target, JsonNode params) {
    JsonNode frame = params.path("frame");
    String frameId = frame.path("id").asText(params.path("frameId").asText());
    boolean wholeTab = target.kind == Stamp.Source.PAGE && frameId.equals(target.id);
    if (!params.path("reason").asText().equals("swap")) {
      abandonAll(
          hop ->
              hop.target.tab == target.tab
                  && (wholeTab || hop.sent.path("frameId").asText().equals(frameId))
                  && !hop.sent.path("loaderId").equals(frame.path("loaderId")));
    }
  }

  void detached(Target target) {
    abandonAll(hop -> hop.target == target);
  }

  private void abandonAll(Predicate<RequestHop> gone) {
    open.values().stream().filter(gone).toList().forEach(hop -> abandon(hop, "the page moved on"));
  }

  private void abandon(RequestHop hop, String reason) {
    if (hop.status() == 0) {
      hop.failure = new RequestEvent.Failure(RequestEvent.Failure.Kind.CANCELLED, reason);
    }
    end(hop);
  }

  /** Records the requests that have an answer or are overdue, although they have not ended. */
  void announceOpen() {
    long now = System.nanoTime();
    open.values().stream()
        .filter(hop -> hop.status() > 0 || now - hop.startedNanos > OVERDUE.toNanos())
        .toList()
        .forEach(this::announce);
  }

  private void announce(RequestHop hop) {
    String state = hop.status() + " " + hop.toEvent(hop.timing(), null, null).hangs();
    if (!state.equals(hop.announcedAs)) {
      hop.announcedAs = state;
      record(hop);
    }
  }

  private void end(RequestHop hop) {
    open.remove(hop.id);
    hop.finished = true;
    streams.ended(hop);
    traffic.ended(hop);
    forwarding.ended(hop);
    record(hop);
  }

  private void record(RequestHop hop) {
    hop.isMocked = mocks.hasAnswered(hop);
    CompletableFuture<Boolean> forwarded = forwarding.isForwarded(hop);
    if (forwarded.getNow(false)) {
      return;
    }
    RequestEvent.Timing timing = hop.timing();
    CompletableFuture<Optional<Body>> reply = bodies.response(hop);
    // Only the headers on the wire tell the size of an upload.
    CompletableFuture<Optional<Body>> sent =
        outbox
            .within(HEADER_PATIENCE, wireHeaders.complete(hop), late -> hop)
            .thenCompose(bodies::request);
    hop.recorded =
        outbox.track(
            CompletableFuture.allOf(reply, sent, forwarded, hop.recorded)
                .thenRun(
                    () -> {
                      if (!forwarded.join()) {
                        outbox.record(
                            hop.toEvent(
                                timing, sent.join().orElse(null), reply.join().orElse(null)));
                      }
                    }));
  }
}
