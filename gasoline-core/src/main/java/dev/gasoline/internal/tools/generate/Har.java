package dev.gasoline.internal.tools.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a HAR 1.2 log of stored events. What was not captured has the format's value for unknown.
 */
final class Har {
  private final CaptureStore store;
  private final Predicate<Stamp> inScope;
  private final Predicate<String> wanted;
  private final Map<String, ObjectNode> pages = new LinkedHashMap<>();
  private final List<ObjectNode> entries = new ArrayList<>();

  Har(CaptureStore store, Predicate<Stamp> inScope, Predicate<String> wanted) {
    this.store = store;
    this.inScope = inScope;
    this.wanted = wanted;
  }

  ObjectNode write() {
    Map<Stamp, RequestEvent> withBodies = new HashMap<>();
    store.bodies().events().forEach(hop -> withBodies.put(hop.stamp(), hop));
    store.requests().events().stream()
        .filter(hop -> inScope.test(hop.stamp()) && wanted.test(hop.request().url()))
        .sorted(Comparator.comparingLong(hop -> hop.stamp().time()))
        .forEach(hop -> addRequest(withBodies.getOrDefault(hop.stamp(), hop)));
    store.sockets().events().stream()
        .filter(event -> inScope.test(event.stamp()) && wanted.test(event.url()))
        .collect(
            Collectors.groupingBy(
                event -> event.stamp().session() + " " + event.id(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .forEach(this::addSocket);
    for (Event event : store.pageEvents().events()) {
      ObjectNode page = pages.get(pageId(event.stamp()));
      if (page != null && event instanceof VitalEvent vital && vital.metric() == Metric.LOAD) {
        page.withObjectProperty("pageTimings").put("onLoad", vital.value());
      }
    }
    entries.sort(
        Comparator.comparing(entry -> Instant.parse(entry.path("startedDateTime").asText())));
    ObjectNode har = Json.object();
    ObjectNode log = har.putObject("log").put("version", "1.2");
    log.putObject("creator").put("name", "Gasoline").put("version", Resources.version());
    long dropped = store.requests().dropped() + store.sockets().dropped();
    if (dropped > 0) {
      log.put("comment", "No longer held: " + Text.count(dropped, "older event") + ".");
    }
    log.putArray("pages").addAll(pages.values());
    log.putArray("entries").addAll(entries);
    return har;
  }

  private void addRequest(RequestEvent hop) {
    Request sent = hop.request();
    Response got = hop.response();
    long total = Math.max(0, hop.timing().durationMs());
    long wait = got == null ? total : Math.max(0, Math.min(total, hop.timing().waitMs()));
    ObjectNode entry =
        entry(hop.stamp(), sent.method(), sent.url(), hop.status(), wait, total - wait);
    entry.put("_resourceType", Text.label(sent.type()));
    ObjectNode request = entry.withObjectProperty("request");
    addHeaders(request, sent.headers());
    if (sent.body() != null) {
      request.put("bodySize", sent.body().wireBytes());
      addText(
          request
              .putObject("postData")
              .put("mimeType", Header.valueOf(sent.headers(), "content-type")),
          sent.body());
    }
    ObjectNode response = entry.withObjectProperty("response");
    if (got != null) {
      addHeaders(response, got.headers());
      response
          .put("redirectURL", requireNonNullElse(got.redirectTo(), ""))
          .put("_transferSize", got.wireBytes());
      ObjectNode content = response.withObjectProperty("content");
      addText(
          content
              .put("size", Math.max(0, got.decodedBytes()))
              .put("mimeType", Header.valueOf(got.headers(), "content-type")),
          got.body());
      for (Facts.Cookie cookie : hop.facts().cookies()) {
        response
            .withArrayProperty("cookies")
            .addObject()
            .put("name", cookie.name())
            .put("value", Text.MASK)
            .put("httpOnly", cookie.httpOnly())
            .put("secure", cookie.secure());
      }
    }
    if (hop.failure() != null) {
      response.put("_error", hop.failure().reason());
    } else if (!hop.timing().finished()) {
      entry.put("comment", "It had not ended.");
    }
  }

  private void addSocket(List<SocketEvent> events) {
    SocketEvent first = events.get(0);
    ObjectNode entry =
        entry(first.stamp(), "GET", first.url(), 101, 0, 0).put("_resourceType", "websocket");
    ArrayNode messages = entry.putArray("_webSocketMessages");
    for (SocketEvent event : events) {
      switch (event.kind()) {
        case FAILED ->
            entry.withObjectProperty("response").put("status", 0).put("_error", event.text());
        case CLOSED -> entry.put("_closeCode", event.code());
        case SENT, RECEIVED ->
            messages
                .addObject()
                .put("type", event.kind() == SocketEvent.Kind.SENT ? "send" : "receive")
                .put("time", BigDecimal.valueOf(event.stamp().time(), 3))
                .put("opcode", event.binary() ? 2 : 1)
                .put("data", event.binary() ? "" : event.text())
                .put("_size", event.bytes());
        case OPENED, LEFT -> {}
      }
    }
  }

  private ObjectNode entry(
      Stamp stamp, String method, String address, int status, long wait, long receive) {
    String started = Instant.ofEpochMilli(stamp.time()).toString();
    pages.computeIfAbsent(
        pageId(stamp),
        id ->
            Json.object()
                .put("startedDateTime", started)
                .put("id", id)
                .put("title", stamp.page())
                .set("pageTimings", Json.object()));
    ObjectNode entry =
        Json.object()
            .put("pageref", pageId(stamp))
            .put("startedDateTime", started)
            .put("time", wait + receive);
    String url = Urls.resolve(stamp.page(), address).orElse(address).split("#", 2)[0];
    ArrayNode query =
        message(entry.putObject("request").put("method", method).put("url", asUri(url)))
            .putArray("queryString");
    if (url.contains("?")) {
      Stream.of(url.split("\\?", 2)[1].split("&", -1))
          .filter(pair -> !pair.isEmpty())
          .map(pair -> pair.split("=", 2))
          .forEach(
              pair ->
                  query
                      .addObject()
                      .put("name", Text.formDecoded(pair[0]))
                      .put("value", pair.length > 1 ? Text.formDecoded(pair[1]) : ""));
    }
    message(entry.putObject("response").put("status", status).put("statusText", ""))
        .put("redirectURL", "")
        .putObject("content")
        .put("size", 0)
        .put("mimeType", "x-unknown");
    entry.putObject("cache");
    entry.putObject("timings").put("send", 0).put("wait", wait).put("receive", receive);
    entries.add(entry);
    return entry;
  }

  private static String pageId(Stamp stamp) {
    return stamp.session() + "/" + stamp.tab() + "/" + stamp.navigation();
  }

  private static ObjectNode message(ObjectNode message) {
    message.putArray("cookies");
    message.putArray("headers");
    return message.put("httpVersion", "").put("headersSize", -1).put("bodySize", -1);
  }

  private static void addHeaders(ObjectNode message, List<Header> headers) {
    for (Header header : headers) {
      for (String value : header.value().split("\n", -1)) {
        message
            .withArrayProperty("headers")
            .addObject()
            .put("name", header.name())
            .put("value", value);
      }
    }
  }

  private static void addText(ObjectNode content, @Nullable Body body) {
    if (body == null) {
      return;
    } else if (body.text() == null) {
      content.put("comment", "Not kept: " + body.omitted());
    } else if (body.truncated()) {
      content.put("text", body.text()).put("comment", "Only its start was kept.");
    } else {
      content.put("text", body.text());
    }
  }

  /** Browsers send characters that a URI may not hold, and so does a mask. */
  private static String asUri(String url) {
    int path = url.indexOf('/', url.indexOf("://") + 3);
    return path < 0
        ? url
        : url.substring(0, path).replaceFirst("//.*@", "//")
            + Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})")
                .matcher(url.substring(path))
                .replaceAll(odd -> URLEncoder.encode(odd.group(), UTF_8).replace("+", "%20"));
  }
}
