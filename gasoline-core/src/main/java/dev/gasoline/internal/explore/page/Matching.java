package dev.gasoline.internal.explore.page;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/** Pairs the elements of two lists in passes, each with a looser key than the one before. */
public final class Matching<T> {
  private static final int MOST_COMPARED = 200;

  private final IdentityHashMap<T, T> partners = new IdentityHashMap<>();
  private final IdentityHashMap<T, T> taken = new IdentityHashMap<>();
  private final List<T> baseline;
  private final List<T> preview;

  public Matching(List<T> baseline, List<T> preview) {
    this.baseline = baseline;
    this.preview = preview;
  }

  /** Pairs those with an equal key in their order. An empty key pairs nothing. */
  public Matching<T> byEqual(Function<T, String> key) {
    return pair(key, false);
  }

  /**
   * The same, but only where both sides have equally many left with that key, so that none is
   * guessed.
   */
  public Matching<T> byEquallyMany(Function<T, String> key) {
    return pair(key, true);
  }

  /**
   * Pairs the likest first, and of equals the earliest. A likeness of 0 pairs nothing. Each is
   * compared with each, so only the first few that are left take part.
   */
  public Matching<T> byLikeness(ToDoubleBiFunction<T, T> likeness) {
    return byLikeness(likeness, MOST_COMPARED);
  }

  Matching<T> byLikeness(ToDoubleBiFunction<T, T> likeness, int mostCompared) {
    record Candidate<E>(E theirs, E ours, double likeness) {}
    List<T> ours = onlyOnPreview().stream().limit(mostCompared).toList();
    onlyOnBaseline().stream()
        .limit(mostCompared)
        .flatMap(
            one ->
                ours.stream()
                    .map(other -> new Candidate<>(one, other, likeness.applyAsDouble(one, other))))
        .filter(candidate -> candidate.likeness() > 0)
        .sorted(Comparator.comparingDouble(candidate -> -candidate.likeness()))
        .forEachOrdered(
            candidate -> {
              if (!partners.containsKey(candidate.theirs())
                  && !taken.containsKey(candidate.ours())) {
                add(candidate.theirs(), candidate.ours());
              }
            });
    return this;
  }

  private Matching<T> pair(Function<T, String> key, boolean equallyMany) {
    Map<String, List<T>> ours = onlyOnPreview().stream().collect(groupingBy(key));
    ours.remove("");
    (ours.isEmpty() ? List.<T>of() : onlyOnBaseline())
        .stream()
            .collect(groupingBy(key))
            .forEach(
                (shared, theirs) -> {
                  List<T> others = ours.getOrDefault(shared, List.of());
                  for (int i = 0;
                      i < Math.min(theirs.size(), others.size())
                          && (!equallyMany || theirs.size() == others.size());
                      i++) {
                    add(theirs.get(i), others.get(i));
                  }
                });
    return this;
  }

  public void add(T ofBaseline, T ofPreview) {
    partners.put(ofBaseline, ofPreview);
    taken.put(ofPreview, ofBaseline);
  }

  public Optional<T> partnerOf(T ofBaseline) {
    return Optional.ofNullable(partners.get(ofBaseline));
  }

  /** Each of the preview's with its partner, if it has one, and then the rest of the baseline's. */
  List<Pair<T>> pairs() {
    return Stream.concat(
            preview.stream().map(ours -> new Pair<T>(taken.get(ours), ours)),
            onlyOnBaseline().stream().map(theirs -> new Pair<T>(theirs, null)))
        .toList();
  }

  public List<T> onlyOnBaseline() {
    return baseline.stream().filter(each -> !partners.containsKey(each)).toList();
  }

  public List<T> onlyOnPreview() {
    return preview.stream().filter(each -> !taken.containsKey(each)).toList();
  }
}
