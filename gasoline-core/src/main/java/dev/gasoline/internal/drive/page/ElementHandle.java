package dev.gasoline.internal.drive.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.Element;
import dev.gasoline.internal.Deadline;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An element of a document.
 *
 * @param id its number there
 */
public record ElementHandle(PageFrame frame, int id) {

  /**
   * Calls a function with this element and further arguments.
   *
   * @throws Failures.NotReady if it answers with a problem
   */
  public JsonNode call(String function, Object... more) {
    JsonNode answer =
        frame.call(function, Stream.concat(Stream.of(this), Stream.of(more)).toArray());
    if (answer.has("problem")) {
      throw new Failures.NotReady(
          answer.get("problem").asText(),
          answer.path("final").asBoolean(),
          answer.has("cover") ? frame.element(answer.get("cover")) : null);
    }
    return answer;
  }

  /** Whether it is drawn, and so are the frames around it. */
  public boolean isVisible() {
    ElementHandle owner = frame.owner();
    return call("isVisible").asBoolean() && (owner == null || owner.isVisible());
  }

  ElementHandle until(Deadline deadline) {
    return new ElementHandle(frame.until(deadline), id);
  }

  public Element describe(References references) {
    return new ElementReader(this, references).read();
  }

  /** Reads {@code [[key, value], …]}, which our scripts use where the page chooses the keys. */
  public static Map<String, String> pairs(JsonNode list) {
    Map<String, String> map = new LinkedHashMap<>();
    list.forEach(pair -> map.put(pair.path(0).asText(), pair.path(1).asText()));
    return Collections.unmodifiableMap(map);
  }
}
