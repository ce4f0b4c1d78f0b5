package dev.gasoline.internal.explore.compare.behavior;

import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Step;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A search for one of the page's own words that finds nothing, or much less, on the preview. */
public final class FailedSearch implements DifferenceKind {
  /** So many items may be a few results that the sides' data differ in. */
  private static final int FEW = 5;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    Observation baseline = step.baseline;
    Observation preview = step.preview;
    Optional<String> theirs = sought(baseline);
    Optional<String> ours = sought(preview);
    if (theirs.isEmpty()
        || ours.isEmpty()
        || !step.isOnOnePage()
        || !step.wasReadWhole()
        || step.mayShowOtherData()) {
      return Stream.empty();
    } else if (hits(preview.added(), ours.get()).findAny().isPresent()) {
      return fewer(step, ours.get());
    }
    Set<String> filled = placesOf(preview.after().content().items().stream());
    Set<String> had = placesOf(hits(preview.before().content().items(), ours.get()));
    List<Item> added = baseline.added();
    return hits(baseline.after().content().steadyItems(), theirs.get())
        .filter(
            hit ->
                !filled.contains(hit.place()) && (added.contains(hit) || had.contains(hit.place())))
        .limit(1)
        .map(
            hit ->
                LostEffect.of(
                        preview,
                        "no longer finds \"" + ours.get() + "\"",
                        "On the baseline it finds " + step.phrases.quote(hit.text()) + ".")
                    .tracing(Set.of(hit.place()))
                    .claiming(
                        new Claim.Page(
                            Claim.Part.WORDS,
                            List.of(hit.text()),
                            added.contains(hit) ? Claim.Outcome.CHANGED : Claim.Outcome.SHOWN)));
  }

  /** From the very same page, under half of the baseline's results and no other. */
  private static Stream<StepDifference> fewer(StepComparison step, String word) {
    List<Item> theirs = step.baseline.added();
    List<Item> ours = step.preview.added();
    List<Item> missing = Observation.without(theirs, ours);
    if (!step.beganAlike()
        || !Observation.without(ours, theirs).isEmpty()
        || missing.size() <= Math.max(ours.size(), FEW)) {
      return Stream.empty();
    }
    return missing.stream()
        .filter(
            item -> item.isWords() && !step.preview.after().content().steadyItems().contains(item))
        .limit(1)
        .map(
            first ->
                LostEffect.of(
                        step.preview,
                        "finds much less for \"" + word + "\"",
                        "On the baseline it also shows " + step.phrases.quote(first.text()) + ".")
                    .tracing(placesOf(missing.stream()))
                    .claiming(
                        new Claim.Page(
                            Claim.Part.WORDS, List.of(first.text()), Claim.Outcome.CHANGED)));
  }

  /** What the step typed, if that is one word that the page was showing. */
  private static Optional<String> sought(Observation seen) {
    if (!(seen.step() instanceof Step.Use use) || use.entries().size() != 1) {
      return Optional.empty();
    }
    return Optional.of(use.entries().get(0))
        .filter(entry -> entry.field().kind() == Control.Kind.FIELD)
        .map(Step.Entry::value)
        .filter(
            word ->
                word.matches("\\p{L}{3,}")
                    && hits(seen.before().content().items(), word).findAny().isPresent());
  }

  private static Stream<Item> hits(List<Item> items, String word) {
    String wanted = word.toLowerCase(Locale.ROOT);
    return items.stream()
        .filter(item -> item.isWords() && item.text().toLowerCase(Locale.ROOT).contains(wanted));
  }

  private static Set<String> placesOf(Stream<Item> items) {
    return items.map(Item::place).collect(toSet());
  }
}
