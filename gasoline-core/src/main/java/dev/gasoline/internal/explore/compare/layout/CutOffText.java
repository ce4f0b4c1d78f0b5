package dev.gasoline.internal.explore.compare.layout;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Layout;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text that is whole on the baseline and cut off on the preview. */
public final class CutOffText implements DifferenceKind {
  /** Less may be the space above and below the letters. */
  private static final double VISIBLY = 0.3;

  private static final double HARDLY = 0.2;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Layout layout = step.preview.after().content().layout();
    List<Item> items = step.baseline.after().content().items();
    List<Integer> cutBefore =
        step.baseline.after().content().layout().cuts().stream()
            .filter(cut -> cut.share() > HARDLY)
            .map(Layout.Cut::item)
            .toList();
    Map<String, Long> cutBeforeAt =
        cutBefore.stream().collect(groupingBy(index -> items.get(index).place(), counting()));
    return layout.cuts().stream()
        .filter(cut -> cut.share() >= VISIBLY)
        .flatMap(cut -> step.alignment().matchOf(cut.item()).stream())
        .filter(
            match ->
                match.hasSameText()
                    && step.isLaidOutAlike(match)
                    && !cutBefore.contains(match.baseline().index))
        .collect(
            groupingBy(
                match -> match.baseline().item.place(), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        // Where the design already cuts texts off, the edge may just have moved by one.
        .filter(place -> place.getValue().size() > cutBeforeAt.getOrDefault(place.getKey(), 0L))
        .map(Map.Entry::getValue)
        .map(
            cut -> {
              Item first = cut.get(0).baseline().item;
              return new StepDifference(
                      Rule.CUT_OFF_TEXT,
                      Severity.WARNING,
                      "cut " + step.scopeOf(first),
                      step.phrases.quote(first.text())
                          + Phrases.andMore(cut.size())
                          + (cut.size() == 1 ? " is" : " are")
                          + " cut off"
                          + Phrases.inWindowOf(step.preview),
                      "The baseline shows all of:\n"
                          + Phrases.lines(
                              cut.stream()
                                  .map(match -> step.phrases.plain(match.baseline().item.text()))))
                  .tracing(Set.of("cut " + first.place(), "cut on " + step.page()))
                  .claiming(new Claim.Uncut(first.text(), layout.viewport()))
                  .marking(cut);
            });
  }
}
