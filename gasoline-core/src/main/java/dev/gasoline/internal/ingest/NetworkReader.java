package dev.gasoline.internal.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.BinaryFormat;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.keys.Urls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Reads requests, resource timings and WebSocket events. */
final class NetworkReader {
  private static final int MAX_BODY = 2 << 20;

  /** What a call and a failed fetch have in common. */
  private record Call(String url, String method, double status, double duration) {}

  private record Contents(
      Map<String, JsonNode> responseHeaders,
      String contentType,
      String requestBody,
      String responseBody,
      boolean requestTruncated,
      boolean responseTruncated,
      String binaryFormat) {}

  private record FailedFetch(
      double status, String error, String response, Map<String, JsonNode> headers) {}

  private record ResourceTiming(
      String url,
      String name,
      String initiatorType,
      double duration,
      double transferSize,
      double decodedBodySize) {}

  private enum Happening {
    OPEN,
    MESSAGE,
    CLOSE,
    ERROR
  }

  private enum Direction {
    INCOMING,
    OUTGOING
  }

  private record SocketReport(
      @Required Happening event,
      @Nullable PostedId id,
      String url,
      @Nullable Double size,
      String binaryFormat,
      double code,
      String reason) {}

  private record SocketMessage(@Nullable Direction direction, String data) {}

  private NetworkReader() {}

  /** A call of an API, with its bodies. */
  static List<Event> exchange(Payload entry, Batch batch) {
    Contents posted = entry.as(Contents.class);
    List<Header> headers = headers(posted.responseHeaders());
    String type = posted.contentType();
    if (!type.isEmpty() && Header.valueOf(headers, "content-type").isEmpty()) {
      headers.add(new Header("content-type", type));
    }
    Body answer = body(posted.responseBody(), posted.responseTruncated());
    if (answer != null && Header.valueOf(headers, "content-type").contains("javascript")) {
      answer = Body.omitted(0, answer.decodedBytes(), "scripts are never stored");
    } else if (answer != null && !posted.binaryFormat().isEmpty()) {
      answer = Body.binary(0, answer.decodedBytes(), format(posted.binaryFormat()));
    }
    Response response = response(entry, headers, answer);
    Body sent = body(posted.requestBody(), posted.requestTruncated());
    return List.of(call(entry, batch, List.of(), sent, response, null));
  }

  /** The request behind a log entry about a fetch that failed. */
  static RequestEvent failedFetch(Payload entry, Batch batch) {
    FailedFetch posted = entry.as(FailedFetch.class);
    String error = batch.redacted(posted.error());
    List<Header> headers = headers(posted.headers());
    if (Payload.amount(posted.status()) > 0) {
      Response response = response(entry, List.of(), body(posted.response(), false));
      return call(entry, batch, headers, null, response, null);
    }
    RequestEvent.Failure failure =
        new RequestEvent.Failure(
            error.toLowerCase(Locale.ROOT).contains("abort")
                ? RequestEvent.Failure.Kind.CANCELLED
                : RequestEvent.Failure.Kind.NETWORK,
            error.isEmpty() ? "no response" : error);
    return call(entry, batch, headers, null, null, failure);
  }

  /** A resource timing. It has no method and no status, so it counts as a GET that did not fail. */
  static List<Event> timing(Payload entry, Batch batch, String page) {
    ResourceTiming posted = entry.as(ResourceTiming.class);
    String url = entry.required("url", posted.url().isEmpty() ? posted.name() : posted.url());
    Request.Type type = type(posted.initiatorType(), url);
    int wire = Payload.amount(posted.transferSize());
    int decoded = Payload.amount(posted.decodedBodySize());
    Response.ServedBy source =
        wire == 0 && decoded > 0 ? Response.ServedBy.CACHE : Response.ServedBy.NETWORK;
    RequestEvent.Timing timing =
        new RequestEvent.Timing(0, Payload.amount(posted.duration()), true);
    Stamp stamp = batch.stamp(entry, page);
    return List.of(
        new RequestEvent(
            stamp,
            newId(),
            0,
            new Request("GET", absolute(url, stamp), type, List.of(), null, null),
            new Response(0, List.of(), source, null, wire, decoded, null),
            null,
            timing,
            Facts.NONE));
  }

