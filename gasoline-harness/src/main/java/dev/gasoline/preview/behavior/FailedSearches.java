package dev.gasoline.preview.behavior;

import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Step;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A search for one of the page's own words that finds nothing, or much less, on the preview. */
final class FailedSearches implements Contrast {
  /** So many pieces may be a few results that the sides' data differ in. */
  private static final int FEW = 5;

  @Override
  public Optional<Lapse> between(Reaction baseline, Reaction preview) {
    Optional<String> theirs = sought(baseline);
    Optional<String> ours = sought(preview);
    if (theirs.isEmpty() || ours.isEmpty() || !areComparable(baseline, preview)) {
      return Optional.empty();
    } else if (hits(preview.added(), ours.get()).findAny().isPresent()) {
      return fewer(baseline, preview, ours.get());
    }
    Set<String> filled = placesOf(preview.after().pieces().stream());
    Set<String> had = placesOf(hits(preview.before().pieces(), ours.get()));
    List<Look.Piece> added = baseline.added();
    return hits(baseline.after().pieces(), theirs.get())
        .filter(hit -> !filled.contains(hit.place()))
        .filter(hit -> added.contains(hit) || had.contains(hit.place()))
        .findFirst()
        .map(
            hit ->
                Lapse.lostEffect(
                    preview,
                    "no longer finds \"" + ours.get() + "\"",
                    "On the baseline it finds \"" + hit.text() + "\".",
                    Set.of(hit.place()),
                    new Claim.Page(
                        Claim.Part.WORDS,
                        List.of(hit.text()),
                        added.contains(hit) ? Claim.Outcome.CHANGED : Claim.Outcome.SHOWN)));
  }

  /** From the very same page, under half of the baseline's results and no other. */
  private static Optional<Lapse> fewer(Reaction baseline, Reaction preview, String word) {
    List<Look.Piece> theirs = baseline.added();
    List<Look.Piece> ours = preview.added();
    List<Look.Piece> missing = Reaction.without(theirs, ours);
    if (!baseline.beganJustAs(preview)
        || !Reaction.without(ours, theirs).isEmpty()
        || missing.size() <= Math.max(ours.size(), FEW)) {
      return Optional.empty();
    }
    return missing.stream()
        .filter(piece -> piece.isWords() && !preview.after().pieces().contains(piece))
        .findFirst()
        .map(
            first ->
                Lapse.lostEffect(
                    preview,
                    "finds much less for \"" + word + "\"",
                    "On the baseline it also shows \"" + first.text() + "\".",
                    placesOf(missing.stream()),
                    new Claim.Page(
                        Claim.Part.WORDS, List.of(first.text()), Claim.Outcome.CHANGED)));
  }

  private static boolean areComparable(Reaction baseline, Reaction preview) {
    return baseline.to().page().equals(preview.to().page())
        && baseline.after().whole()
        && preview.after().whole()
        && !Data.differs(baseline, preview);
  }

  /** What the step typed, if that is one word that the page was showing. */
  private static Optional<String> sought(Reaction reaction) {
    if (!(reaction.step() instanceof Step.Use use) || use.entries().size() != 1) {
      return Optional.empty();
    }
    return Optional.of(use.entries().get(0))
        .filter(entry -> entry.field().kind() == Control.Kind.FIELD)
        .map(Step.Entry::value)
        .filter(
            word ->
                word.matches("\\p{L}{3,}")
                    && hits(reaction.before().pieces(), word).findAny().isPresent());
  }

  private static Stream<Look.Piece> hits(List<Look.Piece> pieces, String word) {
    String wanted = word.toLowerCase(Locale.ROOT);
    return pieces.stream()
        .filter(piece -> piece.isWords() && piece.text().toLowerCase(Locale.ROOT).contains(wanted));
  }

  private static Set<String> placesOf(Stream<Look.Piece> pieces) {
    return pieces.map(Look.Piece::place).collect(Collectors.toSet());
  }
}
