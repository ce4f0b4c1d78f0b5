package dev.gasoline.cli.uat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.HttpClients;
import dev.gasoline.internal.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * The only routes that the self-test verifies through: {@code /mcp}, {@code /captured/*} and {@code
 * /diagnostics}. It is not the SDK's client, so that it sees what any other would. Arguments are
 * written as in {@link ExpectedJson#fields}.
 */
final class Api {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Duration PATIENCE_AFTER_FAILURE = Duration.ofSeconds(5);
  private static final Duration DEADLINE = Duration.ofSeconds(90);

  private final HttpClient http = HttpClients.direct().build();
  private final int port;
  private final String key;
  private Duration patience = PATIENCE;

  Api(int port, String key) {
    this.port = port;
    this.key = key;
  }

  /** Waits less from now on: the run has failed already, and one fault may fail many items. */
  void hurry() {
    patience = PATIENCE_AFTER_FAILURE;
  }

  ServerReply observe(String arguments) {
    return tool("observe", ExpectedJson.fields(arguments));
  }

  ServerReply analyze(String arguments) {
    return tool("analyze", ExpectedJson.fields(arguments));
  }

  ServerReply generate(String arguments) {
    return tool("generate", ExpectedJson.fields(arguments).put("max_chars", 200_000));
  }

  ServerReply configure(String arguments) {
    return tool("configure", ExpectedJson.fields(arguments));
  }

  ServerReply interact(String arguments) {
    return interact(ExpectedJson.fields(arguments));
  }

  ServerReply script(String source) {
    return interact(Json.object().put("action", "execute_js").put("script", source));
  }

  private ServerReply interact(ObjectNode arguments) {
    arguments.putIfAbsent("timeout_ms", Json.tree(PATIENCE.toMillis()));
    return tool("interact", arguments);
  }

  /** The object in the result's text, with {@code is_error} and its {@code images} added. */
  private ServerReply tool(String name, ObjectNode arguments) {
    ObjectNode params = Json.object().put("name", name).set("arguments", arguments);
    return answer(name + " " + arguments, () -> unwrap(rpc("tools/call", params)));
  }

  /** The whole JSON-RPC response. */
  ServerReply mcp(String method, String params) {
    return answer(method, () -> rpc(method, ExpectedJson.fields(params)));
  }

  ServerReply captured(String typeAndQuery) {
    return get("/captured/" + typeAndQuery);
  }

  ServerReply diagnostics() {
    return get("/diagnostics");
  }

  ServerReply answer(String question, Supplier<JsonNode> source) {
    return new ServerReply(question, source, patience);
  }

  private ServerReply get(String path) {
    return answer("GET " + path, () -> send(to(path)));
  }

  private JsonNode rpc(String method, ObjectNode params) {
    JsonNode request =
        Json.object()
            .put("jsonrpc", "2.0")
            .put("id", 1)
            .put("method", method)
            .set("params", params);
    return send(
        to("/mcp")
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(request.toString())));
  }

  private static JsonNode unwrap(JsonNode response) {
    JsonNode content = response.at("/result/content");
    if (!(Json.parseOrMissing(content.at("/0/text").asText()) instanceof ObjectNode reply)) {
      return response;
    }
    ArrayNode images =
        reply.put("is_error", response.at("/result/isError").asBoolean()).putArray("images");
    content.valueStream().skip(1).forEach(images::add);
    return reply;
  }

  private HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
        .timeout(DEADLINE)
        .header("Accept", "application/json")
        .header("Authorization", "Bearer " + key);
  }

  private JsonNode send(HttpRequest.Builder request) {
    return Json.parseOrMissing(
        http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join().body());
  }
}
