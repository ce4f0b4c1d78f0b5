package dev.gasoline.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Resources;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * What a page shows and stores. It is not redacted.
 *
 * @param text as {@link #plain} gives it
 */
record TextAndStorage(String text, Map<String, String> local, Map<String, String> session) {

  /** Empty if the page cannot be read. */
  static TextAndStorage of(BrowserVisit visit) {
    JsonNode page =
        visit.evaluate(Resources.function(TextAndStorage.class, "contents.js") + "(gasolineElements)");
    return new TextAndStorage(
        plain(page.path("text").asText()), items(page.path("local")), items(page.path("session")));
  }

  /** Text in lower case and with single spaces. */
  static String plain(String text) {
    return text.replaceAll("[\\s\\h]+", " ").strip().toLowerCase(Locale.ROOT);
  }

  boolean shows(String wanted) {
    return text.contains(plain(wanted));
  }

  private static Map<String, String> items(JsonNode storage) {
    Map<String, String> items = new HashMap<>();
    storage.forEachEntry((key, value) -> items.put(key, value.asText()));
    return items;
  }
}
