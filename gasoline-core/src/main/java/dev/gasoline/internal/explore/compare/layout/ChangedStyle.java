package dev.gasoline.internal.explore.compare.layout;

import dev.gasoline.internal.explore.compare.step.Alignment;
import dev.gasoline.internal.explore.compare.step.BlockPair;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Other colours, fonts, borders, spacing or sizes around the same items. One change in many places
 * is one difference.
 */
public final class ChangedStyle implements DifferenceKind {
  private static final int MOST = 40;

  /** One property's change. */
  private record Change(String property, String was, String is) {}

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    if (!step.hadSameInput() || step.tookAnotherWay()) {
      return Stream.empty();
    }
    Map<Change, List<BlockPair>> changes = new LinkedHashMap<>();
    List<BlockPair> blocks =
        BlockPair.allIn(step).stream()
            .filter(
                block -> !block.style().get(Side.BASELINE).equals(block.style().get(Side.PREVIEW)))
            // Stripes and rounded ends go with a row's position.
            .filter(block -> !block.hasMoved(step.alignment()))
            .toList();
    for (BlockPair block : blocks) {
      if (block
          .wordsIn(step.alignment())
          .flatMap(
              words ->
                  step.alignment()
                      .partnerOf(words.index)
                      .map(other -> new Alignment.Match(words, other)))
          .filter(step::isLaidOutAlike)
          .isPresent()) {
        changesOf(block)
            .forEach(
                change -> changes.computeIfAbsent(change, first -> new ArrayList<>()).add(block));
      }
    }
    // Any other change, and any other text, changes heights too.
    boolean onlyHeights =
        changes.keySet().stream().allMatch(change -> change.property().equals("height"))
            && showsTheSame(step);
    return changes.entrySet().stream()
        .filter(change -> onlyHeights || !change.getKey().property().equals("height"))
        .limit(MOST)
        .map(
            entry -> {
              Change change = entry.getKey();
              List<BlockPair> places = entry.getValue();
              String title =
                  "%s has %s %s, on the baseline %s"
                      .formatted(
                          places.get(0).describe(step),
                          change.property(),
                          change.is(),
                          change.was());
              return new StepDifference(
                      Rule.CHANGED_STYLE, Severity.NOTE, "style " + change, title, title)
                  .claiming(places.get(0).claimOn(change.property(), step.alignment()).orElse(null))
                  .marking(
                      BlockPair.spansOn(Side.BASELINE, places),
                      BlockPair.spansOn(Side.PREVIEW, places));
            });
  }

  private static boolean showsTheSame(StepComparison step) {
    Function<Observation, List<String>> texts =
        side -> side.after().content().steadyItems().stream().map(Item::text).toList();
    return texts.apply(step.baseline).equals(texts.apply(step.preview));
  }

  private static Stream<Change> changesOf(BlockPair block) {
    Map<String, String> theirs = block.style().get(Side.BASELINE);
    Map<String, String> ours = block.style().get(Side.PREVIEW);
    return Stream.concat(theirs.keySet().stream(), ours.keySet().stream())
        .distinct()
        .map(
            name ->
                new Change(
                    name,
                    theirs.getOrDefault(name, "at its default"),
                    ours.getOrDefault(name, "at its default")))
        .filter(change -> !change.was().equals(change.is()));
  }
}
