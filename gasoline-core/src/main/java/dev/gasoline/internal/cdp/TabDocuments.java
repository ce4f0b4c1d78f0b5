package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The documents of a captured tab, for one screenshot of its viewport. */
final class TabDocuments implements ScreenshotMasks.Subject {
  private static final Duration DEADLINE = Duration.ofSeconds(10);
  private static final Duration FRAME_DEADLINE = Duration.ofSeconds(3);
  private static final int JPEG_QUALITY = 60;

  /** Our isolated world in one document. Its id is empty if the document has none. */
  private record World(String session, String id) {}

  private final DevTools devTools;
  private final Tab tab;
  private final Supplier<List<Target>> targets;
  private final Set<World> used = new HashSet<>();
  private boolean coversFramesWhole;

  TabDocuments(DevTools devTools, Tab tab, Supplier<List<Target>> targets) {
    this.devTools = devTools;
    this.tab = tab;
    this.targets = targets;
  }

  @Override
  public void inEachDocument(Consumer<ScreenshotMasks.Document> work) {
    World top = new World(tab.session, tab.world);
    work.accept(order -> call(top, "cover(" + order + ")", DEADLINE));
    for (World frame : devTools.ask(this::frames)) {
      coversFramesWhole = coversFramesWhole || !succeeds(work, frame);
    }
    if (coversFramesWhole) {
      call(top, "coverFrames()", DEADLINE);
    }
  }

  private boolean succeeds(Consumer<ScreenshotMasks.Document> work, World frame) {
    if (frame.id().isEmpty()) {
      return false;
    }
    try {
      work.accept(order -> call(frame, "cover(" + order + ")", FRAME_DEADLINE));
      return true;
    } catch (BrowserException frozenOrGone) {
      return false;
    }
  }

  private List<World> frames() {
    List<World> frames = new ArrayList<>();
    for (Target target : targets.get()) {
      if (tab.equals(target.tab) && target.hasDocument()) {
        Set<String> ids = new HashSet<>(target.worldOfFrame.keySet());
        // A frame that has loaded nothing has no world, and shows nothing.
        target.frameUrls.entrySet().stream()
            .filter(frame -> frame.getValue().matches("(?s)(https?|data|blob):.*"))
            .forEach(frame -> ids.add(frame.getKey()));
        ids.remove(tab.targetId);
        ids.forEach(
            id -> frames.add(new World(target.session, target.worldOfFrame.getOrDefault(id, ""))));
      }
    }
    return frames;
  }

  private JsonNode call(World world, String call, Duration deadline) {
    String install =
        used.add(world)
            ? "globalThis.gasolineCovers = " + ScreenshotMasks.script() + "(gasolineElements);"
            : "";
    return TabProbe.valueOf(
        DevTools.await(
            devTools.send(
                world.session(),
                "Runtime.evaluate",
                evaluation(world, install + "gasolineCovers." + call),
                deadline)));
  }

  private static ObjectNode evaluation(World world, String expression) {
    return Json.object()
        .put("expression", expression)
        .put("uniqueContextId", world.id())
        .put("returnByValue", true)
        .put("silent", true);
  }

  @Override
  public String capture() {
    ObjectNode params = Json.object().put("format", "jpeg").put("quality", JPEG_QUALITY);
    return DevTools.await(devTools.send(tab.session, "Page.captureScreenshot", params, DEADLINE))
        .path("data")
        .asText();
  }

  @Override
  public void uncover() {
    for (World world : used) {
      devTools.tell(
          world.session(), "Runtime.evaluate", evaluation(world, "gasolineCovers.uncover()"));
    }
  }
}
