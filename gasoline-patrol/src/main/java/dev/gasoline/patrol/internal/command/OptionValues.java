package dev.gasoline.patrol.internal.command;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the values of options. */
final class OptionValues {
  private OptionValues() {}

  /** Two numbers with a separator between them, each given as a regular expression. */
  static List<String> pair(
      String option, String value, String number, String separator, String example) {
    Matcher parts =
        Pattern.compile("\\h*(" + number + ")\\h*" + separator + "\\h*(" + number + ")\\h*")
            .matcher(value);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          option + " is \"" + Text.clip(value, 40) + "\". Write it like " + example + ".");
    }
    return List.of(parts.group(1), parts.group(2));
  }
}
