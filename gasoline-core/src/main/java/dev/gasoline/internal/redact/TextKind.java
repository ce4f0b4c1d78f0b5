package dev.gasoline.internal.redact;

/** Where a text comes from, which decides whether a word in it may be an echo of a password. */
enum TextKind {
  /** What a page shows, the names of its parts, and its addresses. */
  PAGE,
  /** What a program logs, throws or sends. */
  MESSAGE
}
