package dev.gasoline.internal.report.document;

/** How good or bad something is. Its label is also a style class of {@code report.html}. */
public enum Tone {
  /** Broken. */
  ERROR,
  /** Worse, or unsteady. */
  WARNING,
  /** Passed or fixed. */
  GOOD,
  /** Neither good nor bad. */
  NOTE,
  /** Not known, since the run could not tell. */
  UNCHECKED
}
