package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.Text;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.HeaderMap;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import io.undertow.util.Methods;
import io.undertow.util.StatusCodes;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Who may talk to the server. Every request passes here before anything else looks at it. */
final class Guards {
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(?i)(?:localhost|127\\.0\\.0\\.1|\\[::1])(?::\\d{1,5})?");
  private static final String BEARER = "Bearer ";
  private static final String HOW_TO_ALLOW =
      "To let a page in, start Gasoline with --allow-origin and the page's origin.";

  private final Set<String> origins;
  private final byte @Nullable [] key;
  private final UserGuard users;

  Guards(Set<String> origins, @Nullable String key, UserGuard users) {
    this.users = users;
    this.origins = Set.copyOf(origins);
    this.key = key == null ? null : key.getBytes(UTF_8);
  }

  /**
   * Whether the request goes on to its route. A preflight is answered here.
   *
   * @throws Rejection if it may not
   */
  boolean pass(HttpServerExchange exchange) {
    set(exchange, "Cache-Control", "no-store");
    set(exchange, "X-Content-Type-Options", "nosniff");
    set(exchange, "Cross-Origin-Resource-Policy", "same-origin");
    // The sandbox takes the server's origin from a reply that is opened in a tab, where a script
    // that an agent runs could otherwise post to /sync.
    set(exchange, "Content-Security-Policy", "sandbox; default-src 'none'; frame-ancestors 'none'");
    checkHost(exchange);
    String origin = header(exchange, "Origin");
    if (origin == null) {
      checkSite(header(exchange, "Sec-Fetch-Site"));
    } else {
      checkOrigin(origin, exchange);
      if (exchange.getRequestMethod().equals(Methods.OPTIONS)) {
        answerPreflight(exchange);
        return false;
      }
    }
    if (key == null) {
      users.check(exchange.getConnection());
    } else {
      checkKey(exchange);
    }
    return true;
  }

  /** A page whose name has been pointed at 127.0.0.1 still sends that name. */
  private static void checkHost(HttpServerExchange exchange) {
    String host = header(exchange, "Host");
    if (host == null || !LOCAL_HOST.matcher(host).matches()) {
      throw new Rejection(
          StatusCodes.FORBIDDEN,
          "forbidden_host",
          "The Host \"" + (host == null ? "" : Text.clip(host, 100)) + "\" is not this machine.",
          "Use localhost or 127.0.0.1.");
    }
  }

  /** Browsers send no Origin for an image, a script, a frame, a link or a no-cors GET. */
  private static void checkSite(@Nullable String site) {
    if (site != null && !site.equals("none") && !site.equals("same-origin")) {
      throw new Rejection(
          StatusCodes.FORBIDDEN,
          "forbidden_origin",
          "This request comes from a page that does not give its origin.",
          HOW_TO_ALLOW + " It must then use fetch in cors mode.");
    }
  }

  private void checkOrigin(String origin, HttpServerExchange exchange) {
    int port = exchange.getConnection().getLocalAddress(InetSocketAddress.class).getPort();
    if (!origins.contains(origin)
        && !origin.equals("http://127.0.0.1:" + port)
        && !origin.equals("http://localhost:" + port)) {
      throw new Rejection(
          StatusCodes.FORBIDDEN,
          "forbidden_origin",
          "The Origin \"" + Text.clip(origin, 100) + "\" is not allowed.",
          HOW_TO_ALLOW);
    }
    set(exchange, "Access-Control-Allow-Origin", origin);
    set(exchange, "Access-Control-Expose-Headers", "*");
    set(exchange, "Vary", "Origin");
  }

  /** A preflight cannot carry the key, and tells nothing. */
  private static void answerPreflight(HttpServerExchange exchange) {
    set(exchange, "Access-Control-Allow-Methods", "GET, POST, DELETE");
    set(exchange, "Access-Control-Allow-Headers", "Authorization, Content-Type, *");
    set(exchange, "Access-Control-Allow-Private-Network", "true");
    set(exchange, "Access-Control-Max-Age", "600");
    exchange.setStatusCode(StatusCodes.NO_CONTENT).endExchange();
  }

  private void checkKey(HttpServerExchange exchange) {
    String authorization = header(exchange, "Authorization");
    String bearer =
        authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
            ? authorization.substring(BEARER.length()).strip()
            : null;
    String plain = header(exchange, "X-Gasoline-Key");
    if (!isKey(bearer) && !isKey(plain)) {
      exchange.getResponseHeaders().put(Headers.WWW_AUTHENTICATE, "Bearer");
      throw new Rejection(
          StatusCodes.UNAUTHORIZED,
          "unauthorized",
          bearer == null && plain == null
              ? "This server needs its API key."
              : "The API key is wrong.",
          "Send the key that the server was started with as \"Authorization: Bearer KEY\".");
    }
  }

  /** The time that this takes depends on the length of what was given, and on nothing else. */
  private boolean isKey(@Nullable String given) {
    return given != null && MessageDigest.isEqual(given.getBytes(UTF_8), key);
  }

  /** A repeated header is joined, so that it matches nothing. */
  private static @Nullable String header(HttpServerExchange exchange, String name) {
    HeaderMap headers = exchange.getRequestHeaders();
    return headers.contains(name) ? String.join(", ", headers.get(name)) : null;
  }

  private static void set(HttpServerExchange exchange, String name, String value) {
    exchange.getResponseHeaders().put(new HttpString(name), value);
  }
}
