package dev.gasoline.internal.project;

import com.google.re2j.Pattern;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pages that a preview check may explore, as path patterns such as {@code /admin} or {@code
 * /shops/old-*}. A pattern covers a path and all below it, in any letter case. One star stands for
 * any text within a segment, and two for any text.
 *
 * @param include if there are any, only their pages are explored
 * @param exclude their pages are not
 */
public record PathScope(List<String> include, List<String> exclude) {
  /** Every page. */
  public static final PathScope ALL = new PathScope(List.of(), List.of());

  private static final int MAX_LENGTH = 200;

  /** Checks the patterns and copies the lists. */
  public PathScope {
    include = include.stream().map(PathScope::checked).toList();
    exclude = exclude.stream().map(PathScope::checked).toList();
  }

  /** These patterns and the others together. */
  public PathScope and(PathScope others) {
    return new PathScope(
        Stream.concat(include.stream(), others.include.stream()).toList(),
        Stream.concat(exclude.stream(), others.exclude.stream()).toList());
  }

  /** Whether a page may be explored. Its query does not count, and a {@code #/} route does. */
  public boolean admits(String path) {
    return (include.isEmpty() || include.stream().anyMatch(pattern -> covers(pattern, path)))
        && exclude.stream().noneMatch(pattern -> covers(pattern, path));
  }

  private static boolean covers(String pattern, String path) {
    String expression =
        Stream.of(pattern.replaceFirst("(/\\*\\*|/)$", "").split("\\*\\*", -1))
            .map(
                part ->
                    Stream.of(part.split("\\*", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("[^/]*")))
            .collect(Collectors.joining(".*", "(?i)", "([/#].*)?"));
    String whole = path.replaceAll("\\?[^#]*", "");
    return Stream.of(whole, whole.replaceFirst("^[^#]*#!?(?=/)", ""))
        .anyMatch(each -> Pattern.matches(expression, each));
  }

  static String checked(String given) {
    String pattern = given.strip();
    if (pattern.length() > MAX_LENGTH
        || !pattern.matches("(/|\\*\\*)[^\\p{Cntrl}?^$|\\\\\\[\\]()]*")
        || pattern.contains("/.*")) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(given, 100)
              + "\" is not a path pattern. Write it like /admin or /shops/*/orders, in up to "
              + MAX_LENGTH
              + " characters and with no query.");
    }
    return pattern;
  }
}
