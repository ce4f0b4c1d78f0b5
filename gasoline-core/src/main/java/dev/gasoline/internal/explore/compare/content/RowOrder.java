package dev.gasoline.internal.explore.compare.content;

import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.ListPair;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.Row;
import dev.gasoline.internal.explore.compare.step.Rows;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** A list that has the baseline's records in another order. */
public final class RowOrder implements DifferenceKind {
  private static final int SHOWN = 5;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    return step.comparableLists().flatMap(pair -> compare(step, pair).stream());
  }

  private static Optional<StepDifference> compare(StepComparison step, ListPair pair) {
    List<Row> theirs =
        pair.rowsOn(Side.BASELINE).stream()
            .filter(
                row ->
                    !row.isOurs()
                        && !row.name().isEmpty()
                        && pair.matching.partnerOf(row).isPresent())
            .toList();
    List<Row> ours =
        theirs.stream()
            .sorted(
                Comparator.comparingInt(
                    row -> pair.matching.partnerOf(row).orElseThrow().span.from()))
            .toList();
    int first = Arrays.mismatch(theirs.toArray(), ours.toArray());
    int moved = ours.size() - longestInOrder(ours);
    if (moved == 0 || (moved == 1 && followsEachServersClock(step, theirs))) {
      return Optional.empty();
    }
    Phrases phrases = step.phrases;
    Function<List<Row>, String> titles =
        rows ->
            rows.stream()
                .skip(first)
                .limit(SHOWN)
                .map(row -> phrases.plain(row.title()))
                .collect(joining("; "));
    boolean isFault = isFault(step, pair.rows(), theirs, moved);
    // A note is keyed by the rows that moved, so that it is one note wherever they are listed.
    String key =
        isFault
            ? "order " + step.keyOf(pair.rows(), theirs.get(0))
            : "order " + theirs.get(first).name() + " → " + ours.get(first).name();
    return Optional.of(
        new StepDifference(
                isFault ? Rule.ROW_ORDER : Rule.CHANGED_CONTENT,
                isFault ? Severity.WARNING : Severity.NOTE,
                key,
                "%s is in another order: row %d is %s, the baseline shows %s"
                    .formatted(
                        pair.describe(phrases),
                        first + 1,
                        phrases.quote(ours.get(first).title()),
                        phrases.quote(theirs.get(first).title())),
                "Baseline: " + titles.apply(theirs) + "\nPreview: " + titles.apply(ours))
            .tracing(Set.of("rows " + pair.rows().list.place()))
            .claiming(new Claim.Shows(List.of(theirs.get(first).title(), ours.get(first).title())))
            .marking(pair.spanOn(Side.BASELINE), pair.spanOn(Side.PREVIEW)));
  }

  /**
   * A designer moves a panel or a question. A server may put a row elsewhere because two were
   * created in one second, and sorts rows with times by what its own clock said.
   */
  private static boolean isFault(StepComparison step, Rows rows, List<Row> theirs, int moved) {
    boolean byThePage =
        step.gotTheSameFromServers(theirs.get(0).items.get(0))
            || (step.preview.step() instanceof Step.Use
                && step.preview.calls().isEmpty()
                && !step.preview.loaded());
    boolean byTheClock = followsEachServersClock(step, theirs);
    if (!byTheClock
        && byThePage
        && step.beganWith(theirs.stream().map(row -> row.names.get(0)).toList())) {
      return true;
    } else if (!rows.isData() || rows.areQuestions() || byTheClock) {
      return rows.isContent() && moved == theirs.size() - 1 && theirs.size() > 3;
    }
    boolean mayBePanels = rows.list.kind() == ItemList.Kind.REPEATED && !rows.isFromReplies();
    return moved > (mayBePanels ? 2 : byThePage ? 0 : 1);
  }

  private static boolean followsEachServersClock(StepComparison step, List<Row> theirs) {
    return theirs.stream().allMatch(row -> row.text.contains(Masks.MASK))
        && !step.gotTheSameFromServers(theirs.get(0).items.get(0))
        && !showsSameTimes(step, theirs);
  }

  /** The most rows that have kept their order. */
  private static int longestInOrder(List<Row> rows) {
    TreeSet<Integer> ends = new TreeSet<>();
    for (Row row : rows) {
      Optional.ofNullable(ends.ceiling(row.span.from())).ifPresent(ends::remove);
      ends.add(row.span.from());
    }
    return ends.size();
  }

  /**
   * Whether the times are those of the records, and not ages or times of seeding, which differ by
   * chance.
   */
  private static boolean showsSameTimes(StepComparison step, List<Row> theirs) {
    return theirs.stream()
        .flatMap(row -> row.words.stream())
        .allMatch(
            each ->
                !Masks.tellsAnAge(each.item.text())
                    && step.alignment()
                        .partnerOf(each.index)
                        .map(other -> other.item.text().equals(each.item.text()))
                        .orElse(true));
  }
}
