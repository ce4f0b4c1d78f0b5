package dev.gasoline.internal.explore.compare.step;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Matching;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One list on both sides, or on the one that has it, with its rows matched. */
public final class ListPair {
  private static final Pattern HEADING = Pattern.compile(">(h[1-6]|legend)(>|$)");
  public final @Nullable Rows baseline;
  public final @Nullable Rows preview;
  public final Matching<Row> matching;

  ListPair(@Nullable Rows baseline, @Nullable Rows preview) {
    this.baseline = baseline;
    this.preview = preview;
    matching = RowMatcher.match(rowsOn(Side.BASELINE), rowsOn(Side.PREVIEW), rows().isData());
  }

  /** The baseline's list, or else the preview's. */
  public Rows rows() {
    return baseline == null ? requireNonNull(preview) : baseline;
  }

  public List<Row> rowsOn(Side side) {
    Rows rows = side == Side.BASELINE ? baseline : preview;
    return rows == null ? List.of() : rows.rows;
  }

  public List<Span> spanOn(Side side) {
    return Stream.ofNullable(side == Side.BASELINE ? baseline : preview)
        .map(rows -> rows.list.span())
        .toList();
  }

  /** The names of the preview's rows that the baseline has shown nowhere. */
  Stream<String> ownRecords(SideData data) {
    return saysItIsEmpty() || differsOnlyInWhatFits()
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

  /** Whether most of its rows tell an age, or a time or id that each side has made by itself. */
  boolean isAFeed(Alignment alignment) {
    Predicate<MaskedItem> isOwnStamp =
        each ->
            Masks.tellsAnAge(each.item.text())
                || (each.text.contains(Masks.MASK)
                    && alignment
                        .partnerOf(each.index)
                        .filter(
                            other ->
                                other.text.equals(each.text)
                                    && !other.item.text().equals(each.item.text()))
                        .isPresent());
    List<Row> rows = rowsOn(Side.BASELINE).stream().filter(row -> !row.isOurs()).toList();
    return 2 * rows.stream().filter(row -> row.words.stream().anyMatch(isOwnStamp)).count()
        > rows.size();
  }

  /** Whether both sides have equally many rows, and fewer than half of them are other ones. */
  boolean exchangesSomeRows() {
    int size = rowsOn(Side.BASELINE).size();
    long other = matching.onlyOnPreview().stream().filter(row -> !row.isOurs()).count();
    return size == rowsOn(Side.PREVIEW).size() && other > 0 && 2 * other < size;
  }

  /** Whether the preview has a single row that is built otherwise than the baseline's. */
  public boolean saysItIsEmpty() {
    List<Row> ours = rowsOn(Side.PREVIEW);
    return ours.size() == 1
        && baseline != null
        && ours.get(0).items.size() < baseline.rows.get(0).items.size()
        && !Masks.hasDigits(ours.get(0).text);
  }

  private boolean isDataOnEitherSide() {
    return rows().isData() || (preview != null && preview.isData());
  }

  /** Whether its rows are records, or plain entries that could be. */
  public boolean mayHoldRecords() {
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
  public boolean differsOnlyInWhatFits() {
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
  public String describe(Phrases phrases) {
    MaskedItem heading = rows().heading;
    String noun = rows().list.kind() == ItemList.Kind.TABLE ? "The table" : "The list";
    return heading != null && HEADING.matcher(heading.item.place()).find()
        ? noun + " below " + phrases.quote(heading.item.text())
        : noun;
  }
}
