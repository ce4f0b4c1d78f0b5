package dev.gasoline.internal.drive.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Box;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.ScreenshotMasks;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.PageFrame;
import dev.gasoline.internal.drive.page.World;
import dev.gasoline.internal.redact.Redactor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a picture of a tab, with the secrets in all of its frames covered. */
final class ScreenshotTaker implements ScreenshotMasks.Subject {
  private static final int JPEG_QUALITY = 70;

  /** In CSS pixels. A larger page is cut off. */
  private static final int MAX_SIDE = 8000;

  private final PageFrame top;
  private final Redactor redactor;
  private final ObjectNode params =
      Json.object().put("format", "jpeg").put("quality", JPEG_QUALITY);
  private final Map<World, PageFrame> covered = new HashMap<>();
  private final Set<ElementHandle> coveredWhole = new HashSet<>();

  /** A camera for one picture. */
  ScreenshotTaker(PageFrame top, Redactor redactor) {
    this.top = top;
    this.redactor = redactor;
  }

  /**
   * A Base64 JPEG.
   *
   * @param part relative to the viewport; null for all of the viewport or page
   */
  String take(@Nullable Box part, boolean fullPage) {
    clip(part, fullPage);
    // Two pictures at once would take each other's covers away.
    synchronized (top.world()) {
      return ScreenshotMasks.screenshot(this, redactor);
    }
  }

  /** A pixel of the picture is a CSS pixel, whatever the screen, so that it can be clicked at. */
  private void clip(@Nullable Box part, boolean fullPage) {
    JsonNode layout = top.send("Page.getLayoutMetrics", Json.object());
    JsonNode view = layout.path("cssLayoutViewport");
    JsonNode shown = layout.path("cssVisualViewport");
    JsonNode content = layout.path("cssContentSize");
    double pixelRatio = top.call("pixelRatio").asDouble();
    if (part == null && !fullPage && pixelRatio == 1 && shown.path("scale").asDouble() == 1) {
      return;
    }
    Box visible =
        new Box(
            shown.path("offsetX").asInt(),
            shown.path("offsetY").asInt(),
            (int) Math.round(shown.path("clientWidth").asDouble()),
            (int) Math.round(shown.path("clientHeight").asDouble()));
    int x = view.path("pageX").asInt();
    int y = view.path("pageY").asInt();
    Box whole = new Box(-x, -y, content.path("width").asInt(), content.path("height").asInt());
    Box box = part != null ? part : fullPage ? whole : visible;
    params.put(
        "captureBeyondViewport",
        box.x() < visible.x()
            || box.y() < visible.y()
            || box.x() + box.width() > visible.x() + visible.width()
            || box.y() + box.height() > visible.y() + visible.height());
    params
        .putObject("clip")
        .put("x", box.x() + x)
        .put("y", box.y() + y)
        .put("width", Math.max(1, Math.min(box.width(), MAX_SIDE)))
        .put("height", Math.max(1, Math.min(box.height(), MAX_SIDE)))
        .put("scale", 1 / pixelRatio);
  }

  @Override
  public void inEachDocument(Consumer<ScreenshotMasks.Document> work) {
    inDocument(top, work);
  }

  private boolean inDocument(PageFrame frame, Consumer<ScreenshotMasks.Document> work) {
    covered.put(frame.world(), frame);
    for (ElementHandle element : frame.frameElements()) {
      if (!coveredWhole.contains(element) && !succeedsIn(element, work)) {
        coveredWhole.add(element);
        try {
          element.call("coverFrames");
        } catch (Failures.Gone removed) {
          // A frame that has left the page is not in the picture.
        }
      }
    }
    work.accept(order -> frame.call("cover", order));
    return true;
  }

  private boolean succeedsIn(ElementHandle element, Consumer<ScreenshotMasks.Document> work) {
    return element.frame().inChild(element, inner -> inDocument(inner, work)).isPresent();
  }

  @Override
  public String capture() {
    return top.send("Page.captureScreenshot", params).path("data").asText();
  }

  @Override
  public void uncover() {
    covered.values().forEach(frame -> frame.tell("uncover"));
  }
}
