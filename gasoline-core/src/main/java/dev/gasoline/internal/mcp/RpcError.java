package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import org.jspecify.annotations.Nullable;

/** A message breaks the protocol. A tool that fails is no such error: it has a result. */
public final class RpcError extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int INVALID_PARAMS = -32602;
  private static final int PARSE_ERROR = -32700;

  private final int code;
  private final int httpStatus;
  private final @Nullable ObjectNode data;

  private RpcError(int code, int httpStatus, String message, @Nullable ObjectNode data) {
    super(message, null, false, false);
    this.code = code;
    this.httpStatus = httpStatus;
    this.data = data;
  }

  /** The parameters are malformed, or name a tool that does not exist. */
  public static RpcError invalidParams(String message) {
    return new RpcError(INVALID_PARAMS, 200, message, null);
  }

  /** What arrived is no request. */
  public static RpcError invalidRequest(String message) {
    return new RpcError(-32600, 400, message, null);
  }

  /** The message is past a limit, and may be well formed. */
  public static RpcError tooLarge(String reason) {
    return new RpcError(-32600, 413, reason + " Nothing was done.", null);
  }

  /** The message may be sent again when others have been answered. */
  public static RpcError busy(String reason) {
    return new RpcError(-32603, 429, reason + " Nothing was done. Send it again later.", null);
  }

  static RpcError unreadable(String message) {
    return new RpcError(PARSE_ERROR, 400, message, null);
  }

  static RpcError missingMeta(String key, String form) {
    return new RpcError(
        INVALID_PARAMS,
        400,
        "A request of revision "
            + Revisions.MODERN
            + " needs params._meta[\""
            + key
            + "\"], "
            + form
            + ".",
        null);
  }

  static RpcError headerMismatch(String message) {
    return new RpcError(-32020, 400, message, null);
  }

  static RpcError unsupportedVersion(String requested) {
    ObjectNode data = Json.object().put("requested", requested);
    data.putArray("supported").add(Revisions.MODERN);
    return new RpcError(
        -32022,
        400,
        "Revision "
            + quote(requested)
            + " is not supported in _meta. Use "
            + Revisions.MODERN
            + ", or begin an earlier revision with initialize.",
        data);
  }

  /** A legacy client would take a 404 for the end of its session. */
  static RpcError unknownMethod(String message, boolean modern) {
    return new RpcError(-32601, modern ? 404 : 200, message, null);
  }

  static RpcError internal(String message) {
    return new RpcError(-32603, 200, message, null);
  }

  static String quote(String value) {
    return "\"" + Text.clip(value, 100) + "\"";
  }

  boolean isParseError() {
    return code == PARSE_ERROR;
  }

  int httpStatus() {
    return httpStatus;
  }

  /** Without an id the field is left out, since clients refuse a null one. */
  ObjectNode response(@Nullable JsonNode id) {
    ObjectNode response = Messages.begin();
    if (id != null) {
      response.set("id", id);
    }
    ObjectNode error = response.putObject("error").put("code", code).put("message", getMessage());
    if (data != null) {
      error.set("data", data);
    }
    return response;
  }
}
