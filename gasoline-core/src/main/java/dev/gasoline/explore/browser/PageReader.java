package dev.gasoline.preview;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cdp.TabProbe;
import dev.gasoline.diff.Sites;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import java.time.Duration;
import java.util.stream.Stream;

/** Runs the scripts that read a page. Each file holds one function, which is called here. */
final class PageReader {
  private static final Duration DEADLINE = Duration.ofSeconds(10);

  private final String listeners = function("listeners") + "(getEventListeners)";

  /** One text for every call, so that the browser compiles it once. */
  private final String install =
      """
      globalThis.gasolineSurvey = (listeners) => {
        const elements = gasolineElements, sight = %s(elements);
        return {
          url: location.href,
          is_page: location.protocol.startsWith('http') && document.contentType.includes('html'),
          controls: %s(elements, sight, %s(elements, sight, listeners)),
          look: %s(elements, sight),
          limits: [...sight.limits],
        };
      }; 0
      """
          .formatted(
              Stream.of("sight", "describe", "controls", "look").map(PageReader::function).toArray());

  PageReading page(TabProbe probe, Sites sites) {
    String call = "globalThis.gasolineSurvey?.(" + listenersIn(probe) + ")";
    JsonNode page = probe.evaluate(call, DEADLINE);
    if (!page.isObject()) {
      probe.evaluate(install, DEADLINE);
      page = probe.evaluate(call, DEADLINE);
    }
    if (!(page instanceof ObjectNode page)) {
      throw new BrowserException("The page changed while it was being read.");
    }
    for (JsonNode found : page.path("controls")) {
      String url = found.path("url").asText();
      found.withObject("control").put("href", url.isEmpty() ? "" : sites.page(url));
    }
    try {
      return Json.bind(page.put("document", probe.tab().navigation()), PageReading.class);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("The page's scripts and its records disagree", e);
    }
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

  private static String function(String name) {
    return Resources.function(PageReader.class, name + ".js");
  }
}
