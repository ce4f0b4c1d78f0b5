package dev.gasoline.internal.redact;

import dev.gasoline.internal.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds {@code name=value} and {@code name: value} with a sensitive name in free text. A bare value
 * after a colon is as often the rest of an error message, so it must also look like a secret.
 */
final class Pairs {
  private static final int MAX_NAME = 64;
  private static final Pattern POSITION = Pattern.compile(":\\d{1,7}:\\d{1,7}$");
  private static final Pattern SCHEME = Pattern.compile("(?i)(?:bearer|basic|token|apikey) +");
  private static final Pattern NEXT_PAIR = Pattern.compile("[&;,][\\w.-]{1,40}[=:]");

  private final String text;
  private final Marks marks;

  private Pairs(String text, Marks marks) {
    this.text = text;
    this.marks = marks;
  }

  static void find(String text, Marks marks) {
    Pairs pairs = new Pairs(text, marks);
    int i = 0;
    while (i < text.length()) {
      char c = text.charAt(i);
      i = c == ':' || c == '=' ? Math.max(i + 1, pairs.pairAt(i)) : i + 1;
    }
  }

  /** Handles the pair around a separator and says how far it read. */
  private int pairAt(int separator) {
    int nameEnd = at(separator - 1) == ' ' ? separator - 1 : separator;
    boolean quotedName = Chars.isQuote(at(nameEnd - 1));
    if (quotedName) {
      nameEnd--;
    }
    int nameStart = nameEnd;
    while (nameEnd - nameStart < MAX_NAME && isNamePart(at(nameStart - 1))) {
      nameStart--;
    }
    if (nameEnd - nameStart < 2 || Chars.isOneOf(at(separator + 1), "=:")) {
      return separator;
    }
    String name = text.substring(nameStart, nameEnd);
    NameKind kind = NameKind.of(name);
    boolean colon = at(separator) == ':';
    if (kind == NameKind.ORDINARY || (colon && namesNoField(nameStart))) {
      return separator;
    }
    boolean arrow = !colon && at(separator + 1) == '>';
    boolean tight = !colon && !arrow && nameEnd == separator;
    int start = tight ? separator + 1 : Chars.skipSpaces(text, separator + (arrow ? 2 : 1));
    if (name.equalsIgnoreCase("cookie") || name.equalsIgnoreCase("set-cookie")) {
      return cookies(name, start);
    } else if (Chars.isQuote(at(start)) || (at(start) == '[' && Chars.isQuote(at(start + 1)))) {
      return quoted(kind, start);
    } else if (tight && Chars.isOneOf(at(nameStart - 1), "?&#;")) {
      return parameter(kind, start, at(nameStart - 1) == ';');
    } else if (!kind.isSensitive() && kind != NameKind.AMBIGUOUS) {
      return start;
    } else if (quotedName && kind.isSensitive() && Chars.isDigit(at(start))) {
      int end = Chars.skip(text, start, c -> Chars.isWord(c) || c == '.');
      marks.add(start, end, String.valueOf(at(nameEnd)));
      return end;
    }
    return bare(kind, start, tight);
  }

  /** A parser's "Unexpected token:", or a host or file before its port or line. */
  private boolean namesNoField(int nameStart) {
    return at(nameStart - 1) == '/'
        || Chars.startsWithIgnoreCase(text, "expected token", nameStart - "expected ".length());
  }

  private int cookies(String header, int start) {
    boolean quoted = Chars.isQuote(at(start));
    int from = quoted ? start + 1 : start;
    if (at(Chars.skip(text, from, Pairs::isNamePart)) != '=') {
      return start;
    }
    int end =
        quoted
            ? Chars.closingQuote(text, start)
            : Chars.skip(text, start, c -> !Chars.isLineBreak(c));
    for (Cookies.Cookie cookie : Cookies.in(header, text.substring(from, end))) {
      marks.add(from + cookie.start(), from + cookie.end());
    }
    return end;
  }

  /** One quoted value, or a list of them. */
  private int quoted(NameKind kind, int start) {
    boolean list = at(start) == '[';
    int open = list ? start + 1 : start;
    while (true) {
      int close = Chars.closingQuote(text, open);
      String value = text.substring(open + 1, close);
      if (!Values.isSecret(kind, value) || isPunctuation(value)) {
        if (!list) {
          return open;
        }
      } else {
        marks.add(open + 1, close);
      }
      open = Chars.skipSpaces(text, close + 2);
      if (!list || at(close + 1) != ',' || !Chars.isQuote(at(open))) {
        return close;
      }
    }
  }

  private int parameter(NameKind kind, int start, boolean inPath) {
    if (kind == NameKind.PAGINATION) {
      return start;
    }
    String ends = inPath ? "&#\"<>\\;?/" : "&#\"<>\\";
    int stop = Chars.skip(text, start, c -> c > ' ' && !Chars.isOneOf(c, ends));
    int end = trim(start, stop, ".,;:)'`");
    Matcher position = POSITION.matcher(text).region(Math.max(start, end - 16), end);
    if (position.find()) {
      end = position.start();
    }
    if (UrlSecrets.isSecret(kind, text.substring(start, end))) {
      marks.add(start, end);
    }
    return stop;
  }

  private int bare(NameKind kind, int from, boolean assigned) {
    Matcher scheme = SCHEME.matcher(text).region(from, text.length());
    int start = scheme.lookingAt() ? scheme.end() : from;
    boolean password = kind == NameKind.PASSWORD;
    if (text.startsWith(Text.MASK, start)
        || (Chars.isOneOf(at(start), "([{<") && !(assigned && password))) {
      return start;
    }
    int stop = start;
    while (stop < text.length() && !endsBareValue(stop)) {
      stop++;
    }
    int end = trim(start, stop, ".,;)]}'`");
    String value = text.substring(start, end);
    boolean secret;
    if (isPunctuation(value) || Values.isStatus(value)) {
      secret = false;
    } else if (assigned) {
      secret = Values.isSecret(kind, value);
    } else if (value.endsWith(":") || (!password && value.contains("("))) {
      secret = false;
    } else {
      boolean endsClause = end < stop || at(stop) != ' ' || !Character.isLetter(at(stop + 1));
      secret = Values.looksGenerated(value) || (password && endsClause && !isErrorCode(value));
    }
    if (secret) {
      marks.add(start, end);
    }
    return secret || stop - start > MAX_NAME ? stop : start;
  }

  private boolean endsBareValue(int index) {
    char c = text.charAt(index);
    return c <= ' '
        || c == '"'
        || (c == '<' && at(index + 1) == '/')
        || (c == '\\' && Chars.isOneOf(at(index + 1), "\"'\\n"))
        || (Chars.isOneOf(c, "&;,")
            && NEXT_PAIR.matcher(text).region(index, text.length()).lookingAt());
  }

  /** After "Could not reset password:" come statuses, constants and the names of errors. */
  private static boolean isErrorCode(String value) {
    return value.length() <= 3
        || value.endsWith("Error")
        || value.contains("://")
        || value.chars().allMatch(c -> Chars.isUpper(c) || c == '_');
  }

  private static boolean isPunctuation(String value) {
    return value.length() <= 3 && value.chars().noneMatch(Character::isLetterOrDigit);
  }

  private static boolean isNamePart(int c) {
    return Chars.isWord(c) || c == '.' || c == '[' || c == ']';
  }

  private int trim(int start, int stop, String punctuation) {
    int end = stop;
    while (end > start && Chars.isOneOf(at(end - 1), punctuation)) {
      end--;
    }
    return end;
  }

  private char at(int index) {
    return Chars.at(text, index);
  }
}
