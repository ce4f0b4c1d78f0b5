package dev.gasoline.internal.report.document;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value, which may come from a page, under a name of ours. */
public record Fact(String name, String value) {
  /** The facts that have a value, in their order. */
  public static List<Fact> present(Fact... facts) {
    return Stream.of(facts).filter(fact -> !fact.value().isEmpty()).toList();
  }

  /** A fact whose value is empty if it is absent. */
  public static Fact of(String name, @Nullable Object value) {
    return new Fact(name, Objects.toString(value, ""));
  }
}
