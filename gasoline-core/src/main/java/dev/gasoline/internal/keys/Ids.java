package dev.gasoline.internal.keys;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells ids, hashes and other generated values from the words that people choose. */
final class Ids {
  /** Nothing longer is a name. The bound also keeps every pattern here cheap. */
  static final int MAX_NAME = 200;

  private static final Pattern NUMBER_OR_DATE = Pattern.compile("[-+]?\\d[\\d.,:_+ TZ-]*");
  private static final Pattern EMAIL = Pattern.compile("[^@\\s]+@[^@\\s]+\\.[a-zA-Z]{2,}");
  private static final Pattern HEX = Pattern.compile("(?i)(?=.*\\d)[0-9a-f]{6,7}|[0-9a-f]{8,}");
  private static final Pattern SERIAL = Pattern.compile(".*\\d{5}.*|[A-Z]{1,4}\\d{3,}");
  private static final Pattern PIECE = Pattern.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\\d+");
  private static final Pattern ALPHANUMERIC = Pattern.compile("[A-Za-z0-9]+");
  private static final Pattern TOKEN = Pattern.compile("[\\w-]+={0,2}");
  private static final Pattern SLUG =
      Pattern.compile("(?:(?:[a-z]+\\d?|\\d{1,4})[-_.])+(?:[a-z]+\\d?|\\d{1,4})");
  private static final Pattern ABBREVIATION = Pattern.compile("[A-Z][a-z]|[A-Z]{1,4}|\\d{1,4}");
  private static final Pattern SEPARATOR = Pattern.compile("[-_.~:,= ]");

  /** Words whose number picks a different thing, not another of the same. */
  private static final Set<String> NUMBERED =
      Set.of("step stage phase part level tier top error http api v version covid".split(" "));

  private Ids() {}

  /** Whether a whole value is a number, date, email address or token, or contains a token. */
  static boolean isData(String value) {
    return value.length() > MAX_NAME
        || value.contains(Text.MASK)
        || NUMBER_OR_DATE.matcher(value).matches()
        || EMAIL.matcher(value).matches()
        || isToken(value)
        || SEPARATOR.splitAsStream(value).anyMatch(Ids::isGenerated);
  }

  /** Whether a path segment is words with a number at one end: {@code blue-shirt-42}. */
  static boolean isNumberedSlug(String segment) {
    String[] words = SEPARATOR.split(segment, -1);
    int last = words.length - 1;
    return last > 0
        && ((isNumber(words[last]) && !NUMBERED.contains(words[last - 1].toLowerCase(Locale.ROOT)))
            || (isNumber(words[0]) && words[0].length() > 1));
  }

  static boolean isNumber(String word) {
    return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  /** Whether one word of letters and digits is a hash, a serial number or random. */
  static boolean isGenerated(String word) {
    return word.length() > MAX_NAME
        || (word.length() >= 4
            && ALPHANUMERIC.matcher(word).matches()
            && (HEX.matcher(word).matches() || SERIAL.matcher(word).matches() || isRandom(word)));
  }

  /** Whether text reads as words, in any case style and with at most one number. */
  static boolean isReadable(String text) {
    List<String> pieces = pieces(text);
    return pieces.stream().filter(Ids::isNumber).count() <= 1
        && pieces.stream().anyMatch(Spelling::isWord)
        && pieces.stream().allMatch(piece -> isNumber(piece) || Spelling.isWord(piece));
  }

  /** Whether text of 16 characters or more is neither a slug nor a name made of words. */
  static boolean isLongAndUnreadable(String text) {
    if (text.length() < 16 || SLUG.matcher(text).matches()) {
      return false;
    }
    List<String> pieces = pieces(text);
    boolean hasDigits = pieces.stream().anyMatch(Ids::isNumber);
    List<String> others =
        pieces.stream()
            .filter(piece -> piece.length() > (hasDigits ? 13 : 22) || !Spelling.isWord(piece))
            .toList();
    return others.size() > 2 || !others.stream().allMatch(ABBREVIATION.asMatchPredicate());
  }

  /** URL-safe Base64, whose dashes and underscores separate nothing. */
  static boolean isToken(String value) {
    return value.length() > 10
        && TOKEN.matcher(value).matches()
        && hasBothCases(value)
        && isRandom(value);
  }

  /** Random text changes between lower case, capitals and digits far more often than names do. */
  private static boolean isRandom(String text) {
    if (text.length() < 8) {
      return false;
    }
    List<String> pieces = pieces(text);
    long numbers = pieces.stream().filter(Ids::isNumber).count();
    int length = pieces.stream().mapToInt(String::length).sum();
    int inWords = pieces.stream().filter(Spelling::isWord).mapToInt(String::length).sum();
    if (numbers >= 2) {
      return inWords * 2 <= length || numbers >= 3 || (length >= 20 && inWords * 10 < length * 8);
    }
    boolean choppy = pieces.size() >= 4 && pieces.size() * 3 >= length;
    boolean unspoken = length >= 16 && (numbers == 1 || pieces.size() >= 5);
    return (choppy || unspoken) && inWords * 5 < length * 2;
  }

  private static boolean hasBothCases(String text) {
    return text.chars().anyMatch(Character::isUpperCase)
        && text.chars().anyMatch(Character::isLowerCase);
  }

  private static List<String> pieces(String text) {
    return PIECE.matcher(text).results().map(piece -> piece.group()).toList();
  }
}
