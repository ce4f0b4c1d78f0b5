package dev.gasoline.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a call's arguments against its mode, and says how the mode is called. */
final class Arguments {
  private Arguments() {}

  static List<Param<?>> of(Mode mode) {
    return Stream.concat(mode.params().stream(), Stream.of(Call.SESSION_ID, Call.MAX_CHARS))
        .toList();
  }

  /** The given values by their listed names. A null is no value, as strict clients send it. */
  static Map<String, JsonNode> check(Mode mode, ObjectNode given) {
    List<Param<?>> params = of(mode);
    Map<String, JsonNode> values = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> argument : given.properties()) {
      if (argument.getValue().isNull()) {
        continue;
      }
      String name = argument.getKey();
      Optional<Param<?>> param =
          params.stream()
              .filter(one -> one.name().equals(name) || one.aliases().contains(name))
              .findFirst();
      if (param.isPresent()) {
        var unused = param.get().read(argument.getValue());
        if (values.put(param.get().name(), argument.getValue()) != null) {
          throw ToolException.invalid(param.get().name() + " is given twice, under two names.");
        }
      } else if (!isEmpty(argument.getValue())) {
        throw ToolException.invalid(
            mode.name()
                + " takes no argument \""
                + Text.clip(name, 100)
                + "\"."
                + suggestion(name, params.stream().map(Param::name).toList()));
      }
    }
    for (Param<?> param : params) {
      if (param.isRequired() && !values.containsKey(param.name())) {
        throw missing(param);
      }
    }
    return values;
  }

  /** Some models fill in every property of a flat schema, also those of other modes. */
  private static boolean isEmpty(JsonNode value) {
    return value.isContainerNode() ? value.isEmpty() : value.asText().isEmpty();
  }

  static ToolException missing(Param<?> param) {
    return ToolException.invalid(param.name() + " is missing. " + param.description());
  }

  static String suggestion(String typed, List<String> known) {
    return Nearest.to(typed, known).map(near -> " Did you mean \"" + near + "\"?").orElse("");
  }

  static String usage(Tool tool, Mode mode) {
    return "Usage: %s {%s: \"%s\"%s}. %s"
        .formatted(
            tool.name(),
            tool.selector(),
            mode.name(),
            mode.params().stream()
                .map(
                    param ->
                        ", " + param.name() + (param.isRequired() ? "" : "?") + ": " + kind(param))
                .collect(Collectors.joining()),
            mode.description());
  }

  private static String kind(Param<?> param) {
    JsonNode schema = param.schema();
    return schema.has("enum")
        ? schema.get("enum").valueStream().map(JsonNode::toString).collect(Collectors.joining("|"))
        : schema.path("type").asText();
  }
}
