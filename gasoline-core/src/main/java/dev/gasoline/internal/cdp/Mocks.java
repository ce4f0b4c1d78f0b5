package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Mock;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.FetchReply;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Overrides;
import dev.gasoline.internal.keys.Wildcards;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers the requests that mocks match, and remembers which those were. */
final class Mocks {
  private static final int MAX_REMEMBERED = 5000;

  private final DevTools devTools;

  /** The hops of a redirect share an id, so the URL is a part of each key. */
  private final Set<String> answered = new LinkedHashSet<>();

  /**
   * A service worker passes a page's request on under another id, so these go by method and URL.
   */
  private final Set<String> answeredToWorkers = new LinkedHashSet<>();

  Mocks(DevTools devTools) {
    this.devTools = devTools;
  }

  /** The commands that make a target hold back the requests which may match. */
  static List<Arming.Step> steps(List<Overrides.Rule> rules) {
    ObjectNode params = Json.object();
    ArrayNode patterns = params.putArray("patterns");
    for (Overrides.Rule rule : rules) {
      String escaped = rule.mock().url().replace("\\", "\\\\").replace("?", "\\?");
      patterns.addObject().put("urlPattern", "*" + escaped + "*");
    }
    return List.of(
        // What the page has in its memory cache is never held back.
        new Arming.Step(
            "Network.setCacheDisabled", Json.object().put("cacheDisabled", !rules.isEmpty())),
        rules.isEmpty()
            ? new Arming.Step("Fetch.disable", Json.object())
            : new Arming.Step("Fetch.enable", params));
  }

  boolean hasAnswered(RequestHop hop) {
    return answered.contains(hop.id + " " + hop.url)
        || (hop.response.path("fromServiceWorker").asBoolean()
            && answeredToWorkers.contains(hop.method + " " + hop.url));
  }

  /** Call this when the mocks have changed. */
  void changed() {
    answeredToWorkers.clear();
  }

  /** Answers a request that is held back, or lets it go on. */
  void decide(Target target, JsonNode paused, List<Overrides.Rule> rules) {
    JsonNode request = paused.path("request");
    String url = request.path("url").asText();
    List<Header> headers = RequestHop.headers(request.path("headers"));
    String announced = Header.valueOf(headers, "access-control-request-method");
    boolean isPreflight = request.path("method").asText().equals("OPTIONS") && !announced.isEmpty();
    String method = isPreflight ? announced : request.path("method").asText();
    String type = paused.path("resourceType").asText();
    // A document runs as its own origin, and all else as that of the frame which asked for it.
    String receiver = type.equals("Document") ? url : senderOf(target, paused);
    Optional<Mock> found =
        rules.stream()
            .filter(rule -> rule.terms().allows(receiver))
            .map(Overrides.Rule::mock)
            .filter(mock -> mock.method() == null || mock.method().equals(method))
            .filter(mock -> Wildcards.finds(mock.url(), url))
            .findFirst();
    if (found.isEmpty()) {
      devTools.tell(
          target.session,
          "Fetch.continueRequest",
          Json.object().put("requestId", paused.path("requestId").asText()));
      return;
    }
    Mock mock = isPreflight ? Mock.of(url).withStatus(204) : found.get();
    remember(answered, paused.path("networkId").asText() + " " + url);
    if (target.kind == Stamp.Source.SERVICE_WORKER) {
      remember(answeredToWorkers, method + " " + url);
    }
    byte[] body = mock.body().getBytes(UTF_8);
    FetchReply reply =
        new FetchReply(
                paused, mock.status(), contentType(type, mock.body()) + "; charset=utf-8", body)
            .header("content-length", String.valueOf(body.length))
            .header("cache-control", "no-cache");
    String origin = Header.valueOf(headers, "origin");
    if (!origin.isEmpty()) {
      reply
          .readableBy(origin)
          .header("access-control-allow-methods", method)
          .header(
              "access-control-allow-headers",
              Header.valueOf(headers, "access-control-request-headers"))
          .header("access-control-max-age", "0");
    }
    // The browser refuses a status that it has no phrase for.
    ObjectNode params = reply.params().put("responsePhrase", "Mocked");
    var unused =
        devTools.after(
            mock.delay(), () -> devTools.tell(target.session, "Fetch.fulfillRequest", params));
  }

  /** A blank frame has the origin of the document around it, and a worker has no frame. */
  private static String senderOf(Target target, JsonNode paused) {
    String frame = target.frameUrls.getOrDefault(paused.path("frameId").asText(), "");
    return frame.startsWith("http") ? frame : target.frameUrls.getOrDefault(target.id, "");
  }

  private static void remember(Set<String> keys, String key) {
    keys.add(key);
    if (keys.size() > MAX_REMEMBERED) {
      keys.remove(keys.iterator().next());
    }
  }

  private static String contentType(String resourceType, String body) {
    return switch (resourceType) {
      case "Script" -> "text/javascript";
      case "Stylesheet" -> "text/css";
      case "Document" -> "text/html";
      default -> Json.parseOrMissing(body).isMissingNode() ? "text/plain" : "application/json";
    };
  }
}
