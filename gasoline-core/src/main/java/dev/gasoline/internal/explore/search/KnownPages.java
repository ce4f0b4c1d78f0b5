package dev.gasoline.internal.explore.search;

import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.store.Bounds;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The pages that are being explored: how deep each lies, which are alike, and what each has cost.
 */
final class KnownPages {
  /** Two pages are alike if they share this much of the kinds of control that either has. */
  private static final double LIKENESS = 0.8;

  private final String start;
  private final Bounds bounds;
  private final Map<String, Integer> depthOf = new HashMap<>();

  /** The least depth that a link promises each page. */
  private final Map<String, Integer> linkedAt = new HashMap<>();

  /** The pages that count against the bound, which are those that the explorer found by itself. */
  private final Set<String> counted = new HashSet<>();

  private final Map<String, Set<String>> outlines = new HashMap<>();
  private final Map<String, Integer> actionsOn = new HashMap<>();

  /** By a page's name with a star for one segment, whether all such pages have been alike. */
  private final Map<String, Boolean> siblingsAlike = new HashMap<>();

  private final Set<String> patterns = new HashSet<>();

  KnownPages(CheckSetup setup) {
    start = setup.sites().page(setup.starts().lead());
    bounds = setup.bounds();
  }

  boolean has(String page) {
    return depthOf.containsKey(page);
  }

  boolean leadsToNewPage(Task task) {
    return task.isLink() && !has(task.control().href());
  }

  /** The depth of the nearest page that offers a task. */
  int depthOf(Task task) {
    return task.homes.stream().mapToInt(home -> depthOf(home.screen().page)).min().orElse(0);
  }

  private int depthOf(String page) {
    return depthOf.getOrDefault(page, 0);
  }

  /**
   * Takes in a page that the sides have come to, or else gives the bound that forbids it.
   *
   * @param cameFrom the page whose control led here, or empty
   * @param led whether the user's paths or flows led here
   */
  Optional<String> admit(Candidates here, String cameFrom, boolean led) {
    String page = here.page();
    int walked = led ? 0 : cameFrom.isEmpty() ? depthOf(page) : depthOf(cameFrom) + 1;
    // A menu's last page is no deeper for being visited after the others.
    int depth = Math.min(walked, linkedAt.getOrDefault(page, walked));
    if (!has(page)) {
      Optional<String> bound = led ? Optional.empty() : boundAt(depth);
      if (bound.isPresent()) {
        return bound;
      }
      if (!compareWithSiblings(page, here.outlines()) && !led) {
        counted.add(page);
      }
    }
    int least = depthOf.merge(page, depth, Math::min);
    here.byKey()
        .values()
        .forEach(offer -> linkedAt.merge(offer.control().href(), least + 1, Math::min));
    return Optional.empty();
  }

  /** The sentence for the bound that a new page at this depth would pass, if there is one. */
  Optional<String> boundAt(int depth) {
    if (depth > bounds.depth()) {
      return Optional.of("Reached the bound of depth " + bounds.depth() + " (--max-depth).");
    }
    return counted.size() < bounds.pages()
        ? Optional.empty()
        : Optional.of(
            "Reached the bound of " + Text.count(bounds.pages(), "page") + " (--max-pages).");
  }

  /** Takes in a new page, and says whether it is of one template with a sibling. */
  private boolean compareWithSiblings(String page, Set<String> outline) {
    List<String> own = patternsOf(page);
    boolean hasItsLike = false;
    for (Map.Entry<String, Set<String>> other : outlines.entrySet()) {
      for (String shared : patternsOf(other.getKey())) {
        if (own.contains(shared)) {
          boolean alike = areAlike(outline, other.getValue());
          siblingsAlike.merge(shared, alike, Boolean::logicalAnd);
          hasItsLike |= alike && !outline.isEmpty();
        }
      }
    }
    outlines.put(page, outline);
    patterns.addAll(own);
    return hasItsLike;
  }

  /** Whether a screen is like the first one of a page. */
  boolean isLike(String page, Candidates here) {
    return here.page().equals(page)
        && areAlike(outlines.getOrDefault(page, Set.of()), here.outlines());
  }

  private static boolean areAlike(Set<String> one, Set<String> other) {
    long shared = one.stream().filter(other::contains).count();
    return shared >= LIKENESS * (one.size() + other.size() - shared);
  }

  /**
   * Whether pages that have been seen stand for this one: two or more siblings that were all alike,
   * or the same page under a sibling of one of its folders.
   */
  boolean isStoodFor(String page) {
    return patternsOf(page).stream()
        .filter(patterns::contains)
        .anyMatch(pattern -> siblingsAlike.getOrDefault(upToTheStar(pattern), false));
  }

  /** How many known pages differ from this one in a single folder, as another user's copy does. */
  long duplicatesOf(String page) {
    return patternsOf(page).stream()
        .filter(pattern -> !pattern.endsWith("*") && patterns.contains(pattern))
        .count();
  }

  private static String upToTheStar(String pattern) {
    return pattern.substring(0, pattern.indexOf('*') + 1);
  }

  /** The name with a star for each segment in turn. */
  private static List<String> patternsOf(String page) {
    List<String> segments = List.of(page.split("/"));
    return IntStream.range(1, segments.size())
        .mapToObj(
            star ->
                IntStream.range(0, segments.size())
                    .mapToObj(i -> i == star ? "*" : segments.get(i))
                    .collect(joining("/")))
        .toList();
  }

  void spendActionOn(String page) {
    actionsOn.merge(page, 1, Integer::sum);
  }

  /** For each section that holds a page, the share of the bound on pages that it has taken. */
  DoubleStream sharesOfPages(String page) {
    return sectionsOf(page)
        .mapToDouble(
            section ->
                counted.stream().filter(other -> isIn(section, other)).count()
                    / (double) bounds.pages());
  }

  /** The same for the bound on actions. */
  DoubleStream sharesOfActions(String page) {
    return sectionsOf(page)
        .mapToDouble(
            section ->
                actionsOn.entrySet().stream()
                        .filter(spent -> isIn(section, spent.getKey()))
                        .mapToInt(Map.Entry::getValue)
                        .sum()
                    / (double) Math.max(1, bounds.actions()));
  }

  /** Whether a page lies outside the folder of the first one. */
  boolean isAwayFromStart(String page) {
    return !isIn(start, page) && !isIn(start.replaceFirst("/[^/]*$", ""), page);
  }

  /**
   * The page and the folders around it, apart from those that hold the whole app as it is known.
   */
  private Stream<String> sectionsOf(String page) {
    return Stream.iterate(page, path -> !path.isEmpty(), KnownPages::folderOf)
        .filter(section -> !depthOf.keySet().stream().allMatch(known -> isIn(section, known)));
  }

  private static String folderOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  private static boolean isIn(String section, String page) {
    return page.startsWith(section)
        && (page.length() == section.length() || "/#".indexOf(page.charAt(section.length())) >= 0);
  }
}
