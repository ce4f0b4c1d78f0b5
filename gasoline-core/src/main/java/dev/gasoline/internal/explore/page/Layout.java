package dev.gasoline.internal.explore.page;

import dev.gasoline.browser.Viewport;
import java.util.List;

/**
 * How a page's items lie in the window.
 *
 * @param overflow how many pixels the page scrolls sideways
 * @param beyond what sticks out at its right edge
 */
public record Layout(
    Viewport viewport,
    int scrollY,
    List<Cut> cuts,
    List<Overlap> overlaps,
    int overflow,
    List<Span> beyond) {
  public static final Layout NONE =
      new Layout(Viewport.DESKTOP, 0, List.of(), List.of(), 0, List.of());

  /**
   * A text of which no scrolling shows all.
   *
   * @param share from 0 to 1: the hidden part of a line's height, or of the width of four letters
   */
  public record Cut(int item, double share) {}

  /**
   * Two texts in one spot.
   *
   * @param share the common part, as a share of a line's height
   * @param behindPanel whether one lies in a panel above the page, as a menu does
   */
  public record Overlap(int one, int other, double share, boolean behindPanel) {}
}
