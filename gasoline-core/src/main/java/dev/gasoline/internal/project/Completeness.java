package dev.gasoline.internal.project;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Memo;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the gaps that binding lets through: it fills a missing value with null, zero or false. */
final class Completeness {
  private record Field(String key, Method accessor, boolean optional) {}

  private final Memo<Class<?>, List<Field>> fields = new Memo<>(Completeness::fieldsOf);

  private Completeness() {}

  /** The path of the first value that {@code bound} needs and {@code json} lacks. */
  static Optional<String> firstMissing(@Nullable Object bound, JsonNode json, String path) {
    return Optional.ofNullable(new Completeness().gapIn(bound, json)).map(path::concat);
  }

  private @Nullable String gapIn(@Nullable Object bound, JsonNode json) {
    if (json.isNull()
        || json.isMissingNode()
        || bound == null
        || (bound instanceof Map<?, ?> map && map.values().stream().anyMatch(Objects::isNull))) {
      return "";
    } else if (bound instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        String gap = gapIn(list.get(i), json.path(i));
        if (gap != null) {
          return "/" + i + gap;
        }
      }
    } else if (bound instanceof Record) {
      for (Field field : fields.apply(bound.getClass())) {
        Object value = valueOf(field, bound);
        String gap =
            value == null && field.optional() ? null : gapIn(value, json.path(field.key()));
        if (gap != null) {
          return "/" + field.key() + gap;
        }
      }
    }
    return null;
  }

  private static List<Field> fieldsOf(Class<?> type) {
    return Arrays.stream(type.getRecordComponents())
        .map(
            component ->
                new Field(
                    component.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT),
                    component.getAccessor(),
                    component.getAnnotatedType().isAnnotationPresent(Nullable.class)))
        .toList();
  }

  private static @Nullable Object valueOf(Field field, Object owner) {
    try {
      return field.accessor().invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("A stored record must be public: " + field.accessor(), e);
    }
  }
}
