package dev.gasoline.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One object of {@code gasoline.json}. Keys are read whatever their case and whether they use
 * dashes or underscores; errors name the key.
 */
final class Section {
  private static final int MAX_ITEMS = 500;

  private final String path;
  private final Map<String, JsonNode> fields = new HashMap<>();

  /** Refuses keys other than {@code known}. */
  Section(String path, JsonNode node, String... known) {
    this.path = path;
    if (!node.isObject() && !node.isMissingNode()) {
      throw invalid(path.isEmpty() ? "the file" : path, node, "an object in { }");
    }
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      String key =
          Arrays.stream(known)
              .filter(name -> squeezed(name).equals(squeezed(field.getKey())))
              .findFirst()
              .orElseThrow(() -> unknown(field.getKey(), List.of(known)));
      if (!field.getValue().isNull() && fields.put(key, field.getValue()) != null) {
        throw new IllegalArgumentException(pathOf(key) + " is given twice. Keep one.");
      }
    }
  }

  private static String squeezed(String key) {
    return key.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }

  private IllegalArgumentException unknown(String key, List<String> known) {
    return new IllegalArgumentException(
        "\""
            + pathOf(Text.clip(key, 60))
            + "\" is not a setting. "
            + Nearest.to(key, known)
                .map(near -> "Did you mean \"" + near + "\"?")
                .orElse("The settings here are: " + String.join(", ", known) + "."));
  }

  Section section(String key, String... known) {
    return new Section(pathOf(key), fields.getOrDefault(key, MissingNode.getInstance()), known);
  }

  boolean has(String key) {
    return fields.containsKey(key);
  }

  Optional<Boolean> flag(String key) {
    return Optional.ofNullable(fields.get(key))
        .map(
            value -> {
              if (!value.asText().matches("(?i)true|false")) {
                throw invalid(pathOf(key), value, "true or false");
              }
              return Boolean.valueOf(value.asText());
            });
  }

  Optional<Integer> number(String key) {
    return Optional.ofNullable(fields.get(key))
        .map(
            value -> {
              try {
                return new BigDecimal(Text.clip(value.asText().strip(), 40)).intValueExact();
              } catch (NumberFormatException | ArithmeticException e) {
                throw invalid(pathOf(key), value, "a whole number of up to " + Integer.MAX_VALUE);
              }
            });
  }

  /** Reads a string through {@code parse}, whose refusal is put down to the key. */
  <T> Optional<T> text(String key, Function<String, T> parse) {
    return Optional.ofNullable(fields.get(key)).map(value -> parsed(pathOf(key), value, parse));
  }

  /** A value of any type as text, or nothing. */
  String anyText(String key) {
    return fields.getOrDefault(key, MissingNode.getInstance()).asText();
  }

  /** A list of strings; a single string counts as a list of one. */
  <T> List<T> texts(String key, Function<String, T> parse) {
    return items(key, (at, item) -> parsed(at, item, parse));
  }

  /** An object of strings whose keys the user chooses. Its values are never quoted. */
  <T> Map<String, T> named(String key, Function<String, T> parse) {
    JsonNode value = fields.getOrDefault(key, MissingNode.getInstance());
    if (!value.isMissingNode()
        && (!value.isObject()
            || value.size() > MAX_ITEMS
            || !value.valueStream().allMatch(JsonNode::isTextual))) {
      throw new IllegalArgumentException(
          pathOf(key)
              + " should be an object of up to "
              + MAX_ITEMS
              + " strings, like {\"name\": \"${VARIABLE}\"}.");
    }
    Map<String, T> values = new HashMap<>();
    value.forEachEntry((name, text) -> values.put(name, parsed(pathOf(key), text, parse)));
    return values;
  }

  <T> List<T> sections(String key, Function<Section, T> read, String... known) {
    return items(key, (at, item) -> read.apply(new Section(at, item, known)));
  }

  /** Runs a constructor whose refusal is put down to this section. */
  <T> T checked(Supplier<T> make) {
    return attributed(path, make);
  }

  private <T> List<T> items(String key, BiFunction<String, JsonNode, T> read) {
    JsonNode value = fields.get(key);
    if (value == null || !value.isArray()) {
      return value == null ? List.of() : List.of(read.apply(pathOf(key), value));
    }
    if (value.size() > MAX_ITEMS) {
      throw new IllegalArgumentException(
          pathOf(key) + " has " + value.size() + " entries; the limit is " + MAX_ITEMS + ".");
    }
    return IntStream.range(0, value.size())
        .mapToObj(i -> read.apply(pathOf(key) + "[" + i + "]", value.get(i)))
        .toList();
  }

  private static <T> T parsed(String at, JsonNode value, Function<String, T> parse) {
    if (!value.isTextual()) {
      throw invalid(at, value, "a string in quotes");
    }
    return attributed(at, () -> parse.apply(value.asText()));
  }

  private static <T> T attributed(String at, Supplier<T> make) {
    try {
      return make.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(at + ": " + e.getMessage(), e);
    }
  }

  private String pathOf(String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  private static IllegalArgumentException invalid(String at, JsonNode value, String expected) {
    return new IllegalArgumentException(
        at + " is " + Text.clip(value.toString(), 60) + "; it should be " + expected + ".");
  }
}
