package dev.gasoline.internal.explore.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.Request;
import dev.gasoline.internal.FetchReply;
import dev.gasoline.internal.GraphQlCall;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Message;
import dev.gasoline.internal.explore.page.Links;
import dev.gasoline.internal.project.Permissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the explorer from doing harm: each side stays on its own origin, and the writes that our
 * actions cause go only where they are allowed. It intercepts on the browser's own connection,
 * which also sees workers and beacons.
 */
final class WriteGuard {
  private static final List<String> CAN_WRITE =
      List.of("Document", "XHR", "Fetch", "Ping", "Other");

  /** The page's account of a request comes from another process, and may be a moment late. */
  private static final Duration SENDER_PATIENCE = Duration.ofSeconds(1);

  private static final String SOCKET_BINDING = "gasolineSocketGuard";

  private final DevTools devTools;
  private final BrowserCapture capture;
  private final Permissions permissions;
  private final CredentialInjector injector;
  private final Map<String, GuardedContext> contexts = new ConcurrentHashMap<>();

  /** By a side's first page. */
  private final Map<String, Set<String>> ownWrites = new ConcurrentHashMap<>();

  /** By request id, whether it may be sent. */
  private final Map<String, CompletableFuture<Boolean>> decisions = new HashMap<>();

  WriteGuard(
      DevTools devTools,
      BrowserCapture capture,
      Permissions permissions,
      CredentialInjector injector) {
    this.devTools = devTools;
    this.capture = capture;
    this.permissions = permissions;
    this.injector = injector;
  }

  void start() {
    devTools.listen(this::onMessage);
    capture.runFirst(Resources.function(WriteGuard.class, "socket-guard.js"), SOCKET_BINDING);
    ObjectNode params = Json.object();
    ArrayNode patterns = params.putArray("patterns");
    CAN_WRITE.forEach(type -> patterns.addObject().put("resourceType", type));
    injector.addTo(params);
    DevTools.await(devTools.send(DevTools.BROWSER, "Fetch.enable", params));
  }

  GuardedContext cover(String context, String start, Consumer<String> onHeldMessage) {
    GuardedContext guarded =
        new GuardedContext(
            start, ownWrites.computeIfAbsent(start, first -> new HashSet<>()), onHeldMessage);
    contexts.put(context, guarded);
    return guarded;
  }

  void release(String context) {
    contexts.remove(context);
  }

  private void onMessage(Message message) {
    JsonNode params = message.params();
    Optional<GuardedContext> from = capture.contextOf(message.session()).map(contexts::get);
    switch (message.method()) {
      case "Fetch.requestPaused" -> {
        var unused =
            capture
                .provesForeign(params.path("frameId").asText())
                .thenAccept(
                    foreign -> {
                      if (foreign) {
                        devTools.tell(
                            DevTools.BROWSER,
                            "Fetch.continueRequest",
                            Json.object().put("requestId", params.path("requestId").asText()));
                      } else {
                        decide(params);
                      }
                    });
      }
      case "Page.frameNavigated" ->
          from.filter(context -> !params.path("frame").has("parentId"))
              .ifPresent(context -> context.navigated(params.at("/frame/loaderId").asText()));
      case "Runtime.bindingCalled" -> {
        String payload = params.path("payload").asText();
        if (params.path("name").asText().equals(SOCKET_BINDING)) {
          decideOnMessage(message, from, Json.parseOrMissing(payload));
        } else if (payload.startsWith("{\"type\":\"action\"")) {
          from.ifPresent(GuardedContext::sawInput);
        }
      }
      case "Network.requestWillBeSent" -> {
        if (needsConsent(params.path("request"))) {
          decisionOn(params.path("requestId").asText())
              .complete(from.filter(context -> context.passes(params)).isPresent());
        }
      }
      default -> {}
    }
  }

  private void decide(JsonNode paused) {
    JsonNode request = paused.path("request");
    String url = request.path("url").asText();
    Optional<GuardedContext> tab =
        capture.contextOfMainFrame(paused.path("frameId").asText()).map(contexts::get);
    boolean isDocument = paused.path("resourceType").asText().equals("Document");
    Optional<String> lent =
        tab.filter(context -> !isDocument).flatMap(context -> context.lentReplyTo(request));
    if (isDocument && tab.isPresent() && url.startsWith("http") && !tab.get().admits(url)) {
      answer(paused, "Aborted");
    } else if (lent.isPresent()) {
      reply(paused, lent.get());
    } else if (isLending() && !Request.isRead(request.path("method").asText())) {
      // What the page would send now comes from the other side's data.
      answer(paused, "BlockedByClient");
    } else if (!needsConsent(request)) {
      answer(paused, null);
    } else {
      var unused =
          decisionOn(paused.path("networkId").asText())
              .thenAccept(passes -> answer(paused, passes ? null : "BlockedByClient"));
    }
  }

  private void decideOnMessage(Message call, Optional<GuardedContext> from, JsonNode sent) {
    String url = sent.path("url").asText();
    boolean passes =
        (permissions.allowsWritesTo(url) && !isLending())
            || from.filter(context -> context.passesMessage(url, sent.path("text").textValue()))
                .isPresent();
    devTools.tell(
        call.session(),
        "Runtime.evaluate",
        Json.object()
            .put(
                "expression",
                "globalThis[Symbol.for('%s')](%d, %b)"
                    .formatted(SOCKET_BINDING, sent.path("id").asLong(), passes))
            .put("contextId", call.params().path("executionContextId").asInt())
            .put("silent", true));
  }

  private boolean needsConsent(JsonNode request) {
    String method = request.path("method").asText();
    String url = request.path("url").asText();
    if (permissions.allowsWritesTo(url) || !url.startsWith("http")) {
      return false;
    }
    boolean listed =
        permissions.readOnly().stream().anyMatch(pattern -> pattern.matcher(url).find());
    if (Request.isRead(method)) {
      return method.equals("GET") && !listed && Links.namesAChange(url);
    }
    return !(method.equals("POST")
        && (listed
            || GraphQlCall.in(url, request.path("postData").asText())
                .filter(GraphQlCall::readOnly)
                .isPresent()));
  }

  /** A write whose sender stays unknown is blocked. */
  private CompletableFuture<Boolean> decisionOn(String requestId) {
    return decisions.computeIfAbsent(
        requestId,
        id -> {
          CompletableFuture<Boolean> decision = new CompletableFuture<>();
          var unusedTimer = devTools.after(SENDER_PATIENCE, () -> decision.complete(false));
          var unusedCleanUp =
              devTools.after(SENDER_PATIENCE.multipliedBy(10), () -> decisions.remove(id));
          return decision;
        });
  }

  /** No other visit runs meanwhile, so this covers that page's frames and workers too. */
  private boolean isLending() {
    return contexts.values().stream().anyMatch(GuardedContext::hasLentReplies);
  }

  private void reply(JsonNode paused, String json) {
    FetchReply reply =
        new FetchReply(paused, 200, "application/json", json.getBytes(UTF_8))
            .readableBy(paused.at("/request/headers/Origin").asText("*"));
    devTools.tell(DevTools.BROWSER, "Fetch.fulfillRequest", reply.params());
  }

  private void answer(JsonNode paused, @Nullable String refusal) {
    ObjectNode params = Json.object().put("requestId", paused.path("requestId").asText());
    if (refusal == null) {
      devTools.tell(
          DevTools.BROWSER,
          "Fetch.continueRequest",
          injector.withHeaders(paused.path("request"), params));
    } else {
      devTools.tell(DevTools.BROWSER, "Fetch.failRequest", params.put("errorReason", refusal));
    }
  }
}
