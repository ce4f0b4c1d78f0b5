package dev.gasoline.internal.report.document;

/** How good or bad something is. Its label is also a style class of {@code report.html}. */
public enum Tone {
  ERROR,
  WARNING,
  GOOD,
  NOTE,
  UNCHECKED
}
