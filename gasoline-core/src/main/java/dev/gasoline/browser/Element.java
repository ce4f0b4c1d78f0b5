package dev.gasoline.browser;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element of a page, as it was when it was read.
 *
 * @param ref a selector that finds this very element again, until its document goes
 * @param tag its tag name
 * @param role its ARIA role, or empty
 * @param name its accessible name, or empty
 * @param text its text as it is drawn; of a {@code <select>}, the labels of the chosen options
 * @param value what a field holds now; of a {@code <select>}, the labels of the chosen options
 * @param selected the values of a {@code <select>}'s chosen options
 * @param states the names in lower case of its {@link State}s from {@code DISABLED} on, and a
 *     heading's {@code level=2}
 * @param attributes its attributes
 * @param visible whether it is drawn
 * @param bounds where it is in the tab's viewport
 * @param overflow absent if it fits the viewport's width and its content fits it
 * @param styles the computed values of the CSS properties that were asked for
 */
public record Element(
    String ref,
    String tag,
    String role,
    String name,
    String text,
    @Nullable String value,
    @Nullable List<String> selected,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> states,
    Map<String, String> attributes,
    boolean visible,
    Box bounds,
    @Nullable Overflow overflow,
    @JsonInclude(NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> styles) {

  /** What an element may be. */
  public enum State {
    /** It is drawn, in the viewport or not. */
    VISIBLE,
    /** It is not drawn. */
    HIDDEN,
    /** It is not disabled. */
    ENABLED,
    /** A control that is disabled, by itself or by what is around it. */
    DISABLED,
    /** A checkbox, radio button or switch that is on. */
    CHECKED,
    /** A checkbox, radio button or switch that is off. */
    UNCHECKED,
    /** A checkbox that is neither on nor off. */
    MIXED,
    /** An option or a tab that is chosen. */
    SELECTED,
    /** A toggle button that is down. */
    PRESSED,
    /** What it controls is open. */
    EXPANDED,
    /** What it controls is closed. */
    COLLAPSED,
    /** A field that cannot be edited. */
    READONLY,
    /** A field that must be filled in. */
    REQUIRED,
    /** A field that is marked as wrong, or that the user has filled in wrongly. */
    INVALID,
    /** It has the focus. */
    FOCUSED
  }

  /** Whether it was in this state. */
  public boolean is(State state) {
    return switch (state) {
      case VISIBLE -> visible;
      case HIDDEN -> !visible;
      case ENABLED -> !is(State.DISABLED);
      default -> states.contains(Text.label(state));
    };
  }
}
