package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.keys.Urls;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells whether a page's Content Security Policy lets it connect to a URL. The browser holds our
 * downloads to that policy too, and reports a refusal to the page and to its server.
 */
final class ConnectPolicy {
  private static final Pattern HOST_SOURCE =
      Pattern.compile("(?:(https?)://)?(\\*\\.)?([a-z0-9.-]++)(:\\d++|:\\*)?(/.*)?");

  private ConnectPolicy() {}

  /** False where in doubt. */
  static boolean allows(String policy, String page, String url) {
    Map<String, List<String>> directives = new HashMap<>();
    for (String directive : policy.toLowerCase(Locale.ROOT).split(";", -1)) {
      List<String> words = List.of(directive.strip().split("\\s+"));
      directives.putIfAbsent(words.get(0), words.subList(1, words.size()));
    }
    List<String> sources = directives.getOrDefault("connect-src", directives.get("default-src"));
    return sources == null
        || sources.stream().anyMatch(source -> matches(source, page, url.toLowerCase(Locale.ROOT)));
  }

  private static boolean matches(String source, String page, String url) {
    Matcher host = HOST_SOURCE.matcher(source);
    if (!host.matches()) {
      return source.equals("*")
          || (source.equals("'self'") && Urls.origin(url).equals(Urls.origin(page)))
          || (source.matches("https?:") && (url.startsWith(source) || url.startsWith("https:")));
    }
    String port = requireNonNullElse(host.group(4), "");
    String path = requireNonNullElse(host.group(5), "/");
    boolean secureOnly = requireNonNullElse(host.group(1), page).startsWith("https");
    return url.matches(
        (secureOnly ? "https://" : "https?://")
            + (host.group(2) == null ? "" : "[a-z0-9.-]+\\.")
            + Pattern.quote(host.group(3))
            + (port.equals(":*") ? "(:\\d+)?" : port)
            + Pattern.quote(path)
            + (path.endsWith("/") ? ".*" : "(\\?.*)?"));
  }
}
