package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads a tab and runs our scripts in it. Every call has a deadline. */
public final class TabProbe {
  /** The name of the isolated world that every captured document has. */
  public static final String WORLD = "gasoline";

  private static final Duration DEADLINE = Duration.ofSeconds(10);

  private final DevTools devTools;
  private final Tab tab;
  private final EventEmitter outbox;
  private final Supplier<List<Target>> targets;

  TabProbe(DevTools devTools, Tab tab, EventEmitter outbox, Supplier<List<Target>> targets) {
    this.devTools = devTools;
    this.tab = tab;
    this.outbox = outbox;
    this.targets = targets;
  }

  /** The tab that this reads. */
  public Tab tab() {
    return tab;
  }

  /** Sends a DevTools command to the tab and waits for the reply. */
  public JsonNode send(String method, JsonNode params, Duration deadline) {
    return DevTools.await(devTools.send(tab.session, method, params, deadline));
  }

  /**
   * Evaluates an expression in our isolated world, where {@code gasolineElements} holds what
   * elements.js returns, and waits for a promise.
   */
  public JsonNode evaluate(String expression, Duration deadline) {
    return evaluate(
        Json.object().put("expression", expression).put("uniqueContextId", tab.world), deadline);
  }

  /** Evaluates an expression in the page's own world, with the console's helpers in scope. */
  public JsonNode inspect(String expression, Duration deadline) {
    return evaluate(
        Json.object().put("expression", expression).put("includeCommandLineAPI", true), deadline);
  }

  private JsonNode evaluate(ObjectNode params, Duration deadline) {
    return valueOf(
        send(
            "Runtime.evaluate",
            params.put("returnByValue", true).put("awaitPromise", true).put("silent", true),
            deadline));
  }

  /** The value in a reply to {@code Runtime.evaluate}. */
  static JsonNode valueOf(JsonNode reply) {
    if (reply.has("exceptionDetails")) {
      throw new BrowserException(
          "A script of Gasoline's failed in the page: "
              + Text.firstLine(reply.at("/exceptionDetails/exception/description").asText()));
    }
    return reply.at("/result/value");
  }

  /** Records an event that happens now in this tab. */
  public void record(Function<Stamp, Event> event) {
    outbox.record(
        event.apply(outbox.stamp(tab, tab.navigation, tab.url, System.currentTimeMillis())));
  }

  /** The viewport as a Base64 JPEG, in which all that the tab's recorder would mask is covered. */
  public String screenshot() {
    return ScreenshotMasks.screenshot(
        new TabDocuments(devTools, tab, targets), outbox.recorder.redactor());
  }

  /** Stops a script that does not end, and says whether the page answers again. */
  public boolean unfreeze() {
    try {
      send("Runtime.terminateExecution", Json.object(), DEADLINE);
      return true;
    } catch (BrowserException stillFrozen) {
      return false;
    }
  }
}
