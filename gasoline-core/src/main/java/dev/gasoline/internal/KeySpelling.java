package dev.gasoline.internal;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Rewrites JSON as a person typed it into the spelling that its record is bound from. */
record KeySpelling(ObjectMapper mapper) {
  private static final int MAX_ITEMS = 500;

  JsonNode corrected(JsonNode json, Class<?> type, String path) {
    return corrected(json, mapper.constructType(type), path);
  }

  /** Whether a type is bound from an object, and not from one string. */
  static boolean isObject(Class<?> type) {
    return type.isRecord()
        && Arrays.stream(type.getDeclaredConstructors())
            .noneMatch(constructor -> constructor.isAnnotationPresent(JsonCreator.class));
  }

  private JsonNode corrected(JsonNode json, JavaType type, String path) {
    if (type.isContainerType() && json.size() > MAX_ITEMS) {
      throw new InvalidJsonException(
          path, path + " has " + json.size() + " entries; the limit is " + MAX_ITEMS + ".");
    } else if (type.isCollectionLikeType()) {
      ArrayNode items = mapper.createArrayNode();
      for (JsonNode item : json.isArray() ? json : List.of(json)) {
        items.add(corrected(item, type.getContentType(), path + "[" + items.size() + "]"));
      }
      return items;
    } else if (json.isNull()
        || (type.isMapLikeType() && json.valueStream().anyMatch(JsonNode::isNull))) {
      throw JsonBinder.mismatch(
          path,
          mapper.nullNode(),
          (type.isMapLikeType() ? type.getContentType() : type).getRawClass());
    }
    return json.isObject() && isObject(type.getRawClass()) ? fields(json, type, path) : json;
  }

  private ObjectNode fields(JsonNode json, JavaType type, String path) {
    List<BeanPropertyDefinition> known =
        mapper.getDeserializationConfig().introspect(type).findProperties();
    ObjectNode corrected = mapper.createObjectNode();
    for (Map.Entry<String, JsonNode> field : json.properties()) {
      BeanPropertyDefinition property =
          known.stream()
              .filter(one -> squeezed(one.getName()).equals(squeezed(field.getKey())))
              .findFirst()
              .orElseThrow(() -> unknown(field.getKey(), known, path));
      String at = JsonBinder.pathOf(path, property.getName());
      if (!field.getValue().isNull()) {
        JsonNode value = corrected(field.getValue(), property.getPrimaryType(), at);
        if (corrected.replace(property.getName(), value) != null) {
          throw new InvalidJsonException(at, at + " is given twice. Keep one.");
        }
      }
    }
    return corrected;
  }

  private static String squeezed(String key) {
    return key.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }

  private static InvalidJsonException unknown(
      String key, List<BeanPropertyDefinition> known, String path) {
    List<String> names = known.stream().map(BeanPropertyDefinition::getName).toList();
    String at = JsonBinder.pathOf(path, Text.clip(key, 60));
    return new InvalidJsonException(
        at,
        "\"%s\" is not a setting. %s"
            .formatted(
                at,
                Nearest.to(key, names)
                    .map(near -> "Did you mean \"" + near + "\"?")
                    .orElse("The settings here are: " + String.join(", ", names) + ".")));
  }
}
