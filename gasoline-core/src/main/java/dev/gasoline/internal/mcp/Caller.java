package dev.gasoline.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Who sent a message. A caller can cancel its own requests and no others. */
public final class Caller {
  /** The header with a request's revision. */
  public static final String VERSION_HEADER = "MCP-Protocol-Version";

  /** The header that repeats a modern request's method. */
  public static final String METHOD_HEADER = "Mcp-Method";

  /** The header that repeats the name of the tool that a modern request calls. */
  public static final String NAME_HEADER = "Mcp-Name";

  /** The header that tells legacy HTTP clients apart. It is offered and never required. */
  public static final String SESSION_HEADER = "Mcp-Session-Id";

  private static final String ENCODED_START = "=?base64?";
  private static final String ENCODED_END = "?=";

  private final Object identity;
  private final @Nullable Function<String, Optional<String>> headers;

  private Caller(Object identity, @Nullable Function<String, Optional<String>> headers) {
    this.identity = identity;
    this.headers = headers;
  }

  /** The one client at the other end of a stream. Use it for all messages of that stream. */
  public static Caller onStream() {
    return new Caller(new Object(), null);
  }

  /**
   * The sender of one HTTP request.
   *
   * @param headers finds a header of the request, whatever the case of its name
   */
  public static Caller overHttp(Function<String, Optional<String>> headers) {
    Optional<String> session = headers.apply(SESSION_HEADER).filter(id -> !id.isBlank());
    return new Caller(session.isPresent() ? session.get() : new Object(), headers);
  }

  Object identity() {
    return identity;
  }

  Optional<String> header(String name) {
    return headers == null ? Optional.empty() : headers.apply(name);
  }

  /** Over HTTP, a header must repeat what the body says. */
  void requireHeader(String name, String inBody) {
    if (headers == null) {
      return;
    }
    Optional<String> sent =
        header(name).map(value -> name.equals(NAME_HEADER) ? decode(value) : value);
    if (!sent.equals(Optional.of(inBody))) {
      throw RpcError.headerMismatch(
          "The header %s is %s; the body says %s."
              .formatted(
                  name, sent.map(RpcError::quote).orElse("missing"), RpcError.quote(inBody)));
    }
  }

  private static String decode(String value) {
    int end = value.length() - ENCODED_END.length();
    if (!value.startsWith(ENCODED_START)
        || !value.endsWith(ENCODED_END)
        || end < ENCODED_START.length()) {
      return value;
    }
    try {
      return new String(
          Base64.getDecoder().decode(value.substring(ENCODED_START.length(), end)), UTF_8);
    } catch (IllegalArgumentException notBase64) {
      return value;
    }
  }
}
