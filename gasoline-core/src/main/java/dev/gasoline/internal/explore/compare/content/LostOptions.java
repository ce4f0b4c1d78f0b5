package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A select that lacks some of the baseline's options, and has none in their place. */
public final class LostOptions implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Function<Observation, List<PageControl>> selects =
        side -> side.after().offering(Set.of(Control.Kind.SELECT));
    return ControlMatcher.pairUp(selects.apply(step.baseline), selects.apply(step.preview)).stream()
        .filter(pair -> pair.sides().size() == 2 && step.hasEqualData())
        .flatMap(pair -> compare(step, pair).stream());
  }

  private static Optional<StepDifference> compare(StepComparison step, Pair<PageControl> select) {
    Pair<List<String>> options =
        select.map(
            (side, found) ->
                found.input().options().stream()
                    .filter(label -> !label.isEmpty() && !FormValues.isMadeUp(label))
                    .toList());
    List<String> theirs = options.get(Side.BASELINE);
    List<String> ours = options.get(Side.PREVIEW);
    List<String> lost = Observation.without(theirs, ours);
    // A select that is too long to be read whole may only have moved some past the end.
    if (lost.isEmpty() || !theirs.containsAll(ours) || !select.lead().listsAllOptions()) {
      return Optional.empty();
    }
    Control control = select.lead().control();
    List<MaskedItem> items = step.alignment().preview.items;
    List<Alignment.Match> field =
        items.stream()
            .filter(
                each ->
                    each.item.kind() == Item.Kind.STATE
                        && each.item.name().equals(control.selectors().name()))
            .flatMap(each -> step.alignment().matchOf(each.index).stream())
            .toList();
    return Optional.of(
        new StepDifference(
                Rule.ROW_COUNT,
                Severity.WARNING,
                "options " + step.page() + " " + control.identity(),
                "The "
                    + control.noun()
                    + " has "
                    + Text.count(ours.size(), "option")
                    + ", down from "
                    + theirs.size(),
                Phrases.lines(
                    lost.stream()
                        .map(label -> "Only on the baseline: " + step.phrases.plain(label))))
            .tracing(Set.of("options " + lost))
            .claiming(new Claim.HasOption(control, lost.get(0)))
            .marking(field));
  }
}
