package dev.gasoline.internal.report.document;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Words of ours around values that each format quotes in its own way.
 *
 * @param template has a {@code %s} for each value, and no text from a page
 */
public record Phrase(String template, List<String> values) {
  /** A phrase with these values. */
  public static Phrase of(String template, String... values) {
    return new Phrase(template, List.of(values));
  }

  /** The words with each value as {@code quote} sets it. */
  public String render(UnaryOperator<String> quote) {
    return template.formatted(values.stream().map(quote).toArray());
  }

  /** The words with the values as they are. */
  public String plain() {
    return render(value -> value);
  }
}
