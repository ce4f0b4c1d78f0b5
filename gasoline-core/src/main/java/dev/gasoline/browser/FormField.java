package dev.gasoline.browser;

import java.util.List;

/**
 * A field of a form, and what it is to hold.
 *
 * @param selector the field or its label
 * @param values one text; the options of a select, by value or label; or {@code true} or {@code
 *     false} for a checkbox, a switch or a radio button
 */
public record FormField(String selector, List<String> values) {

  /** Copies the list. */
  public FormField {
    values = List.copyOf(values);
  }

  /** A text field with its text, or a select with its options. */
  public static FormField of(String selector, String... values) {
    return new FormField(selector, List.of(values));
  }

  /** A checkbox, a switch or a radio button with its state. */
  public static FormField of(String selector, boolean checked) {
    return of(selector, String.valueOf(checked));
  }
}
