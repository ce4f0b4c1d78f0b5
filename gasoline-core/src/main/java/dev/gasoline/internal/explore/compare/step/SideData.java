package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gasoline.internal.Memo;
import dev.gasoline.internal.explore.page.ApiCall;
import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Observation;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.report.Coverage;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a check has learned of the sides' data. A record that only the preview has means other data.
 * The baseline's records in another order, or with some missing, mean the same data.
 */
public final class SideData {

  private static final int MAX_EVIDENCE = 50;

  private final Masks masks;
  private final Memo<String, ReplyWords> strings = new Memo<>(ReplyWords::new);
  private final BaselineRecords ofBaseline = new BaselineRecords();
  private final Pair<Set<String>> shownAt = Pair.of(side -> new HashSet<>());
  private final Pair<Set<String>> linked = Pair.of(side -> new HashSet<>());

  private final Memo<String, Optional<String>> formats = new Memo<>(MaskedValues::formatOf);

  /** By place and format, the first two dates or times that the baseline has shown. */
  private final Map<String, Set<String>> datesAt = new HashMap<>();

  /** By page, the preview's records that the baseline had not shown at that time. */
  private final Map<String, Set<String>> ownRecords = new LinkedHashMap<>();

  private final Set<String> offeredByPreview = new HashSet<>();

  /** The places of the words in the rows of feeds. */
  private final Set<String> placesInFeeds = new HashSet<>();

  private boolean compared;

  public SideData(Masks masks) {
    this.masks = masks;
  }

  /** Takes in what a side shows, offers and links to, on whatever page. */
  public void learn(Side side, Observation seen) {
    for (Item item : seen.after().content().items()) {
      if (item.isLink()) {
        linked
            .get(side)
            .addAll(List.of(masks.addressOf(item.target()), masks.pageOf(item.target())));
      }
      if (!item.isInput()) {
        shownAt.get(side).add(item.place() + MaskedItem.textOf(item, masks));
      }
      if (side == Side.BASELINE && item.isWords()) {
        ofBaseline.add(masks.apply(item.text()));
        formats
            .apply(item.text())
            .map(format -> datesAt.computeIfAbsent(item.place() + format, first -> new HashSet<>()))
            .filter(dates -> dates.size() < 2)
            .ifPresent(dates -> dates.add(item.text()));
      }
    }
    if (side == Side.PREVIEW) {
      seen.after().controls().stream()
          .filter(PageControl::usable)
          .forEach(found -> offeredByPreview.add(found.control().identity()));
    }
    for (ApiCall call : side == Side.BASELINE ? seen.calls() : List.<ApiCall>of()) {
      ReplyWords words = strings.apply(call.reply());
      Stream.concat(words.listed.stream(), words.single.stream())
          .map(masks)
          .forEach(ofBaseline::add);
    }
  }

  public void learnFrom(StepComparison step) {
    compared = true;
    step.alignment().lists().stream()
        .filter(pair -> pair.isAFeed(step.alignment()))
        .flatMap(pair -> pair.rowsOn(Side.BASELINE).stream())
        .forEach(row -> row.words.forEach(each -> placesInFeeds.add(each.item.place())));
    if (!step.hadSameInput()) {
      return;
    }
    Stream<String> inLists =
        step.alignment().lists().stream()
            .filter(
                pair ->
                    pair.preview != null
                        && (pair.baseline == null
                            ? isListedOnBothSides(step, pair.preview)
                            : pair.baseline.isData() || pair.preview.isData()))
            .filter(pair -> !step.isFromEqualReplies(pair))
            .flatMap(pair -> pair.ownRecords(this));
    List<String> own =
        Stream.concat(inLists, ownRecordInReplies(step)).distinct().limit(MAX_EVIDENCE).toList();
    if (own.size() == 1
        && ownRecords.values().stream().noneMatch(names -> names.containsAll(own))
        && mayHaveMadeARecord(step)) {
      ofBaseline.add(own.get(0));
    } else if (!own.isEmpty()) {
      ownRecords.computeIfAbsent(step.page(), first -> new LinkedHashSet<>()).addAll(own);
    }
  }

  /**
   * Whether the preview's one odd record is what it made of our own input or edit, and so was not
   * in its data.
   */
  private boolean mayHaveMadeARecord(StepComparison step) {
    Predicate<Observation> showsItsInput =
        seen -> seen.typed().keySet().stream().anyMatch(seen.after().content()::shows);
    return (showsItsInput.test(step.baseline) && !showsItsInput.test(step.preview))
        || (step.preview.changedState()
            && step.alignment().lists().stream()
                .filter(pair -> pair.ownRecords(this).findAny().isPresent())
                .flatMap(pair -> pair.matching.onlyOnBaseline().stream())
                .anyMatch(row -> !row.names.isEmpty() && step.beganWith(row.names)));
  }

  /** A list that only the preview has is a new feature, unless the baseline asks for it too. */
  private static boolean isListedOnBothSides(StepComparison step, Rows rows) {
    Set<String> asked = step.baseline.replies().stream().map(ApiCall::endpoint).collect(toSet());
    return rows.isFromReplies()
        && step.preview.replies().stream().allMatch(call -> asked.contains(call.endpoint()));
  }

