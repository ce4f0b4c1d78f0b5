package dev.gasoline.harness.internal.check;

import java.lang.reflect.Method;
import java.util.stream.Stream;

/** A test method. The invocations of a parameterized or repeated test share one. */
public record TestName(Class<?> type, String method) {

  /** As the known-errors file has it. */
  public String id() {
    return new KnownError(type.getName() + "#" + method, "").test();
  }

  /** Whether a class declares or inherits the method that has this id in it. */
  static boolean isMethodOf(Class<?> type, String id) {
    return methodsOf(type).anyMatch(method -> new TestName(type, method.getName()).id().equals(id));
  }

  private static Stream<Method> methodsOf(Class<?> type) {
    Stream<Class<?>> parents =
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    return Stream.concat(
        Stream.of(type.getDeclaredMethods()), parents.flatMap(TestName::methodsOf));
  }
}
