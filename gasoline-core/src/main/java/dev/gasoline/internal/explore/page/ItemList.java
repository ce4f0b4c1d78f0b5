package dev.gasoline.internal.explore.page;

import java.util.List;

/**
 * Siblings on a page that are built alike.
 *
 * @param place where its rows are, as for an item
 * @param fit if it scrolls, the sizes that decide how many rows are drawn; otherwise empty
 */
public record ItemList(Kind kind, String place, List<Span> rows, String fit) {
  /** What the page's markup calls it. */
  public enum Kind {
    TABLE,
    LIST,
    /** Its rows have ids of records, or can be dragged. */
    KEYED,
    /** Nothing: its rows only look alike. */
    REPEATED
  }

  public Span span() {
    return new Span(rows.get(0).from(), rows.get(rows.size() - 1).to());
  }
}
