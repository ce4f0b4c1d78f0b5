package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** A server on a free port, with a clock that moves only when told. JSON may use ' for ". */
final class Served implements AutoCloseable {
  static final Instant START = Instant.parse("2026-02-16T10:00:00Z");
  static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  record Got(int status, String text, HttpResponse<String> whole) {
    JsonNode json() {
      return Json.parseOrMissing(text);
    }

    String at(String pointer) {
      return json().at(pointer).asText();
    }

    String header(String name) {
      return whole.headers().firstValue(name).orElse(null);
    }
  }

  /** A tool call that runs on its own thread. */
  record Running(Thread thread, CompletableFuture<Reply> reply) {
    Reply end() {
      return reply.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    String error() {
      return end().json().path("error").asText();
    }

    /** Returns once the call waits for its answer in the queue. */
    Running queued() {
      until(() -> thread.getState() == Thread.State.TIMED_WAITING);
      return this;
    }
  }

  final Gasoline gasoline;
  final GasolineServer server;
  private final AtomicLong now = new AtomicLong(START.toEpochMilli());

  Served(Path project) {
    this(project, core -> core, server -> server);
  }

  Served(
      Path project,
      UnaryOperator<Gasoline.Builder> core,
      UnaryOperator<GasolineServer.Builder> http) {
    gasoline = core.apply(Gasoline.builder().project(project).clock(new StillClock())).build();
    server = http.apply(GasolineServer.builder(gasoline).port(0)).start();
  }

  void pass(Duration time) {
    now.addAndGet(time.toMillis());
  }

  Got get(String path, String... headers) {
    return send("GET", path, BodyPublishers.noBody(), headers);
  }

  Got post(String path, String json, String... headers) {
    return postLater(path, json, headers).join();
  }

  CompletableFuture<Got> postLater(String path, String json, String... headers) {
    return start("POST", path, BodyPublishers.ofString(json.replace('\'', '"')), headers);
  }

  Got send(String method, String path, BodyPublisher body, String... headers) {
    return start(method, path, body, headers).join();
  }

  private CompletableFuture<Got> start(
      String method, String path, BodyPublisher body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server.url() + path))
            .timeout(PATIENCE)
            .method(method, body);
    return CLIENT
        .sendAsync(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            HttpResponse.BodyHandlers.ofString())
        .thenApply(reply -> new Got(reply.statusCode(), reply.body(), reply));
  }

  /** Sends these very characters, and returns all that comes until the server hangs up. */
  String raw(String request) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      socket.setSoTimeout((int) PATIENCE.toMillis());
      socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Reply call(String tool, String arguments) {
    return gasoline.tools().call(tool, (ObjectNode) json(arguments), message -> {});
  }

  Running interact(String arguments) {
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    Thread thread = new Thread(() -> reply.complete(call("interact", arguments)));
    thread.setDaemon(true);
    thread.start();
    return new Running(thread, reply);
  }

  static JsonNode json(String text) {
    JsonNode parsed = Json.parseOrMissing(text.replace('\'', '"'));
    if (parsed.isMissingNode()) {
      throw new IllegalArgumentException("Not JSON: " + text);
    }
    return parsed;
  }

  static void until(BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("What was waited for did not happen.");
      }
      LockSupport.parkNanos(2_000_000);
    }
  }

  @Override
  public void close() {
    server.close();
    gasoline.close();
  }

  private final class StillClock extends Clock {
    @Override
    public Instant instant() {
      return Instant.ofEpochMilli(now.get());
    }

    @Override
    public ZoneId getZone() {
      return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
      return this;
    }
  }
}
