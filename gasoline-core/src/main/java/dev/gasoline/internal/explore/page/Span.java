package dev.gasoline.internal.explore.page;

/**
 * Some consecutive items of a page.
 *
 * @param from the index of the first
 * @param to the index after the last
 */
public record Span(int from, int to) {
  public static Span of(int item) {
    return new Span(item, item + 1);
  }

  public boolean contains(Span other) {
    return from <= other.from && other.to <= to;
  }
}
