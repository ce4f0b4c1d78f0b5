package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.util.Optional;

/** A request that keeps to the rules of its revision. */
record RpcRequest(JsonNode id, String method, ObjectNode params, boolean modern) {
  static final String INITIALIZE = "initialize";
  static final String DISCOVER = "server/discover";

  /**
   * Tells the request's era and applies that era's rules.
   *
   * @throws RpcError for the first rule that it breaks
   */
  static RpcRequest check(JsonNode id, String method, JsonNode params, Caller caller) {
    Optional<String> header = caller.header(Caller.VERSION_HEADER);
    boolean modern =
        params.path("_meta").has(Revisions.VERSION_KEY)
            || method.equals(DISCOVER)
            || (!method.equals(INITIALIZE) && header.equals(Optional.of(Revisions.MODERN)));
    if (modern) {
      checkModern(method, params, caller);
    } else if (!method.equals(INITIALIZE)
        && header.isPresent()
        && !Revisions.LEGACY.contains(header.get())) {
      throw RpcError.invalidRequest(
          "The header %s is %s. Use %s or %s."
              .formatted(
                  Caller.VERSION_HEADER,
                  RpcError.quote(header.get()),
                  Revisions.MODERN,
                  String.join(", ", Revisions.LEGACY)));
    }
    return new RpcRequest(id, method, objectOrEmpty(params, "params"), modern);
  }

  /** Ids and progress tokens are strings or integers. */
  static boolean isId(JsonNode value) {
    return value.isTextual() || value.isIntegralNumber();
  }

  static ObjectNode objectOrEmpty(JsonNode value, String name) {
    if (value instanceof ObjectNode object) {
      return object;
    } else if (value.isMissingNode() || value.isNull()) {
      return Json.object();
    }
    throw RpcError.invalidParams(name + " must be a JSON object.");
  }

  /** What the caller wants its progress notifications to carry, if it wants any. */
  Optional<JsonNode> progressToken() {
    JsonNode token = params.path("_meta").path("progressToken");
    return isId(token) ? Optional.of(token) : Optional.empty();
  }

  private static void checkModern(String method, JsonNode params, Caller caller) {
    JsonNode version = params.path("_meta").path(Revisions.VERSION_KEY);
    if (!version.isTextual()) {
      throw RpcError.missingMeta(Revisions.VERSION_KEY, "a string");
    }
    if (!params.path("_meta").path(Revisions.CAPABILITIES_KEY).isObject()) {
      throw RpcError.missingMeta(Revisions.CAPABILITIES_KEY, "an object that may be empty");
    }
    caller.requireHeader(Caller.VERSION_HEADER, version.asText());
    caller.requireHeader(Caller.METHOD_HEADER, method);
    if ((method.equals("tools/call") || method.equals("prompts/get"))
        && params.path("name").isTextual()) {
      caller.requireHeader(Caller.NAME_HEADER, params.path("name").asText());
    }
    if (!version.asText().equals(Revisions.MODERN)) {
      throw RpcError.unsupportedVersion(version.asText());
    }
  }
}
