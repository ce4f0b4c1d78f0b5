package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.sourcemap.Stacks;
import java.util.ArrayList;
import java.util.List;

/**
 * A JavaScript value as text.
 *
 * @param text how the console would show it
 * @param errors for an Error, itself and then its causes; otherwise empty
 */
record RemoteValue(String text, List<Thrown> errors) {

  static RemoteValue of(String text) {
    return new RemoteValue(text, List.of());
  }

  /** Reads what describe.js returned. */
  static RemoteValue described(JsonNode description) {
    List<Thrown> errors = new ArrayList<>();
    for (JsonNode error : description.path("errors")) {
      errors.add(
          new Thrown(
              error.path("type").asText(),
              error.path("message").asText(),
              frames(error.path("stack").asText())));
    }
    return new RemoteValue(description.path("text").asText(), errors);
  }

  static List<Frame> frames(String stack) {
    return Stacks.parse(stack).stream()
        .map(call -> Frame.raw(call.function(), call.url(), call.line(), call.column()))
        .toList();
  }
}
