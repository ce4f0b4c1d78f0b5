package dev.gasoline.internal.explore.compare.behavior;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageContent;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A page that shows nothing, or nothing but its navigation, where the baseline has content. */
public final class BlankPage implements DifferenceKind {
  @Override
  public Stream<StepDifference> find(StepComparison step) {
    PageContent theirs = step.baseline.after().content();
    PageContent ours = step.preview.after().content();
    boolean lost =
        ours.items().isEmpty()
            ? !theirs.items().isEmpty()
            : ours.size() == 0
                && theirs.size() > 2
                && ours.items().size() < theirs.items().size() - 2
                && !step.mayShowOtherData();
    return lost ? Stream.of(blank(step.preview)) : Stream.empty();
  }

  @Override
  public Stream<StepDifference> against(
      List<Plan.Seen> baseline, Observation preview, Phrases phrases) {
    return baseline.contains(Plan.Seen.CONTENT) && preview.after().content().items().isEmpty()
        ? Stream.of(blank(preview))
        : Stream.empty();
  }

  private static StepDifference blank(Observation preview) {
    String page = preview.after().name();
    boolean empty = preview.after().content().items().isEmpty();
    return new StepDifference(
            Rule.BLANK_PAGE,
            Severity.ERROR,
            "blank " + page,
            preview.step() instanceof Step.Use && !preview.loaded() && !preview.moved()
                ? Phrases.subject(preview) + " leaves the page blank"
                : page + " is blank" + Phrases.inWindowOf(preview),
            "The baseline shows content here. The preview shows "
                + (empty ? "nothing." : "only its navigation."))
        .tracing(Set.of("blank"))
        .claiming(
            new Claim.Page(
                empty ? Claim.Part.ANYTHING : Claim.Part.CONTENT, List.of(), Claim.Outcome.SHOWN));
  }
}
