package dev.gasoline.reproduce;

import dev.gasoline.internal.keys.QueryAction;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.report.Finding;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says how a finding shows in the list of problems that a generated test keeps. Its lines read
 * {@code Uncaught TEXT}, {@code Logged TEXT}, {@code Crashed}, {@code METHOD URL failed: WHY},
 * {@code METHOD URL errors: JSON} and {@code WebSocket URL failed|closed}.
 */
final class Expectations {
  /** For a tab that showed nothing wrong. */
  static final String ANY_CRASH = "^(Uncaught |Crashed)";

  private static final Pattern REQUEST = Pattern.compile("(?s)([A-Z-]+) (\\S+).*");
  private static final Pattern SOCKET = Pattern.compile("(?s)WebSocket (\\S+).*");

  /** What differs between runs, and what capture and Playwright print differently. */
  private static final Pattern VARYING =
      Pattern.compile("\\[redacted]|\\b\\w+://\\S+|\\b[0-9a-f-]{8,}\\b|\\d+|…$|[{\\[].*|\"");

  private Expectations() {}

  /** A regular expression for those lines. Empty for a kind of finding that leaves none. */
  static Optional<String> of(Finding finding) {
    String title = finding.title();
    return switch (finding.rule()) {
      case UNCAUGHT_ERROR, UNHANDLED_REJECTION -> Optional.of("^Uncaught .*" + message(title));
      case CONSOLE_ERROR, BROWSER_REPORT -> Optional.of("^Logged .*" + message(title));
      case PAGE_CRASH -> Optional.of("^Crashed");
      case FAILED_REQUEST -> request(title).map(call -> call + " failed");
      case GRAPHQL_ERROR ->
          request(title)
              .map(
                  call ->
                      call
                          + " errors: .*"
                          + loose(title.replaceFirst(".*? answered with an error: ", "")));
      case SOCKET_FAILED -> socket(title).map(socket -> socket + " failed");
      case SOCKET_DROPPED -> socket(title).map(socket -> socket + " (failed|closed)");
      default -> Optional.empty();
    };
  }

  private static String message(String title) {
    return loose(
        title.replaceFirst("^(Uncaught |Promise rejected with |An empty console error$)", ""));
  }

  private static String loose(String text) {
    return VARYING
        .splitAsStream(text)
        .filter(part -> !part.isBlank())
        .map(Literals::regex)
        .collect(Collectors.joining(".*"));
  }

  private static Optional<String> request(String title) {
    return Optional.of(REQUEST.matcher(title))
        .filter(Matcher::matches)
        .map(call -> "^" + call.group(1) + " " + address(call.group(2)));
  }

  private static Optional<String> socket(String title) {
    return Optional.of(SOCKET.matcher(title))
        .filter(Matcher::matches)
        .map(socket -> "^WebSocket " + address(socket.group(1)));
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
                    segment.contains(Redactor.MASK)
                            || UrlTemplate.page("http://host/" + segment).equals("/{id}")
                        ? "[^/ ]+"
                        : Literals.regex(segment))
            .collect(Collectors.joining("/"));
    return "\\w+://" + host + segments + (path.endsWith("…") ? "\\S*" : "(\\?\\S*)?");
  }
}
