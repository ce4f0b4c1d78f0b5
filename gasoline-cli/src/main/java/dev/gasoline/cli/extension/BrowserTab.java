package dev.gasoline.cli.extension;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.cdp.DevTools;
import java.util.List;

/** A tab of an {@link ExtensionBrowser}, with a person's mouse, keyboard and console on it. */
public final class BrowserTab {
  private static final String AIM = Resources.function(BrowserTab.class, "aim.js");

  private final DevTools devTools;
  private final ObjectNode target;
  private final String session;

  private BrowserTab(DevTools devTools, ObjectNode target, String session) {
    this.devTools = devTools;
    this.target = target;
    this.session = session;
  }

  static BrowserTab open(DevTools devTools, boolean behind) {
    ObjectNode blank = Json.object().put("url", "about:blank").put("background", behind);
    ObjectNode target = (ObjectNode) toBrowser(devTools, "Target.createTarget", blank);
    JsonNode attached =
        toBrowser(devTools, "Target.attachToTarget", target.deepCopy().put("flatten", true));
    BrowserTab tab = new BrowserTab(devTools, target, attached.path("sessionId").asText());
    // A tab behind another would take no input.
    tab.send("Emulation.setFocusEmulationEnabled", Json.object().put("enabled", true));
    return tab;
  }

  /** Goes to a URL, and waits until the page has loaded. */
  public void visit(String url) {
    String error = send("Page.navigate", Json.object().put("url", url)).path("errorText").asText();
    if (!error.isEmpty()) {
      throw new BrowserException("Could not load " + url + ": " + error + ".");
    }
    await("document.readyState === 'complete'");
  }

  /** Makes it the tab in front, which the popup acts on. */
  public void bringToFront() {
    toBrowser(devTools, "Target.activateTarget", target);
  }

  /** Clicks the middle of the first element that a CSS selector finds. */
  public void click(String selector) {
    JsonNode point = evaluate(AIM + "(" + Json.tree(selector) + ")");
    for (String type : List.of("mousePressed", "mouseReleased")) {
      ObjectNode event = Json.object().put("type", type).put("button", "left").put("clickCount", 1);
      send("Input.dispatchMouseEvent", event.setAll((ObjectNode) point));
    }
  }

  /** Clicks into a field, and types over what it holds. */
  public void type(String selector, String text) {
    click(selector);
    evaluate("document.activeElement.select()");
    send("Input.insertText", Json.object().put("text", text));
  }

  /** The value of an expression, as from the console. A promise is awaited. */
  public JsonNode evaluate(String expression) {
    JsonNode reply =
        send(
            "Runtime.evaluate",
            Json.object()
                .put("expression", expression)
                .put("awaitPromise", true)
                .put("returnByValue", true));
    if (reply.has("exceptionDetails")) {
      throw new BrowserException(
          "A script failed in the tab: "
              + Text.firstLine(reply.at("/exceptionDetails/exception/description").asText()));
    }
    return reply.at("/result/value");
  }

  /** Waits until an expression is true. */
  public void await(String condition) {
    Await.until(
        () -> evaluate("Boolean(" + condition + ")").asBoolean(),
        () -> "This did not come true in the tab: " + condition);
  }

  /** Sends any DevTools command to the tab. */
  public JsonNode send(String method, JsonNode params) {
    return DevTools.await(devTools.send(session, method, params, Await.LIMIT));
  }

  /** Closes the tab. */
  public void close() {
    toBrowser(devTools, "Target.closeTarget", target);
  }

  private static JsonNode toBrowser(DevTools devTools, String method, JsonNode params) {
    return DevTools.await(devTools.send(DevTools.BROWSER, method, params, Await.LIMIT));
  }
}
