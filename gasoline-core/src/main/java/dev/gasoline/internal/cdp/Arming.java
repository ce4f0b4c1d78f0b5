package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.util.ArrayList;
import java.util.List;

/** The commands that start capture in a target. The extension sends the same ones by itself. */
public final class Arming {
  private static final int BODY_BUFFER = 32 << 20;

  /** One DevTools command. */
  public record Step(String method, ObjectNode params) {}

  private final PageScripts scripts;

  /** Reads the scripts. */
  public Arming() {
    this(new PageScripts());
  }

  Arming(PageScripts scripts) {
    this.scripts = scripts;
  }

  /** For a page or a cross-site frame. */
  public List<Step> document() {
    return around(true, "iframe", "worker");
  }

  /** For a page whose service worker can be reached only through it. */
  public List<Step> documentWithServiceWorker() {
    return around(true, "iframe", "worker", "service_worker");
  }

  /** For a worker of any kind. */
  public List<Step> worker() {
    return around(false, "iframe", "worker");
  }

  /** For a service worker that starts again. It keeps its session, and waits as a new one does. */
  public List<Step> restartedWorker() {
    return List.of(script(scripts.main, false));
  }

  /** The scripts that capture runs later on. They only read. */
  public List<String> reads() {
    return List.of(Watch.PING, scripts.describe, Settling.TIMERS);
  }

  private List<Step> around(boolean hasDocument, String... children) {
    List<Step> steps = new ArrayList<>();
    // Durable bodies outlive a navigation. Network.configureDurableMessages gives them too, but
    // then the browser forgets what a stream sent before we asked for it.
    steps.add(
        new Step(
            "Network.enable",
            Json.object()
                .put("maxTotalBufferSize", BODY_BUFFER)
                .put("maxResourceBufferSize", BodyReader.MAX_BYTES)
                .put("maxPostDataSize", BodyReader.MAX_BYTES)
                .put("enableDurableMessages", hasDocument)));
    steps.add(new Step("Runtime.enable", Json.object()));
    steps.add(
        new Step("Runtime.setCustomObjectFormatterEnabled", Json.object().put("enabled", true)));
    steps.add(binding(PageScripts.SOCKET_BINDING));
    steps.addAll(hasDocument ? pageScripts() : restartedWorker());
    steps.add(new Step("Log.enable", Json.object()));
    steps.add(new Step("Target.setAutoAttach", autoAttach(children)));
    return steps;
  }

  private List<Step> pageScripts() {
    return List.of(
        new Step("Page.enable", Json.object()),
        new Step(
            "Runtime.addBinding",
            Json.object()
                .put("name", PageScripts.REPORT_BINDING)
                .put("executionContextName", PageScripts.WORLD)),
        script(scripts.main, true),
        new Step(
            "Page.addScriptToEvaluateOnNewDocument",
            Json.object()
                .put("source", scripts.isolated)
                .put("worldName", PageScripts.WORLD)
                .put("runImmediately", true)));
  }

  static Step binding(String name) {
    return new Step("Runtime.addBinding", Json.object().put("name", name));
  }

  /** Runs a script now, and in each later document if the target has documents. */
  static Step script(String source, boolean hasDocument) {
    return hasDocument
        ? new Step(
            "Page.addScriptToEvaluateOnNewDocument",
            Json.object().put("source", source).put("runImmediately", true))
        : new Step("Runtime.evaluate", Json.object().put("expression", source).put("silent", true));
  }

  static ObjectNode autoAttach(String... types) {
    ObjectNode params =
        Json.object()
            .put("autoAttach", true)
            .put("flatten", true)
            .put("waitForDebuggerOnStart", true);
    ArrayNode filter = params.putArray("filter");
    for (String type : types) {
      filter.addObject().put("type", type);
    }
    return params;
  }
}
