package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.Memo;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.keys.Urls;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Hides what belongs to a deployment, by its shape: hosts, times, ids, hashes, durations, sizes and
 * versions.
 */
public final class Masks implements UnaryOperator<String> {
  public static final String MASK = "\u2022";

  private static final String MONTH =
      "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
  private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?";
  private static final String SPAN = "(?:second|minute|hour|day|week|month|year)s?";
  private static final String AGE =
      "\\b(?:(?:about |less than )?(?:\\d+|an?|one|a few) "
          + SPAN
          + " ago|in (?:\\d+|an?|a few) (?:second|minute|hour)s?|just now|yesterday|last "
          + SPAN
          + ")\\b|^now$";

  private static final Pattern BY_SHAPE =
      Pattern.compile(
          String.join(
              "|",
              "gasoline-?\\d{8}",
              "\\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\\b|\\b(?=[a-f]{0,63}\\d)[0-9a-f]{7,}\\b",
              "\\b(?=[a-z_]{0,63}\\d+[a-z_]+\\d)\\w{8,}\\b(?!:)|\\b(?=[a-z]{0,63}\\d)[a-z\\d]{20,}\\b",
              "\\b[a-z][a-z+]{1,9}://[^\\s/]+",
              "\\b(?:localhost|\\d{1,3}(?:\\.\\d{1,3}){3})(?::\\d+)?",
              "\\b\\d{4}-\\d\\d-\\d\\d(?:T[\\d:.]+(?:Z|[+-][\\d:]+)?)?",
              "\\b\\d{1,4}/\\d\\d?/\\d{2,4}\\b",
              "\\b"
                  + WEEKDAY
                  + "(?:"
                  + MONTH
                  + " \\d\\d?(?:st|nd|rd|th)?\\b|\\d\\d?\\.? "
                  + MONTH
                  + "(?![a-z]))(?:,? \\d{4})?",
              "\\b\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?(?:\\h?[ap]m\\b)?",
              AGE,
              "\\b(?:\\d+(?:[.,]\\d+)?\\h?(?:[nµm]?s|sec(?:ond)?s?|min(?:ute)?s?|h|hours?|(?-i:[md])|[kmgt]i?b|(?-i:B)|bytes)(?![a-z]))+\\b",
              "\\bv?\\d+\\.\\d+\\.\\d[\\w.+-]*|\\bv\\d+(?:\\.\\d+)*\\b",
              "(?<=\\b(?:version|build|revision|release|pid|port|id|content-length)\\W{1,3})\\d[\\d.]*",
              "(?<=©\\h?)\\d{4}(?:\\W{1,3}\\d{4})?|#\\d+\\b"),
          Pattern.CASE_INSENSITIVE);
  private static final Pattern AGES = Pattern.compile(AGE, Pattern.CASE_INSENSITIVE);
  private static final Pattern RUNS = Pattern.compile(MASK + "(?:[\\h,]*" + MASK + ")+");
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<![\\w)])[-\u2212](?=\\p{Sc}?\\d))?(\\p{Sc}?)\\d+(?:[.,\u00a0\u202f]\\d+)*");
  private static final Pattern PLURAL = Pattern.compile("(?<=\\p{L}{2})s\\b");

  private final Sites sites;
  private final String start;
  private final List<String> hosts;
  private final Memo<String, String> masked = new Memo<>(this::mask);

  public Masks(Sites sites, Pair<String> starts) {
    this.sites = sites;
    start = starts.get(Side.PREVIEW);
    hosts =
        starts
            .values()
            .flatMap(url -> Stream.of(Urls.origin(url).replaceFirst(".*//", ""), Urls.host(url)))
            .filter(host -> host.matches(".*[.:].*"))
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
  }

  @Override
  public String apply(String text) {
    return masked.apply(text);
  }

  private String mask(String text) {
    // All but a few of the shapes have a digit, and most texts have none.
    String result =
        (text.chars().anyMatch(c -> Character.isDigit(c) || c == '/') ? BY_SHAPE : AGES)
            .matcher(text)
            .replaceAll(MASK);
    for (String host : hosts) {
      result = result.replace(host, MASK);
    }
    return RUNS.matcher(result).replaceAll(MASK);
  }

  /** A URL as every side has it: its path below the app's root, or all of it if it leads away. */
  public String addressOf(String url) {
    return isOwn(url) ? apply(sites.pathOn(start, url)) : Urls.host(url) + apply(Urls.path(url));
  }

  public String pathOf(String url) {
    return addressOf(url).replaceFirst("\\?[^#]*", "");
  }

  public String pageOf(String url) {
    return isOwn(url) ? sites.page(url) : addressOf(url);
  }

  public boolean isOwn(String url) {
    return url.startsWith("http") && !sites.isThirdParty(url);
  }

  /** A text without its numbers, and the plurals that they call for. */
  public static String skeletonOf(String text) {
    Matcher numbers = NUMBER.matcher(text);
    return numbers.find() ? PLURAL.matcher(numbers.replaceAll("$1#")).replaceAll("") : text;
  }

  /** The numbers in a text, written so that 1,000.50 and 1000,5 agree. */
  public static List<String> numbersIn(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .map(
            number ->
                number
                    .group()
                    .replace('\u2212', '-')
                    .replaceAll("\\p{Sc}|(?<=[1-9]\\d{0,2})[.,\u00a0\u202f](?=\\d{3}(?!\\d))", "")
                    .replace(',', '.'))
        .map(
            number ->
                number
                    .replaceFirst("(\\.\\d*?)0+$", "$1")
                    .replaceFirst("\\.$", "")
                    .replaceFirst("^0+(?=\\d)", ""))
        .toList();
  }

  /** Whether a text says how long ago something was. */
  public static boolean tellsAnAge(String text) {
    return AGES.matcher(text).find();
  }

  public static boolean hasLetters(String text) {
    return text.chars().filter(Character::isLetter).count() > 1;
  }

  public static boolean hasDigits(String text) {
    return text.chars().anyMatch(Character::isDigit);
  }
}
