package dev.gasoline.explore.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.explore.page.ItemList;
import dev.gasoline.explore.page.Side;
import dev.gasoline.explore.page.Span;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One list on both sides, or on the one that has it, with its rows matched. */
final class ListPair {
  private static final int MAX_GUESSES = 50;
  private static final Pattern HEADING = Pattern.compile(">(h[1-6]|legend)(>|$)");
  final @Nullable Rows baseline;
  final @Nullable Rows preview;
  final Matching<Row> matching;

  ListPair(@Nullable Rows baseline, @Nullable Rows preview) {
    this.baseline = baseline;
    this.preview = preview;
    List<Row> theirs = rowsOn(Side.BASELINE);
    List<Row> ours = rowsOn(Side.PREVIEW);
    matching =
        new Matching<>(theirs, ours)
            .byEqual(Row::shown)
            .byEqual(row -> row.name().isEmpty() ? "" : row.text)
            .byEquallyMany(row -> row.text);
    if (!matching.onlyOnBaseline().isEmpty() && !matching.onlyOnPreview().isEmpty()) {
      Map<String, Long> rowsLike =
          Stream.concat(theirs.stream(), ours.stream())
              .collect(groupingBy(row -> Masks.skeletonOf(row.text), counting()));
      matching
          .byEqual(row -> Masks.hasLetters(row.name()) ? row.name() : "")
          .byEqual(
              row ->
                  rowsLike.getOrDefault(Masks.skeletonOf(row.text), 0L) == 2
                      ? Masks.skeletonOf(row.text)
                      : "")
          .byEquallyMany(
              row ->
                  Masks.skeletonOf(row.text) + Masks.numbersIn(row.shown()).stream().findFirst());
      matchExtended();
      matchVariants();
      matchReworded(theirs, ours);
    }
  }

  /** A row that has gained or lost a text is the same record, if it has all the other's names. */
  private void matchExtended() {
    Function<Row, Set<String>> names =
        row ->
            row.names.stream()
                .filter(name -> !name.item.control())
                .map(name -> name.text)
                .filter(Masks::hasLetters)
                .collect(toSet());
    BiPredicate<Row, Row> holds =
        (row, other) ->
            !names.apply(other).isEmpty()
                && row.words.stream()
                    .map(each -> each.text)
                    .toList()
                    .containsAll(names.apply(other));
    for (Row row : matching.onlyOnBaseline().stream().limit(MAX_GUESSES).toList()) {
      matching.onlyOnPreview().stream()
          .limit(MAX_GUESSES)
          .filter(other -> holds.test(row, other) || holds.test(other, row))
          .findFirst()
          .ifPresent(other -> matching.add(row, other));
    }
  }

  /**
   * A name in other letter case or with other signs is that of the same record. So is its start, if
   * that ends in an ellipsis or the lists are equally long.
   */
  private void matchVariants() {
    Function<Row, String> letters =
        row -> row.name().toLowerCase(Locale.ROOT).replaceAll("&\\w+;|[^\\p{L}\\d]", "");
    for (Row row : matching.onlyOnBaseline().stream().limit(MAX_GUESSES).toList()) {
      String name = letters.apply(row);
      matching.onlyOnPreview().stream()
          .limit(MAX_GUESSES)
          .filter(
              other -> {
                String start = letters.apply(other);
                return start.length() > 2
                    && name.startsWith(start)
                    && (name.equals(start)
                        || (Masks.hasLetters(name.substring(start.length()))
                            && (other.name().matches(".*(…|\\.\\.\\.)")
                                || rowsOn(Side.BASELINE).size() == rowsOn(Side.PREVIEW).size())));
              })
          .findFirst()
          .ifPresent(other -> matching.add(row, other));
    }
  }

