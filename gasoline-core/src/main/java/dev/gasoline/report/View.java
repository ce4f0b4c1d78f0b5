package dev.gasoline.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one side looked and what it loaded at one moment.
 *
 * @param screenshot a JPEG in Base64; only the HTML report holds it
 * @param requests the requests that led up to it, in the order they began
 * @param viewport the size of the window
 * @param regions where to look, in CSS pixels of the picture; they may lie partly outside it
 */
public record View(
    @JsonIgnore @Nullable String screenshot,
    List<Request> requests,
    Viewport viewport,
    List<Box> regions) {

  /** Copies the lists. */
  public View {
    requests = List.copyOf(requests);
    regions = List.copyOf(regions);
  }

  /** A view in a desktop window, with nothing marked. */
  public View(@Nullable String screenshot, List<Request> requests) {
    this(screenshot, requests, Viewport.DESKTOP, List.of());
  }

  /**
   * One bar of a waterfall.
   *
   * @param method the HTTP method
   * @param url a path on the side's own origin, or a whole URL
   * @param status the HTTP status, or 0 without an answer
   * @param failed whether it counts as failed
   * @param startMs when it began, counted from the first request
   * @param durationMs how long it took
   * @param bytes the size on the wire
   */
  public record Request(
      String method,
      String url,
      int status,
      boolean failed,
      long startMs,
      long durationMs,
      long bytes) {}
}
