package dev.gasoline.internal.explore.compare.layout;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Layout;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A page that fits its window on the baseline, and scrolls sideways on the preview. */
public final class SidewaysOverflow implements DifferenceKind {
  private static final int LEAST_PIXELS = 12;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Layout ours = step.preview.after().content().layout();
    int was = step.baseline.after().content().layout().overflowBeside(ours);
    int width = ours.viewport().width();
    // A page that scrolled already must scroll much farther.
    int least = was < LEAST_PIXELS ? LEAST_PIXELS : Math.max(width / 4, was / 2);
    if (!step.isOnOnePage() || !step.hadSameInput() || ours.overflow() - was < least) {
      return Stream.empty();
    }
    Alignment alignment = step.alignment();
    List<MaskedItem> beyond =
        ours.beyond().stream()
            .flatMap(span -> alignment.preview.items.subList(span.from(), span.to()).stream())
            .toList();
    // Other data may be longer.
    if (!step.hasEqualData()
        && (beyond.isEmpty()
            || !beyond.stream()
                .allMatch(
                    each ->
                        alignment
                            .matchOf(each.index)
                            .filter(Alignment.Match::hasSameText)
                            .isPresent()))) {
      return Stream.empty();
    }
    List<String> words =
        beyond.stream()
            .filter(each -> each.item.isWords())
            .map(each -> step.phrases.plain(each.item.text()))
            .toList();
    return Stream.of(
        new StepDifference(
                Rule.SIDEWAYS_OVERFLOW,
                Severity.WARNING,
                "overflow " + step.page() + " " + width,
                "The page is %d px too wide for a window of %d px, %s"
                    .formatted(
                        ours.overflow(),
                        width,
                        was < LEAST_PIXELS ? "and the baseline fits" : "up from " + was + " px"),
                words.isEmpty()
                    ? "It scrolls sideways."
                    : "It scrolls sideways. What sticks out holds:\n"
                        + Phrases.lines(words.stream()))
            .tracing(
                Set.of(
                    "overflow " + step.page(),
                    "overflow by " + ours.overflow(),
                    "overflow " + beyond.stream().limit(1).map(each -> each.item.place()).toList()))
            .claiming(was < LEAST_PIXELS ? new Claim.FitsWidth(ours.viewport()) : null)
            .marking(List.of(), ours.beyond()));
  }
}
