package dev.gasoline.internal.explore.compare.behavior;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Masks;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageContent;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step that succeeds on the baseline and shows a failure on the preview, whatever the HTTP
 * status.
 */
public final class FailureMessage implements DifferenceKind {
  private static final Pattern FAILURE =
      Pattern.compile(
          "(?i)\\b(could ?n[o'’]t|can ?n[o'’]t|unable to|failed|failure|went wrong|error|try again|not (be )?saved|unavailable|denied"
              + "|fehler|fehlgeschlagen|erreur|échec|impossible de|no se pudo|falha|errore|mislukt)\\b|ошибка|失败|失敗");

  /** A longer text is prose about failures. */
  private static final int MOST_WORDS = 16;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Observation baseline = step.baseline;
    Observation preview = step.preview;
    boolean succeeded =
        baseline.step() instanceof Step.Use use
            && use.gesture() == Gesture.USE
            && (baseline.changedState() || !baseline.loaded())
            && baseline.isPlainToSee()
            && baseline.calls().stream().allMatch(ApiCall::succeeded)
            && failuresIn(baseline).findAny().isEmpty();
    if (!succeeded) {
      return Stream.empty();
    }
    // Words alone may be data or a new hint, and a style alone may be a new rule for the input.
    boolean sentIt = preview.calls().stream().anyMatch(ApiCall::mayWrite);
    Set<String> theirs =
        baseline.after().content().steadyItems().stream().map(Item::text).collect(toSet());
    List<Item> items = preview.after().content().items();
    return failuresIn(preview)
        .filter(index -> !theirs.contains(items.get(index).text()))
        .filter(
            index ->
                (sentIt && (!preview.loaded() || step.hasEqualData()))
                    || (items.get(index).alert()
                        && FAILURE.matcher(items.get(index).text()).find()))
        .filter(
            index -> !step.isOnOnePage() || step.alignment().preview.items.get(index).row.isEmpty())
        .limit(1)
        .mapToObj(
            index ->
                new StepDifference(
                        Rule.FAILED_STEP,
                        Severity.ERROR,
                        "failure " + Phrases.keyOf(preview),
                        Phrases.subject(preview)
                            + " now fails with "
                            + step.phrases.quote(items.get(index).text()),
                        baseline.added().stream()
                            .filter(Item::isWords)
                            .findFirst()
                            .map(
                                item ->
                                    "On the baseline it succeeds, and shows "
                                        + step.phrases.quote(item.text())
                                        + ".")
                            .orElse("On the baseline it succeeds."))
                    .claiming(
                        new Claim.Page(
                            Claim.Part.WORDS,
                            List.of(items.get(index).text()),
                            Claim.Outcome.ABSENT))
                    .marking(List.of(), List.of(Span.of(index))));
  }

  /** The indexes of the texts that a step brought up, and that read or look like a failure. */
  private static IntStream failuresIn(Observation seen) {
    PageContent page = seen.after().content();
    Set<Item> added = Set.copyOf(seen.added());
    return IntStream.range(0, page.items().size())
        .filter(
            index -> {
              Item item = page.items().get(index);
              return item.kind() == Item.Kind.TEXT
                  && !item.control()
                  && item.target().isEmpty()
                  && added.contains(page.steadyItems().get(index))
                  && Masks.hasLetters(item.text())
                  && item.text().split(" ", -1).length <= MOST_WORDS
                  && (item.alert() || FAILURE.matcher(item.text()).find());
            });
  }
}