  /**
   * A reply that no list is drawn from, such as one about the signed-in user, most of whose shown
   * words are the preview's own.
   */
  private Stream<String> ownRecordInReplies(StepComparison step) {
    Map<String, String> theirs =
        step.baseline.replies().stream()
            .collect(toMap(ApiCall::endpoint, ApiCall::reply, (first, later) -> later));
    return step.preview.replies().stream()
        .filter(call -> !call.reply().equals(theirs.getOrDefault(call.endpoint(), call.reply())))
        .flatMap(
            call -> {
              List<String> shown = shownOf(call.reply(), step.preview, step);
              List<String> own = shown.stream().filter(word -> !baselineHasShown(word)).toList();
              boolean replaces =
                  !shown.containsAll(
                      shownOf(theirs.getOrDefault(call.endpoint(), ""), step.baseline, step));
              return replaces && 2 * own.size() >= shown.size() ? own.stream() : Stream.empty();
            });
  }

  private List<String> shownOf(String reply, Observation seen, StepComparison step) {
    ReplyWords words = strings.apply(reply);
    boolean rowsTell =
        step.alignment().lists().stream()
            .flatMap(pair -> Stream.of(pair.baseline, pair.preview))
            .anyMatch(rows -> rows != null && rows.isFromReplies());
    return Stream.concat(words.single.stream(), rowsTell ? Stream.empty() : words.listed.stream())
        .filter(seen.after().content()::shows)
        .map(masks)
        .filter(Masks::hasLetters)
        .toList();
  }

  /** The words in the lists of a page's replies. */
  Collection<String> recordsIn(Observation seen) {
    return seen.replies().stream()
        .flatMap(call -> strings.apply(call.reply()).listed.stream())
        .limit(ReplyWords.MAX_STRINGS)
        .toList();
  }

  /** Whether two texts are fields of one record in a page's replies. */
  public boolean areOfOneRecord(Observation seen, String one, String other) {
    return seen.replies().stream()
        .anyMatch(call -> strings.apply(call.reply()).areOfOneRecord(one, other));
  }

  /** Looks for the preview's records in a page's scripts and markup, which may hold more rows. */
  public void lookForOwnRecordsIn(String page, Supplier<Optional<String>> baselinesCode) {
    ofBaseline.lookInCode(page, ownRecords.getOrDefault(page, Set.of()), baselinesCode);
  }

  /**
   * A preview that asks its server for something else gets other records from the same data. The
   * baseline's answer to the same question tells.
   */
  public void askForOwnRecords(
      Observation baseline, Observation preview, UnaryOperator<String> readOnBaseline) {
    Set<String> endpoints = baseline.calls().stream().map(ApiCall::endpoint).collect(toSet());
    Set<String> requests = baseline.calls().stream().map(ApiCall::request).collect(toSet());
    List<String> otherReads =
        preview.calls().stream()
            .filter(
                call -> endpoints.contains(call.endpoint()) && !requests.contains(call.request()))
            .map(ApiCall::readPath)
            .filter(path -> !path.isEmpty())
            .toList();
    ofBaseline.lookInAnswers(
        otherReads, ownRecords.getOrDefault(preview.after().name(), Set.of()), readOnBaseline);
  }

  /** Whether the baseline has shown more than one date or time of an item's format in its place. */
  boolean hasSeveralDatesAt(Item item) {
    return formats
        .apply(item.text())
        .filter(format -> datesAt.getOrDefault(item.place() + format, Set.of()).size() > 1)
        .isPresent();
  }

  /** Whether a side has shown an item's text in its place, on any page. */
  public boolean hasShownAt(Side side, MaskedItem each) {
    return shownAt.get(side).contains(each.item.place() + each.text);
  }

  /**
   * Whether the sides show other parts of one feed. Each server sorts a feed by its own clock, and
   * so may divide it otherwise.
   */
  boolean dividesAFeedOtherwise(Alignment page) {
    return page.lists().stream().anyMatch(pair -> pair.isAFeed(page) && pair.exchangesSomeRows())
        || (showsFromElsewhere(page.baseline, page.preview, Side.PREVIEW)
            && showsFromElsewhere(page.preview, page.baseline, Side.BASELINE));
  }

  private boolean showsFromElsewhere(MaskedPage own, MaskedPage other, Side otherSide) {
    Set<String> there =
        other.items.stream().map(each -> each.item.place() + each.text).collect(toSet());
    return own.items.stream()
        .filter(each -> each.item.isWords() && placesInFeeds.contains(each.item.place()))
        .anyMatch(
            each -> !there.contains(each.item.place() + each.text) && hasShownAt(otherSide, each));
  }

  public boolean baselineHasShown(String maskedText) {
    return ofBaseline.isKnown(maskedText);
  }

  boolean baselineHasRecord(String name) {
    return ofBaseline.has(name);
  }

  /** Whether the preview has had this control on any page, so that it has at most moved. */
  public boolean previewHasOffered(Control control) {
    return offeredByPreview.contains(control.identity());
  }

  /** Whether a side has linked to this address or page anywhere. */
  public boolean linksTo(Side side, String addressOrPage) {
    return linked.get(side).contains(addressOrPage);
  }

  /** Whether the preview has shown no record of its own. */
  public boolean isSame() {
    return pagesWithOtherData().findAny().isEmpty();
  }

  private Stream<String> pagesWithOtherData() {
    return ownRecords.entrySet().stream()
        .filter(page -> !page.getValue().stream().allMatch(this::baselineHasRecord))
        .map(Map.Entry::getKey);
  }

  /** For a report. {@code pathOf} gives the path of a page's name. */
  public Coverage.Data summary(UnaryOperator<String> pathOf) {
    return compared
        ? new Coverage.Data(
            isSame() ? Coverage.Data.Outcome.SAME : Coverage.Data.Outcome.DIFFERENT,
            pagesWithOtherData().map(pathOf).toList())
        : Coverage.Data.NOT_COMPARED;
  }
}
