package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.Matching;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.keys.Urls;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * Matches the lists, rows and items of two pages, so that a new wrapper, a banner or another order
 * shifts nothing.
 */
public final class Alignment {
  /** One item on both sides. */
  public record Match(MaskedItem baseline, MaskedItem preview) {
    public boolean hasSameText() {
      return baseline.text.equals(preview.text);
    }
  }

  public final MaskedPage baseline;
  public final MaskedPage preview;
  private final List<ListPair> lists = new ArrayList<>();
  private final Set<String> rowsOfBoth = new HashSet<>();
  private final Matching<MaskedItem> items;
  private final Map<Integer, Match> byPreviewsIndex = new TreeMap<>();
  private final Pair<BitSet> matched = Pair.of(side -> new BitSet());

  Alignment(MaskedPage baseline, MaskedPage preview) {
    this.baseline = baseline;
    this.preview = preview;
    matchLists();
    lists.forEach(this::markRows);
    Function<MaskedItem, String> context = each -> each.item.kind() + " " + each.row + " ";
    items =
        new Matching<>(baseline.items, preview.items)
            .byEqual(
                each ->
                    each.row.isEmpty() || each.item.column() < 0
                        ? ""
                        : context.apply(each) + each.item.column() + " " + each.text)
            .byEqual(each -> context.apply(each) + each.label + each.item.place() + each.text)
            .byEqual(each -> context.apply(each) + each.label + each.text)
            .byEquallyMany(
                each -> context.apply(each) + each.label + each.item.place() + each.skeleton)
            .byEquallyMany(each -> context.apply(each) + each.label + each.skeleton)
            .byEqual(each -> context.apply(each) + each.text)
            .byEquallyMany(
                each ->
                    each.row.isEmpty()
                        ? ""
                        : context.apply(each) + each.item.column() + each.item.place())
            .byEqual(each -> each.item.kind() + each.text)
            .byEquallyMany(
                each ->
                    each.item.isWords() && !each.item.target().isEmpty()
                        ? Urls.path(each.item.target())
                        : "")
            .byEquallyMany(each -> context.apply(each) + each.item.place());
    baseline.items.forEach(
        each ->
            partnerOf(each.index)
                .ifPresent(other -> byPreviewsIndex.put(other.index, new Match(each, other))));
    for (Match match : matches()) {
      matched.get(Side.BASELINE).set(match.baseline().index);
      matched.get(Side.PREVIEW).set(match.preview().index);
    }
  }

  private void matchLists() {
    Matching<Rows> matching =
        new Matching<>(baseline.lists, preview.lists)
            .byEqual(
                rows ->
                    rows.list.place() + rows.rows.stream().map(row -> row.text).sorted().toList());
    for (Rows theirs : matching.onlyOnBaseline()) {
      Set<String> names =
          theirs.rows.stream().map(Row::name).filter(Masks::hasLetters).collect(toSet());
      ToLongFunction<Rows> shared =
          ours ->
              ours.rows.stream()
                  .filter(row -> row.words.stream().anyMatch(each -> names.contains(each.text)))
                  .count();
      matching.onlyOnPreview().stream()
          .filter(
              ours ->
                  shared.applyAsLong(ours)
                      > (ours.list.place().equals(theirs.list.place()) ? 0 : 1))
          .max(
              Comparator.comparingLong(shared)
                  .thenComparing(ours -> ours.list.place().equals(theirs.list.place())))
          .ifPresent(ours -> matching.add(theirs, ours));
    }
    matching
        .byEquallyMany(
            rows -> rows.list.place() + (rows.heading == null ? "" : rows.heading.skeleton))
        .byEquallyMany(rows -> rows.list.place())
        .byEquallyMany(rows -> rows.heading == null ? "" : rows.list.kind() + rows.heading.text)
        .byEquallyMany(rows -> rows.isData() ? "records" : "");
    baseline.lists.forEach(
        theirs -> lists.add(new ListPair(theirs, matching.partnerOf(theirs).orElse(null))));
    matching.onlyOnPreview().forEach(ours -> lists.add(new ListPair(null, ours)));
  }

  /** An item in a row of data is matched within that row. Inner lists come later, and so count. */
  private void markRows(ListPair pair) {
    if (pair.baseline == null || pair.preview == null || !pair.baseline.isData()) {
      return;
    }
    for (Row row : pair.baseline.rows) {
      String name = nameOf(row);
      row.items.forEach(each -> each.row = name);
      row.items.forEach(
          each -> each.namesItsRow = pair.baseline.rows.size() > 1 && row.names.contains(each));
      pair.matching
          .partnerOf(row)
          .ifPresent(
              other -> {
                other.items.forEach(each -> each.row = name);
                rowsOfBoth.add(name);
              });
    }
    pair.matching
        .onlyOnPreview()
        .forEach(row -> row.items.forEach(each -> each.row = "own row " + row.span));
  }

  /** What the items of one of the baseline's rows, and of its match, have as their row. */
  public static String nameOf(Row row) {
    return "row " + row.span;
  }

  public boolean isRowOfBoth(String row) {
    return rowsOfBoth.contains(row);
  }

  public List<ListPair> lists() {
    return lists;
  }

  /** In the preview's order. */
  public Collection<Match> matches() {
    return byPreviewsIndex.values();
  }

  /** How many of a side's matched items come before this one. */
  int matchesBefore(Side side, int index) {
    return matched.get(side).get(0, index).cardinality();
  }

  public Optional<Match> matchOf(int previewsIndex) {
    return Optional.ofNullable(byPreviewsIndex.get(previewsIndex));
  }

  public Optional<MaskedItem> partnerOf(int baselinesIndex) {
    return items.partnerOf(baseline.items.get(baselinesIndex));
  }

  public List<MaskedItem> onlyOnBaseline() {
    return items.onlyOnBaseline();
  }

  public List<MaskedItem> onlyOnPreview() {
    return items.onlyOnPreview();
  }
}
