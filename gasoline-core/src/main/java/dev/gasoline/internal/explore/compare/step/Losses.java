package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.ItemList;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageReading;
import dev.gasoline.internal.explore.page.Span;
import dev.gasoline.internal.plan.Claim;
import dev.gasoline.internal.plan.Gesture;
import dev.gasoline.internal.plan.Step;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists what a step does on the baseline and not on the preview. */
public final class Losses {
  /** Of what appears, this share must be missing. Less may have been left out on purpose. */
  private static final double SHARE_OF_A_CHANGE = 0.25;

  private static final double SHARE_OF_A_PAGE = 0.5;

  /** To a generated test, any text with a made-up value in it. */
  public static final String MADE_UP = "…gasoline0…";

  /**
   * One effect that the preview lacks.
   *
   * @param what goes on from "it", as in {@code shows "Saved"}
   * @param items the steady items that it is about
   */
  public record Loss(String what, Set<String> traces, Claim claim, List<Item> items) {
    Loss(String what, Set<String> traces, Claim claim) {
      this(what, traces, claim, List.of());
    }

    public boolean isOnlyAPicture() {
      return claim instanceof Claim.Page page && page.part() == Claim.Part.PICTURES;
    }
  }

  private final StepComparison step;
  private final Observation baseline;
  private final Observation preview;

  private Losses(StepComparison step) {
    this.step = step;
    baseline = step.baseline;
    preview = step.preview;
  }

  /** The most telling first. With other data, only what our own input changed is compared. */
  public static List<Loss> in(StepComparison step) {
    Losses losses = new Losses(step);
    Optional<Loss> journey = losses.journey();
    Stream<Optional<Loss>> onThePage =
        journey.isPresent() || !step.wasReadWhole()
            ? Stream.empty()
            : step.mayShowOtherData()
                ? Stream.of(losses.edit(), losses.removal())
                : Stream.of(
                    losses.shown().or(losses::edit).or(losses::part),
                    losses.changed(),
                    losses.order(),
                    losses.input());
    return Stream.concat(Stream.of(losses.write(), journey, losses.dialog()), onThePage)
        .flatMap(Optional::stream)
        .toList();
  }

  /** False if the baseline took input that is unfit on purpose: refusing it is no loss. */
  public static boolean isFair(Observation baseline) {
    return !(baseline.step() instanceof Step.Use use
        && use.gesture() == Gesture.MISUSE
        && (!baseline.calls().isEmpty()
            || baseline.moved()
            || !baseline
                .before()
                .content()
                .storage()
                .equals(baseline.after().content().storage())));
  }

  public static String describe(List<Loss> losses) {
    return Phrases.lines(losses.stream().map(loss -> "On the baseline it " + loss.what() + "."));
  }

  /** Gives a difference the traces, the claim and the regions of its losses. */
  public static StepDifference explain(
      StepDifference difference, List<Loss> losses, StepComparison step) {
    Set<Item> items = losses.stream().flatMap(loss -> loss.items().stream()).collect(toSet());
    Function<Observation, List<Span>> regions =
        side -> {
          List<Item> shown = side.after().content().steadyItems();
          return IntStream.range(0, shown.size())
              .filter(index -> items.contains(shown.get(index)))
              .mapToObj(Span::of)
              .toList();
        };
    return difference
        .tracing(losses.stream().flatMap(loss -> loss.traces().stream()).collect(toSet()))
        .claiming(losses.get(0).claim())
        .marking(regions.apply(step.baseline), regions.apply(step.preview));
  }

  private Optional<Loss> write() {
    return preview.calls().stream().anyMatch(ApiCall::mayWrite)
        ? Optional.empty()
        : baseline.calls().stream()
            .filter(ApiCall::wrote)
            .findFirst()
            .map(ApiCall::endpoint)
            .map(call -> new Loss("sends " + call, Set.of(call), new Claim.Calls(call)));
  }

  private Optional<Loss> journey() {
    String page = baseline.after().name();
    return baseline.moved() && !preview.moved()
        ? Optional.of(new Loss("leads to " + page, Set.of(page), Claim.Effect.NAVIGATES))
        : Optional.empty();
  }

  private Optional<Loss> dialog() {
    return baseline.opened() && !preview.opened()
        ? Optional.of(new Loss("opens a dialog, window or download", Set.of(), Claim.Effect.OPENS))
        : Optional.empty();
  }

