package dev.gasoline.reproduce;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fills in a test's template. */
final class Template {
  private static final Pattern SECTION = Pattern.compile("(?sm)^#if ([\\w ]+)\\n(.*?)^#end\\n");
  private static final Pattern SLOT = Pattern.compile("@@(\\w+)@@");

  private Template() {}

  /**
   * Keeps the lines from {@code #if NAMES} to {@code #end} if any of the names is wanted, then
   * replaces each {@code @@NAME@@}. A value is never read as a part of the template.
   */
  static String fill(String template, Predicate<String> wanted, Map<String, String> values) {
    String kept =
        SECTION
            .matcher(template)
            .replaceAll(
                section -> Stream.of(section.group(1).split(" ", -1)).anyMatch(wanted) ? "$2" : "");
    return SLOT.matcher(kept)
        .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(values.get(slot.group(1)))));
  }
}
