package dev.gasoline.browser;

import dev.gasoline.internal.Internal;

/**
 * Which elements to read.
 *
 * @param limit how many of the matches are described
 */
@Internal
public record ElementQuery(String selector, int limit) {

  /** The first matches of a selector. */
  public static ElementQuery first(int limit, String selector) {
    return new ElementQuery(selector, limit);
  }
}