  /** Places that gain items on the baseline and none on the preview. */
  private Optional<Loss> shown() {
    Set<String> filled = gainingPlaces(preview);
    Set<String> gaining = gainingPlaces(baseline);
    Set<String> present = preview.added().stream().map(Item::text).collect(toSet());
    List<Item> gained =
        baseline.added().stream()
            .filter(
                item -> gaining.contains(item.place()) && !(baseline.loaded() && item.framing()))
            .toList();
    List<Item> missing =
        Observation.without(gained, after(preview)).stream()
            .filter(item -> !filled.contains(item.place()) && !present.contains(item.text()))
            .toList();
    double share = baseline.loaded() ? SHARE_OF_A_PAGE : SHARE_OF_A_CHANGE;
    return missing.size() >= share * gained.size()
            || missing.stream().anyMatch(item -> item.isWords() && item.echoes())
        ? about("shows", missing, baseline.loaded() ? Claim.Outcome.SHOWN : Claim.Outcome.CHANGED)
        : Optional.empty();
  }

  /**
   * A small part counts if it is more than one note and nothing else was changed. Fewer rows are no
   * missing part, since those that are left have the same style.
   */
  private Optional<Loss> part() {
    Set<String> theirs = baseline.after().content().styles();
    Set<String> ours = preview.after().content().styles();
    List<Item> missing = Observation.without(after(baseline), after(preview));
    Set<String> lostStyles = new HashSet<>(theirs);
    lostStyles.removeAll(ours);
    return !baseline.loaded()
            && missing.stream().filter(Item::isWords).count() > 1
            && step.beganAlike()
            && Observation.without(missing, baseline.added()).isEmpty()
            && Observation.without(after(preview), after(baseline)).isEmpty()
            && theirs.containsAll(ours)
            && !lostStyles.isEmpty()
        ? about("shows", missing, Claim.Outcome.CHANGED)
            .map(loss -> new Loss(loss.what(), lostStyles, loss.claim(), missing))
        : Optional.empty();
  }

  /** What was typed shows as text. After a page has loaded, {@code UnsavedValue} looks for it. */
  private Optional<Loss> edit() {
    Predicate<Observation> showsItsInput =
        side ->
            side.after().content().items().stream()
                .anyMatch(
                    item ->
                        item.isWords()
                            && side.typed().keySet().stream().anyMatch(item.text()::contains));
    List<Item> echoes =
        after(baseline).stream().filter(item -> item.isWords() && item.echoes()).toList();
    return typedFresh()
            && !baseline.moved()
            && showsItsInput.test(baseline)
            && !showsItsInput.test(preview)
        ? Optional.of(
            new Loss(
                "shows what was typed",
                placesOf(echoes),
                new Claim.Page(Claim.Part.WORDS, List.of(MADE_UP), Claim.Outcome.CHANGED),
                echoes))
        : Optional.empty();
  }

  /** A write takes one row out of a list on the baseline, and no words off the preview's page. */
  private Optional<Loss> removal() {
    if (!baseline.wrote()
        || baseline.moved()
        || preview.removed().stream().anyMatch(Item::isWords)) {
      return Optional.empty();
    }
    Map<String, Integer> before = rowCounts(baseline.before());
    Map<String, Integer> after = rowCounts(baseline.after());
    return rowCounts(preview.before()).keySet().stream()
        .filter(place -> before.getOrDefault(place, 0) == after.getOrDefault(place, 0) + 1)
        .findFirst()
        .map(
            place ->
                new Loss(
                    "removes a row",
                    Set.of(place),
                    new Claim.Page(Claim.Part.WORDS, List.of(), Claim.Outcome.CHANGED)));
  }

  private static Map<String, Integer> rowCounts(PageReading page) {
    return page.content().lists().stream()
        .collect(toMap(ItemList::place, list -> list.rows().size(), Integer::sum, TreeMap::new));
  }

  private static Set<String> gainingPlaces(Observation side) {
    Function<List<Item>, List<String>> places = items -> items.stream().map(Item::place).toList();
    List<Item> gone = side.moved() && side.loaded() ? List.of() : side.removed();
    return Set.copyOf(Observation.without(places.apply(side.added()), places.apply(gone)));
  }

