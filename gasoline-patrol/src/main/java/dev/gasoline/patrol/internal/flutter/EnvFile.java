package dev.gasoline.patrol.internal.flutter;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of {@code .patrol.env} and of Flutter's .env files, read as those tools read them. */
final class EnvFile {
  private static final Pattern IGNORED = Pattern.compile("(?sU)\\s*(#.*)?");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?sU)\\s*+([A-Za-z_][A-Za-z0-9_]*+)\\s*+=\\s*+(?!\"\"\")(.*\\S)?\\s*");
  private static final Pattern QUOTED =
      Pattern.compile("(?sU)([\"'`])(?<value>.*)\\1\\s*+(?:#.*)?");
  private static final Pattern ONE_WORD = Pattern.compile("(?sU)(?<value>[^#\\s]*+)\\s*+#.*");

  private EnvFile() {}

  /** Whether a line is blank or a comment. */
  static boolean isIgnored(String line) {
    return IGNORED.matcher(line).matches();
  }

  /** The name and the value of a line, unless Patrol would refuse it. */
  static Optional<Map.Entry<String, String>> assignment(String line) {
    Matcher parts = ASSIGNMENT.matcher(line);
    return parts.matches()
        ? Optional.of(
            Map.entry(parts.group(1), parts.group(2) == null ? "" : value(parts.group(2))))
        : Optional.empty();
  }

  /** A comment can follow a quoted value or a single word. Several words keep their "#". */
  private static String value(String text) {
    Matcher quoted = QUOTED.matcher(text);
    if (quoted.matches()) {
      return quoted.group("value");
    }
    Matcher word = ONE_WORD.matcher(text);
    return word.matches() ? word.group("value") : text;
  }
}
