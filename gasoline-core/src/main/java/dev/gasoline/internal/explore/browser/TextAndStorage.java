package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.explore.page.ControlNames;
import java.util.HashMap;
import java.util.Map;

/**
 * What a page shows and stores. It is not redacted.
 *
 * @param text in lower case and with single spaces
 */
record TextAndStorage(String text, Map<String, String> local, Map<String, String> session) {

  /** Empty if the page cannot be read. */
  static TextAndStorage of(BrowserVisit visit) {
    JsonNode page = visit.run("text-and-storage", "gasolineElements");
    return new TextAndStorage(
        ControlNames.plain(page.path("text").asText()),
        items(page.path("local")),
        items(page.path("session")));
  }

  private static Map<String, String> items(JsonNode storage) {
    Map<String, String> items = new HashMap<>();
    storage.forEachEntry((key, value) -> items.put(key, value.asText()));
    return items;
  }
}
