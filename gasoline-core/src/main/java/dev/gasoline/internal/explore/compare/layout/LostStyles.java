package dev.gasoline.internal.explore.compare.layout;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.compare.step.BlockPair;
import dev.gasoline.internal.explore.compare.step.DifferenceKind;
import dev.gasoline.internal.explore.compare.step.Phrases;
import dev.gasoline.internal.explore.compare.step.StepComparison;
import dev.gasoline.internal.explore.compare.step.StepDifference;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A page, or a part of one, that has fallen back to the browser's own styles. A redesign gives
 * others in their place.
 */
public final class LostStyles implements DifferenceKind {
  private static final Set<String> PAINT = Set.of("background", "border", "color");
  private static final Set<String> LOOK =
      Set.of(
          "background",
          "border",
          "color",
          "border-radius",
          "box-shadow",
          "padding",
          "display",
          "font-family");
  private static final int LEAST_ON_A_PAGE = 6;
  private static final int LEAST_IN_A_PART = 3;

  @Override
  public Stream<StepDifference> find(StepComparison step) {
    // One block stands for all with its styles, so that a long list does not outweigh the page.
    Set<Pair<Map<String, String>>> seen = new HashSet<>();
    List<BlockPair> all = BlockPair.allIn(step);
    List<BlockPair> blocks = all.stream().filter(block -> seen.add(block.style())).toList();
    long had = blocks.stream().flatMap(block -> namesOn(Side.BASELINE, block, PAINT)).count();
    long lost = blocks.stream().flatMap(block -> lostBy(block, PAINT)).count();
    if (lost >= LEAST_ON_A_PAGE && 2 * lost > had) {
      List<Span> whole = List.of(new Span(0, step.alignment().baseline.items.size()));
      return Stream.of(
          difference(
                  step,
                  StepDifference.WHOLE_PAGE_UNSTYLED,
                  "The page has lost its styles: "
                      + lost
                      + " of its "
                      + had
                      + " colours and borders are gone",
                  blocks.stream()
                      .filter(block -> lostBy(block, PAINT).findAny().isPresent())
                      .toList())
              .marking(whole, List.of(new Span(0, step.alignment().preview.items.size()))));
    }
    List<BlockPair> bare =
        all.stream()
            .filter(
                block ->
                    isBare(block)
                        && block.isSurelyOne(step.alignment())
                        && (step.hasEqualData() || isOfTheDesign(step, block)))
            .toList();
    return bare.stream()
        .limit(1)
        .map(
            first ->
                difference(
                        step,
                        "lost styles "
                            + step.scopeOf(
                                step.alignment()
                                    .baseline
                                    .items
                                    .get(first.span().get(Side.BASELINE).from())
                                    .item),
                        first.describe(step) + " has lost its styles",
                        bare)
                    .marking(
                        BlockPair.spansOn(Side.BASELINE, bare),
                        BlockPair.spansOn(Side.PREVIEW, bare)));
  }

  /** With other data, a row's style may follow its state. */
  private static boolean isOfTheDesign(StepComparison step, BlockPair block) {
    return step.hadSameInput()
        && block.wordsIn(step.alignment()).filter(words -> words.row.isEmpty()).isPresent();
  }

  private static boolean isBare(BlockPair block) {
    long lost = lostBy(block, LOOK).count();
    Map<String, String> theirs = block.style().get(Side.BASELINE);
    Map<String, String> ours = block.style().get(Side.PREVIEW);
    return lost >= LEAST_IN_A_PART
        && lostBy(block, Set.of("background", "border")).findAny().isPresent()
        && 3 * namesOn(Side.PREVIEW, block, LOOK).count() <= lost
        && namesOn(Side.PREVIEW, block, LOOK).allMatch(theirs::containsKey)
        && !(ours.containsKey("padding")
            && ours.getOrDefault("padding", "").equals(theirs.get("padding")));
  }

  private static Stream<String> namesOn(Side side, BlockPair block, Set<String> properties) {
    return block.style().get(side).keySet().stream().filter(properties::contains);
  }

  private static Stream<String> lostBy(BlockPair block, Set<String> properties) {
    return namesOn(Side.BASELINE, block, properties)
        .filter(name -> !block.style().get(Side.PREVIEW).containsKey(name));
  }

  private static StepDifference difference(
      StepComparison step, String key, String title, List<BlockPair> blocks) {
    Optional<Claim> claim =
        Stream.of("color", "background", "border-radius", "box-shadow", "padding")
            .flatMap(
                property ->
                    blocks.stream()
                        .filter(block -> lostBy(block, Set.of(property)).findAny().isPresent())
                        .flatMap(block -> block.claimOn(property, step.alignment()).stream()))
            .findFirst();
    return new StepDifference(
            Rule.LOST_STYLES,
            Severity.WARNING,
            key,
            title + Phrases.inWindowOf(step.preview),
            Phrases.lines(
                blocks.stream()
                    .map(
                        block ->
                            block.describe(step)
                                + " has no "
                                + lostBy(block, LOOK).collect(joining(", "))
                                + ".")))
        .tracing(
            Stream.concat(
                    Stream.of("unstyled on " + step.page()),
                    blocks.stream().map(block -> "style " + block.style().get(Side.BASELINE)))
                .collect(toSet()))
        .claiming(claim.orElse(null));
  }
}
