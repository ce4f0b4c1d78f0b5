package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A tool as clients are told of it.
 *
 * @param name as they call it
 * @param title for people
 * @param description what it and each of its modes do
 * @param inputSchema a flat object, in keywords that every client takes
 * @param effect what it can change
 */
public record ToolListing(
    String name, String title, String description, ObjectNode inputSchema, Tool.Effect effect) {

  /** The arguments that every mode takes are described once, in the first tool. */
  static ToolListing of(Tool tool, boolean isFirst) {
    ObjectNode schema = Param.type("object");
    ObjectNode properties = schema.putObject("properties");
    ObjectNode selector = Param.type("string");
    tool.modeNames().forEach(selector.putArray("enum")::add);
    properties.set(tool.selector(), selector);
    Stream.concat(
            tool.modes().stream().flatMap(mode -> mode.params().stream()),
            Stream.of(Call.SESSION_ID, Call.MAX_CHARS)
                .map(param -> isFirst ? param : param.described("")))
        .forEach(param -> declare(properties, param));
    schema.putArray("required").add(tool.selector());
    String modes =
        tool.modes().stream()
            .map(mode -> "\n" + mode.name() + needs(mode) + ": " + mode.description())
            .collect(Collectors.joining());
    return new ToolListing(
        tool.name(), tool.title(), tool.purpose() + modes, schema, tool.effect());
  }

  private static String needs(Mode mode) {
    List<String> names = mode.params().stream().filter(Param::isRequired).map(Param::name).toList();
    return names.isEmpty() ? "" : "(" + String.join(",", names) + ")";
  }

  /** The first mode to declare an argument describes it. Choices of all modes are merged. */
  private static void declare(ObjectNode properties, Param<?> param) {
    ObjectNode schema = param.schema();
    if (!(properties.get(param.name()) instanceof ObjectNode earlier)) {
      properties.set(param.name(), schema);
      if (!param.description().isEmpty()) {
        schema.put("description", param.description());
      }
    } else if (!earlier.get("type").equals(schema.get("type"))) {
      throw new IllegalStateException("Two modes give \"" + param.name() + "\" different types.");
    } else if (earlier.get("enum") instanceof ArrayNode choices && schema.has("enum")) {
      List<JsonNode> known = choices.valueStream().toList();
      schema.get("enum").valueStream().filter(one -> !known.contains(one)).forEach(choices::add);
    } else {
      earlier.remove("enum");
    }
  }
}
