package dev.gasoline.internal.report.html;

import dev.gasoline.browser.Box;
import dev.gasoline.browser.Viewport;
import dev.gasoline.internal.report.document.ViewPair.View;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Draws one screenshot with its regions. The report's policy allows no inline style, so the marks
 * are SVG, and a close-up is chosen by classes.
 */
final class Picture {
  static final int MAX_REGIONS = 20;

  /** Between a region and its mark, so that the line covers none of it. */
  private static final int PADDING = 6;

  private static final int MAX_NARROW_WIDTH = 600;

  /** The classes {@code x0} to {@code x4} move a close-up from the left edge to the right one. */
  private static final int LAST_POSITION = 4;

  private Picture() {}

  /** Whether it is from a window like a phone's. */
  static boolean isNarrow(View view) {
    return view.viewport().width() <= MAX_NARROW_WIDTH;
  }

  /** Nothing, if {@code jpeg} is empty. It must have been checked to be Base64. */
  static Html figure(String side, View view, String jpeg, String moment) {
    if (jpeg.isEmpty()) {
      return Html.NONE;
    }
    Viewport size = view.viewport();
    return Html.of(
        """
        <figure class="{}"><figcaption>{}{}</figcaption><div class="frame"><div>\
        <img alt="{} {}" width="{}" height="{}" src="data:image/jpeg;base64,{}">{}</div></div></figure>""",
        side.toLowerCase(Locale.ROOT),
        side,
        size.equals(Viewport.DESKTOP)
            ? Html.NONE
            : Html.of(" <span class=\"muted\">{}</span>", size),
        side,
        moment,
        size.width(),
        size.height(),
        new Html(jpeg),
        marks(view));
  }

  /**
   * The classes that show half the width and half the height of these pictures, around their marks.
   * Empty if the marks do not fit into that, or if the pictures are small as they are.
   */
  static String closeUp(List<View> views) {
    List<Box> marks = views.stream().flatMap(Picture::visible).toList();
    if (marks.isEmpty()
        || views.stream().anyMatch(Picture::isNarrow)
        || views.stream().map(View::viewport).distinct().count() > 1) {
      return "";
    }
    Viewport size = views.get(0).viewport();
    Optional<Integer> x = position(marks, Box::x, Box::width, size.width());
    Optional<Integer> y = position(marks, Box::y, Box::height, size.height());
    return x.isPresent() && y.isPresent() ? "close x" + x.get() + " y" + y.get() : "";
  }

  /** Along one axis, the position whose half is centered best on the marks, if it holds them. */
  private static Optional<Integer> position(
      List<Box> marks, ToIntFunction<Box> start, ToIntFunction<Box> length, int whole) {
    int from = marks.stream().mapToInt(start).min().orElseThrow();
    int to =
        marks.stream()
            .mapToInt(mark -> start.applyAsInt(mark) + length.applyAsInt(mark))
            .max()
            .orElseThrow();
    double half = whole / 2.0;
    double step = half / LAST_POSITION;
    int best =
        (int) Math.max(0, Math.min(LAST_POSITION, Math.round((from + to - half) / 2 / step)));
    return Optional.of(best).filter(at -> at * step <= from && to <= at * step + half);
  }

  private static Html marks(View view) {
    List<Box> marks = visible(view).toList();
    if (marks.isEmpty()) {
      return Html.NONE;
    }
    return Html.of(
        "<svg class=\"marks\" viewBox=\"0 0 {} {}\" role=\"img\" aria-label=\"Where to look\">{}</svg>",
        view.viewport().width(),
        view.viewport().height(),
        Html.each(
            marks,
            mark ->
                Html.of(
                    "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"6\"/>",
                    mark.x(),
                    mark.y(),
                    mark.width(),
                    mark.height())));
  }

  /** The padded regions, as far as they lie inside the picture. */
  private static Stream<Box> visible(View view) {
    return view.regions().stream()
        .map(region -> inside(region, view.viewport()))
        .filter(mark -> mark.width() > 0 && mark.height() > 0)
        .limit(MAX_REGIONS);
  }

  private static Box inside(Box region, Viewport size) {
    int left = clamp((long) region.x() - PADDING, size.width());
    int top = clamp((long) region.y() - PADDING, size.height());
    int right = clamp((long) region.x() + region.width() + PADDING, size.width());
    int bottom = clamp((long) region.y() + region.height() + PADDING, size.height());
    return new Box(left, top, right - left, bottom - top);
  }

  private static int clamp(long value, int most) {
    return (int) Math.max(0, Math.min(most, value));
  }
}
