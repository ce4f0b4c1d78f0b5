package dev.gasoline.browser;

/** A button of the mouse. */
public enum MouseButton {
  /** The primary button. */
  LEFT,
  /** The button that opens a context menu. */
  RIGHT,
  /** The wheel, which opens a link in a new tab. */
  MIDDLE
}
