package dev.gasoline.harness.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.internal.HttpClients;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.TimeSpans;
import dev.gasoline.internal.cdp.WebSocketTransport;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * What an endpoint has answered over HTTP.
 *
 * @param body missing if it is not JSON
 */
record EndpointReply(int status, JsonNode body) {
  private static final int LONGEST = 1 << 20;

  /**
   * Sends a request with the endpoint's login.
   *
   * @param awaited what has not come if the deadline passes, such as "answer"
   * @throws dev.gasoline.browser.BrowserException if there is no reply
   */
  static EndpointReply to(
      HttpRequest.Builder request, Endpoint endpoint, Duration deadline, String awaited) {
    WebSocketTransport.basicAuthorization(endpoint.address())
        .ifPresent(value -> request.header("Authorization", value));
    HttpClient client = HttpClients.direct().build();
    try {
      HttpResponse<InputStream> reply =
          client.send(request.timeout(deadline).build(), HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = reply.body()) {
        String text =
            CompletableFuture.supplyAsync(() -> startOf(body))
                .get(deadline.toMillis(), TimeUnit.MILLISECONDS);
        return new EndpointReply(reply.statusCode(), Json.parseOrMissing(text));
      }
    } catch (HttpTimeoutException | TimeoutException e) {
      throw endpoint.unreachable(
          "it gave no " + awaited + " within " + TimeSpans.exactly(deadline) + ".");
    } catch (IOException | ExecutionException e) {
      throw endpoint.unreachable(e + ". Check that it is running.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw endpoint.unreachable("interrupted.");
    }
  }

  private static String startOf(InputStream body) {
    try {
      return new String(body.readNBytes(LONGEST), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
