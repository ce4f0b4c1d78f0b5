package dev.gasoline.cli.uat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.util.Iterator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a JSON reply is expected to hold, such as {@code errors: [{message: '*boom*', line: '>0'}]}.
 *
 * <ul>
 *   <li>An object names some of the fields; {@code null} is one that must be absent.
 *   <li>A list names some of the entries, in their order; {@code []} is a list without any.
 *   <li>In a text, {@code *} is anything and a leading {@code !} means "not".
 *   <li>{@code '>5'} is any number over 5.
 * </ul>
 */
final class ExpectedJson {
  private static final int MAX_TEXT = 200;
  private static final ObjectMapper READER =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .build();

  private final ObjectNode expected;

  ExpectedJson(String fields) {
    expected = fields(fields);
  }

  /** Reads the inside of a JSON object, with bare names and single quotes. */
  static ObjectNode fields(String fields) {
    try {
      return (ObjectNode) READER.readTree("{" + fields + "}");
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("These are not JSON fields: " + fields, e);
    }
  }

  boolean fits(JsonNode reply) {
    return fits(expected, reply);
  }

  private static boolean fits(JsonNode wanted, JsonNode got) {
    if (wanted.isObject()) {
      return got.isObject()
          && wanted
              .propertyStream()
              .allMatch(field -> fits(field.getValue(), got.path(field.getKey())));
    } else if (wanted.isArray()) {
      return got.isArray() && (wanted.isEmpty() ? got.isEmpty() : holdsInOrder(wanted, got));
    } else if (wanted.isTextual()) {
      return fitsText(wanted.asText(), got);
    } else if (wanted.isNumber()) {
      return got.isNumber() && got.asDouble() == wanted.asDouble();
    }
    return wanted.equals(got) || (wanted.isNull() && got.isMissingNode());
  }

  private static boolean holdsInOrder(JsonNode wanted, JsonNode got) {
    int found = 0;
    for (Iterator<JsonNode> entries = got.iterator();
        entries.hasNext() && found < wanted.size(); ) {
      found += fits(wanted.get(found), entries.next()) ? 1 : 0;
    }
    return found == wanted.size();
  }

  private static boolean fitsText(String wanted, JsonNode got) {
    if (wanted.startsWith(">")) {
      return got.isNumber() && got.asDouble() > Double.parseDouble(wanted.substring(1));
    } else if (wanted.startsWith("!")) {
      return got.isTextual() && !fitsText(wanted.substring(1), got);
    }
    String pattern =
        Stream.of(wanted.split("\\*", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*", "(?s)", ""));
    return got.isTextual() && got.asText().matches(pattern);
  }

  /** The part of a reply that this speaks of; all of it if it is an error. */
  JsonNode partOf(JsonNode reply) {
    return reply.has("error") ? reply : partOf(expected, reply);
  }

  private static JsonNode partOf(JsonNode wanted, JsonNode got) {
    if (wanted.isObject() && got.isObject()) {
      ObjectNode part = Json.object();
      wanted.forEachEntry((name, value) -> part.set(name, partOf(value, got.path(name))));
      return part;
    } else if (wanted.isArray() && got.isArray()) {
      ArrayNode part = Json.object().arrayNode();
      got.forEach(entry -> part.add(partOf(wanted.path(0), entry)));
      return part;
    }
    return got.isTextual() ? Json.tree(Text.clip(got.asText(), MAX_TEXT)) : got;
  }

  @Override
  public String toString() {
    return expected.toString();
  }
}
