package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Step;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Words the parts of a difference's title.
 *
 * @param redact masks the secrets in a text, which must happen before it is cut
 */
public record Phrases(UnaryOperator<String> redact) {
  private static final int MAX_QUOTE = 60;
  private static final int MAX_LINES = 10;

  /** A page's text, short and safe. */
  public String plain(String text) {
    return Text.clip(
        FormValues.withoutFreshDigits(redact.apply(text)).replaceAll("\\s+", " "), MAX_QUOTE);
  }

  public String quote(String text) {
    return "\"" + plain(text) + "\"";
  }

  /** A value that may be missing. */
  public String value(String text) {
    return text.isEmpty() ? "empty" : quote(text);
  }

  /** Goes after the first of this many. */
  public static String andMore(int count) {
    return count > 1 ? " and " + (count - 1) + " more" : "";
  }

  public static String lines(Stream<String> lines) {
    return lines.distinct().limit(MAX_LINES).collect(joining("\n"));
  }

  /** Says in which window something showed, unless it is the usual one. */
  public static String inWindowOf(Observation seen) {
    return seen.step() instanceof Step.Resize resize
        ? " at " + resize.viewport().width() + " px"
        : "";
  }

  /** The step as the subject of a sentence. */
  public static String subject(Observation seen) {
    if (!(seen.step() instanceof Step.Use use)) {
      return seen.after().name();
    }
    String label = use.control().label();
    return switch (use.gesture()) {
      case USE, MISUSE ->
          switch (use.control().kind()) {
            case FIELD -> "Enter in " + label;
            case SELECT -> "A choice in " + label;
            case LINK, BUTTON, TOGGLE -> "A click on " + label;
          };
      case TYPE -> "Typing in " + label;
      case ESCAPE -> "Escape in " + label;
      case DOUBLE_CLICK -> "A double click on " + label;
      case HOVER -> "Hovering over " + label;
      case SCROLL -> "Scrolling " + label;
    };
  }

  /** The same for the same step in another run. */
  public static String keyOf(Observation seen) {
    return seen.step() instanceof Step.Use use
        ? seen.before().name() + " " + use.gesture() + " " + use.control().identity()
        : seen.after().name();
  }
}
