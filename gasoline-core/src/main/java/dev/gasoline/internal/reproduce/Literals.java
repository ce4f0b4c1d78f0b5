package dev.gasoline.internal.reproduce;

import dev.gasoline.internal.Text;
import java.util.Locale;

/** Writes text from a page so that it stays text, alike in Java and JavaScript. */
final class Literals {
  /** Under the 65,535 bytes of a class file's constant, even at three bytes a character. */
  private static final int MAX_LITERAL = 20_000;

  private Literals() {}

  /** A string literal in ASCII. */
  static String string(String text) {
    return '"' + escape(Text.clip(text, MAX_LITERAL)) + '"';
  }

  /** What stands between the quotes of such a literal. */
  static String escape(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '"', '\\' -> out.append('\\').append(c);
        // Java reads a Unicode escape of a line break as the end of the line.
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        default ->
            out.append(
                c >= ' ' && c <= '~'
                    ? String.valueOf(c)
                    : String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    return out.toString();
  }

  /** A regular expression that matches the text itself. */
  static String regex(String text) {
    return text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
  }

  /** A quoted value in a selector. */
  static String attribute(String text) {
    return '"' + text.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("[\\r\\n\\f]", " ") + '"';
  }
}
