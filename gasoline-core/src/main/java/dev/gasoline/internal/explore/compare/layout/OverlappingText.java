package dev.gasoline.internal.explore.compare.layout;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Layout;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two texts that are apart on the baseline and lie over each other on the preview. */
public final class OverlappingText implements DifferenceKind {
  /** Less may be the space above and below the letters. */
  private static final double VISIBLY = 0.3;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Layout layout = step.preview.after().content().layout();
    List<Layout.Overlap> before = step.baseline.after().content().layout().overlaps();
    List<Alignment.Match> found = new ArrayList<>();
    for (Layout.Overlap overlap : layout.overlaps()) {
      List<Alignment.Match> both =
          Stream.of(overlap.one(), overlap.other())
              .flatMap(index -> step.alignment().matchOf(index).stream())
              .filter(match -> match.hasSameText() && step.isLaidOutAlike(match))
              .toList();
      if (overlap.share() >= VISIBLY
          && both.size() == 2
          && wereApart(both, overlap, before)
          && (!overlap.behindPanel() || isUnasked(step))) {
        found.addAll(both);
      }
    }
    if (found.isEmpty()) {
      return Stream.empty();
    }
    Item one = found.get(0).baseline().item;
    Item other = found.get(1).baseline().item;
    IntFunction<String> pair =
        at ->
            step.phrases.quote(found.get(at).baseline().item.text())
                + " and "
                + step.phrases.quote(found.get(at + 1).baseline().item.text());
    return Stream.of(
        new StepDifference(
                Rule.OVERLAPPING_TEXT,
                Severity.WARNING,
                "overlap " + step.scopeOf(one) + " " + other.place(),
                pair.apply(0) + " overlap" + Phrases.inWindowOf(step.preview),
                "On the baseline these are apart:\n"
                    + Phrases.lines(
                        IntStream.range(0, found.size() / 2).mapToObj(i -> pair.apply(2 * i))))
            .tracing(
                found.stream()
                    .map(match -> "overlap " + match.baseline().item.place())
                    .collect(toSet()))
            .claiming(new Claim.Apart(one.text(), other.text(), layout.viewport()))
            .marking(found));
  }

  /**
   * A panel that covers anything on the baseline is meant to, and covers other words after any
   * shift.
   */
  private static boolean wereApart(
      List<Alignment.Match> both, Layout.Overlap now, List<Layout.Overlap> before) {
    List<Integer> items = both.stream().map(match -> match.baseline().index).toList();
    return before.stream()
        .noneMatch(
            was ->
                (now.behindPanel() && was.behindPanel())
                    || (was.share() > VISIBLY / 2
                        && items.contains(was.one())
                        && items.contains(was.other())));
  }

  /** After input, a panel over the page is a menu or a tooltip. */
  private static boolean isUnasked(StepComparison step) {
    return step.preview.loaded() || step.preview.step() instanceof Step.Resize;
  }
}
