package dev.gasoline.internal.browser;

import java.util.List;

/**
 * Which elements to read, and how much of each.
 *
 * @param limit how many of the matches are described
 * @param best whether only the match that an action would use counts
 * @param styles the CSS properties to compute
 */
public record ElementQuery(
    String selector, int limit, boolean best, Texts texts, List<String> styles) {
  /** The most characters of a text, value or attribute that is read whole. */
  public static final int MAX_WHOLE = 100_000;

  /** How much of an element's text, value and attributes is read. */
  public enum Texts {
    /** The start of each. */
    BRIEF,
    /** All of each, with what a secret field holds masked. */
    WHOLE,
    /** All of each, and what a secret field holds. */
    UNMASKED
  }

  /** The first matches of a selector. */
  public static ElementQuery first(int limit, String selector) {
    return new ElementQuery(selector, limit, false, Texts.BRIEF, List.of());
  }
}
