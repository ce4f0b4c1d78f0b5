package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.ControlMatcher;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageContent;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step on both sides, with what every kind of difference asks about it. */
public final class StepComparison {
  private static final double SHARED_BY_ONE_PAGE = 0.75;
  private static final double SIZE_RATIO = 1.15;
  private static final long SIZE_SLACK = 16;

  public final Observation baseline;
  public final Observation preview;
  public final Masks masks;
  public final SideData data;
  public final Phrases phrases;
  private final ObservedStep.History history;
  private @Nullable Alignment alignment;
  private @Nullable Boolean equalData;
  private @Nullable Boolean anotherWay;
  private @Nullable Boolean otherRecords;
  private @Nullable Boolean sameReplies;

  public StepComparison(
      Observation baseline,
      Observation preview,
      ObservedStep.History history,
      Masks masks,
      SideData data,
      Phrases phrases) {
    this.baseline = baseline;
    this.preview = preview;
    this.history = history;
    this.masks = masks;
    this.data = data;
    this.phrases = phrases;
  }

  /** The name of the page that the step led to on the preview. */
  public String page() {
    return preview.after().name();
  }

  /** What keeps a key to this page, unless its item is in the navigation of every page. */
  public String scopeOf(Item item) {
    return (item.framing() ? "" : page()) + " " + item.place();
  }

  /**
   * The items and rows after the step, matched between the sides. Empty unless they are on one
   * page.
   */
  public Alignment alignment() {
    if (alignment == null) {
      Function<Observation, MaskedPage> masked =
          side ->
              new MaskedPage(
                  isOnOnePage() ? side.after().content() : PageContent.NONE,
                  masks,
                  data.recordsIn(side));
      alignment = new Alignment(masked.apply(baseline), masked.apply(preview));
    }
    return alignment;
  }

  public boolean isOnOnePage() {
    return baseline.after().name().equals(page());
  }

  /** Whether both began on one page, which may have got a new path. */
  public boolean beganOnOnePage() {
    if (baseline.before().name().equals(preview.before().name()) || !baseline.before().wasRead()) {
      return true;
    }
    List<Item> content =
        baseline.before().content().steadyItems().stream().filter(item -> !item.framing()).toList();
    int shared =
        content.size()
            - Observation.without(content, preview.before().content().steadyItems()).size();
    return shared
        >= SHARED_BY_ONE_PAGE * Math.max(content.size(), preview.before().content().size());
  }

  /** Whether both began on the very same page, word for word. */
  public boolean beganAlike() {
    return baseline
        .before()
        .content()
        .steadyItems()
        .equals(preview.before().content().steadyItems());
  }

  /** Whether both began with the same inputs, which held the same. */
  public boolean beganWithTheSameFields() {
    Function<Observation, List<String>> fields =
        side ->
            side.before().content().items().stream()
                .filter(Item::isInput)
                .map(item -> masks.apply(item.text()))
                .sorted()
                .toList();
    return fields.apply(baseline).equals(fields.apply(preview)) && hasEqualData();
  }

  /**
   * Whether both pages had these items before the step, in one order, so that it alone moved them.
   */
  public boolean beganWith(List<MaskedItem> items) {
    Set<Item> wanted = items.stream().map(each -> each.item.steady()).collect(toSet());
    Function<Observation, List<Item>> shown =
        side -> side.before().content().steadyItems().stream().filter(wanted::contains).toList();
    List<Item> theirs = shown.apply(baseline);
    return baseline.step() instanceof Step.Use
        && !baseline.moved()
        && new HashSet<>(theirs).equals(wanted)
        && theirs.equals(shown.apply(preview));
  }

  /**
   * What a key gains if the sides agreed on these items until the step, since two steps may get one
   * list wrong in two ways. A write gains nothing: if the sides share a server, the second one to
   * write sees more, and only two looks at the baseline can tell that.
   */
  public String causeAt(Predicate<Item> concerned) {
    Function<Observation, List<String>> before =
        side ->
            side.before().content().steadyItems().stream()
                .filter(concerned)
                .map(item -> masks.apply(item.text()))
                .toList();
    List<String> theirs = before.apply(baseline);
    return baseline.step() instanceof Step.Use use
            && !baseline.moved()
            && !baseline.wrote()
            && !theirs.isEmpty()
            && theirs.equals(before.apply(preview))
        ? " after " + use.control().identity()
        : "";
  }

  /** What keeps a key to a list and its cause, and to this page unless it is in the navigation. */
  public String keyOf(Rows rows, Row first) {
    Set<String> places =
        rows.rows.stream()
            .flatMap(row -> row.words.stream())
            .map(each -> each.item.place())
            .collect(toSet());
    return (first.items.get(0).item.framing() ? "" : page())
        + " "
        + rows.list.place()
        + causeAt(item -> item.isWords() && places.contains(item.place()));
  }

  /** Names an item of the baseline by the words before it, as the subject of a sentence. */
  public String describeUnnamed(String noun, MaskedItem item) {
    MaskedItem words = alignment().baseline.wordsBefore(item.index);
    return words == null
        ? "A " + noun
        : "The " + noun + " after " + phrases.quote(words.item.text());
  }

