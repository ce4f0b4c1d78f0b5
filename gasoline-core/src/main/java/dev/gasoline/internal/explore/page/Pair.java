package dev.gasoline.internal.explore.page;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value for each side that has one. */
public record Pair<T>(@Nullable T baseline, @Nullable T preview) {

  public static <T> Pair<T> none() {
    return new Pair<>(null, null);
  }

  public static <T> Pair<T> of(Function<Side, @Nullable T> value) {
    return new Pair<>(value.apply(Side.BASELINE), value.apply(Side.PREVIEW));
  }

  public Optional<T> on(Side side) {
    return Optional.ofNullable(side == Side.BASELINE ? baseline : preview);
  }

  public boolean has(Side side) {
    return on(side).isPresent();
  }

  public T get(Side side) {
    return on(side).orElseThrow();
  }

  /** The preview's value, or else the baseline's. */
  public T lead() {
    return get(leadSide());
  }

  public Side leadSide() {
    return preview == null ? Side.BASELINE : Side.PREVIEW;
  }

  public Set<Side> sides() {
    return Arrays.stream(Side.values())
        .filter(this::has)
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Side.class)));
  }

  public Stream<T> values() {
    return Stream.concat(on(Side.BASELINE).stream(), on(Side.PREVIEW).stream());
  }

  public <R> Pair<R> map(BiFunction<Side, T, @Nullable R> change) {
    return new Pair<>(
        baseline == null ? null : change.apply(Side.BASELINE, baseline),
        preview == null ? null : change.apply(Side.PREVIEW, preview));
  }

  public Pair<T> only(Set<Side> sides) {
    return new Pair<>(
        sides.contains(Side.BASELINE) ? baseline : null,
        sides.contains(Side.PREVIEW) ? preview : null);
  }
}
