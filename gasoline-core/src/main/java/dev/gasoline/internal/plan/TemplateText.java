package dev.gasoline.internal.plan;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Text in which {@code ${NAME}} stands for a secret in the environment variable NAME.
 *
 * @param template the text as it was written; errors never quote it, since it may be a secret
 */
public record TemplateText(String template) {
  private static final int MAX_LENGTH = 8192;

  /** A reference to a variable, whose name is the first group. */
  public static final Pattern VARIABLE = Pattern.compile("\\$\\{([A-Za-z_]\\w{0,99})}");

  private static final Pattern MISSPELT = Pattern.compile("(\\w+ )?\\$[A-Z][A-Z0-9]*_[A-Z0-9_]+");

  /** Refuses text that is too long, and a reference that is written another way. */
  public TemplateText {
    if (template.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "the value has " + template.length() + " characters; the limit is " + MAX_LENGTH + ".");
    }
    if (VARIABLE.matcher(template).replaceAll("").contains("${")
        || MISSPELT.matcher(template).matches()) {
      throw new IllegalArgumentException("write an environment variable like ${API_TOKEN}.");
    }
  }

  /** Whether a text stands for itself as a value. */
  public static boolean isLiteral(String text) {
    return text.length() <= MAX_LENGTH && !text.contains("${") && !MISSPELT.matcher(text).matches();
  }

  /** A name for the variable that holds a field's secret, such as {@code PASSWORD}. */
  public static String variableFor(Selectors field) {
    return variableFor(field.name(), field.id(), field.testId());
  }

  /** The same from the first of these names that has a letter. */
  public static String variableFor(String... names) {
    return Stream.of(names)
        .map(
            name ->
                Text.clip(name, 40)
                    .toUpperCase(Locale.ROOT)
                    .replaceAll("[^A-Z0-9]+", "_")
                    .replaceAll("^[_\\d]+|_$", ""))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("SECRET");
  }

  /** The names of the variables in it. */
  public List<String> variables() {
    return VARIABLE.matcher(template).results().map(found -> found.group(1)).toList();
  }

  /** The text with each variable's value in its place. */
  public String resolve(UnaryOperator<String> environment) {
    return VARIABLE
        .matcher(template)
        .replaceAll(found -> Matcher.quoteReplacement(environment.apply(found.group(1))));
  }

  @Override
  public String toString() {
    return "Value" + variables();
  }
}
