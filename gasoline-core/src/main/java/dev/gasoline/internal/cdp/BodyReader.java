package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.BinaryFormat;
import dev.gasoline.capture.Body;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.internal.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Asks the browser for the bodies of a request, and decodes them under a size limit. */
final class BodyReader {
  /** Larger bodies are not read. */
  static final int MAX_BYTES = 2 << 20;

  private static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final String TOO_LARGE = "it is larger than 2 MB";

  private final DevTools devTools;
  private final EventEmitter outbox;

  BodyReader(DevTools devTools, EventEmitter outbox) {
    this.devTools = devTools;
    this.outbox = outbox;
  }

  CompletableFuture<Optional<Body>> request(RequestHop hop) {
    JsonNode sent = hop.sent.path("request");
    if (!sent.path("hasPostData").asBoolean()) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    String length = Header.valueOf(hop.requestHeaders(), "content-length");
    long size = length.matches("\\d{1,18}") ? Long.parseLong(length) : 0;
    if (size > MAX_BYTES) {
      return CompletableFuture.completedFuture(Optional.of(Body.omitted(size, 0, TOO_LARGE)));
    }
    Optional<byte[]> inline = postData(sent);
    CompletableFuture<byte[]> bytes =
        inline.isPresent()
            ? CompletableFuture.completedFuture(inline.get())
            : ask(List.of(hop.target), "Network.getRequestPostData", hop.id)
                .thenApply(reply -> bytes(reply, "postData"));
    return settle(bytes.thenApply(wire -> decodeSent(wire, hop.requestHeaders())), size, 0);
  }

  /** Reads the replies of APIs, whose facts are needed, and documents where bodies are kept. */
  CompletableFuture<Optional<Body>> response(RequestHop hop) {
    boolean wanted =
        hop.type().isApi()
            || (hop.type() == Request.Type.DOCUMENT && outbox.recorder.needsDocument(hop.url));
    return wanted
        ? response(hop.toEvent(hop.timing(), null, null), hop.mimeType(), List.of(hop.target))
        : CompletableFuture.completedFuture(Optional.empty());
  }

  /** A recorded request with the bodies that one of these targets still holds, redacted. */
  CompletableFuture<RequestEvent> later(RequestEvent hop, List<Target> holders) {
    List<Header> headers = hop.request().headers();
    CompletableFuture<Optional<Body>> sent =
        Request.isRead(hop.request().method())
            ? CompletableFuture.completedFuture(Optional.empty())
            : outbox.within(
                PATIENCE,
                ask(holders, "Network.getRequestPostData", hop.id())
                    .thenApply(reply -> Optional.of(decodeSent(bytes(reply, "postData"), headers))),
                noBody -> Optional.empty());
    String type =
        hop.response() == null ? "" : Header.valueOf(hop.response().headers(), "content-type");
    return sent.thenCombine(
        response(hop, type, holders),
        (request, reply) ->
            outbox.recorder.withBodies(hop, request.orElse(null), reply.orElse(null)));
  }

  private CompletableFuture<Optional<Body>> response(
      RequestEvent hop, String type, List<Target> holders) {
    Response got = hop.response();
    if (got == null || !hop.hasReplyBody()) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
    long wire = got.wireBytes();
    boolean isScript =
        type.contains("javascript")
            || (hop.request().type() == Request.Type.SCRIPT && got.status() < 400);
    if (got.decodedBytes() > MAX_BYTES || isScript) {
      String reason = got.decodedBytes() > MAX_BYTES ? TOO_LARGE : "scripts are never stored";
      return CompletableFuture.completedFuture(
          Optional.of(Body.omitted(wire, got.decodedBytes(), reason)));
    }
    return settle(
        ask(holders, "Network.getResponseBody", hop.id())
            .thenApply(reply -> decode(bytes(reply, "body"), "", type, wire)),
        wire,
        got.decodedBytes());
  }

  /** The answer of the first target that knows the request. */
  private CompletableFuture<JsonNode> ask(List<Target> holders, String method, String id) {
    CompletableFuture<JsonNode> answer =
        CompletableFuture.failedFuture(new BrowserException("its tab has closed"));
    for (Target holder : holders) {
      answer =
          answer.exceptionallyCompose(
              unknown -> devTools.send(holder.session, method, Json.object().put("requestId", id)));
    }
    return answer;
  }

  private static Body decodeSent(byte[] wire, List<Header> headers) {
    return decode(
        wire,
        Header.valueOf(headers, "content-encoding"),
        Header.valueOf(headers, "content-type"),
        wire.length);
  }

  private CompletableFuture<Optional<Body>> settle(
      CompletableFuture<Body> body, long wire, long decoded) {
    return outbox
        .within(
            PATIENCE,
            body,
            reason -> Body.omitted(wire, decoded, "the browser no longer had it (" + reason + ")"))
        .thenApply(Optional::of);
  }

  /** The body that a DevTools request object carries, if it carries all of it. */
  private static Optional<byte[]> postData(JsonNode request) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (JsonNode entry : request.path("postDataEntries")) {
      if (!entry.has("bytes")) {
        return Optional.empty();
      }
      bytes.writeBytes(Base64.getDecoder().decode(entry.get("bytes").asText()));
    }
    return request.path("postDataEntries").isEmpty()
        ? Optional.empty()
        : Optional.of(bytes.toByteArray());
  }

  static byte[] bytes(JsonNode reply, String field) {
    String data = reply.path(field).asText();
    return reply.path("base64Encoded").asBoolean()
        ? Base64.getDecoder().decode(data)
        : data.getBytes(UTF_8);
  }

  private static Body decode(byte[] sent, String encoding, String type, long wire) {
    byte[] bytes = sent;
    boolean gzip = sent.length > 1 && sent[0] == 0x1f && sent[1] == (byte) 0x8b;
    if (gzip || encoding.equalsIgnoreCase("deflate")) {
      InputStream packed = new ByteArrayInputStream(sent);
      try (InputStream in = gzip ? new GZIPInputStream(packed) : new InflaterInputStream(packed)) {
        bytes = in.readNBytes(MAX_BYTES + 1);
      } catch (IOException e) {
        return Body.omitted(wire, 0, "it is compressed and damaged");
      }
    } else if (!encoding.isEmpty() && !encoding.equalsIgnoreCase("identity")) {
      return Body.omitted(wire, 0, "it is compressed in a format that is not read");
    }
    if (bytes.length > MAX_BYTES) {
      return Body.omitted(wire, bytes.length, TOO_LARGE);
    }
    return read(bytes, type, wire);
  }

  /** A protobuf message is often valid UTF-8, so that alone does not make a body text. */
  static Body read(byte[] bytes, String type, long wire) {
    Optional<String> text = text(bytes);
    boolean plain =
        text.filter(
                all -> all.chars().allMatch(c -> c >= ' ' || c == '\t' || c == '\n' || c == '\r'))
            .isPresent();
    Optional<BinaryFormat> format =
        BinarySniffer.declared(bytes, type)
            .or(() -> plain ? Optional.empty() : BinarySniffer.guess(bytes));
    return text.isPresent() && format.isEmpty()
        ? new Body(text.get(), wire, bytes.length, false, null)
        : Body.binary(wire, bytes.length, format.orElse(null));
  }

  private static Optional<String> text(byte[] bytes) {
    try {
      return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString())
          .filter(text -> text.indexOf('\0') < 0);
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
