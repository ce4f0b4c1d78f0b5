package dev.gasoline.stdio.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.mcp.RpcError;
import dev.gasoline.internal.mcp.ToolService;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Reply;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpConnectTimeoutException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The tools of a running Gasoline server, so that several agents share its browsers. It keeps
 * nothing between calls, so the server may come and go. Thread-safe.
 */
public final class Relay implements ToolService {
  /** The server sends a heartbeat every 5 s while it works. */
  private static final Duration SILENCE = Duration.ofSeconds(30);

  private static final Duration LIST_SILENCE = Duration.ofSeconds(3);
  private static final int INVALID_PARAMS = -32602;

  private final URI endpoint;
  private final Upstream upstream;
  private final Duration silence;

  /**
   * Connects to nothing yet.
   *
   * @param url the server's address, with or without {@code /mcp}
   * @throws IllegalArgumentException if the address or the key cannot be used
   */
  public Relay(String url, @Nullable String apiKey) {
    this(url, apiKey, SILENCE);
  }

  Relay(String url, @Nullable String apiKey, Duration silence) {
    this.endpoint = endpoint(url.strip());
    this.upstream = new Upstream(endpoint, apiKey);
    this.silence = silence;
  }

  /** The server's list, which may be of another version, or else this version's own. */
  @Override
  public ArrayNode list() {
    try {
      if (upstream.ask("tools/list", Json.object(), Progress.NONE, LIST_SILENCE).at("/result/tools")
          instanceof ArrayNode tools) {
        return tools;
      }
    } catch (IOException e) {
      System.getLogger(Relay.class.getName())
          .log(System.Logger.Level.DEBUG, () -> "No list from " + endpoint + ": " + e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ToolDeclarations.list();
  }

  @Override
  public ObjectNode call(String name, ObjectNode arguments, Progress progress) {
    ObjectNode params = Json.object().put("name", name).set("arguments", arguments);
    try {
      return result(upstream.ask("tools/call", params, progress, silence));
    } catch (ConnectException | HttpConnectTimeoutException e) {
      return failure(
          "server_unreachable",
          "No Gasoline server answers at " + endpoint + ". Nothing was done.",
          "Ask the user to start it with \"gasoline serve\", then call again.");
    } catch (IOException e) {
      return failure(
          "server_unreachable",
          "The server at %s stopped answering (%s). The call may have run."
              .formatted(endpoint, Objects.requireNonNullElse(e.getMessage(), e.toString())),
          "Call again once the server is back; look at the page before you repeat an action.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return failure("cancelled", "The call was cancelled.", "It may have run in part.");
    }
  }

  private ObjectNode result(JsonNode answer) {
    JsonNode error = answer.path("error");
    if (answer.path("result") instanceof ObjectNode result && result.path("content").isArray()) {
      return result.retain("content", "isError");
    } else if (error.path("code").asInt() == INVALID_PARAMS) {
      throw RpcError.invalidParams(error.path("message").asText());
    } else if (error.isTextual() && answer.has("hint")) {
      // The server's guards refuse in the shape of a tool error.
      return failure(
          error.asText(),
          "The server at " + endpoint + " refused: " + answer.path("message").asText(),
          error.asText().equals("unauthorized")
              ? "Ask the user to give \"gasoline mcp\" the server's key in GASOLINE_API_KEY or --api-key."
              : answer.path("hint").asText());
    }
    return failure(
        "unexpected_reply",
        "%s gave no tool result: %s"
            .formatted(
                endpoint, Text.clip(error.path("message").asText("its reply is not MCP."), 300)),
        "Check that --connect names a Gasoline server of this version.");
  }

  private static ObjectNode failure(String code, String message, String hint) {
    return ToolService.result(Reply.error(code, message, hint));
  }

  private static URI endpoint(String url) {
    URI uri;
    try {
      uri = new URI(url);
    } catch (URISyntaxException e) {
      throw notAnAddress(url);
    }
    String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
    if (!(scheme.equals("http") || scheme.equals("https"))
        || uri.getHost() == null
        || uri.getPort() > 65_535
        || uri.getUserInfo() != null
        || uri.getQuery() != null) {
      throw notAnAddress(url);
    }
    String path = uri.getRawPath().replaceFirst("/$", "");
    return URI.create(scheme + "://" + uri.getRawAuthority() + (path.isEmpty() ? "/mcp" : path));
  }

  /** A password or a query may be a secret, and is not quoted. */
  private static IllegalArgumentException notAnAddress(String url) {
    return new IllegalArgumentException(
        "\"%s\" is not a server's address. Write it like http://127.0.0.1:7777, with no password or query."
            .formatted(
                Text.clip(url.replaceFirst("[^/]*@", "…@").replaceFirst("\\?.*", "?…"), 100)));
  }
}
