package dev.gasoline.drive;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.Element;
import java.util.Map;

/** Reads what an element is and shows at this moment. */
record ElementReader(Handle element, References references) {

  Element read() {
    JsonNode it = element.call("describe");
    Map<String, String> attributes = Handle.pairs(it.path("attributes"));
    Handle owner = element.frame().owner();
    return new Element(
        references.of(element),
        it.path("tag").asText(),
        it.path("role").asText(),
        it.path("name").asText(),
        it.path("text").asText(),
        it.path("value").textValue(),
        attributes,
        it.path("visible").asBoolean() && (owner == null || owner.isVisible()),
        inViewport(it.path("box")));
  }

  private Box inViewport(JsonNode box) {
    JsonNode corner = box;
    double scale = 1;
    for (Handle owner = element.frame().owner(); owner != null; owner = owner.frame().owner()) {
      corner = owner.call("outside", corner.path("x"), corner.path("y"));
      scale *= corner.path("scale").asDouble();
    }
    return new Box(
        (int) Math.round(corner.path("x").asDouble()),
        (int) Math.round(corner.path("y").asDouble()),
        (int) Math.round(box.path("width").asDouble() * scale),
        (int) Math.round(box.path("height").asDouble() * scale));
  }
}