  static List<Event> socket(Payload entry, Batch batch) {
    SocketReport posted = entry.as(SocketReport.class);
    boolean frame = posted.event() == Happening.MESSAGE;
    SocketMessage message = frame ? entry.as(SocketMessage.class) : new SocketMessage(null, "");
    SocketEvent.Kind kind =
        switch (posted.event()) {
          case OPEN -> SocketEvent.Kind.OPENED;
          case CLOSE -> SocketEvent.Kind.CLOSED;
          case ERROR -> SocketEvent.Kind.FAILED;
          case MESSAGE ->
              message.direction() == Direction.OUTGOING
                  ? SocketEvent.Kind.SENT
                  : SocketEvent.Kind.RECEIVED;
        };
    boolean binary = !posted.binaryFormat().isEmpty();
    String text = frame ? message.data() : posted.reason();
    int size = posted.size() != null ? Payload.amount(posted.size()) : text.getBytes(UTF_8).length;
    return List.of(
        new SocketEvent(
            batch.stamp(entry, ""),
            batch.redacted(PostedId.text(posted.id())),
            posted.url(),
            kind,
            binary ? "" : text,
            frame ? size : 0,
            binary,
            Payload.amount(posted.code()),
            format(posted.binaryFormat())));
  }

  private static @Nullable BinaryFormat format(String name) {
    return BinaryFormat.namedIn(name).orElse(null);
  }

  private static RequestEvent call(
      Payload entry,
      Batch batch,
      List<Header> headers,
      @Nullable Body body,
      @Nullable Response response,
      RequestEvent.@Nullable Failure failure) {
    Call posted = entry.as(Call.class);
    String method = posted.method().toUpperCase(Locale.ROOT);
    Stamp stamp = batch.stamp(entry, "");
    String url = absolute(entry.required("url", posted.url()), stamp);
    return new RequestEvent(
        stamp,
        newId(),
        0,
        new Request(
            method.isEmpty() ? "GET" : method, url, Request.Type.FETCH, headers, body, null),
        response,
        failure,
        new RequestEvent.Timing(0, Payload.amount(posted.duration()), true),
        Facts.NONE);
  }

  private static Response response(Payload entry, List<Header> headers, @Nullable Body body) {
    double status = entry.as(Call.class).status();
    if (status < 0 || status > 999) {
      throw entry.wrong("status", "an HTTP status");
    }
    long size = body == null ? 0 : body.decodedBytes();
    return new Response((int) status, headers, Response.ServedBy.NETWORK, null, 0, size, body);
  }

  private static @Nullable Body body(String text, boolean truncated) {
    int size = text.getBytes(UTF_8).length;
    if (size > MAX_BODY) {
      return Body.omitted(0, size, "it is larger than 2 MB");
    }
    return size == 0 ? null : new Body(text, 0, size, truncated, null);
  }

  private static List<Header> headers(Map<String, JsonNode> posted) {
    List<Header> headers = new ArrayList<>();
    posted.forEach((name, value) -> headers.add(new Header(name, value.asText())));
    return headers;
  }

  /** Never a document: without its headers, a page would seem to lack every protection. */
  private static Request.Type type(String initiator, String url) {
    return switch (initiator) {
      case "script" -> Request.Type.SCRIPT;
      case "img", "image" -> Request.Type.IMAGE;
      case "audio", "video", "track" -> Request.Type.MEDIA;
      case "fetch" -> Request.Type.FETCH;
      case "xmlhttprequest" -> Request.Type.XHR;
      case "beacon", "ping" -> Request.Type.PING;
      default -> typeByEnding(url.split("[?#]", 2)[0]);
    };
  }

  private static Request.Type typeByEnding(String path) {
    return switch (path.substring(path.lastIndexOf('.') + 1)) {
      case "css" -> Request.Type.STYLESHEET;
      case "js", "mjs" -> Request.Type.SCRIPT;
      case "woff", "woff2", "ttf", "otf" -> Request.Type.FONT;
      case "png", "jpg", "jpeg", "gif", "webp", "avif", "svg", "ico" -> Request.Type.IMAGE;
      default -> Request.Type.OTHER;
    };
  }

  private static String absolute(String url, Stamp stamp) {
    return Urls.resolve(stamp.page(), url).orElse(url);
  }

  private static String newId() {
    return "posted-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
