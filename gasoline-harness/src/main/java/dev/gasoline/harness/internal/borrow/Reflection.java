package dev.gasoline.harness.internal.borrow;

import dev.gasoline.browser.BrowserException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Uses a library by name, so that any version of it will do, and it may be absent. */
public final class Reflection {
  private Reflection() {}

  static boolean implementsType(Object value, String type) {
    return supertype(value.getClass(), type).isPresent();
  }

  /** What a getter of the named type gives, if the value is of that type. */
  static Optional<Object> get(Object value, String type, String getter) {
    return supertype(value.getClass(), type).flatMap(found -> call(found, value, getter));
  }

  /** A field of the named type, unless this version of the library lacks it or hides it. */
  static Optional<Object> field(Object value, String type, String name) {
    return supertype(value.getClass(), type).stream()
        .flatMap(found -> Stream.of(found.getDeclaredFields()))
        .filter(field -> field.getName().equals(name))
        .flatMap(field -> read(field, value))
        .findFirst();
  }

  /** What the fields that an object's own class declares hold, as far as they can be read. */
  static Stream<Object> parts(Object value) {
    return Stream.of(value.getClass().getDeclaredFields()).flatMap(field -> read(field, value));
  }

  private static Stream<Object> read(Field field, Object owner) {
    try {
      return field.trySetAccessible() ? Stream.ofNullable(field.get(owner)) : Stream.empty();
    } catch (IllegalAccessException hidden) {
      return Stream.empty();
    }
  }

  /**
   * What a public method without arguments returns.
   *
   * @param target null for a static method
   */
  public static Optional<Object> call(Class<?> type, @Nullable Object target, String method) {
    try {
      return Optional.ofNullable(type.getMethod(method).invoke(target));
    } catch (ReflectiveOperationException e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      throw new BrowserException(type.getSimpleName() + "." + method + " failed: " + cause, cause);
    }
  }

  private static Optional<Class<?>> supertype(Class<?> type, String name) {
    if (type.getName().equals(name)) {
      return Optional.of(type);
    }
    return Stream.<Class<?>>concat(
            Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
        .flatMap(parent -> supertype(parent, name).stream())
        .findFirst();
  }
}
