package dev.gasoline.internal.keys;

import static dev.gasoline.internal.Text.MASK;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the tokens in the paths of a text, as in {@code /reset-password/TOKEN}. A token looks like
 * any other generated id, so the segments before it decide.
 */
public final class PathTokens {
  /** Where a segment, or the token in it, starts and ends. */
  public record Range(int start, int end) {}

  /** What the segments before a generated value say about it. */
  private enum Evidence {
    NONE,
    /** As in {@code /invite/acme/X}, where a hash or the id of a record is as likely. */
    DISTANT,
    /** As in {@code /invitations/X}, where the id of a record is as likely. */
    WEAK,
    /** As in {@code /invite/X}. */
    STRONG
  }

  private static final int MIN_LENGTH = 8;
  private static final int MIN_LENGTH_IN_DOUBT = 16;
  private static final int MAX_DISTANCE = 5;
  private static final int MAX_NAME = 60;
  private static final int MAX_WORDS = 3;

  private static final Set<String> STRONG =
      words(
          "reset invite invitation verify verification confirm activate activation magic magiclink"
              + " unsubscribe unlock recover recovery token webhook hook password resetpassword"
              + " passwordreset passwordless verifyemail otp secret redeem");
  private static final Set<String> WEAK =
      words(
          "resets invites invitations verifications confirmation confirmations activations tokens"
              + " webhooks hooks passwords share join accept claim auth login signin signup");

  /** Words that may stand between such a word and its token. */
  private static final Set<String> LINKING =
      words("email mail account user link links code key new edit services catch incoming slack");

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
  private static final Pattern SHORT_ID = Pattern.compile(".*\\d.*|.+[A-Z].*|.{1,2}|\\[redacted]");
  private static final Pattern TOKEN = Pattern.compile("[\\w.~:=+-]+");
  private static final Pattern NUMBERED = Pattern.compile("(?:[A-Za-z]+[-_]|[A-Z]+)?[\\d.:_T-]+Z?");
  private static final Pattern HEX = Pattern.compile("\\p{XDigit}+");

  /** A UUID, a MongoDB id, a ULID or a CUID. */
  private static final Pattern RECORD_ID =
      Pattern.compile(
          "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\p{XDigit}{24}"
              + "|[0-7][0-9A-Z]{25}|c[0-9a-z]{24}");

  private static final Pattern TELEGRAM_BOT = Pattern.compile("bot\\d{6,12}:[\\w-]{30,50}");

  /** A document's extension, a place in a stack, and the punctuation of the text around. */
  private static final Pattern ENDING =
      Pattern.compile(
          "(?:" + UrlTemplate.EXTENSIONS + ")?(?::\\d{1,7}:\\d{1,7})?[.:!\\]]{0,4}$",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern ENCODED_SLASH = Pattern.compile("(?i)%(?:25){0,2}2F");

  private PathTokens() {}

  /** The tokens in every path and URL of a text, and the masks that stand in the place of one. */
  public static List<Range> in(String text) {
    List<Range> tokens = new ArrayList<>();
    int slash = text.indexOf('/');
    while (slash >= 0) {
      List<Range> path = pathAround(text, slash);
      for (int i = 1; i < path.size(); i++) {
        Range segment = path.get(i);
        if (segment.end() - segment.start() >= MIN_LENGTH && mayBeGenerated(text, segment)) {
          String value = stem(text.substring(segment.start(), segment.end()));
          if (TELEGRAM_BOT.matcher(value).matches() || isToken(value, evidence(text, path, i))) {
            tokens.add(new Range(segment.start(), segment.start() + value.length()));
          }
        }
      }
      slash = text.indexOf('/', path.get(path.size() - 1).end());
    }
    return tokens;
  }

  /** Whether a URL ends with the mask of such a token, and not with that of another secret. */
  static boolean endsWithMask(String url) {
    String plain = ENCODED_SLASH.matcher(url).replaceAll("/");
    return plain.endsWith(MASK)
        && in(plain).stream().anyMatch(token -> token.end() == plain.length());
  }

  /** The segments on both sides of a path's first slash. */
  private static List<Range> pathAround(String text, int slash) {
    int start = slash;
    while (start > 0 && !endsSegment(text.charAt(start - 1))) {
      start--;
    }
    List<Range> segments = new ArrayList<>();
    while (true) {
      int end = start;
      while (end < text.length() && !endsSegment(text.charAt(end))) {
        end++;
      }
      segments.add(new Range(start, end));
      if (end == text.length() || text.charAt(end) != '/') {
        return segments;
      }
      start = end + 1;
    }
  }

  private static boolean endsSegment(char c) {
    return c <= ' ' || c > '~' || "/?#&;,\"'`<>()\\|{}*".indexOf(c) >= 0;
  }

  /** Rules out most words at little cost. */
  private static boolean mayBeGenerated(String text, Range segment) {
    for (int i = segment.start(); i < segment.end(); i++) {
      if (!Character.isLowerCase(text.charAt(i))) {
        return true;
      }
    }
    return segment.end() - segment.start() >= MIN_LENGTH_IN_DOUBT;
  }

  private static String stem(String segment) {
    if (segment.startsWith(MASK)) {
      return MASK;
    }
    Matcher ending =
        ENDING.matcher(segment).region(Math.max(0, segment.length() - 26), segment.length());
    return ending.find() ? segment.substring(0, ending.start()) : segment;
  }

  private static Evidence evidence(String text, List<Range> path, int index) {
    boolean direct = true;
    Evidence found = Evidence.NONE;
    for (int i = index - 1; i >= Math.max(0, index - MAX_DISTANCE); i--) {
      Range segment = path.get(i);
      if (segment.end() - segment.start() > MAX_NAME) {
        continue;
      }
      String name = text.substring(segment.start(), segment.end());
      List<String> words =
          BETWEEN_WORDS
              .splitAsStream(name)
              .filter(word -> !word.isEmpty())
              .map(word -> word.toLowerCase(Locale.ROOT))
              .toList();
      boolean brief = words.size() <= MAX_WORDS;
      if (brief && words.stream().anyMatch(STRONG::contains)) {
        if (direct) {
          return Evidence.STRONG;
        }
        // A host such as magic-shop.example says nothing about all of its pages.
        return found == Evidence.NONE && !name.contains(".") ? Evidence.DISTANT : found;
      } else if (brief && direct && words.stream().anyMatch(WEAK::contains)) {
        found = Evidence.WEAK;
      } else {
        direct &= LINKING.containsAll(words) || SHORT_ID.matcher(name).matches();
      }
    }
    return found;
  }

  private static boolean isToken(String value, Evidence evidence) {
    if (evidence == Evidence.NONE || value.equals(MASK)) {
      return evidence != Evidence.NONE;
    } else if (evidence == Evidence.STRONG) {
      return value.length() >= MIN_LENGTH && isGenerated(value);
    }
    return value.length() >= MIN_LENGTH_IN_DOUBT
        && isGenerated(value)
        && !RECORD_ID.matcher(value).matches()
        && (evidence == Evidence.WEAK || !HEX.matcher(value).matches());
  }

  private static boolean isGenerated(String value) {
    return TOKEN.matcher(value).matches()
        && (value.length() > Ids.MAX_NAME
            || (!NUMBERED.matcher(value).matches()
                && AssetNames.template(value, false).isEmpty()
                && (Ids.isData(value) || Ids.isLongAndUnreadable(value))));
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
