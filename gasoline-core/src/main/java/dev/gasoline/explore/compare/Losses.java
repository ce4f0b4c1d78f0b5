package dev.gasoline.preview.behavior;

import dev.gasoline.internal.Text;
import dev.gasoline.plan.Claim;
import dev.gasoline.plan.Gesture;
import dev.gasoline.plan.Step;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what a step does on the baseline and not on the preview. */
final class Losses {
  /** Of what appears, this share must be missing. Less may have been left out on purpose. */
  private static final double SHARE_OF_A_CHANGE = 0.25;

  private static final double SHARE_OF_A_PAGE = 0.5;

  /** To a generated test, any text with a made-up value in it. */
  private static final String MADE_UP = "…gasoline0…";

  /**
   * One effect that the preview lacks.
   *
   * @param what goes on from "it", as in {@code shows "Saved"}
   */
  record Loss(String what, Set<String> traces, Claim claim) {
    boolean isOnlyAPicture() {
      return claim instanceof Claim.Page page && page.part() == Claim.Part.PICTURES;
    }
  }

  private final Reaction baseline;
  private final Reaction preview;

  private Losses(Reaction baseline, Reaction preview) {
    this.baseline = baseline;
    this.preview = preview;
  }

  /** The most telling first. */
  static List<Loss> between(Reaction baseline, Reaction preview) {
    Losses losses = new Losses(baseline, preview);
    Optional<Loss> journey = losses.journey();
    boolean comparable =
        journey.isEmpty()
            && baseline.after().whole()
            && preview.after().whole()
            && !Data.differs(baseline, preview);
    return Stream.concat(
            Stream.of(losses.write(), journey, losses.dialog()),
            comparable
                ? Stream.of(
                    losses.shown().or(losses::edit).or(losses::part),
                    losses.changed(),
                    losses.order(),
                    losses.input())
                : Stream.empty())
        .flatMap(Optional::stream)
        .toList();
  }

  /** False if the baseline took input that is unfit on purpose: refusing it is no loss. */
  static boolean isFair(Reaction baseline) {
    return !(baseline.step() instanceof Step.Use use
        && use.gesture() == Gesture.MISUSE
        && (baseline.requests().findAny().isPresent()
            || baseline.moved()
            || !baseline.before().storage().equals(baseline.after().storage())));
  }

  static String describe(List<Loss> losses) {
    return losses.stream()
        .map(loss -> "On the baseline it " + loss.what() + ".")
        .collect(Collectors.joining("\n"));
  }

  static Set<String> traces(List<Loss> losses) {
    return losses.stream().flatMap(loss -> loss.traces().stream()).collect(Collectors.toSet());
  }

  private Optional<Loss> write() {
    return baseline.wrote() && preview.writes().findAny().isEmpty()
        ? baseline
            .writes()
            .findFirst()
            .map(baseline::endpoint)
            .map(call -> loss("sends ", call, new Claim.Calls(call)))
        : Optional.empty();
  }

  private Optional<Loss> journey() {
    return baseline.moved() && !preview.moved()
        ? Optional.of(loss("leads to ", baseline.to().page(), Claim.Effect.NAVIGATES))
        : Optional.empty();
  }

  private Optional<Loss> dialog() {
    return baseline.opened() && !preview.opened()
        ? Optional.of(new Loss("opens a dialog, window or download", Set.of(), Claim.Effect.OPENS))
        : Optional.empty();
  }

  /** Places that gain pieces on the baseline and none on the preview. */
  private Optional<Loss> shown() {
    Set<String> filled = gainingPlaces(preview);
    Set<String> gaining = gainingPlaces(baseline);
    Set<String> present = new HashSet<>();
    preview.added().forEach(piece -> present.add(piece.text()));
    List<Look.Piece> gained =
        baseline.added().stream()
            .filter(
                piece -> gaining.contains(piece.place()) && !(baseline.loaded() && piece.framing()))
            .toList();
    List<Look.Piece> missing =
        Reaction.without(gained, preview.after().pieces()).stream()
            .filter(piece -> !filled.contains(piece.place()) && !present.contains(piece.text()))
            .toList();
    double share = baseline.loaded() ? SHARE_OF_A_PAGE : SHARE_OF_A_CHANGE;
    boolean matters =
        missing.size() >= share * gained.size() || missing.stream().anyMatch(Look.Piece::echoes);
    return matters
        ? about("shows", missing, baseline.loaded() ? Claim.Outcome.SHOWN : Claim.Outcome.CHANGED)
        : Optional.empty();
  }

  /**
   * A small part counts if it is more than one note and nothing else was changed. Fewer rows are no
   * missing part, since those that are left have the same style.
   */
  private Optional<Loss> part() {
    Look theirs = baseline.after();
    Look ours = preview.after();
    List<Look.Piece> missing = Reaction.without(theirs.pieces(), ours.pieces());
    Set<String> lostStyles = new HashSet<>(theirs.styles());
    lostStyles.removeAll(ours.styles());
    return !baseline.loaded()
            && missing.stream().filter(Look.Piece::isWords).count() > 1
            && baseline.beganJustAs(preview)
            && Reaction.without(missing, baseline.added()).isEmpty()
            && Reaction.without(ours.pieces(), theirs.pieces()).isEmpty()
            && theirs.styles().containsAll(ours.styles())
            && !lostStyles.isEmpty()
        ? about("shows", missing, Claim.Outcome.CHANGED)
            .map(loss -> new Loss(loss.what(), lostStyles, loss.claim()))
        : Optional.empty();
  }

