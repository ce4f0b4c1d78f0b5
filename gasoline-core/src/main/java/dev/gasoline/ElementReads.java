package dev.gasoline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.Element;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.List;

/** A client's reads of elements. None gives an answer where the page could not be read. */
record ElementReads(ToolCalls calls) {
  private static final int MAX_ELEMENTS = 1000;

  /** The match that an action would use. */
  Element best(String selector, List<String> styles) {
    JsonNode reply = readBest(selector, styles);
    if (reply.path("elements").isEmpty()) {
      String advice = reply.path("note").asText().replaceFirst("(?s)^.*?Nothing matches\\. ", "");
      throw failure("element_not_found", "Nothing matched " + quoted(selector) + ".", advice);
    }
    return bind(reply.at("/elements/0"));
  }

  List<Element> all(String selector, List<String> styles) {
    ObjectNode query = whole(selector, styles).put("limit", MAX_ELEMENTS);
    return calls.pages("analyze", query).stream()
        .flatMap(page -> searched(page, selector).path("elements").valueStream())
        .map(ElementReads::bind)
        .toList();
  }

  int count(String selector) {
    ObjectNode query = ToolCalls.arguments("what", "dom", "selector", selector, "limit", 1);
    return searched(calls.read("analyze", query).json(), selector).path("total").asInt();
  }

  /** A visible match is always the best one, so the best one answers for all. */
  boolean isVisible(String selector) {
    return searched(readBest(selector, List.of()), selector).at("/elements/0/visible").asBoolean();
  }

  String value(String selector) {
    Element field = best(selector, List.of());
    if (field.selected() != null) {
      return String.join(", ", field.selected());
    } else if (field.value() == null) {
      throw unfit(selector, field, "has no value", "Read its text, or whether it is checked.");
    }
    return field.value();
  }

  boolean isChecked(String selector) {
    Element box = best(selector, List.of());
    if (!box.is(Element.State.CHECKED)
        && !box.is(Element.State.UNCHECKED)
        && !box.is(Element.State.MIXED)) {
      throw unfit(
          selector,
          box,
          "is no checkbox, radio button or switch",
          "To find one by its label, write label=Remember me.");
    }
    return box.is(Element.State.CHECKED);
  }

  private JsonNode readBest(String selector, List<String> styles) {
    return calls.read("analyze", whole(selector, styles).put("best", true)).json();
  }

  private static ObjectNode whole(String selector, List<String> styles) {
    return ToolCalls.arguments(
        "what", "dom", "selector", selector, "styles", styles, "detail", "full");
  }

  private static Element bind(JsonNode element) {
    if (element.has("cut_to_fit")) {
      throw failure(
          "too_large",
          "An element's text, value and attributes are too large for one reply.",
          "Give a selector for a smaller part of the page.");
    }
    return ToolCalls.bind(element, Element.class);
  }

  private JsonNode searched(JsonNode reply, String selector) {
    if (reply.has("silent_frames")) {
      throw failure(
          "timeout",
          "%s of the page did not answer, so the search for %s is not complete."
              .formatted(Text.count(reply.get("silent_frames").asInt(), "frame"), quoted(selector)),
          "");
    }
    return reply;
  }

  private GasolineException unfit(String selector, Element found, String fault, String hint) {
    return failure(
        "element_not_usable",
        "The element %s is a <%s>, which %s.".formatted(quoted(selector), found.tag(), fault),
        hint);
  }

  private String quoted(String selector) {
    return "\"" + Text.clip(calls.channel().masked(selector), 200) + "\"";
  }

  private static GasolineException failure(String code, String message, String hint) {
    return GasolineException.of(
        Json.object().put("error", code).put("message", message).put("hint", hint));
  }
}
