package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.stream.Stream;

/** Fits a list into a reply of bounded size. */
public final class ReplyBudget {
  /** Kept free for what a reply says after its list is fitted: counts, a cursor, a note. */
  private static final int RESERVE = 400;

  private static final int LEAST = 200;

  private ReplyBudget() {}

  /**
   * The first entries that fit into the call's {@code max_chars}, as JSON. They are fewer than
   * given if the list was cut, but never none: a first entry that is too large alone is shortened.
   *
   * @param rest the reply's other fields so far; 400 characters are kept free for more
   * @param entries records, nodes or texts; only those that are needed are taken from the stream
   */
  public static ArrayNode fit(Call call, Object rest, Stream<?> entries) {
    int room = Math.max(LEAST, call.maxChars() - Json.tree(rest).toString().length() - RESERVE);
    ArrayNode fitted = Json.object().arrayNode();
    for (var next = entries.iterator(); next.hasNext(); ) {
      Object entry = next.next();
      JsonNode node = entry instanceof JsonNode ready ? ready : Json.tree(entry);
      int size = node.toString().length() + 1;
      if (size > room) {
        return fitted.isEmpty() ? fitted.add(shortened(node, room)) : fitted;
      }
      fitted.add(node);
      room -= size;
    }
    return fitted;
  }

  private static JsonNode shortened(JsonNode entry, int room) {
    if (entry instanceof ObjectNode object) {
      return Trimmer.fit(new Reply(object, List.of(), false), room).json();
    }
    JsonNode cut = entry;
    for (int most = room; most > 0 && cut.toString().length() > room; most = most * 4 / 5) {
      cut =
          TextNode.valueOf(Text.clip(entry.isTextual() ? entry.asText() : entry.toString(), most));
    }
    return cut;
  }
}
