package dev.gasoline.junit;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Finds and reads a test's {@link BaseUrl}. */
final class BaseUrls {
  private BaseUrls() {}

  /** That of the innermost of a test's instances that has one. They come outermost first. */
  static Optional<String> of(List<Object> instances) {
    for (int i = instances.size() - 1; i >= 0; i--) {
      Object instance = instances.get(i);
      Optional<Member> member = markedIn(instance.getClass());
      if (member.isPresent()) {
        return read(member.get(), instance).map(Object::toString);
      }
    }
    return Optional.empty();
  }

  private static Optional<Member> markedIn(Class<?> type) {
    List<Member> all =
        Stream.<Member>concat(
                AnnotationSupport.findAnnotatedFields(type, BaseUrl.class).stream(),
                AnnotationSupport.findAnnotatedMethods(
                    type, BaseUrl.class, HierarchyTraversalMode.TOP_DOWN)
                    .stream())
            .toList();
    List<Member> nearest =
        all.stream().filter(one -> all.stream().noneMatch(other -> hides(other, one))).toList();
    if (nearest.size() > 1) {
      throw new ExtensionConfigurationException(
          "%s has @BaseUrl on %s. Keep one."
              .formatted(type.getName(), nearest.stream().map(Member::getName).toList()));
    }
    return nearest.stream().findFirst();
  }

  private static boolean hides(Member inner, Member outer) {
    return inner.getDeclaringClass() != outer.getDeclaringClass()
        && outer.getDeclaringClass().isAssignableFrom(inner.getDeclaringClass());
  }

  private static Optional<Object> read(Member member, Object instance) {
    if (member instanceof Field field) {
      return ReflectionSupport.tryToReadFieldValue(field, instance).toOptional();
    }
    Method method = (Method) member;
    if (method.getParameterCount() > 0) {
      throw new ExtensionConfigurationException(
          "The @BaseUrl method " + method.getName() + " may take no parameters.");
    }
    return Optional.ofNullable(ReflectionSupport.invokeMethod(method, instance));
  }
}
