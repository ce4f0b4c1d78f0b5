package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.explore.page.PageContent;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The elements that surround the same items on both sides.
 *
 * @param span its items on each side
 * @param style its CSS properties on each side
 */
public record BlockPair(Pair<Span> span, Pair<Map<String, String>> style) {
  /** The blocks of the baseline that the preview has too, outermost and first ones first. */
  public static List<BlockPair> allIn(StepComparison step) {
    Map<Span, Map<String, String>> ours = new HashMap<>();
    step.preview
        .after()
        .content()
        .blocks()
        .forEach(blocks -> blocks.spans().forEach(span -> ours.put(span, blocks.style())));
    Alignment alignment = step.alignment();
    List<BlockPair> pairs = new ArrayList<>();
    for (PageContent.Blocks blocks :
        step.isOnOnePage()
            ? step.baseline.after().content().blocks()
            : List.<PageContent.Blocks>of()) {
      for (Span span : blocks.spans()) {
        alignment
            .partnerOf(span.from())
            .flatMap(
                first ->
                    alignment
                        .partnerOf(span.to() - 1)
                        .map(last -> new Span(first.index, last.index + 1)))
            .filter(ours::containsKey)
            .map(other -> withNewItems(other, blocks.style(), ours, alignment))
            .ifPresent(
                other ->
                    pairs.add(
                        new BlockPair(
                            new Pair<>(span, other), new Pair<>(blocks.style(), ours.get(other)))));
      }
    }
    pairs.sort(
        Comparator.comparingInt((BlockPair pair) -> pair.span.get(Side.BASELINE).from())
            .thenComparingInt(pair -> -pair.span.get(Side.BASELINE).to()));
    return pairs;
  }

  /**
   * A block that has got a new item at its edge leaves its old span to a block inside it. It is
   * known by its style among those that surround the same items of both sides.
   */
  private static Span withNewItems(
      Span span,
      Map<String, String> style,
      Map<Span, Map<String, String>> ours,
      Alignment alignment) {
    if (style.equals(ours.get(span))) {
      return span;
    }
    IntUnaryOperator position = index -> alignment.matchesBefore(Side.PREVIEW, index);
    return ours.keySet().stream()
        .filter(wider -> wider.contains(span))
        .filter(wider -> style.equals(ours.get(wider)))
        .filter(
            wider ->
                position.applyAsInt(wider.from()) == position.applyAsInt(span.from())
                    && position.applyAsInt(wider.to()) == position.applyAsInt(span.to()))
        .min(Comparator.comparingInt(wider -> wider.to() - wider.from()))
        .orElse(span);
  }

  /** Whether it has another position among the items that both sides have. */
  public boolean hasMoved(Alignment alignment) {
    return alignment.matchesBefore(Side.BASELINE, span.get(Side.BASELINE).from())
        != alignment.matchesBefore(Side.PREVIEW, span.get(Side.PREVIEW).from());
  }

  /** A lone id or time is paired by its form, and so perhaps with another one. */
  public boolean isSurelyOne(Alignment alignment) {
    Span theirs = span.get(Side.BASELINE);
    return theirs.to() - theirs.from() > 1
        || alignment
            .baseline
            .items
            .get(theirs.from())
            .item
            .text()
            .equals(alignment.preview.items.get(span.get(Side.PREVIEW).from()).item.text());
  }

  /** The first words in it. */
  public Optional<MaskedItem> wordsIn(Alignment alignment) {
    Span own = span.get(Side.BASELINE);
    return alignment.baseline.items.subList(own.from(), own.to()).stream()
        .filter(each -> each.item.isWords())
        .findFirst();
  }

  /** That the block's first words have the baseline's value, if that is a computed CSS value. */
  public Optional<Claim> claimOn(String property, Alignment alignment) {
    String value = style.get(Side.BASELINE).getOrDefault(property, "");
    boolean isColor = property.equals("background") && value.startsWith("rgb");
    // The reader cuts a long list of fonts, and sums up borders, margins and heights in its own
    // way.
    if (value.isEmpty()
        || !(isColor
            || property.matches("color|font-(size|weight)|padding|border-radius|box-shadow"))) {
      return Optional.empty();
    }
    return wordsIn(alignment)
        .map(
            words ->
                new Claim.HasStyle(
                    words.item.text(), isColor ? "background-color" : property, value));
  }

  /** As the subject of a sentence. */
  public String describe(StepComparison step) {
    Span own = span.get(Side.BASELINE);
    int items = own.to() - own.from();
    return items > 1 && items == step.alignment().baseline.items.size()
        ? "The page"
        : wordsIn(step.alignment())
            .map(
                words ->
                    (items == 1 ? "" : "The part with ") + step.phrases.quote(words.item.text()))
            .orElse("A field or picture");
  }

  public static List<Span> spansOn(Side side, List<BlockPair> blocks) {
    return blocks.stream().map(block -> block.span.get(side)).toList();
  }
}
