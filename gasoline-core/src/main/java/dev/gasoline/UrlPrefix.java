package dev.gasoline;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.keys.Urls;

/**
 * What a client puts before a path.
 *
 * @param prefix an origin and perhaps a path, with no slash at its end; empty for none
 */
record UrlPrefix(String prefix) {
  static final UrlPrefix NONE = new UrlPrefix("");

  static UrlPrefix parse(String url) {
    String given = url.strip();
    if (!given.matches("(?i)https?://[^/?#@\\s]++[^?#\\s]*+") || Urls.origin(given).isEmpty()) {
      throw new IllegalArgumentException(
          "\"%s\" cannot be a base URL. Write it like http://localhost:8080 or http://localhost:8080/shop."
              .formatted(Text.clip(given.replaceFirst("(?s)(?<=//).*@|(?<=[?#]).*", "…"), 100)));
    }
    return new UrlPrefix(Urls.origin(given) + Urls.path(given).replaceFirst("/$", ""));
  }

  /** A URL with a scheme stays as it is. */
  String resolve(String url) {
    if (prefix.isEmpty() || url.matches("(?is)\\s*[a-z][a-z0-9+.-]*:.*")) {
      return url;
    }
    return prefix + (url.startsWith("/") ? "" : "/") + url;
  }
}
