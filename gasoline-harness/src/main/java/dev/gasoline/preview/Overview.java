package dev.gasoline.preview;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Resources;
import java.util.List;

/**
 * What is read once from each new screen, to say how much of the app was seen. It is not redacted.
 *
 * @param links the URLs that it links to on its own origin
 * @param canvas whether a canvas takes up much of the window
 */
record Overview(List<String> links, boolean canvas) {
  static Overview of(Visitor visitor) {
    JsonNode page =
        visitor.evaluate(Resources.function(Overview.class, "overview.js") + "(gasolineElements)");
    return new Overview(
        page.path("links").valueStream().map(JsonNode::asText).toList(),
        page.path("canvas").asBoolean());
  }
}
