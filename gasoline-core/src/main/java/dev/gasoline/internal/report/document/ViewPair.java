package dev.gasoline.internal.report.document;

import dev.gasoline.browser.Box;
import dev.gasoline.browser.Viewport;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the two sides looked and what they loaded at one moment. */
public record ViewPair(@Nullable View baseline, @Nullable View preview) {
  /** One side, with its picture as a JPEG in Base64 and the regions to mark on it. */
  public record View(
      @Nullable String screenshot, List<Request> requests, Viewport viewport, List<Box> regions) {}

  /** One bar of a waterfall. Its status is 0 if there was no answer. */
  public record Request(
      String method,
      String url,
      int status,
      boolean failed,
      long startMs,
      long durationMs,
      long bytes) {}

  /** The sides that have a view. */
  public List<View> present() {
    return Stream.concat(Stream.ofNullable(baseline), Stream.ofNullable(preview)).toList();
  }
}
