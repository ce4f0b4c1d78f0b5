package dev.gasoline.internal.redact;

import java.util.Locale;
import java.util.Set;

/** A place where a text holds the characters of a secret, and the part that they play there. */
record Occurrence(String text, int start, int end) {
  private static final int MAX_NAME = 40;

  /** Names whose values describe a field, as in {@code type="password"}. */
  private static final Set<String> DESCRIBING =
      words("type name id for class role autocomplete placeholder label title field method");

  private static final Set<String> ECHOING = words("typed entered");
  private static final Set<String> ARTICLES = words("a an the your my our their this");

  /** Whether no letter or digit runs on at either end. */
  boolean isWholeWord() {
    return !joins(at(start - 1), at(start)) && !joins(at(end - 1), at(end));
  }

  /** Whether it is given as a value: {@code p=X}, {@code "p": "X"}, "typed X", "password is X". */
  boolean isValue() {
    int before = skipBack(start, "\"'`\\");
    boolean quoted = before < start;
    if (quoted ? !Chars.isQuote(at(end)) && at(end) != '\\' : isStartOfName()) {
      return false;
    }
    int last = skipBack(before, " \t");
    boolean delimited = quoted || at(start - 1) == '=';
    if (!delimited && at(end) == ' ' && Character.isLetter(at(end + 1))) {
      return false;
    } else if (Chars.isOneOf(at(last - 1), ":=")) {
      return !describesField(wordBefore(skipBack(last - 1, " \"'\\")));
    }
    String word = wordBefore(last);
    if (word.equals("is") || word.equals("was")) {
      word = wordBefore(skipBack(last - word.length(), " "));
    }
    return last < before && (ECHOING.contains(word) || NameKind.of(word) == NameKind.PASSWORD);
  }

  /** Whether it is a key, part of a path or a name, or a noun after an article. */
  boolean isNameOrNoun() {
    return isStartOfName()
        || Chars.isOneOf(at(start - 1), "-_./#")
        || (Chars.isQuote(at(end)) && at(end + 1) == ':')
        || ARTICLES.contains(wordBefore(skipBack(start, " ")).toLowerCase(Locale.ROOT));
  }

  /** Whether the value of a field or key of this name says what kind of thing something is. */
  static boolean describesField(String name) {
    return NameKind.split(name).stream()
        .reduce((earlier, later) -> later)
        .filter(DESCRIBING::contains)
        .isPresent();
  }

  private boolean isStartOfName() {
    return Chars.isOneOf(at(end), "=(")
        || (Chars.isOneOf(at(end), "-_./") && Character.isLetterOrDigit(at(end + 1)));
  }

  private String wordBefore(int index) {
    int from = index;
    while (index - from < MAX_NAME && Chars.isWord(at(from - 1))) {
      from--;
    }
    return text.substring(from, index);
  }

  private int skipBack(int index, String characters) {
    int from = index;
    while (Chars.isOneOf(at(from - 1), characters)) {
      from--;
    }
    return from;
  }

  /** Chinese and Japanese have no spaces, so their characters join no word. */
  private static boolean joins(char left, char right) {
    return Character.isLetterOrDigit(left)
        && Character.isLetterOrDigit(right)
        && Math.max(left, right) < 0x2E80;
  }

  private char at(int index) {
    return Chars.at(text, index);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
