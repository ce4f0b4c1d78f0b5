package dev.gasoline.internal.plan;

/** What a step does to its control. */
public enum Gesture {
  /** A click, or Enter in a text field. */
  USE,
  /** The same, with fields that are empty or invalid on purpose. */
  MISUSE,
  /** Types into the field and presses nothing. */
  TYPE,
  /** Types into the field and presses Escape. */
  ESCAPE,
  /** A double click. */
  DOUBLE_CLICK,
  /** Rests the mouse on it. */
  HOVER,
  /** Scrolls it to its end. */
  SCROLL
}
