package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.GraphQlCall;
import dev.gasoline.internal.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Knows the WebSocket messages that keep a connection going or only read, in the common protocols.
 */
final class SocketMessages {
  private static final String BEAT = "ping|pong|heartbeat|hb|keep[-_]?alive|ka";

  /** Bare heartbeats, and the connection frames of STOMP and SignalR. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?i:[_\"]*(?:"
              + BEAT
              + ")[_\"]*(?:[ :]\\d+)?)?\\s*"
              + "|(?:CONNECT|STOMP|SUBSCRIBE|UNSUBSCRIBE|DISCONNECT)\\r?\\n[^\\x00]*\\x00\\s*"
              + "|\\{\"(?:protocol\":\"\\w+\",\"version\":\\d+|type\":6)}\\x1e",
          Pattern.DOTALL);

  /** Socket.IO's, which are bare numbers and so count only on its own sockets. */
  private static final Pattern ENGINE_IO =
      Pattern.compile("[235](?:probe)?|4[01](?:[/{].*)?", Pattern.DOTALL);

  private static final Pattern UPKEEP =
      Pattern.compile(
          "(?i)"
              + BEAT
              + "|connection_(?:init|terminate)|phx_(?:join|leave)|pusher:(?:ping|pong|subscribe|unsubscribe)");
  private static final Pattern GREETING =
      Pattern.compile("(?i)hello|init|connect|auth(?:enticate)?|(?:un)?subscribe");
  private static final List<String> KIND_FIELDS =
      List.of("type", "event", "action", "op", "method", "command", "msg", "t");

  /** Where Phoenix's messages, which are lists, have their kind. */
  private static final int PHOENIX_EVENT = 3;

  /** The GraphQL operations that were let through, which may be ended too. */
  private final Set<String> subscriptions = new HashSet<>();

  /**
   * Whether it is a heartbeat, a frame of the protocol's own, or a GraphQL query or subscription.
   */
  boolean changesNothing(String url, String text) {
    JsonNode json = Json.parseOrMissing(text);
    String operation = url + " " + json.path("id");
    if (graphQlIn(json).filter(GraphQlCall::readOnly).isPresent()) {
      subscriptions.add(operation);
      return true;
    }
    return PLAIN.matcher(text).matches()
        || (url.contains("EIO=") && ENGINE_IO.matcher(text).matches())
        || isOfKind(json, UPKEEP)
        || (json.path("type").asText().matches("complete|stop") && subscriptions.remove(operation))
        || (json.size() == 2
            && json.has("identifier")
            && json.path("command").asText().matches("(un)?subscribe"));
  }

  /**
   * Whether it reads as what a page says when it connects. After input, the same words may be a
   * write.
   */
  static boolean isGreeting(String text) {
    JsonNode json = Json.parseOrMissing(text);
    return GREETING.matcher(text.split("[ :]", 2)[0]).matches()
        || (isOfKind(json, GREETING) && graphQlIn(json).isEmpty());
  }

  /** The message without its timestamps, by which a repeat is known. */
  static String timeless(String text) {
    return text.replaceAll("\\b1\\d{9}(\\d{3})?\\b", "");
  }

  private static Optional<GraphQlCall> graphQlIn(JsonNode json) {
    return json.path("payload").isObject()
        ? GraphQlCall.in("", json.path("payload").toString())
        : Optional.empty();
  }

  /** The first field that can name a message's kind decides. */
  private static boolean isOfKind(JsonNode json, Pattern kinds) {
    JsonNode kind =
        KIND_FIELDS.stream()
            .filter(json::has)
            .findFirst()
            .map(json::path)
            .orElse(json.path(PHOENIX_EVENT));
    return kinds.matcher(kind.asText()).matches();
  }
}