  /** Items that both sides had, which the baseline takes away and the preview leaves. */
  private Optional<Loss> changed() {
    if (baseline.moved() && baseline.loaded()) {
      return Optional.empty();
    }
    // Of equal items, such as icons, the baseline may have had one more to take away.
    Set<Item> had = new HashSet<>(Observation.without(before(preview), after(baseline)));
    preview.removed().forEach(had::remove);
    // Of a list's rows, the sides may have picked different ones.
    Set<String> touched = placesOf(preview.removed());
    return about(
        "changes",
        baseline.removed().stream()
            .filter(item -> had.contains(item) && !touched.contains(item.place()))
            .toList(),
        Claim.Outcome.CHANGED);
  }

  private Optional<Loss> order() {
    List<Item> was = kept(before(baseline), after(baseline));
    List<Item> is = kept(after(baseline), before(baseline));
    boolean sortsThere =
        !baseline.moved()
            && !was.equals(is)
            && was.size() == is.size()
            && baseline.added().size() <= 2;
    if (!sortsThere
        || !kept(before(preview), after(preview)).equals(kept(after(preview), before(preview)))
        || !new HashSet<>(before(preview)).containsAll(was)) {
      return Optional.empty();
    }
    int first = Arrays.mismatch(was.toArray(), is.toArray());
    List<Item> swapped = List.of(was.get(first), is.get(first));
    Claim claim =
        new Claim.Page(
            Claim.Part.WORDS, swapped.stream().map(Item::text).toList(), Claim.Outcome.CHANGED);
    return Optional.of(
        new Loss("changes the order", Set.of("order " + baseline.after().name()), claim, swapped));
  }

  /** The words of one moment that the other has too, each once. */
  private static List<Item> kept(List<Item> items, List<Item> others) {
    return items.stream()
        .filter(Item::isWords)
        .filter(new HashSet<>(others)::contains)
        .distinct()
        .toList();
  }

  private Optional<Loss> input() {
    Predicate<Observation> holdsInput =
        side ->
            after(side).stream().anyMatch(item -> item.kind() == Item.Kind.FIELD && item.echoes());
    if (holdsInput.test(preview) && !holdsInput.test(baseline) && typedFresh()) {
      return Optional.of(
          new Loss(
              "clears what was typed",
              Set.of(),
              new Claim.Page(Claim.Part.INPUTS, List.of(MADE_UP), Claim.Outcome.ABSENT)));
    }
    Predicate<Observation> stores =
        side -> side.after().content().inputsStored() > side.before().content().inputsStored();
    return !baseline.loaded() && stores.test(baseline) && !stores.test(preview) && !preview.wrote()
        ? Optional.of(
            new Loss("keeps what was typed in web storage", Set.of("storage"), Claim.Effect.STORES))
        : Optional.empty();
  }

  private boolean typedFresh() {
    return baseline.step() instanceof Step.Use && !baseline.typed().isEmpty();
  }

  private Optional<Loss> about(String verb, List<Item> items, Claim.Outcome outcome) {
    return items.stream()
        .filter(Item::isWords)
        .findFirst()
        .or(() -> items.stream().findFirst())
        .map(
            first ->
                new Loss(
                    verb + " " + name(first) + Phrases.andMore(items.size()),
                    placesOf(items),
                    claim(first, outcome),
                    items));
  }

  private static Claim claim(Item item, Claim.Outcome outcome) {
    return switch (item.kind()) {
      case TEXT, CODE -> new Claim.Page(Claim.Part.WORDS, List.of(item.text()), outcome);
      case PICTURE -> new Claim.Page(Claim.Part.PICTURES, List.of(), outcome);
      case STATE, FIELD -> new Claim.Page(Claim.Part.INPUTS, List.of(), outcome);
    };
  }

  private String name(Item item) {
    return switch (item.kind()) {
      case TEXT, CODE -> item.echoes() ? "what was typed" : step.phrases.quote(item.text());
      case PICTURE -> "a picture";
      case STATE, FIELD -> "an input";
    };
  }

  private static Set<String> placesOf(List<Item> items) {
    return items.stream().map(Item::place).collect(toSet());
  }

  private static List<Item> before(Observation side) {
    return side.before().content().steadyItems();
  }

  private static List<Item> after(Observation side) {
    return side.after().content().steadyItems();
  }
}
