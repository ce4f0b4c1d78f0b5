package dev.gasoline.internal.explore.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the fields of a request's body: JSON, or a form in either encoding. */
final class SentFields {
  private static final int MAX_FIELDS = 200;
  private static final Pattern PART =
      Pattern.compile(
          "(?i)content-disposition: form-data; name=\"([^\"]{1,200})\"\\r\\n\\r\\n([^\\r]{0,2000})");

  private SentFields() {}

  /** A nested field is named like {@code items[0].price}. A repeated one has its values joined. */
  static Map<String, String> in(String contentType, String body) {
    Map<String, String> fields = new LinkedHashMap<>();
    JsonNode json = Json.parseOrMissing(body);
    if (json.isContainerNode()) {
      addAll("", json, fields);
    } else if (contentType.startsWith("multipart/")) {
      PART.matcher(body).results().forEach(part -> add(part.group(1), part.group(2), fields));
    } else if (body.matches("[^\\s=]+=\\S*")) {
      for (String pair : body.split("&", -1)) {
        String[] parts = pair.split("=", 2);
        add(Text.formDecoded(parts[0]), parts.length < 2 ? "" : Text.formDecoded(parts[1]), fields);
      }
    } else if (!body.isEmpty()) {
      add("body", body, fields);
    }
    return fields;
  }

  private static void addAll(String path, JsonNode node, Map<String, String> fields) {
    node.forEachEntry(
        (name, value) -> addAll(path.isEmpty() ? name : path + "." + name, value, fields));
    for (int i = 0; node.isArray() && i < Math.min(node.size(), MAX_FIELDS); i++) {
      addAll(path + "[" + i + "]", node.get(i), fields);
    }
    if (node.isValueNode()) {
      add(path, node.isNull() ? "" : node.asText(), fields);
    }
  }

  private static void add(String name, String value, Map<String, String> fields) {
    if (fields.size() < MAX_FIELDS) {
      fields.merge(name, value, (earlier, later) -> earlier + ", " + later);
    }
  }
}
