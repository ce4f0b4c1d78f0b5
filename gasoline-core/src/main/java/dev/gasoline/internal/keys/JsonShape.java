package dev.gasoline.internal.keys;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fields and types of a JSON document, without its values. */
public final class JsonShape {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_ELEMENTS = 50;
  private static final int MAX_LINES = 300;
  private static final Pattern DATA_KEY =
      Pattern.compile(
          "/.*|[a-z]+://.*|.*:\\d+|.*-\\d{2,}|.*_\\d{4,}|\\d+/\\d+/\\d+", Pattern.DOTALL);

  private JsonShape() {}

  /**
   * Sorted lines such as {@code $.items[].price:number}, with {@code *} for keys that are data. It
   * reads 50 elements of each array, and as many of 8 levels as fit in 300 lines. It is empty if
   * not even the first does. A field that only some rows have also has the type {@code absent}.
   */
  public static List<String> of(JsonNode document) {
    for (int levels = MAX_DEPTH; levels > 0 && !document.isMissingNode(); levels--) {
      Set<String> lines = new HashSet<>();
      if (collect(document, "$", levels, lines, new HashMap<>())) {
        return sorted(lines);
      }
    }
    return List.of();
  }

  private static List<String> sorted(Set<String> lines) {
    // By path before type, so that a container comes before what it holds.
    return lines.stream()
        .sorted(
            Comparator.comparing((String line) -> line.substring(0, line.lastIndexOf(':')))
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  private static boolean collect(
      JsonNode node,
      String path,
      int levels,
      Set<String> lines,
      Map<String, Set<String>> firstKeys) {
    lines.add(path + ":" + type(node));
    if (levels > 0) {
      if (node.isObject()) {
        Set<String> keys =
            node.propertyStream().map(field -> key(field.getKey())).collect(Collectors.toSet());
        Set<String> first = firstKeys.computeIfAbsent(path, unseen -> keys);
        Stream.concat(first.stream(), keys.stream())
            .filter(key -> !key.equals("*") && first.contains(key) != keys.contains(key))
            .forEach(key -> lines.add(path + "." + key + ":absent"));
      }
      for (Map.Entry<String, JsonNode> field : node.properties()) {
        if (!collect(
            field.getValue(), path + "." + key(field.getKey()), levels - 1, lines, firstKeys)) {
          return false;
        }
      }
      for (int i = 0; node.isArray() && i < Math.min(node.size(), MAX_ELEMENTS); i++) {
        if (!collect(node.get(i), path + "[]", levels - 1, lines, firstKeys)) {
          return false;
        }
      }
    }
    return lines.size() <= MAX_LINES;
  }

  private static String key(String key) {
    return Ids.isData(key) || DATA_KEY.matcher(key).matches() ? "*" : key;
  }

  private static String type(JsonNode node) {
    return switch (node.getNodeType()) {
      case OBJECT, POJO -> "object";
      case ARRAY -> "array";
      case STRING, BINARY -> "string";
      case NUMBER -> "number";
      case BOOLEAN -> "boolean";
      case NULL, MISSING -> "null";
    };
  }
}
