package dev.gasoline.harness.internal.check;

import dev.gasoline.internal.Text;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * A run's {@code gasoline.*} parameters. A wrong value is an {@link IllegalArgumentException}.
 *
 * @param lookup gives the value of a whole name
 */
public record Parameters(Function<String, Optional<String>> lookup) {

  /** A blank value, as a build passes on for a property that is not set, is none. */
  public <T> Optional<T> get(String name, Function<String, T> parse) {
    try {
      return lookup
          .apply("gasoline." + name)
          .map(String::strip)
          .filter(text -> !text.isEmpty())
          .map(parse);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("gasoline." + name + " is wrong: " + e.getMessage(), e);
    }
  }

  /** A parameter that is true or false. */
  public boolean flag(String name, boolean usual) {
    return get(name, Parameters::parseFlag).orElse(usual);
  }

  private static boolean parseFlag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default ->
          throw new IllegalArgumentException(
              "\"" + Text.clip(text, 40) + "\" is not true or false.");
    };
  }
}