  public boolean wasReadWhole() {
    return baseline.after().content().whole() && preview.after().content().whole();
  }

  /** Whether the preview answered the step with a dialog, a page or a control of its own. */
  public boolean tookAnotherWay() {
    if (anotherWay == null) {
      anotherWay =
          !isOnOnePage() || (preview.opened() && !baseline.opened()) || bringsUpOwnControl();
    }
    return anotherWay;
  }

  private boolean bringsUpOwnControl() {

    Set<String> known =
        Stream.of(preview.before(), baseline.after())
            .flatMap(page -> page.controls().stream())
            .map(found -> found.control().identity())
            .collect(toSet());
    return !preview.loaded()
        && ControlMatcher.pairUp(baseline.after().controls(), preview.after().controls()).stream()
            .filter(pair -> !pair.has(Side.BASELINE))
            .map(Pair::lead)
            .anyMatch(
                found -> found.belongsToDesign() && !known.contains(found.control().identity()));
  }

  /**
   * Whether the sides were given the same input, and show the same records, so that their values
   * must agree.
   */
  public boolean hasEqualData() {
    if (equalData == null) {
      boolean sameAddress = masks.pathOf(baseline.url()).equals(masks.pathOf(preview.url()));
      equalData =
          history != ObservedStep.History.UNLIKE
              && sameAddress
              && wasReadWhole()
              && !tookAnotherWay()
              && !showsOtherRecords()
              && !data.dividesAFeedOtherwise(alignment())
              && ((history == ObservedStep.History.ALIKE && data.isSame())
                  || history == ObservedStep.History.LENT_REPLIES
                  || (isDrawnFromEqualReplies() && gotTheSameDocument()));
    }
    return equalData;
  }

  public boolean hadSameInput() {
    return history != ObservedStep.History.UNLIKE;
  }

  /** Whether the page lists what its replies hold, and those are the same to the letter. */
  public boolean isDrawnFromEqualReplies() {
    return alignment().lists().stream().anyMatch(this::isFromEqualReplies) && !showsOtherRecords();
  }

  /** Such a list has the same records, whichever of them it shows. */
  boolean isFromEqualReplies(ListPair pair) {
    return pair.rows().isFromReplies() && gotTheSameReplies();
  }

  /**
   * Whether the servers gave the same for this item of the baseline, so that even a time or a tie
   * in an order can differ only through the page's scripts. Equal replies vouch for the list that
   * is drawn from them, and not for the rest of its page.
   */
  public boolean gotTheSameFromServers(MaskedItem item) {
    return (gotTheSameDocument() && gotTheSameReplies())
        || (!showsOtherRecords()
            && alignment().lists().stream()
                .filter(this::isFromEqualReplies)
                .flatMap(pair -> pair.spanOn(Side.BASELINE).stream())
                .anyMatch(list -> list.contains(item.span())));
  }

  private boolean gotTheSameReplies() {
    if (sameReplies == null) {
      Function<Observation, Set<String>> replies =
          side -> side.replies().stream().map(ApiCall::reply).collect(toSet());
      sameReplies = replies.apply(baseline).equals(replies.apply(preview));
    }
    return sameReplies;
  }

  private boolean gotTheSameDocument() {
    return !baseline.served().isEmpty() && baseline.served().equals(preview.served());
  }

  public boolean showsOtherRecords() {
    if (otherRecords == null) {
      otherRecords =
          alignment().lists().stream()
              .anyMatch(pair -> pair.mayHaveOtherRecords(data) && !isFromEqualReplies(pair));
    }
    return otherRecords;
  }

  /**
   * Whether a step's effects may differ through the data alone, as when the replies differ much in
   * size.
   */
  public boolean mayShowOtherData() {
    Map<String, Long> sizes = replySizes(baseline);
    return replySizes(preview).entrySet().stream()
            .anyMatch(
                reply -> {
                  long other = sizes.getOrDefault(reply.getKey(), reply.getValue());
                  return Math.max(other, reply.getValue())
                      > Math.min(other, reply.getValue()) * SIZE_RATIO + SIZE_SLACK;
                })
        || (!data.isSame() && showsOtherRecords());
  }

  private static Map<String, Long> replySizes(Observation side) {
    return side.calls().stream()
        .filter(call -> call.status() == 200 && call.bytes() > 0)
        .collect(toMap(ApiCall::endpoint, ApiCall::bytes, Math::max));
  }

  /** The matched items whose values must agree; none unless the data is equal. */
  public Stream<Alignment.Match> comparableItems() {
    return hasEqualData()
        ? alignment().matches().stream()
            .filter(match -> !match.baseline().item.echoes() && !match.preview().item.echoes())
        : Stream.empty();
  }

  /** Whether an item should lie as it does on the baseline. Beside other records it need not. */
  public boolean isLaidOutAlike(Alignment.Match match) {
    return hasEqualData()
        || (hadSameInput()
            && match.baseline().row.equals(match.preview().row)
            && !tookAnotherWay()
            && (match.baseline().item.framing() || !showsOtherRecords()));
  }

  /** The lists whose rows must agree. */
  public Stream<ListPair> comparableLists() {
    return hasEqualData()
        ? alignment().lists().stream().filter(pair -> pair.baseline != null)
        : Stream.empty();
  }
}
