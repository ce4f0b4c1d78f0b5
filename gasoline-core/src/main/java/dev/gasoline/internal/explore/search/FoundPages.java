package dev.gasoline.internal.explore.search;

import static java.util.Objects.requireNonNull;

import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.report.Coverage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every page that a check has heard of, and what kept it or a part of it from being compared. */
final class FoundPages {
  static final String OUT_OF_SCOPE = "--include or --exclude leaves it out";

  private final CheckSetup setup;
  private final Sites sites;

  /** By page, the first URL that was seen for it. */
  private final Map<String, String> urls = new LinkedHashMap<>();

  private final Map<String, String> reasons = new HashMap<>();

  /** Links that turned out to lead to another page, to a file or to an error. */
  private final Set<String> notPages = new HashSet<>();

  private final Map<String, Set<String>> limits = new LinkedHashMap<>();

  FoundPages(CheckSetup setup) {
    this.setup = setup;
    sites = setup.sites();
  }

  /** A link or a sitemap names this URL. */
  void linked(String url) {
    if (setup.starts().values().anyMatch(start -> sites.staysOnSide(start, url))) {
      urls.putIfAbsent(sites.page(url), url);
    }
  }

  /** Gives the reason for a page that may stay unchecked. */
  void unchecked(String url, String reason) {
    linked(url);
    reasons.put(sites.page(url), reason);
  }

  void isNoPage(String url) {
    notPages.add(sites.page(url));
  }

  void limited(String page, String what) {
    limits.computeIfAbsent(page, first -> new LinkedHashSet<>()).add(what);
  }

  /** The pages that are not among those checked, with the ones that have a reason first. */
  List<Coverage.Omission> apartFrom(Set<String> checked) {
    return urls.keySet().stream()
        .filter(
            page ->
                !checked.contains(page) && (reasons.containsKey(page) || !notPages.contains(page)))
        .sorted(Comparator.comparing(page -> !reasons.containsKey(page)))
        .map(
            page ->
                new Coverage.Omission(
                    setup.redact(Urls.path(requireNonNull(urls.get(page)))),
                    reasons.getOrDefault(page, "a link to it was seen and not opened")))
        .toList();
  }

  /** The limits of the checked pages, which are given with their paths. */
  List<Coverage.Omission> limitsOf(Map<String, String> checked) {
    return limits.entrySet().stream()
        .flatMap(
            page ->
                Stream.ofNullable(checked.get(page.getKey()))
                    .flatMap(
                        path ->
                            page.getValue().stream()
                                .map(what -> new Coverage.Omission(path, what))))
        .toList();
  }
}
