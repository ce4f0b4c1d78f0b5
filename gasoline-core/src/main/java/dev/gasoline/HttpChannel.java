package dev.gasoline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.HttpClients;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.status.Captured;
import dev.gasoline.internal.tools.Reply;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a running server through {@code /mcp}, {@code /captured} and {@code /diagnostics}. */
final class HttpChannel implements Channel {
  /** Longer than the longest {@code timeout_ms}, with a browser's start. */
  private static final Duration DEADLINE = Duration.ofMinutes(8);

  /** A preview check ends by its own bounds, which a project may set high. */
  private static final Duration PREVIEW_DEADLINE = Duration.ofHours(2);

  private final HttpClient http =
      HttpClients.direct().connectTimeout(Duration.ofSeconds(10)).build();
  private final String server;
  private final @Nullable String apiKey;

  HttpChannel(String url, @Nullable String apiKey) {
    String given = url.strip().replaceFirst("/mcp/?$", "");
    if (!given.matches("(?i)https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?/?")
        || Urls.origin(given).isEmpty()) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(url, 100)
              + "\" is not a server's address. Write it like http://localhost:7777.");
    }
    if (apiKey != null && !apiKey.matches("[!-~]+")) {
      throw new IllegalArgumentException(
          "The API key is empty, or has a space or a character outside ASCII.");
    }
    server = Urls.origin(given);
    this.apiKey = apiKey;
  }

  @Override
  public Reply call(String tool, ObjectNode arguments) {
    ObjectNode request =
        Json.object().put("jsonrpc", "2.0").put("id", 1).put("method", "tools/call");
    request.putObject("params").put("name", tool).set("arguments", arguments);
    boolean isPreview = arguments.path("action").asText().equals("preview");
    JsonNode response =
        send(
            to("/mcp")
                .timeout(isPreview ? PREVIEW_DEADLINE : DEADLINE)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(request.toString())));
    if (response.has("error")) {
      // With a well-formed request, "invalid params" can only mean the tool's name.
      return Reply.error(
          response.at("/error/code").asInt() == -32602 ? "unknown_tool" : "internal_error",
          response.at("/error/message").asText(),
          "");
    }
    JsonNode content = response.at("/result/content");
    if (!(Json.parseOrMissing(content.at("/0/text").asText()) instanceof ObjectNode json)) {
      throw notGasoline();
    }
    List<String> images =
        content
            .valueStream()
            .filter(block -> block.path("type").asText().equals("image"))
            .map(block -> block.path("data").asText())
            .toList();
    return new Reply(json, images, response.at("/result/isError").asBoolean());
  }

  @Override
  public JsonNode captured(String type, Captured.Query query) {
    return send(
        to(
            "/captured/%s?limit=%s&since=%s%s%s"
                .formatted(
                    type,
                    query.limit(),
                    query.since(),
                    parameter("session_id", query.sessionId()),
                    parameter("tab_id", query.tabId()))));
  }

  @Override
  public JsonNode diagnostics() {
    return send(to("/diagnostics"));
  }

  private static String parameter(String name, @Nullable String value) {
    return value == null ? "" : "&" + name + "=" + URLEncoder.encode(value, UTF_8);
  }

  private HttpRequest.Builder to(String path) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server + path))
            .timeout(DEADLINE)
            .header("Accept", "application/json");
    return apiKey == null ? request : request.header("Authorization", "Bearer " + apiKey);
  }

  private JsonNode send(HttpRequest.Builder request) {
    HttpResponse<String> response;
    try {
      response = http.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
    } catch (IOException e) {
      GasolineException failure =
          new GasolineException.ServerFailed(
              "server_unreachable",
              "Gasoline at " + server + " did not answer (" + e + ").",
              "Start it with: gasoline serve");
      failure.initCause(e);
      throw failure;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new GasolineException("cancelled", "Interrupted while waiting for " + server + ".", "");
    }
    JsonNode body = Json.parseOrMissing(response.body());
    if (response.statusCode() == 200 && body.isObject()) {
      return body;
    } else if (!body.path("error").isTextual()) {
      throw notGasoline();
    }
    throw new GasolineException.ServerFailed(
        body.path("error").asText(),
        Terminal.safe(
            server + " answered " + response.statusCode() + ": " + body.path("message").asText()),
        Terminal.safe(body.path("hint").asText()));
  }

  private GasolineException notGasoline() {
    return new GasolineException.ServerFailed(
        "unexpected_reply",
        server + " did not answer as Gasoline does.",
        "Check the port: gasoline serve prints it.");
  }
}
