package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.cdp.TabProbe;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.redact.Redactor;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the scripts that read a page. Each file holds one function, which is called here. */
final class PageReader {
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  private final String listeners = function("listeners") + "(getEventListeners)";

  /** One text for every call, so that the browser compiles it once. */
  private final String install =
      """
      globalThis.gasolineRead = (listeners, withContent) => {
        const elements = gasolineElements, visibility = %s(elements);
        const controls = %s(elements, visibility, %s(elements, visibility, listeners));
        if (!withContent) return { controls };
        const found = [elements, visibility, %s(elements, visibility)];
        globalThis.gasolineSources = found[2].sources;
        return {
          url: location.href,
          is_page: location.protocol.startsWith('http') && document.contentType.includes('html'),
          controls,
          content: { ...found[2].content, lists: %s(...found), layout: %s(...found), blocks: %s(...found) },
          limits: [...visibility.limits],
        };
      }; 0
      """
          .formatted(
              Stream.of(
                      "visibility", "describe", "controls", "content", "lists", "layout", "blocks")
                  .map(PageReader::function)
                  .toArray());

  private final Sites sites;
  private final Redactor redactor;

  PageReader(Sites sites, Redactor redactor) {
    this.sites = sites;
    this.redactor = redactor;
  }

  PageReading read(TabProbe probe) {
    ObjectNode page = run(probe, true);
    for (JsonNode item : page.at("/content/items")) {
      // Only here is it known that a text is the value of a field with that label.
      if (item instanceof ObjectNode field && item.path("kind").asText().equals("FIELD")) {
        String label = item.path("name").asText();
        String value = item.path("text").asText();
        String masked = redactor.field(label, label, value);
        field.put("text", masked);
        if (masked.equals(Text.MASK) && !value.equals(masked) && !FormValues.isMadeUp(value)) {
          // It may be sent under a name that says nothing.
          redactor.learn(value);
        }
      }
    }
    page.withObject("content").putArray("steady_items");
    page.put("name", sites.page(page.path("url").asText()))
        .put("document", probe.tab().navigation());
    return bind(page, PageReading.class);
  }

  /** The controls alone, which is quicker, for finding a field while a form is filled in. */
  List<PageControl> controls(TabProbe probe) {
    return List.of(bind(run(probe, false).path("controls"), PageControl[].class));
  }

  /** Scrolls to these items of the last reading, and tells where they are in the window. */
  List<Box> regions(TabProbe probe, List<Span> spans) {
    String call =
        function("regions") + "(globalThis.gasolineSources ?? [], " + Json.tree(spans) + ")";
    return List.of(bind(probe.evaluate(call, DEADLINE), Box[].class));
  }

  private ObjectNode run(TabProbe probe, boolean withContent) {
    String call = "globalThis.gasolineRead?.(" + listenersIn(probe) + ", " + withContent + ")";
    JsonNode result = probe.evaluate(call, DEADLINE);
    if (!result.isObject()) {
      probe.evaluate(install, DEADLINE);
      result = probe.evaluate(call, DEADLINE);
    }
    if (!(result instanceof ObjectNode page)) {
      throw new BrowserException("The page changed while it was being read.");
    }
    for (JsonNode found : page.path("controls")) {
      String url = found.path("url").asText();
      found.withObject("control").put("href", url.isEmpty() ? "" : sites.page(url));
    }
    return page;
  }

  /** This runs among the page's own scripts, which may have broken what it needs. */
  private JsonNode listenersIn(TabProbe probe) {
    try {
      JsonNode found = probe.inspect(listeners, DEADLINE);
      return found.isArray() ? found : Json.object();
    } catch (BrowserException e) {
      return Json.object();
    }
  }

  /** What locate.js has found. */
  static Optional<Selectors> selectorsIn(JsonNode found) {
    return Optional.of(found).filter(JsonNode::isObject).map(tree -> bind(tree, Selectors.class));
  }

  private static <T> T bind(JsonNode tree, Class<T> type) {
    try {
      return Json.bind(tree, type);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(
          "The scripts that read a page disagree with their records", e);
    }
  }

  static String function(String name) {
    return Resources.function(PageReader.class, name + ".js");
  }
}
