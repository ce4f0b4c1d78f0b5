package dev.gasoline.preview.behavior;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A step that does a part of what it does on the baseline, and nothing in place of the rest. */
final class LostEffects implements Contrast {
  @Override
  public Optional<Lapse> between(Reaction baseline, Reaction preview) {
    if (!Losses.isFair(baseline) || doesSomethingElse(baseline, preview)) {
      return Optional.empty();
    }
    List<Losses.Loss> losses = Losses.between(baseline, preview);
    // Icons cannot be told apart, so on pages that differ the step may have met another one.
    if (losses.stream().allMatch(Losses.Loss::isOnlyAPicture) && !baseline.beganJustAs(preview)) {
      return Optional.empty();
    }
    return losses.stream()
        .findFirst()
        .map(
            first ->
                Lapse.lostEffect(
                    preview,
                    "no longer " + first.what(),
                    Losses.describe(losses),
                    Losses.traces(losses),
                    first.claim()));
  }

  /** A new dialog, page or part of the page means that the flow was changed on purpose. */
  private static boolean doesSomethingElse(Reaction baseline, Reaction preview) {
    Set<String> known =
        Stream.of(baseline.before(), baseline.after(), preview.before())
            .flatMap(look -> look.pieces().stream())
            .map(Look.Piece::place)
            .collect(Collectors.toSet());
    return (preview.opened() && !baseline.opened())
        || ((preview.moved() || preview.from() == null)
            && !preview.to().page().equals(baseline.to().page()))
        || !known.containsAll(preview.added().stream().map(Look.Piece::place).toList());
  }
}
