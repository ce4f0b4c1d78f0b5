package dev.gasoline.internal.explore.compare.content;

import dev.gasoline.internal.explore.compare.step.MaskedItem;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.page.FormValues;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Step;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a claim about a step's texts that holds on the baseline and not on the preview. */
final class TextClaims {
  private final StepComparison step;

  /** The text of each side's items, which is empty for an item that is not words. */
  private final List<String> theirs;

  private final List<String> ours;

  public TextClaims(StepComparison step) {
    this.step = step;
    theirs = step.alignment().baseline.items.stream().map(it -> textOf(it, step.baseline)).toList();
    ours = step.alignment().preview.items.stream().map(it -> textOf(it, step.preview)).toList();
  }

  /** How often the baseline shows the first of these texts that the sides show unequally often. */
  public @Nullable Claim count(List<MaskedItem> onBaseline, List<MaskedItem> onPreview) {
    return Stream.concat(
            onBaseline.stream().map(it -> textOf(it, step.baseline)),
            onPreview.stream().map(it -> textOf(it, step.preview)))
        .filter(text -> !text.isEmpty())
        .filter(text -> Collections.frequency(theirs, text) != Collections.frequency(ours, text))
        .findFirst()
        .map(text -> new Claim.Repeats(text, Collections.frequency(theirs, text)))
        .orElse(null);
  }

  /** The order of one of these items of the baseline and the texts next to it. */
  public @Nullable Claim order(List<MaskedItem> onBaseline) {
    return onBaseline.stream()
        .flatMap(it -> Stream.of(1, 2, 4).map(reach -> around(it.index, reach)))
        .filter(texts -> !previewShowsInOrder(texts))
        .findFirst()
        .map(Claim.Shows::new)
        .orElse(null);
  }

  private List<String> around(int index, int reach) {
    return theirs
        .subList(Math.max(0, index - reach), Math.min(theirs.size(), index + reach + 1))
        .stream()
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private boolean previewShowsInOrder(List<String> texts) {
    int found = 0;
    for (String text : ours) {
      if (found < texts.size() && text.equals(texts.get(found))) {
        found++;
      }
    }
    return found == texts.size();
  }

  /** A test types other words than the check did, and never meets those of an earlier visit. */
  private static String textOf(MaskedItem each, Observation seen) {
    String text = each.item.isWords() ? each.item.text() : "";
    for (String typed : seen.typed().keySet()) {
      text = text.replace(typed, Step.FRESH);
    }
    return FormValues.isMadeUp(text) ? "" : text;
  }
}