  /**
   * A few rows with other words, in the same positions and with the same numbers, are no other
   * records.
   */
  private void matchReworded(List<Row> theirs, List<Row> ours) {
    List<Row> left = matching.onlyOnBaseline();
    List<Row> others = matching.onlyOnPreview();
    if (theirs.size() == ours.size() && (2 * left.size() <= theirs.size() || !rows().isData())) {
      for (Row row : left) {
        Row other = ours.get(theirs.indexOf(row));
        if (others.contains(other)
            && Masks.numbersIn(row.text).equals(Masks.numbersIn(other.text))) {
          matching.add(row, other);
        }
      }
    }
  }

  /** The baseline's list, or else the preview's. */
  Rows rows() {
    return baseline == null ? requireNonNull(preview) : baseline;
  }

  List<Row> rowsOn(Side side) {
    Rows rows = side == Side.BASELINE ? baseline : preview;
    return rows == null ? List.of() : rows.rows;
  }

  List<Span> spanOn(Side side) {
    return Stream.ofNullable(side == Side.BASELINE ? baseline : preview)
        .map(rows -> rows.list.span())
        .toList();
  }

  /** The names of the preview's rows that the baseline has shown nowhere. */
  Stream<String> ownRecords(SideData data) {
    List<Row> ours = rowsOn(Side.PREVIEW);
    // A single row that is built otherwise says that the list is empty.
    boolean isPlaceholder =
        ours.size() == 1
            && baseline != null
            && ours.get(0).items.size() < baseline.rows.get(0).items.size()
            && !Masks.hasDigits(ours.get(0).text);
    return isPlaceholder || differsOnlyInWhatFits()
        ? Stream.empty()
        : matching.onlyOnPreview().stream()
            .filter(
                row ->
                    !row.isOurs()
                        && (!rows().isFromReplies()
                            || (preview != null && preview.showsARecord(row))))
            .map(Row::name)
            .filter(name -> !name.isEmpty() && !data.baselineHasRecord(name));
  }

  private boolean isDataOnEitherSide() {
    return rows().isData() || (preview != null && preview.isData());
  }

  /** Whether its rows are records, or plain entries that could be. */
  boolean mayHoldRecords() {
    return isDataOnEitherSide()
        || (baseline != null && baseline.list.kind() == ItemList.Kind.LIST && baseline.isContent());
  }

  /** Whether the list shows, or may show, other data on the preview. */
  boolean mayHaveOtherRecords(SideData data) {
    if (isDataOnEitherSide() && baseline != null && preview != null && isTooMaskedToMatch()) {
      return true;
    }
    return mayHoldRecords() && ownRecords(data).findAny().isPresent();
  }

  /**
   * Rows that differ only in times or ids, such as those of a log, cannot be told to be the same.
   */
  private boolean isTooMaskedToMatch() {
    Set<String> shown = rowsOn(Side.BASELINE).stream().map(Row::shown).collect(toSet());
    return matching.onlyOnPreview().stream()
        .anyMatch(
            row ->
                !row.isOurs()
                    && row.name().isEmpty()
                    && row.text.contains(Masks.MASK)
                    && !shown.contains(row.shown()));
  }

  /** Whether it scrolls, has another size, and has the same rows as far as both go. */
  boolean differsOnlyInWhatFits() {
    if (baseline == null
        || preview == null
        || preview.list.fit().isEmpty()
        || baseline.list.fit().isEmpty()
        || baseline.list.fit().equals(preview.list.fit())) {
      return false;
    }
    int common = Math.min(baseline.rows.size(), preview.rows.size());
    return baseline.rows.subList(0, common).stream()
        .allMatch(row -> matching.partnerOf(row).isPresent());
  }

  /** As the subject of a sentence. */
  String describe(Phrases phrases) {
    MaskedItem heading = rows().heading;
    String noun = rows().list.kind() == ItemList.Kind.TABLE ? "The table" : "The list";
    return heading != null && HEADING.matcher(heading.item.place()).find()
        ? noun + " below " + phrases.quote(heading.item.text())
        : noun;
  }
}