  /** One made-up value in place of another. */
  private Optional<Loss> edit() {
    Predicate<Reaction> showsNewInput =
        side -> !side.before().inputsShown().containsAll(side.after().inputsShown());
    return baseline.typedFresh()
            && !baseline.moved()
            && showsNewInput.test(baseline)
            && !showsNewInput.test(preview)
        ? Optional.of(
            new Loss(
                "shows what was typed",
                baseline.after().pieces().stream()
                    .filter(Look.Piece::echoes)
                    .map(Look.Piece::place)
                    .collect(Collectors.toSet()),
                new Claim.Page(Claim.Part.WORDS, List.of(MADE_UP), Claim.Outcome.CHANGED)))
        : Optional.empty();
  }

  private static Set<String> gainingPlaces(Reaction reaction) {
    Function<List<Look.Piece>, List<String>> places =
        pieces -> pieces.stream().map(Look.Piece::place).toList();
    List<Look.Piece> gone = reaction.moved() && reaction.loaded() ? List.of() : reaction.removed();
    return Set.copyOf(Reaction.without(places.apply(reaction.added()), places.apply(gone)));
  }

  /** Pieces that both sides had, which the baseline takes away and the preview leaves. */
  private Optional<Loss> changed() {
    if (baseline.moved() && baseline.loaded()) {
      return Optional.empty();
    }
    // Of equal pieces, such as icons, the baseline may have had one more to take away.
    Set<Look.Piece> had =
        new HashSet<>(Reaction.without(preview.before().pieces(), baseline.after().pieces()));
    preview.removed().forEach(had::remove);
    Set<String> touched =
        preview.removed().stream().map(Look.Piece::place).collect(Collectors.toSet());
    // Of a list's rows, the sides may have picked different ones.
    return about(
        "changes",
        baseline.removed().stream()
            .filter(piece -> had.contains(piece) && !touched.contains(piece.place()))
            .toList(),
        Claim.Outcome.CHANGED);
  }

  private Optional<Loss> order() {
    Predicate<Reaction> keepsItsPieces = side -> side.added().isEmpty() && side.removed().isEmpty();
    List<Look.Piece> was = kept(baseline.before(), baseline.after());
    List<Look.Piece> is = kept(baseline.after(), baseline.before());
    boolean sortsThere = !baseline.moved() && !was.equals(is) && was.size() == is.size();
    boolean staysHere =
        kept(preview.before(), preview.after()).equals(kept(preview.after(), preview.before()));
    return sortsThere
            && staysHere
            && (keepsItsPieces.test(baseline) || baseline.added().size() <= 2)
            && new HashSet<>(preview.before().pieces()).containsAll(was)
        ? Optional.of(
            new Loss("changes the order", Set.of("order " + baseline.to().page()), swap(was, is)))
        : Optional.empty();
  }

  /** The first two pieces that changed places. */
  private static Claim swap(List<Look.Piece> was, List<Look.Piece> is) {
    int first = Arrays.mismatch(was.toArray(), is.toArray());
    return new Claim.Page(
        Claim.Part.WORDS,
        List.of(was.get(first).text(), is.get(first).text()),
        Claim.Outcome.CHANGED);
  }

  /** One look's words that the other has too, each once. */
  private static List<Look.Piece> kept(Look look, Look other) {
    Set<Look.Piece> there = new HashSet<>(other.pieces());
    return look.pieces().stream()
        .filter(Look.Piece::isWords)
        .filter(there::contains)
        .distinct()
        .toList();
  }

  private Optional<Loss> input() {
    if (preview.after().holdsInput() && !baseline.after().holdsInput() && baseline.typedFresh()) {
      return Optional.of(
          new Loss(
              "clears what was typed",
              Set.of(),
              new Claim.Page(Claim.Part.INPUTS, List.of(MADE_UP), Claim.Outcome.ABSENT)));
    }
    Predicate<Reaction> stores = side -> side.after().inputsStored() > side.before().inputsStored();
    return !baseline.loaded() && stores.test(baseline) && !stores.test(preview) && !preview.wrote()
        ? Optional.of(
            new Loss("keeps what was typed in web storage", Set.of("storage"), Claim.Effect.STORES))
        : Optional.empty();
  }

  private static Loss loss(String verb, String object, Claim claim) {
    return new Loss(verb + object, Set.of(object), claim);
  }

  private static Optional<Loss> about(String verb, List<Look.Piece> pieces, Claim.Outcome outcome) {
    return pieces.stream()
        .filter(Look.Piece::isWords)
        .findFirst()
        .or(() -> pieces.stream().findFirst())
        .map(
            first ->
                new Loss(
                    verb
                        + " "
                        + name(first)
                        + (pieces.size() > 1 ? " and " + (pieces.size() - 1) + " more" : ""),
                    pieces.stream().map(Look.Piece::place).collect(Collectors.toSet()),
                    claim(first, outcome)));
  }

  /** The text of any other piece than words is a digest, which a test cannot look for. */
  private static Claim claim(Look.Piece piece, Claim.Outcome outcome) {
    return switch (piece.kind()) {
      case TEXT, CODE -> new Claim.Page(Claim.Part.WORDS, List.of(piece.text()), outcome);
      case PICTURE -> new Claim.Page(Claim.Part.PICTURES, List.of(), outcome);
      case STATE, FIELD -> new Claim.Page(Claim.Part.INPUTS, List.of(), outcome);
    };
  }

  private static String name(Look.Piece piece) {
    return switch (piece.kind()) {
      case TEXT, CODE -> piece.echoes() ? "what was typed" : "\"" + piece.text() + "\"";
      case PICTURE -> "the picture at " + Text.clip(piece.place(), 60);
      case STATE, FIELD -> "the input at " + Text.clip(piece.place(), 60);
    };
  }
}
