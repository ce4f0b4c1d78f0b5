package dev.gasoline.internal.drive.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;

/** A place for input, in CSS pixels from the top left corner of what the tab shows. */
public record Point(double x, double y) {
  Point(JsonNode at) {
    this(at.path("x").asDouble(), at.path("y").asDouble());
  }

  boolean isAt(Point other) {
    return Math.abs(x - other.x) < 0.05 && Math.abs(y - other.y) < 0.05;
  }

  /** The parameters of an input event here. */
  ObjectNode event(String type) {
    return Json.object().put("type", type).put("x", x).put("y", y);
  }
}
