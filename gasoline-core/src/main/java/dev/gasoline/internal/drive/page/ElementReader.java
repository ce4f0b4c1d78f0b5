package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Box;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Element;
import dev.gasoline.browser.Overflow;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.ElementQuery.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what an element is and shows at this moment. */
public record ElementReader(ElementHandle element, References references) {

  /** What an action's reply needs: no styles, and no overflow. */
  Element read() {
    return bind(element.call("describe"));
  }

  /** All that a query asks for. */
  public Element read(ElementQuery query) {
    int whole = query.texts() == Texts.BRIEF ? 0 : ElementQuery.MAX_WHOLE;
    JsonNode it = element.call("inspect", query.styles(), whole);
    if (it.has("unknownStyle")) {
      throw new IllegalArgumentException(
          "\"%s\" is not a CSS property. Write it as in a style sheet, such as min-width."
              .formatted(Text.clip(it.get("unknownStyle").asText(), 100)));
    }
    if (query.texts() == Texts.UNMASKED && it.path("secret").asBoolean()) {
      unmask((ObjectNode) it);
    }
    return bind(it);
  }

  private void unmask(ObjectNode it) {
    try {
      it.setAll((ObjectNode) element.call("secrets", ElementQuery.MAX_WHOLE));
    } catch (Failures.Gone | Failures.Silent e) {
      throw e;
    } catch (BrowserException refused) {
      // The extension keeps a secret field masked while its pilot is off.
    }
  }

  private Element bind(JsonNode it) {
    ElementHandle owner = element.frame().owner();
    return new Element(
        references.of(element),
        it.path("tag").asText(),
        it.path("role").asText(),
        it.path("name").asText(),
        it.path("text").asText(),
        it.path("value").textValue(),
        it.has("selected") ? texts(it.get("selected")) : null,
        texts(it.path("states")),
        ElementHandle.pairs(it.path("attributes")),
        it.path("visible").asBoolean() && (owner == null || owner.isVisible()),
        inViewport(it.path("box")),
        it.has("overflow") ? overflow(it.get("overflow")) : null,
        ElementHandle.pairs(it.path("styles")));
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }

  private Overflow overflow(JsonNode by) {
    return new Overflow(
        by.path("left").asInt(),
        by.path("right").asInt(),
        named(by.path("clipper")),
        by.path("wider").asInt(),
        by.path("taller").asInt(),
        named(by.path("widest")));
  }

  private @Nullable String named(JsonNode other) {
    return other.isObject()
        ? "%s [ref=%s]"
            .formatted(
                other.path("sketch").asText(),
                references.of(element.frame().element(other.path("id"))))
        : null;
  }

  private Box inViewport(JsonNode box) {
    JsonNode corner = box;
    double scale = 1;
    for (ElementHandle owner = element.frame().owner();
        owner != null;
        owner = owner.frame().owner()) {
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
