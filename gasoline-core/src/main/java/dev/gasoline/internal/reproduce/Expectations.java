package dev.gasoline.internal.reproduce;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.plan.Claim;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says how an error or failure shows in the list of problems that a generated test keeps. Its lines
 * read {@code Uncaught TEXT}, {@code Logged TEXT}, {@code Crashed}, {@code METHOD URL failed: WHY},
 * {@code METHOD URL errors: JSON} and {@code WebSocket URL failed|closed}.
 */
public final class Expectations {
  /** For a tab that showed nothing wrong. */
  public static final String ANY_CRASH = "^(Uncaught |Crashed)";

  /** What differs between runs, and what capture and Playwright print differently. */
  private static final Pattern VARYING =
      Pattern.compile("\\[redacted]|\\b\\w+://\\S+|\\b[0-9a-f-]{8,}\\b|\\d+|…$|[{\\[].*|\"");

  private Expectations() {}

  /** A regular expression for the lines that break the claim. */
  static String of(Claim.Avoids claim) {
    String message = loose(claim.message());
    return switch (claim.failure()) {
      case UNCAUGHT -> "^Uncaught .*" + message;
      case LOGGED -> "^Logged .*" + message;
      case CRASH -> "^Crashed";
      case REQUEST -> request(claim) + " failed";
      case GRAPHQL -> request(claim) + " errors: .*" + message;
      case SOCKET_FAILED -> "^WebSocket " + address(claim.url()) + " failed";
      case SOCKET_DROPPED -> "^WebSocket " + address(claim.url()) + " (failed|closed)";
    };
  }

  private static String loose(String text) {
    return VARYING
        .splitAsStream(text)
        .filter(part -> !part.isBlank())
        .map(Literals::regex)
        .collect(Collectors.joining(".*"));
  }

  private static String request(Claim.Avoids claim) {
    return "^" + Literals.regex(claim.method()) + " " + address(claim.url());
  }

  /**
   * On any origin and with any query, and with any value for a segment that holds an id or a hash.
   */
  private static String address(String url) {
    List<QueryAction> actions = QueryAction.in(url);
    if (!actions.isEmpty()) {
      return actions.stream()
          .map(action -> "[?&]" + Literals.regex(action.toString()) + "(?![A-Za-z_])\\S*")
          .collect(Collectors.joining("", address(url.substring(0, url.indexOf('?'))), ""));
    }
    String path = url.startsWith("/") ? url : Urls.path(url);
    String host =
        url.startsWith("/") || Urls.isLoopback(url)
            ? "[^/]+"
            : Literals.regex(Urls.host(url)) + "(:\\d+)?";
    String segments =
        Stream.of(path.replaceFirst("…$", "").split("/", -1))
            .map(
                segment ->
                    segment.contains(Text.MASK)
                            || UrlTemplate.page("http://host/" + segment).equals("/{id}")
                        ? "[^/ ]+"
                        : Literals.regex(segment))
            .collect(Collectors.joining("/"));
    return "\\w+://" + host + segments + (path.endsWith("…") ? "\\S*" : "(\\?\\S*)?");
  }
}
