package dev.gasoline.internal.explore.compare.step;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The words in one JSON reply. */
final class ReplyWords {
  static final int MAX_STRINGS = 2000;

  /** A table of translations has more texts side by side than a record. */
  private static final int MOST_FIELDS = 40;

  /** Those in its lists. */
  final Set<String> listed = new LinkedHashSet<>();

  /** The others. */
  final Set<String> single = new LinkedHashSet<>();

  /** By a field's value, the first record that has it. */
  private final Map<String, JsonNode> records = new HashMap<>();

  ReplyWords(String reply) {
    collect(Json.parseOrMissing(reply), single);
  }

  private void collect(JsonNode node, Set<String> into) {
    if (node.isTextual()
        && into.size() < MAX_STRINGS
        && node.asText().length() > 2
        && node.asText().length() <= 100
        && Masks.hasLetters(node.asText())) {
      into.add(node.asText());
    }
    if (node.isObject() && node.size() <= MOST_FIELDS && records.size() < MAX_STRINGS) {
      node.valueStream()
          .filter(JsonNode::isTextual)
          .forEach(value -> records.putIfAbsent(value.asText(), node));
    }
    node.forEach(child -> collect(child, node.isArray() ? listed : into));
  }

  /** Whether two texts are fields of one record. */
  boolean areOfOneRecord(String one, String other) {
    JsonNode record = records.get(one);
    return record != null && record.valueStream().map(JsonNode::asText).anyMatch(other::equals);
  }
}
