package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.ListPair;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.Row;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A row that the step has added, and that the preview shows more often or in another position. */
public final class NewRow implements DifferenceKind {

  /** The rows of one list that show what was typed. */
  private record Added(ListPair list, List<Row> rows) {}

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    List<Added> ours = addedOn(Side.PREVIEW, step.preview, step);
    return addedOn(Side.BASELINE, step.baseline, step).stream()
        .limit(1)
        .filter(theirs -> theirs.list.preview != null && step.hadSameInput())
        .flatMap(
            theirs ->
                ours.stream()
                    .filter(added -> added.list.equals(theirs.list))
                    .findFirst()
                    .or(() -> ours.stream().findFirst())
                    .filter(added -> added.list.baseline != null)
                    .flatMap(added -> compare(step, theirs, added))
                    .stream());
  }

  /** The lists of records that show what was typed, the innermost around its first text first. */
  private static List<Added> addedOn(Side side, Observation seen, StepComparison step) {
    Predicate<MaskedItem> wasTyped =
        each -> seen.typed().keySet().stream().anyMatch(each.item.text()::contains);
    return step.alignment().lists().stream()
        .filter(pair -> !seen.typed().isEmpty() && pair.mayHoldRecords())
        .map(
            pair ->
                new Added(
                    pair,
                    pair.rowsOn(side).stream()
                        .filter(row -> row.words.stream().anyMatch(wasTyped))
                        .toList()))
        .filter(added -> !added.rows.isEmpty())
        .sorted(
            Comparator.comparingInt((Added added) -> added.rows.get(0).span.to())
                .thenComparingInt(added -> added.rows.get(0).items.size()))
        .toList();
  }

  private static Optional<StepDifference> compare(StepComparison step, Added theirs, Added ours) {
    String list = ours.list.describe(step.phrases);
    int was = positionOf(theirs.rows.get(0), theirs.list, Side.BASELINE);
    int is = positionOf(ours.rows.get(0), ours.list, Side.PREVIEW);
    Rule rule = Rule.ROW_ORDER;
    String title;
    if (theirs.list.equals(ours.list)
        && ours.rows.size() > theirs.rows.size()
        && ours.rows.stream().map(row -> row.text).distinct().count() == 1) {
      rule = Rule.ROW_COUNT;
      title =
          "%s gains %d rows, on the baseline %d"
              .formatted(list, ours.rows.size(), theirs.rows.size());
    } else if (!step.hasEqualData() || (theirs.list.equals(ours.list) && was == is)) {
      return Optional.empty();
    } else if (theirs.list.equals(ours.list)) {
      title =
          "%s has the new row after %s, on the baseline after %d"
              .formatted(list, Text.count(is, "other"), was);
    } else {
      title = list + " gains the new row, which the baseline puts into another list";
    }
    Function<Added, List<Span>> spans = added -> added.rows.stream().map(row -> row.span).toList();
    TextClaims claims = new TextClaims(step);
    List<MaskedItem> words = theirs.rows.get(0).words;
    return Optional.of(
        new StepDifference(
                rule,
                Severity.WARNING,
                "new row " + rule + " " + Phrases.keyOf(step.preview),
                title,
                Phrases.subject(step.preview)
                    + " adds "
                    + step.phrases.quote(ours.rows.get(0).shown())
                    + ".")
            .tracing(Set.of("rows " + theirs.list.rows().list.place()))
            .claiming(rule == Rule.ROW_COUNT ? claims.count(words, List.of()) : claims.order(words))
            .marking(spans.apply(theirs), spans.apply(ours)));
  }

  /** How many of the records that both sides had already come before a row. */
  private static int positionOf(Row added, ListPair pair, Side side) {
    return (int)
        pair.rowsOn(Side.BASELINE).stream()
            .filter(row -> !row.isOurs())
            .flatMap(
                row ->
                    pair
                        .matching
                        .partnerOf(row)
                        .map(other -> side == Side.BASELINE ? row : other)
                        .stream())
            .filter(row -> row.span.from() < added.span.from())
            .count();
  }
}
