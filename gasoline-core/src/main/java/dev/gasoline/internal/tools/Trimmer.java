package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;

/** The last defence of a reply's size, for what its mode did not fit itself. */
final class Trimmer {
  private static final String MARK = "cut_to_fit";

  private Trimmer() {}

  /** Shortens long texts and lists, ever more, until the reply fits, and says that it did. */
  static Reply fit(Reply reply, int maxChars) {
    if (reply.text().length() <= maxChars) {
      return reply;
    }
    ObjectNode cut;
    int room = maxChars;
    do {
      room = room * 4 / 5;
      cut = (ObjectNode) trim(reply.json(), room, 0);
      cut.put("truncated", true).put(MARK, "Raise max_chars, or ask for less.");
    } while (cut.toString().length() > maxChars && room > 0);
    return new Reply(cut, reply.jpegs(), reply.isError());
  }

  private static JsonNode trim(JsonNode node, int room, int depth) {
    int items = room / 20;
    if (node.isTextual()) {
      return TextNode.valueOf(Text.clip(node.asText(), Math.max(room, 50)));
    } else if (node instanceof ArrayNode list) {
      ArrayNode kept = list.arrayNode();
      list.valueStream().limit(items).forEach(item -> kept.add(trim(item, room, depth + 1)));
      return kept;
    } else if (node instanceof ObjectNode object) {
      ObjectNode kept = Json.object();
      object
          .propertyStream()
          .limit(depth == 0 ? Long.MAX_VALUE : items)
          .forEach(
              field ->
                  kept.set(
                      Text.clip(field.getKey(), Math.max(room, 50)),
                      trim(field.getValue(), room, depth + 1)));
      return kept;
    }
    return node;
  }
}
