package dev.gasoline.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.Text;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads URLs as browsers report them. No method throws, and none uses the network. */
public final class Urls {
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "(?:.*\\.)?localhost\\.?|127(?:\\.(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}"
              + "|\\[(?:::|(?:0{1,4}:){7})0{0,3}1]");
  private static final Pattern IGNORED = Pattern.compile("[\\t\\r\\n]");

  private Urls() {}

  /** The origin in lower case and without a default port, or "". Sockets count as HTTP. */
  public static String origin(String url) {
    UrlParts parts = UrlParts.of(url).unwrapped();
    if (parts.scheme().isEmpty() || parts.host().isEmpty()) {
      return "";
    }
    String scheme =
        switch (parts.scheme()) {
          case "ws" -> "http";
          case "wss" -> "https";
          default -> parts.scheme();
        };
    String port = parts.port();
    boolean usual =
        port.isEmpty()
            || (scheme.equals("http") && port.equals("80"))
            || (scheme.equals("https") && port.equals("443"));
    return scheme + "://" + parts.host() + (usual ? "" : ":" + port);
  }

  /**
   * An origin that a user gave, as {@link #origin} writes it.
   *
   * @throws IllegalArgumentException if it is anything more or less
   */
  public static String requireOrigin(String given) {
    String text = given.strip();
    if (!text.matches("(?i)https?://[^/?#@*\\s]+/?") || origin(text).isEmpty()) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(text, 100)
              + "\" is not an origin. Give a scheme and a host without a path, like https://staging.example.com.");
    }
    return origin(text);
  }

  /** The host in lower case and without its port, or "". An IPv6 address keeps its brackets. */
  public static String host(String url) {
    return UrlParts.of(url).unwrapped().host();
  }

  /** The path, and the query and fragment unless they are empty. It always starts with "/". */
  public static String path(String url) {
    UrlParts parts = UrlParts.of(url).unwrapped();
    if (parts.isOpaque()) {
      return "/";
    }
    return (parts.path().startsWith("/") ? "" : "/")
        + parts.path()
        + (parts.query().equals("?") ? "" : parts.query())
        + (parts.fragment().equals("#") ? "" : parts.fragment());
  }

  /** A path or a part of one with its escapes read, or as it is if one of them is broken. */
  public static String decodePath(String path) {
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException brokenEscape) {
      return path;
    }
  }

  /** Whether the host is this machine, judged by its name alone. */
  public static boolean isLoopback(String url) {
    return LOOPBACK.matcher(host(url)).matches();
  }

  /** Whether two URLs share a registrable domain, whatever their schemes and ports. */
  public static boolean sameSite(String a, String b) {
    String site = Domains.of(host(a));
    return !site.isEmpty() && site.equals(Domains.of(host(b)));
  }

  /** A reference made absolute. Empty if it is relative and the base has no path to go from. */
  public static Optional<String> resolve(String base, String reference) {
    String cleaned = IGNORED.matcher(reference.strip()).replaceAll("");
    UrlParts to = UrlParts.of(cleaned);
    UrlParts from = UrlParts.of(base);
    if (to.isOpaque()) {
      return Optional.of(cleaned);
    } else if (to.scheme().isEmpty() && (from.scheme().isEmpty() || from.isOpaque())) {
      return Optional.empty();
    }
    String scheme = to.scheme().isEmpty() ? from.scheme() : to.scheme();
    String authority = to.authority();
    String path = to.path().replace('\\', '/');
    String query = to.query();
    if (to.scheme().isEmpty() && authority.isEmpty()) {
      authority = from.authority();
      if (path.isEmpty()) {
        path = from.path();
        query = query.isEmpty() ? from.query() : query;
      } else if (!path.startsWith("/")) {
        path = from.path().substring(0, from.path().lastIndexOf('/') + 1) + path;
      }
    }
    return Optional.of(scheme + "://" + authority + withoutDots(path) + query + to.fragment());
  }

  private static String withoutDots(String path) {
    String[] segments = (path.startsWith("/") ? path.substring(1) : path).split("/", -1);
    Deque<String> kept = new ArrayDeque<>();
    for (int i = 0; i < segments.length; i++) {
      if (segments[i].equals("..")) {
        kept.pollLast();
      }
      if (!segments[i].equals(".") && !segments[i].equals("..")) {
        kept.add(segments[i]);
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/" + String.join("/", kept);
  }
}
