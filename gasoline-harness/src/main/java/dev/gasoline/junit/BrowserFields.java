package dev.gasoline.junit;

import dev.gasoline.harness.internal.borrow.SuiteBrowser;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Finds the browsers that a test holds. */
final class BrowserFields {
  private BrowserFields() {}

  static List<Object> among(Collection<?> values) {
    return values.stream()
        .filter(Objects::nonNull)
        .filter(SuiteBrowser::isHandle)
        .map(Object.class::cast)
        .toList();
  }

  /**
   * Those in the static and other fields of these objects' classes.
   *
   * @param threadLocals whether to look into these too, which may make their initial values
   */
  static List<Object> inFieldsOf(List<Object> instances, boolean threadLocals) {
    List<Object> values = new ArrayList<>();
    for (Object instance : instances) {
      for (Class<?> type = instance.getClass(); type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (field.getType().isPrimitive() || !field.trySetAccessible()) {
            continue;
          }
          try {
            Object value = field.get(instance);
            values.add(
                threadLocals && holdsHandles(field) && value instanceof ThreadLocal<?> local
                    ? local.get()
                    : value);
          } catch (IllegalAccessException e) {
            throw new LinkageError(field + " was made accessible", e);
          }
        }
      }
    }
    return among(values);
  }

  private static boolean holdsHandles(Field field) {
    return field
        .getGenericType()
        .getTypeName()
        .matches(".*<(com\\.microsoft\\.playwright|org\\.openqa\\.selenium)\\..*");
  }
}
