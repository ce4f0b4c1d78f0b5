package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import java.time.Duration;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** WebSockets. The protocol does not tell how one closed, so sockets.js reports that. */
final class SocketTranslator {
  private static final Duration CODE_PATIENCE = Duration.ofMillis(500);
  private static final Duration REPLY_PATIENCE = Duration.ofMillis(250);
  private static final Duration HANDSHAKE_PATIENCE = Duration.ofSeconds(3);
  private static final int TEXT_OPCODE = 1;

  private static final class Socket {
    final String id;
    final String url;
    final Target target;
    final Stamp created;
    final CompletableFuture<JsonNode> closing = new CompletableFuture<>();
    boolean opened;
    boolean closed;
    String error = "";

    /** Until when a page that waits for this socket is not yet settled. */
    long awaitedUntil = System.nanoTime() + HANDSHAKE_PATIENCE.toNanos();

    Socket(String id, String url, Target target, Stamp created) {
      this.created = created;
      this.id = id;
      this.url = url;
      this.target = target;
    }
  }

  private final EventEmitter outbox;
  private final Map<String, Socket> sockets = new LinkedHashMap<>();

  SocketTranslator(EventEmitter outbox) {
    this.outbox = outbox;
  }

  /** Whether a socket is connecting, or has just been spoken to and has not answered. */
  boolean isAwaited() {
    long now = System.nanoTime();
    return sockets.values().stream()
        .anyMatch(socket -> !socket.closed && socket.awaitedUntil - now > 0);
  }

  void translate(Target target, Message message) {
    JsonNode params = message.params();
    String id = params.path("requestId").asText();
    if (message.method().equals("Network.webSocketCreated")) {
      sockets.put(
          id, new Socket(id, params.path("url").asText(), target, outbox.stamp(target, target.id)));
    } else if (message.method().equals("Runtime.bindingCalled")
        && params.path("name").asText().equals(PageScripts.SOCKET_BINDING)) {
      closeReported(target, Json.parseOrMissing(params.path("payload").asText()));
    } else if (message.method().equals("Page.frameNavigated")
        && !params.path("frame").has("parentId")) {
      detached(target);
    } else if (sockets.containsKey(id)) {
      advance(sockets.get(id), message);
    }
  }

  private void advance(Socket socket, Message message) {
    JsonNode params = message.params();
    switch (message.method()) {
      case "Network.webSocketHandshakeResponseReceived" -> {
        socket.opened = params.at("/response/status").asInt() < 300;
        socket.awaitedUntil = System.nanoTime() + REPLY_PATIENCE.toNanos();
        if (socket.opened) {
          outbox.record(event(socket, stamp(socket), SocketEvent.Kind.OPENED, "", 0));
        }
      }
      case "Network.webSocketFrameSent" -> {
        socket.awaitedUntil = System.nanoTime() + REPLY_PATIENCE.toNanos();
        frame(socket, SocketEvent.Kind.SENT, params.path("response"));
      }
      case "Network.webSocketFrameReceived" -> {
        socket.awaitedUntil = System.nanoTime();
        frame(socket, SocketEvent.Kind.RECEIVED, params.path("response"));
      }
      case "Network.webSocketFrameError" -> socket.error = params.path("errorMessage").asText();
      case "Network.webSocketClosed" -> close(socket);
      default -> {}
    }
  }

  private void frame(Socket socket, SocketEvent.Kind kind, JsonNode frame) {
    String data = frame.path("payloadData").asText();
    boolean binary = frame.path("opcode").asInt() != TEXT_OPCODE;
    byte[] bytes = binary ? Base64.getDecoder().decode(data) : data.getBytes(UTF_8);
    outbox.record(
        new SocketEvent(
            stamp(socket),
            socket.id,
            socket.url,
            kind,
            binary ? "" : data,
            bytes.length,
            binary,
            0,
            binary ? BinarySniffer.guess(bytes).orElse(null) : null));
  }

  private void closeReported(Target target, JsonNode report) {
    sockets.values().stream()
        .filter(
            socket ->
                socket.target == target
                    && socket.url.equals(report.path("url").asText())
                    && !socket.closing.isDone())
        .max(Comparator.comparing(socket -> socket.closed))
        .ifPresent(socket -> socket.closing.complete(report));
  }

  private void close(Socket socket) {
    if (socket.closed) {
      return;
    }
    socket.closed = true;
    Stamp stamp = stamp(socket);
    outbox.recordLater(
        outbox
            .within(CODE_PATIENCE, socket.closing, silent -> MissingNode.getInstance())
            .thenApply(
                report -> {
                  sockets.remove(socket.id);
                  int code = report.path("code").asInt();
                  String reason = report.path("reason").asText();
                  return event(
                      socket,
                      stamp,
                      endOf(socket, report),
                      reason.isEmpty() ? socket.error : reason,
                      code);
                }));
  }

  private static SocketEvent.Kind endOf(Socket socket, JsonNode report) {
    boolean calledOff =
        report.path("byPage").asBoolean()
            || socket.error.contains("closed before the connection is established");
    if (calledOff || (report.isMissingNode() && socket.error.isEmpty())) {
      return SocketEvent.Kind.LEFT;
    }
    return socket.opened ? SocketEvent.Kind.CLOSED : SocketEvent.Kind.FAILED;
  }

  void detached(Target target) {
    for (Socket socket : List.copyOf(sockets.values())) {
      if (socket.target == target) {
        close(socket);
        socket.closing.complete(MissingNode.getInstance());
      }
    }
  }

  /** A socket stays with the document that opened it, although the tab may have moved on. */
  private Stamp stamp(Socket socket) {
    Stamp now = outbox.stamp(socket.target, socket.target.id);
    Stamp then = socket.created;
    return socket.target.tab == null || now.navigation() == then.navigation()
        ? now
        : new Stamp(
            0,
            now.time(),
            then.session(),
            then.tab(),
            then.navigation(),
            then.page(),
            then.source(),
            then.sourceUrl());
  }

  private static SocketEvent event(
      Socket socket, Stamp stamp, SocketEvent.Kind kind, String text, int code) {
    return new SocketEvent(stamp, socket.id, socket.url, kind, text, 0, false, code);
  }
}
