package dev.gasoline.internal.explore.search;

import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.explore.compare.StepComparator;
import dev.gasoline.internal.explore.compare.step.ExpectedBehavior;
import dev.gasoline.internal.explore.compare.step.ObservedStep;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Writes;
import dev.gasoline.internal.explore.side.CheckSetup;
import dev.gasoline.internal.explore.side.Visit;
import dev.gasoline.internal.plan.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows whether the sides of one walk are still in the same state, and so which of its moves can
 * be compared.
 */
final class Divergence {
  /** How long the preview gets to catch up. */
  private static final Step GRACE = new Step.Wait(400);

  private final Sites sites;
  private final SearchLog log;
  private final StepComparator comparator;

  /** Whether a dialog gets the same answer on both sides. */
  private final boolean answersAlike;

  private final boolean isLive;

  /** The move since which the sides have behaved differently. */
  private @Nullable Pair<Step> dividedBy;

  /** Whether they have had other input, so that they behave alike but may show other values. */
  private boolean unlike;

  /** Whether the difference outlasts the page. */
  private boolean lasting;

  Divergence(CheckSetup setup, SearchLog log) {
    this.log = log;
    sites = setup.sites();
    comparator = log.comparator;
    isLive = setup.starts().has(Side.BASELINE);
    answersAlike =
        setup.starts().values().map(setup.permissions()::allowsWritesTo).distinct().count() == 1;
  }

  /** Whether the sides differ through a move that these routes do not need. */
  boolean isNeedlesslyDivided(ScreenRoutes routes) {
    return dividedBy != null && !routes.withState().moves().contains(dividedBy);
  }

  boolean isDivided() {
    return dividedBy != null;
  }

  /** Whether only fresh contexts would bring them together. */
  boolean isDividedForGood() {
    return lasting;
  }

  /**
   * Takes a move in, and returns it if it can be compared. The preview may be given a moment more.
   */
  Optional<ObservedStep> follow(
      Pair<Step> move, Pair<Observation> seen, ExpectedBehavior expected, Visit preview) {
    if (move.lead() instanceof Step.Open && !lasting) {
      dividedBy = null;
    }
    // A new document forgets what was done to the old one.
    unlike &= lasting || !seen.values().allMatch(Observation::loaded);
    seen.sides().forEach(side -> comparator.data().learn(side, seen.get(side)));
    boolean sameInput = hadSameInput(seen);
    unlike |= !sameInput;
    if (move.lead() instanceof Step.Use && wroteUnevenly(seen, sameInput)) {
      log.wroteUnevenly();
    }
    if (log.oneSidedWrites.explainAMissingRecord(seen, log.moves().size())) {
      dividedBy = move;
      log.found.limited(
          seen.lead().after().name(),
          "it was not compared once it needed a record that the check had changed on one side");
    }
    Optional<ObservedStep> step =
        isFair(seen, expected) && !arrivesAtLostWrite(seen)
            ? compare(move, seen, expected, preview)
            : Optional.empty();
    lasting |=
        (dividedBy != null || (unlike && isLive))
            && seen.values()
                .anyMatch(
                    each ->
                        dividedBy != null
                            ? each.changedState()
                            : each.changedState() && !each.wrote());
    return step;
  }

  private Optional<ObservedStep> compare(
      Pair<Step> move, Pair<Observation> seen, ExpectedBehavior expected, Visit preview) {
    Observation first = seen.get(Side.PREVIEW);
    if (first.wasMade()
        && seen.on(Side.BASELINE)
            .filter(baseline -> !baseline.partMet().equals(first.partMet()))
            .isPresent()) {
      dividedBy = move;
      return Optional.empty();
    }
    ObservedStep.History history =
        unlike
            ? ObservedStep.History.UNLIKE
            : log.haveServersDrifted() ? ObservedStep.History.DRIFTED : ObservedStep.History.ALIKE;
    ObservedStep step = new ObservedStep(seen.baseline(), List.of(first), expected, history);
    comparator.learnFrom(step);
    List<StepDifference> found = comparator.differences(step);
    if (first.wasMade() && log.addDifferences(found)) {
      step =
          new ObservedStep(
              seen.baseline(),
              List.of(first, first.extendedBy(preview.perform(GRACE))),
              expected,
              history);
      found = comparator.differences(step);
    }
    if (found.stream().anyMatch(StepDifference::partsTheSides)) {
      dividedBy = move;
    }
    unlike |= move.lead() instanceof Step.Use && comparator.tookAnotherWay(step);
    return Optional.of(step);
  }

  /**
   * All that such a page lacks on the preview may follow from the write, which has its own finding.
   */
  private boolean arrivesAtLostWrite(Pair<Observation> seen) {
    Optional<PageReading> page =
        seen.on(Side.BASELINE)
            .filter(baseline -> baseline.loaded() || baseline.moved())
            .map(Observation::after)
            .filter(log::showsLostWrite);
    page.ifPresent(
        shown ->
            log.found.limited(
                shown.name(),
                "it was not compared again once it showed what only the baseline had saved"));
    return page.isPresent();
  }

  private boolean isFair(Pair<Observation> seen, ExpectedBehavior expected) {
    return dividedBy == null
        && seen.has(Side.PREVIEW)
        && seen.on(Side.BASELINE).map(Observation::wasMade).orElse(expected.planned() != null)
        && (answersAlike || !seen.get(Side.PREVIEW).opened())
        && seen.values().allMatch(each -> Writes.spoiltAt(each.events(), sites).isEmpty());
  }

  /**
   * Whether both made the step or neither did, with the same value in each field that both filled
   * in.
   */
  private static boolean hadSameInput(Pair<Observation> seen) {
    List<Observation> made = seen.values().filter(Observation::wasMade).toList();
    if (made.size() < 2) {
      return made.isEmpty() || seen.lead().step() instanceof Step.Open;
    }
    Function<Observation, List<String>> chosen =
        side ->
            side.step() instanceof Step.Use use
                ? use.entries().stream()
                    .map(Step.Entry::value)
                    .filter(value -> !value.contains(Step.FRESH))
                    .sorted()
                    .toList()
                : List.of();
    List<String> theirs = chosen.apply(made.get(0));
    List<String> ours = chosen.apply(made.get(1));
    return theirs.containsAll(ours) || ours.containsAll(theirs);
  }

  private static boolean wroteUnevenly(Pair<Observation> seen, boolean sameInput) {
    long writers = seen.values().filter(Observation::wrote).count();
    return writers == 1 || (writers == 2 && !sameInput);
  }
}
