package dev.gasoline.internal.explore.compare.content;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.ListPair;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.Row;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A row of data that lacks a text, while others of its kind are still shown. */
public final class MissingValue implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Set<MaskedItem> gone =
        step.alignment().onlyOnBaseline().stream().filter(MissingValue::isValue).collect(toSet());
    // A column that went with its heading was taken out on purpose.
    if (gone.isEmpty()
        || gone.stream()
            .anyMatch(
                each -> each.row.isEmpty() && each.item.place().matches(".*>(th|thead)\\b.*"))) {
      return Stream.empty();
    }
    Set<MaskedItem> added =
        step.alignment().onlyOnPreview().stream()
            .filter(each -> each.item.kind() != Item.Kind.STATE)
            .collect(toSet());
    return step.comparableLists()
        .filter(pair -> pair.preview != null && pair.rows().isData())
        .flatMap(pair -> compare(step, pair, gone, added).stream());
  }

  private static boolean isValue(MaskedItem each) {
    return each.item.isWords()
        && !each.item.control()
        && !each.item.echoes()
        && (Masks.hasLetters(each.text) || Masks.hasDigits(each.text));
  }

  private static Optional<StepDifference> compare(
      StepComparison step, ListPair pair, Set<MaskedItem> gone, Set<MaskedItem> added) {
    Set<String> stillShown =
        pair.rowsOn(Side.PREVIEW).stream()
            .flatMap(row -> row.words.stream())
            .map(each -> each.item.place())
            .collect(toSet());
    List<MaskedItem> missing = new ArrayList<>();
    List<Span> rows = new ArrayList<>();
    for (Row row : pair.rowsOn(Side.BASELINE)) {
      Row other = pair.matching.partnerOf(row).orElse(null);
      // What has something in its place was reworded, and a list inside the row is judged by
      // itself.
      List<MaskedItem> lost =
          other == null
                  || row.isOurs()
                  || !Collections.disjoint(other.items, added)
                  || other.words.size() >= row.words.size()
              ? List.of()
              : row.words.stream()
                  .filter(
                      each ->
                          gone.contains(each)
                              && each.row.equals(Alignment.nameOf(row))
                              && stillShown.contains(each.item.place()))
                  .toList();
      if (other != null && !lost.isEmpty()) {
        missing.addAll(lost);
        rows.add(other.span);
      }
    }
    // Outside a table, what every row has lost was a part of the rows' design.
    if (missing.isEmpty()
        || (pair.rows().list.kind() != ItemList.Kind.TABLE
            && rows.size() == pair.rowsOn(Side.BASELINE).size())) {
      return Optional.empty();
    }
    Item first = missing.get(0).item;
    return Optional.of(
        new StepDifference(
                Rule.WRONG_VALUE,
                Severity.WARNING,
                "missing " + step.scopeOf(first),
                pair.describe(step.phrases)
                    + " no longer shows "
                    + step.phrases.quote(first.text())
                    + Phrases.andMore(missing.size()),
                Phrases.lines(
                    missing.stream()
                        .map(
                            each ->
                                "Only on the baseline: " + step.phrases.plain(each.item.text()))))
            .tracing(Set.of("missing " + first.place()))
            .claiming(new Claim.Shows(List.of(first.text())))
            .marking(missing.stream().map(MaskedItem::span).toList(), rows));
  }
}
