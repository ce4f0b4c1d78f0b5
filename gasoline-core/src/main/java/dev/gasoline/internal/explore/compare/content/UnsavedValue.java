package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Losses;
import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A value that was typed and saved, and that comes back with the next page on the baseline alone.
 */
public final class UnsavedValue implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {

    Observation baseline = step.baseline;
    Observation preview = step.preview;
    boolean followsALink =
        baseline.step() instanceof Step.Use use && use.control().kind() == Control.Kind.LINK;
    boolean afterASave =
        (followsALink && baseline.moved())
            || (baseline.loaded()
                && (baseline.step() instanceof Step.Open || (baseline.wrote() && preview.wrote())));
    if (!afterASave || !step.isOnOnePage() || !step.wasReadWhole()) {
      return Stream.empty();
    }
    List<MaskedItem> items = step.alignment().baseline.items;
    return preview.typed().entrySet().stream()
        .filter(ours -> !preview.after().content().shows(ours.getKey()))
        .sorted(Map.Entry.comparingByKey())
        .flatMap(
            ours ->
                baseline.typed().entrySet().stream()
                    .filter(
                        theirs -> theirs.getValue().identity().equals(ours.getValue().identity()))
                    .flatMap(
                        theirs ->
                            items.stream()
                                .filter(each -> each.item.text().contains(theirs.getKey())))
                    // Among other records, a new row may be on a later page of its list.
                    .filter(shown -> shown.item.isInput() || !step.showsOtherRecords())
                    .map(shown -> unsaved(step, ours.getValue(), shown)))
        .limit(1);
  }

  private static StepDifference unsaved(StepComparison step, Control field, MaskedItem shown) {
    Optional<MaskedItem> instead = step.alignment().partnerOf(shown.index);
    return new StepDifference(
            Rule.UNSAVED_VALUE,
            Severity.ERROR,
            "unsaved " + field.identity(),
            "What was saved in " + field.label() + " does not come back",
            "After the save, the baseline shows "
                + step.phrases.quote(shown.item.text())
                + ". "
                + instead
                    .map(
                        other ->
                            "On the preview it is " + step.phrases.value(other.item.text()) + ".")
                    .orElse("The preview does not show it."))
        .tracing(Set.of("field " + field.selectors().name()))
        .claiming(
            shown.item.isInput()
                ? new Claim.Holds(field, Step.WORD)
                : new Claim.Page(Claim.Part.WORDS, List.of(Losses.MADE_UP), Claim.Outcome.SHOWN))
        .marking(List.of(shown.span()), instead.map(MaskedItem::span).stream().toList());
  }
}
