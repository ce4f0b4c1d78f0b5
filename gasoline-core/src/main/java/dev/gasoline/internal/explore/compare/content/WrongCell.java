package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A value that is in another row, or in another column though the headings are as they were. */
public final class WrongCell implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    List<Alignment.Match> inCells =
        step.comparableItems()
            .filter(
                match ->
                    match.baseline().item.isWords()
                        && match.baseline().item.column() >= 0
                        && match.preview().item.column() >= 0)
            .toList();
    Predicate<Alignment.Match> hasMoved =
        match ->
            match.hasSameText() && match.baseline().item.column() != match.preview().item.column();
    List<Alignment.Match> headings =
        inCells.stream().filter(match -> match.baseline().row.isEmpty()).toList();
    boolean sameColumns =
        !headings.isEmpty()
            && headings.stream().allMatch(match -> match.hasSameText() && !hasMoved.test(match))
            && Stream.concat(
                    step.alignment().onlyOnBaseline().stream(),
                    step.alignment().onlyOnPreview().stream())
                .noneMatch(
                    each -> each.row.isEmpty() && each.item.isWords() && each.item.column() >= 0);
    List<Alignment.Match> moved =
        Stream.concat(
                inCells.stream()
                    .filter(match -> sameColumns && hasMoved.test(match) && !isInOtherRow(match)),
                step.comparableItems()
                    .filter(match -> match.baseline().namesItsRow && match.hasSameText())
                    .filter(
                        match ->
                            isInOtherRow(match)
                                && step.alignment().isRowOfBoth(match.baseline().row)
                                && step.alignment().isRowOfBoth(match.preview().row)
                                && match
                                    .baseline()
                                    .item
                                    .place()
                                    .equals(match.preview().item.place())))
            .filter(
                match ->
                    !match.baseline().item.control() && !match.baseline().text.contains(Masks.MASK))
            .toList();
    Function<Alignment.Match, String> line =
        match ->
            isInOtherRow(match)
                ? step.phrases.quote(match.baseline().item.text())
                    + " is in another row than on the baseline"
                : "%s is in column %d, on the baseline in column %d"
                    .formatted(
                        step.phrases.quote(match.baseline().item.text()),
                        match.preview().item.column() + 1,
                        match.baseline().item.column() + 1);
    return moved.stream()
        .limit(1)
        .map(
            first ->
                new StepDifference(
                        Rule.WRONG_VALUE,
                        Severity.WARNING,
                        "column " + step.page(),
                        line.apply(first),
                        Phrases.lines(moved.stream().map(line)))
                    .tracing(Set.of("column " + first.baseline().item.place()))
                    .claiming(
                        new TextClaims(step)
                            .order(moved.stream().map(Alignment.Match::baseline).toList()))
                    .marking(moved));
  }

  private static boolean isInOtherRow(Alignment.Match match) {
    return !match.baseline().row.equals(match.preview().row);
  }
}
