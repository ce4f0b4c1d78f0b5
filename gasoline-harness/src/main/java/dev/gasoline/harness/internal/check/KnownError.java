package dev.gasoline.harness.internal.check;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of the known-errors file.
 *
 * @param test where the error was seen, as {@code com.acme.CartTest#applies}
 * @param key the error's name in every run
 */
record KnownError(String test, String key) implements Comparable<KnownError> {
  private static final Pattern LINE = Pattern.compile("([^\\s#:]++#[^:]++):(.++)");
  private static final int MAX_KEY = 300;

  KnownError {
    test = tidy(test).replace(':', '_');
    key = keyOf(key);
  }

  /** A key as one line that editors leave alone. Doing it twice changes nothing. */
  static String keyOf(String key) {
    String line = tidy(key);
    return line.length() <= MAX_KEY ? line : Text.clip(line, MAX_KEY - 17) + " " + Text.hash(line);
  }

  private static String tidy(String text) {
    return Normalizer.normalize(Terminal.printable(text), Normalizer.Form.NFC)
        .replaceAll("[\\h\\uFEFF\\u200B]+", " ")
        .strip();
  }

  static Optional<KnownError> parse(String line) {
    Matcher parts = LINE.matcher(tidy(line));
    return parts.matches()
        ? Optional.of(new KnownError(parts.group(1), parts.group(2)))
        : Optional.empty();
  }

  /** Whether it is blank or a comment. */
  static boolean isRemark(String line) {
    return tidy(line).isEmpty() || tidy(line).startsWith("#");
  }

  String testClass() {
    return test.substring(0, test.indexOf('#'));
  }

  @Override
  public int compareTo(KnownError other) {
    return toString().compareTo(other.toString());
  }

  @Override
  public String toString() {
    return test + ": " + key;
  }
}
