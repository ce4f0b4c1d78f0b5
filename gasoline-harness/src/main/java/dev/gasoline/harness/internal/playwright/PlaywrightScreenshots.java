package dev.gasoline.harness.internal.playwright;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.options.ScreenshotCaret;
import com.microsoft.playwright.options.ScreenshotType;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.ScreenshotMasks;
import dev.gasoline.internal.redact.Redactor;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Takes a picture of a page that has no DevTools. On Playwright's own thread only. */
public final class PlaywrightScreenshots implements ScreenshotMasks.Subject {
  private static final double PATIENCE_MILLIS = 5000;
  private static final int JPEG_QUALITY = 60;

  private final Page page;
  private final String install = "() => " + ScreenshotMasks.standaloneScript();
  private final Map<Frame, JSHandle> scripts = new LinkedHashMap<>();
  private boolean coversFramesWhole;

  private PlaywrightScreenshots(Page page) {
    this.page = page;
  }

  /** The viewport as a Base64 JPEG, in which all that the redactor would mask is covered. */
  public static String take(Page page, Redactor redactor) {
    return ScreenshotMasks.screenshot(new PlaywrightScreenshots(page), redactor);
  }

  @Override
  public void inEachDocument(Consumer<ScreenshotMasks.Document> work) {
    Frame top = page.mainFrame();
    work.accept(order -> call(top, "cover", order.toString()));
    for (Frame frame : page.frames()) {
      // A frame that has loaded nothing has no address, and shows nothing.
      if (!frame.equals(top) && !frame.url().isEmpty()) {
        coversFramesWhole = coversFramesWhole || !succeeds(work, frame);
      }
    }
    if (coversFramesWhole) {
      call(top, "coverFrames", "null");
    }
  }

  private boolean succeeds(Consumer<ScreenshotMasks.Document> work, Frame frame) {
    try {
      work.accept(order -> call(frame, "cover", order.toString()));
      return true;
    } catch (PlaywrightException | BrowserException frozenOrGone) {
      return false;
    }
  }

  private JsonNode call(Frame frame, String function, String json) {
    JSHandle script = scripts.computeIfAbsent(frame, first -> run(first, install, ""));
    JSHandle reply =
        run(
            frame,
            "([script, name, json]) => JSON.stringify(script[name](JSON.parse(json)) ?? {})",
            List.of(script, function, json));
    return Json.parseOrMissing(String.valueOf(reply.jsonValue()));
  }

  /** Unlike evaluate, this gives up on a frozen page. */
  private static JSHandle run(Frame frame, String function, Object argument) {
    return frame.waitForFunction(
        function, argument, new Frame.WaitForFunctionOptions().setTimeout(PATIENCE_MILLIS));
  }

  @Override
  public String capture() {
    return Base64.getEncoder()
        .encodeToString(
            page.screenshot(
                new Page.ScreenshotOptions()
                    .setType(ScreenshotType.JPEG)
                    .setCaret(ScreenshotCaret.INITIAL)
                    .setQuality(JPEG_QUALITY)
                    .setTimeout(PATIENCE_MILLIS)));
  }

  @Override
  public void uncover() {
    for (Frame frame : List.copyOf(scripts.keySet())) {
      try {
        call(frame, "uncover", "null");
      } catch (PlaywrightException frozenOrGone) {
        // The other documents are still to be uncovered.
      }
    }
  }
}
