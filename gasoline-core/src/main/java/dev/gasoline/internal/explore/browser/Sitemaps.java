package dev.gasoline.internal.explore.browser;

import dev.gasoline.internal.keys.Urls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads a site's sitemap. The parser is not the core's, which keeps that light. */
public interface Sitemaps {
  int MAX_FILES = 4;
  int MAX_PATHS = 2000;

  /**
   * What one file lists.
   *
   * @param pages the addresses of pages
   * @param files those of further sitemaps
   */
  record Listing(List<String> pages, List<String> files) {}

  Listing parse(String xml);

  /**
   * The paths in a sitemap, and in the first few that it points to. Their hosts are production's,
   * and are dropped.
   */
  default List<String> pathsFrom(String first, UnaryOperator<String> fetch) {
    List<String> files = new ArrayList<>(List.of(first));
    List<String> paths = new ArrayList<>();
    for (int i = 0; i < Math.min(files.size(), MAX_FILES); i++) {
      Listing listing = parse(fetch.apply(files.get(i)));
      files.addAll(pathsOf(listing.files()));
      paths.addAll(pathsOf(listing.pages()));
    }
    return paths.stream().limit(MAX_PATHS).toList();
  }

  private static List<String> pathsOf(List<String> addresses) {
    return addresses.stream()
        .filter(address -> address.matches("(?i)https?://\\S{1,2000}"))
        .map(address -> Urls.path(address).replaceFirst("^[/\\\\]+", "/"))
        .toList();
  }
}
