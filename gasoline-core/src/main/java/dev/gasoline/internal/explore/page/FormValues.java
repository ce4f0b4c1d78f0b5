package dev.gasoline.internal.explore.page;

import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Values that a field is likely to accept. Addresses are on example.com, which reaches no one. */
public final class FormValues {
  private static final int FRESH_LENGTH = 8;

  private static final Pattern MADE_UP = Pattern.compile("(?i)gasoline\\d{8}");

  private FormValues() {}

  /** Whether a text holds a value that the explorer made up. */
  public static boolean isMadeUp(String text) {
    return text.length() >= Step.WORD.length() && MADE_UP.matcher(text).find();
  }

  /** The text with the digits that a finding's steps show, in place of each visit's own. */
  public static String withoutFreshDigits(String text) {
    return isMadeUp(text) ? MADE_UP.matcher(text).replaceAll(Step.WORD_EXAMPLE) : text;
  }

  public static String of(PageControl field) {
    PageControl.Input input = field.input();
    return switch (input.type()) {
      case "select" -> input.options().isEmpty() ? "" : input.options().get(field.otherOption());
      case "checkbox", "radio" -> "";
      case "email" -> Step.WORD + "@example.com";
      case "password" -> "Gasoline-" + Step.FRESH + "!";
      case "tel" -> "2025550123";
      case "url" -> "https://example.com/" + Step.WORD;
      case "number", "range" -> within(input, "2");
      case "date" -> within(input, "2030-01-15");
      case "datetime-local" -> within(input, "2030-01-15T10:30");
      case "month" -> within(input, "2030-01");
      case "week" -> within(input, "2030-W03");
      case "time" -> within(input, "10:30");
      case "color" -> "#336699";
      default -> text(field);
    };
  }

  /** What to put into a field in place of a fitting value, if the approach calls for that. */
  public static Optional<String> unfit(PageControl field, Approach approach) {
    PageControl.Input input = field.input();
    if (approach == Approach.EMPTY) {
      return Optional.of("").filter(none -> input.filled() && !input.type().matches("range|color"));
    } else if (approach != Approach.INVALID) {
      return Optional.empty();
    } else if (input.type().equals("number")) {
      return Optional.of("-1");
    }
    // A word is no address or number, and no search finds it.
    boolean takesText = input.type().matches("text|search|email|url|tel|textarea");
    return Optional.of(Step.WORD)
        .filter(
            word ->
                takesText
                    && !of(field).startsWith(Step.WORD + "x")
                    && !of(field).equals(Step.WORD));
  }

  private static String within(PageControl.Input input, String usual) {
    if (input.min().isEmpty() && input.max().isEmpty()) {
      return usual;
    }
    return input.filled() && !input.max().isEmpty()
        ? input.max()
        : input.min().isEmpty() ? input.max() : input.min();
  }

  private static String text(PageControl field) {
    PageControl.Input input = field.input();
    Control control = field.control();
    String hints =
        String.join(
                " ",
                input.hints(),
                control.field(),
                control.selectors().id(),
                control.selectors().name(),
                input.placeholder())
            .toLowerCase(Locale.ROOT);
    String value;
    if (!input.sought().isEmpty()) {
      value = input.sought();
    } else if (hints.matches("(?s).*e-?mail.*")) {
      value = Step.WORD + "@example.com";
    } else if (hints.matches("(?s).*(zip|postal|postcode).*")) {
      value = "12345";
    } else if (hints.matches("(?s).*(phone|mobile|\\btel\\b).*")) {
      value = "2025550123";
    } else if (hints.matches(
            "(?s).*(numeric|decimal|quantity|amount|\\bqty\\b|\\bage\\b|\\bid\\b).*")
        || input.pattern().matches("(\\[0-9]|\\\\d).*")) {
      value = "1".repeat(Math.max(1, Math.min(input.minLength(), 20)));
    } else {
      value = Step.WORD;
    }
    int length = value.replace(Step.FRESH, "0".repeat(FRESH_LENGTH)).length();
    if (input.maxLength() > 0 && length > input.maxLength()) {
      return value.replace(Step.FRESH, "1".repeat(FRESH_LENGTH)).substring(0, input.maxLength());
    }
    return value + "x".repeat(Math.max(0, Math.min(input.minLength(), 500) - length));
  }
}
