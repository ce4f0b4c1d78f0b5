package dev.gasoline.internal.explore.page;

import dev.gasoline.browser.Viewport;
import java.util.List;

/**
 * How a page's items lie in the window.
 *
 * @param overflow how many pixels the page scrolls sideways
 * @param panels the parts that scroll sideways by themselves
 * @param beyond what sticks out at its right edge
 */
public record Layout(
    Viewport viewport,
    int scrollY,
    List<Cut> cuts,
    List<Overlap> overlaps,
    int overflow,
    List<Panel> panels,
    List<Span> beyond) {
  public static final Layout NONE =
      new Layout(Viewport.DESKTOP, 0, List.of(), List.of(), 0, List.of(), List.of());

  /**
   * How far this page scrolls sideways, counting the panel that scrolls the other page. That panel
   * may be just too small to scroll this one.
   */
  public int overflowBeside(Layout other) {
    return panels.stream()
        .filter(
            panel ->
                other.panels.stream()
                    .anyMatch(its -> its.scrollsThePage && its.place.equals(panel.place)))
        .mapToInt(Panel::overflow)
        .reduce(overflow, Math::max);
  }

  /**
   * A part that scrolls sideways.
   *
   * @param scrollsThePage whether it is so large that its overflow is the page's
   */
  public record Panel(String place, int overflow, boolean scrollsThePage) {}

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
