package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.ListPair;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.Row;
import dev.gasoline.internal.explore.compare.step.Rows;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A list that lacks some of the baseline's rows, or has more of the baseline's records. */
public final class RowCount implements DifferenceKind {
  /**
   * A list that may be a part of the design must lose this many rows, and half of them unless it is
   * long.
   */
  private static final int SEVERAL = 3;

  private static final int LONG = 10;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    List<StepDifference> found = new ArrayList<>();
    // The lists inside a lost row went with it.
    step.comparableLists()
        .flatMap(pair -> compare(step, pair).stream())
        .forEachOrdered(
            next -> {
              if (found.stream().noneMatch(next::liesIn)) {
                found.add(next);
              }
            });
    return found.stream();
  }

  private static Optional<StepDifference> compare(StepComparison step, ListPair pair) {
    Rows rows = pair.rows();
    List<Row> unmatched =
        pair.matching.onlyOnBaseline().stream()
            .filter(row -> !row.isOurs() && !row.words.isEmpty())
            .toList();
    List<Row> extra =
        pair.matching.onlyOnPreview().stream()
            .filter(row -> !row.isOurs() && isOneMore(step, row))
            .toList();
    // A row whose words are elsewhere on the page has moved, as when a list is split in two.
    List<Row> lost =
        unmatched.stream().filter(row -> isGone(step, row) && !isAmong(pair, step, row)).toList();
    List<Row> instead =
        pair.matching.onlyOnPreview().stream()
            .filter(row -> !row.isOurs() && !row.words.isEmpty() && !extra.contains(row))
            .limit(pair.saysItIsEmpty() ? 0 : lost.size())
            .toList();
    int was = pair.rowsOn(Side.BASELINE).size();
    int is = was - lost.size() + extra.size() + instead.size();
    // Other words in a row's place are a change of wording, unless a record's name went with them.
    boolean lostAName = rows.isData() && lost.stream().anyMatch(row -> !row.names.isEmpty());
    int changed = lost.size() + extra.size() - (lostAName ? 0 : instead.size());
    boolean matters =
        changed > 0
            && (rows.isData()
                || (rows.isContent()
                    && step.beganWith(
                        Stream.concat(lost.stream(), extra.stream())
                            .map(RowCount::nameOf)
                            .toList()))
                || (rows.isContent()
                    && extra.isEmpty()
                    && changed >= SEVERAL
                    && (2 * changed >= was || was >= LONG)));
    if (!matters || pair.differsOnlyInWhatFits() || (is == 0 && wasRemovedWhole(step, rows))) {
      return Optional.empty();
    }
    Phrases phrases = step.phrases;
    String title;
    if (is != was) {
      title = " has " + Text.count(is, "row") + (is < was ? ", down from " : ", up from ") + was;
    } else if (extra.isEmpty()) {
      title =
          " no longer shows " + phrases.quote(lost.get(0).title()) + Phrases.andMore(lost.size());
    } else {
      title =
          " shows %s, the baseline shows %s"
              .formatted(phrases.quote(extra.get(0).title()), phrases.quote(lost.get(0).title()));
    }
    return Optional.of(
        new StepDifference(
                Rule.ROW_COUNT,
                Severity.WARNING,
                "rows " + step.keyOf(rows, rows.rows.get(0)),
                pair.describe(phrases) + title,
                Phrases.lines(
                    Stream.concat(
                        lost.stream()
                            .map(row -> "Only on the baseline: " + phrases.plain(row.title())),
                        extra.stream()
                            .map(row -> "Only on the preview: " + phrases.plain(row.title())))))
            .tracing(Set.of("rows " + rows.list.place(), step.page() + " " + was + " to " + is))
            .claiming(
                lost.isEmpty()
                    ? new TextClaims(step)
                        .count(
                            List.of(), extra.stream().flatMap(row -> row.words.stream()).toList())
                    : new Claim.Shows(List.of(nameOf(lost.get(0)).item.text())))
            .marking(
                lost.stream().map(row -> row.span).toList(),
                extra.isEmpty()
                    ? pair.spanOn(Side.PREVIEW)
                    : extra.stream().map(row -> row.span).toList()));
  }

  private static MaskedItem nameOf(Row row) {
    return row.names.isEmpty() ? row.words.get(0) : row.names.get(0);
  }

  /** Whether its name is still in this list, in a row that has changed too much to be matched. */
  private static boolean isAmong(ListPair pair, StepComparison step, Row row) {
    return !row.names.isEmpty()
        && step.alignment()
            .partnerOf(nameOf(row).index)
            .filter(
                other ->
                    other.text.equals(row.name())
                        && pair.spanOn(Side.PREVIEW).stream()
                            .anyMatch(list -> list.contains(other.span())))
            .isPresent();
  }

  /**
   * Whether it is nowhere on the page, or among the rows of another list that the baseline has too.
   */
  private static boolean isGone(StepComparison step, Row row) {
    MaskedItem name = nameOf(row);
    return step.alignment()
        .partnerOf(name.index)
        .filter(
            other ->
                other.skeleton.equals(name.skeleton)
                    && (other.row.isEmpty() || other.row.equals(name.row)))
        .isEmpty();
  }

  /** A row that says that the list is empty is no record. */
  private static boolean isOneMore(StepComparison step, Row row) {
    return !row.words.isEmpty()
        && (step.data.baselineHasShown(nameOf(row).text) || step.isDrawnFromEqualReplies())
        && step.alignment()
            .matchOf(nameOf(row).index)
            .filter(Alignment.Match::hasSameText)
            .isEmpty();
  }

  /**
   * A list that went together with its heading was taken out on purpose, or with the row around it.
   */
  private static boolean wasRemovedWhole(StepComparison step, Rows rows) {
    return rows.heading != null
        && rows.list.kind() != ItemList.Kind.TABLE
        && step.alignment().partnerOf(rows.heading.index).isEmpty();
  }
}
