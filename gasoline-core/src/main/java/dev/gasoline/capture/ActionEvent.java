package dev.gasoline.capture;

/**
 * Something that a person, or a program with real input, did to the page.
 *
 * @param stamp when and where
 * @param kind what was done
 * @param target what it was done to
 * @param value the typed text, chosen option, pressed key, scroll position, place of a drop or name
 *     of a file; otherwise empty
 */
public record ActionEvent(Stamp stamp, Kind kind, Selectors target, String value) implements Event {

  /** What can be done to a page. */
  public enum Kind {
    CLICK,
    INPUT,
    SELECT,
    KEYPRESS,
    SUBMIT,
    SCROLL,
    DOUBLE_CLICK,
    DRAG,
    UPLOAD,
    RIGHT_CLICK,
    MIDDLE_CLICK,
    /** The start of a drag, whose end is a {@link #DRAG}. */
    DRAG_START
  }
}
