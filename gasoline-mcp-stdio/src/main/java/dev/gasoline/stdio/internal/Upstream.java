package dev.gasoline.stdio.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.HttpClients;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.mcp.Caller;
import dev.gasoline.internal.mcp.Revisions;
import dev.gasoline.internal.tools.Progress;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Sends requests to a server in the modern revision, where hanging up cancels. */
final class Upstream {
  private static final Duration CONNECT = Duration.ofSeconds(3);
  private static final String DATA = "data:";

  private final URI endpoint;
  private final @Nullable String apiKey;
  private @Nullable HttpClient client;

  Upstream(URI endpoint, @Nullable String apiKey) {
    if (apiKey != null && !apiKey.matches("[!-~]+")) {
      throw new IllegalArgumentException(
          "The API key cannot be sent in a header. Give ASCII characters, without spaces.");
    }
    this.endpoint = endpoint;
    this.apiKey = apiKey;
  }

  /**
   * Returns what the server answered, whatever its status; the missing node if that is not JSON.
   *
   * @param silence how long the server may send nothing
   */
  JsonNode ask(String method, ObjectNode params, Progress progress, Duration silence)
      throws IOException, InterruptedException {
    HttpClient http = client();
    HttpRequest request = request(method, params);
    Listener listener = new Listener(progress);
    CompletableFuture<HttpResponse<Void>> response =
        http.sendAsync(request, HttpResponse.BodyHandlers.fromLineSubscriber(listener));
    try {
      while (!isOver(response, silence.toMillis() - listener.silentMillis())) {
        if (listener.silentMillis() >= silence.toMillis()) {
          throw new IOException("nothing came for " + silence.toSeconds() + " s");
        }
      }
      return listener.answer;
    } finally {
      response.cancel(true);
    }
  }

  private static boolean isOver(CompletableFuture<?> response, long millis)
      throws IOException, InterruptedException {
    try {
      response.get(millis, MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    }
  }

  private HttpRequest request(String method, ObjectNode params) {
    params
        .putObject("_meta")
        .put(Revisions.VERSION_KEY, Revisions.MODERN)
        .put("progressToken", 1)
        .putObject(Revisions.CAPABILITIES_KEY);
    JsonNode body =
        Json.object()
            .put("jsonrpc", "2.0")
            .put("id", 1)
            .put("method", method)
            .set("params", params);
    HttpRequest.Builder request =
        HttpRequest.newBuilder(endpoint)
            .header("Content-Type", "application/json")
            .header("Accept", "application/json, text/event-stream")
            .header(Caller.VERSION_HEADER, Revisions.MODERN)
            .header(Caller.METHOD_HEADER, method);
    if (params.has("name")) {
      byte[] name = params.get("name").asText().getBytes(UTF_8);
      request.header(
          Caller.NAME_HEADER, "=?base64?" + Base64.getEncoder().encodeToString(name) + "?=");
    }
    if (apiKey != null) {
      request.header("Authorization", "Bearer " + apiKey);
    }
    return request.POST(HttpRequest.BodyPublishers.ofString(body.toString())).build();
  }

  /** Made late, since that loads TLS. It follows no redirect, so the key goes nowhere else. */
  private synchronized HttpClient client() {
    if (client == null) {
      client = HttpClients.direct().connectTimeout(CONNECT).build();
    }
    return client;
  }

  /** The server writes each message on one line, bare or as the data of an event. */
  private static final class Listener implements Flow.Subscriber<String> {
    private final Progress progress;
    private volatile long heardAt = System.nanoTime();
    private volatile JsonNode answer = MissingNode.getInstance();

    Listener(Progress progress) {
      this.progress = progress;
    }

    long silentMillis() {
      return Duration.ofNanos(System.nanoTime() - heardAt).toMillis();
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
      subscription.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(String line) {
      heardAt = System.nanoTime();
      JsonNode message =
          Json.parseOrMissing(line.startsWith(DATA) ? line.substring(DATA.length()) : line);
      if (message.path("method").asText().equals("notifications/progress")) {
        progress.report(message.at("/params/message").asText());
      } else if (message.isObject()) {
        answer = message;
      }
    }

    @Override
    public void onError(Throwable failure) {
      // The response's future fails with it too.
    }

    @Override
    public void onComplete() {
      // The response's future completes.
    }
  }
}
