package dev.gasoline.internal.explore.compare.step;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.Matching;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows the rows of a list again after their values or their design have changed. */
final class RowMatcher {
  private static final Pattern SIGNS = Pattern.compile("&\\w+;|[^\\p{L}\\d…]");

  /**
   * What a row shows, without letter case and signs.
   *
   * @param own those of its terms that no other row has, except one that looks the same
   */
  private record Terms(Set<String> all, Set<String> own) {}

  private RowMatcher() {}

  static Matching<Row> match(List<Row> theirs, List<Row> ours, boolean areRecords) {
    Matching<Row> matching =
        new Matching<>(theirs, ours)
            .byEqual(Row::shown)
            .byEqual(row -> row.name().isEmpty() ? "" : row.text)
            .byEquallyMany(row -> row.text);
    if (matching.onlyOnBaseline().isEmpty() || matching.onlyOnPreview().isEmpty()) {
      return matching;
    }
    Function<Row, String> skeleton = row -> Masks.skeletonOf(row.text);
    Map<String, Long> rowsLike =
        Stream.concat(theirs.stream(), ours.stream()).collect(groupingBy(skeleton, counting()));
    Function<Row, Terms> baseline = termsIn(theirs);
    Function<Row, Terms> preview = termsIn(ours);
    boolean equallyLong = theirs.size() == ours.size();
    matching
        .byEqual(row -> Masks.hasLetters(row.name()) ? row.name() : "")
        .byEqual(
            row -> rowsLike.getOrDefault(skeleton.apply(row), 0L) == 2 ? skeleton.apply(row) : "")
        .byEquallyMany(
            row -> skeleton.apply(row) + Masks.numbersIn(row.shown()).stream().findFirst())
        .byLikeness(
            (row, other) -> likeness(baseline.apply(row), preview.apply(other), equallyLong));
    // A few rows with other words, in the same positions and with the same numbers, are reworded.
    if (equallyLong && (2 * matching.onlyOnBaseline().size() <= theirs.size() || !areRecords)) {
      matching.byEqual(
          row ->
              Math.max(theirs.indexOf(row), ours.indexOf(row)) + " " + Masks.numbersIn(row.text));
    }
    return matching;
  }

  /** Above 0 if one row shows most of what tells the other from its neighbors. */
  private static double likeness(Terms theirs, Terms ours, boolean equallyLong) {
    // A text may be shortened without an ellipsis, unless that would hide a lost row.
    BiPredicate<String, String> same =
        (whole, term) ->
            whole.equals(term)
                || ((equallyLong || term.endsWith("…")) && isStartOf(whole, term.replace("…", "")));
    double kept =
        shareOf(
            theirs.own(), term -> ours.all().stream().anyMatch(other -> same.test(term, other)));
    double known =
        shareOf(
            ours.own(), term -> theirs.all().stream().anyMatch(other -> same.test(other, term)));
    return Math.max(kept, known) > 0.5 ? kept + known : 0;
  }

  private static boolean isStartOf(String whole, String start) {
    return start.length() > 2
        && whole.startsWith(start)
        && Masks.hasLetters(whole.substring(start.length()));
  }

  /** By their length. Numbers alone count for nothing, since other records have them too. */
  private static double shareOf(Set<String> terms, Predicate<String> isShared) {
    List<String> shared = terms.stream().filter(isShared).toList();
    return shared.stream().anyMatch(Masks::hasLetters)
        ? (double) String.join("", shared).length() / String.join("", terms).length()
        : 0;
  }

  private static Function<Row, Terms> termsIn(List<Row> rows) {
    Map<String, Set<String>> byLook =
        rows.stream().collect(toMap(Row::shown, RowMatcher::termsOf, (one, twin) -> one));
    Map<String, Long> rowsWith =
        byLook.values().stream().flatMap(Set::stream).collect(groupingBy(term -> term, counting()));
    Map<Row, Terms> byRow = new HashMap<>();
    for (Row row : rows) {
      Set<String> all = requireNonNull(byLook.get(row.shown()));
      Set<String> own =
          all.stream().filter(term -> rowsWith.getOrDefault(term, 0L) == 1).collect(toSet());
      byRow.put(row, new Terms(all, own));
    }
    return row -> requireNonNull(byRow.get(row));
  }

  /** Its texts and the numbers in them. Captions count only in a row that has nothing else. */
  private static Set<String> termsOf(Row row) {
    boolean onlyCaptions = row.words.stream().allMatch(each -> each.item.control());
    return row.words.stream()
        .filter(each -> onlyCaptions || !each.item.control())
        .flatMap(each -> Stream.concat(Stream.of(each.text), Masks.numbersIn(each.text).stream()))
        .map(
            text -> SIGNS.matcher(text.toLowerCase(Locale.ROOT).replace("...", "…")).replaceAll(""))
        .filter(term -> !term.isEmpty())
        .collect(toSet());
  }
}
