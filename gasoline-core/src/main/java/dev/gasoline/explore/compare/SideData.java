package dev.gasoline.explore.compare;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.explore.page.ApiCall;
import dev.gasoline.explore.page.Item;
import dev.gasoline.explore.page.Observation;
import dev.gasoline.explore.page.PageControl;
import dev.gasoline.explore.page.Pair;
import dev.gasoline.explore.page.Side;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Memo;
import dev.gasoline.plan.Control;
import dev.gasoline.report.Coverage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a check has learned of the sides' data. A record that only the preview has means other data.
 * The baseline's records in another order, or with some missing, mean the same data.
 */
public final class SideData {
  private static final int MAX_STRINGS = 2000;
  private static final int MAX_EVIDENCE = 20;
  private static final int MAX_SEARCHED_PAGES = 2;
  private static final int MAX_QUESTIONS = 10;

  /** The words in a JSON reply: those in its lists, and the others. */
  private record Strings(Set<String> listed, Set<String> single) {}

  private final Masks masks;
  private final Memo<String, Strings> strings = new Memo<>(SideData::stringsIn);
  private final Set<String> shownByBaseline = new HashSet<>();
  private final Pair<Set<String>> shownAt = Pair.of(side -> new HashSet<>());
  private final Pair<Set<String>> linked = Pair.of(side -> new HashSet<>());

  private final Memo<String, Optional<String>> formats = new Memo<>(MaskedValues::formatOf);

  /** By place and format, the first two dates or times that the baseline has shown. */
  private final Map<String, Set<String>> datesAt = new HashMap<>();

  /** By page, the preview's records that the baseline had not shown at that time. */
  private final Map<String, Set<String>> ownRecords = new LinkedHashMap<>();

  private final Set<String> offeredByPreview = new HashSet<>();
  private final Set<String> searchedPages = new HashSet<>();
  private final List<String> codeOfBaseline = new ArrayList<>();
  private final Set<String> askedOfBaseline = new HashSet<>();
  private final Set<String> lookedFor = new HashSet<>();
  private boolean compared;

  SideData(Masks masks) {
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
        shownByBaseline.add(masks.apply(item.text()));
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
      Strings words = strings.apply(call.reply());
      Stream.concat(words.listed().stream(), words.single().stream())
          .map(masks)
          .forEach(shownByBaseline::add);
    }
  }

  void learnFrom(StepComparison step) {
    compared = true;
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
    Stream.concat(inLists, ownRecordInReplies(step))
        .limit(MAX_EVIDENCE)
        .forEach(
            name -> ownRecords.computeIfAbsent(step.page(), first -> new HashSet<>()).add(name));
  }

  /** A list that only the preview has is a new feature, unless the baseline asks for it too. */
  private static boolean isListedOnBothSides(StepComparison step, Rows rows) {
    Set<String> asked = step.baseline.replies().stream().map(ApiCall::endpoint).collect(toSet());
    return rows.isFromReplies()
        && step.preview.replies().stream().allMatch(call -> asked.contains(call.endpoint()));
  }

  /**
   * A reply about one record, such as the signed-in user, most of whose shown words are the
   * preview's own.
   */
  private Stream<String> ownRecordInReplies(StepComparison step) {
    Map<String, String> theirs =
        step.baseline.replies().stream()
            .collect(toMap(ApiCall::endpoint, ApiCall::reply, (first, later) -> later));
    return step.preview.replies().stream()
        .filter(call -> !call.reply().equals(theirs.getOrDefault(call.endpoint(), call.reply())))
        .flatMap(
            call -> {
              List<String> shown = shownOf(call.reply(), step.preview);
              List<String> own = shown.stream().filter(word -> !baselineHasShown(word)).toList();
              boolean replaces =
                  !shown.containsAll(
                      shownOf(theirs.getOrDefault(call.endpoint(), ""), step.baseline));
              return replaces && 2 * own.size() >= shown.size() ? own.stream() : Stream.empty();
            });
  }

  private List<String> shownOf(String reply, Observation seen) {
    return strings.apply(reply).single().stream()
        .filter(seen.after().content()::shows)
        .map(masks)
        .filter(Masks::hasLetters)
        .toList();
  }

  /** The words in the lists of a page's replies. */
  Collection<String> recordsIn(Observation seen) {
    return seen.replies().stream()
        .flatMap(call -> strings.apply(call.reply()).listed().stream())
        .limit(MAX_STRINGS)
        .toList();
  }

  private static Strings stringsIn(String reply) {
    Strings found = new Strings(new LinkedHashSet<>(), new LinkedHashSet<>());
    collect(Json.parseOrMissing(reply), found.single(), found);
    return found;
  }

  private static void collect(JsonNode node, Set<String> into, Strings found) {
    if (node.isTextual()
        && into.size() < MAX_STRINGS
        && node.asText().length() > 2
        && node.asText().length() <= 100
        && Masks.hasLetters(node.asText())) {
      into.add(node.asText());
    }
    node.forEach(child -> collect(child, node.isArray() ? found.listed() : into, found));
  }

  /**
   * Looks for the preview's records in the baseline's scripts and markup, where a page may hold
   * more rows than it shows. That is slow, so it is done for the first few pages that need it.
   */
  public void lookForOwnRecordsIn(String page, Supplier<Optional<String>> baselinesCode) {
    Set<String> own = ownRecords.getOrDefault(page, Set.of());
    if (!shownByBaseline.containsAll(own)
        && searchedPages.size() < MAX_SEARCHED_PAGES
        && searchedPages.add(page)) {
      baselinesCode.get().ifPresent(codeOfBaseline::add);
      lookedFor.clear();
    }
  }

  /**
   * A preview that asks its server for something else gets other records from the same data. The
   * baseline's answer to the same question tells.
   */
  public void lookForOwnRecordsInAnswers(
      Observation baseline, Observation preview, UnaryOperator<String> readOnBaseline) {
    Set<String> own = ownRecords.getOrDefault(preview.after().name(), Set.of());
    for (ApiCall call : preview.calls()) {
      List<String> alike =
          baseline.calls().stream()
              .filter(theirs -> theirs.endpoint().equals(call.endpoint()))
              .map(ApiCall::request)
              .toList();
      if (!call.readPath().isEmpty()
          && !alike.isEmpty()
          && !alike.contains(call.request())
          && !own.stream().allMatch(this::baselineHasRecord)
          && askedOfBaseline.size() < MAX_QUESTIONS
          && askedOfBaseline.add(call.request())) {
        codeOfBaseline.add(readOnBaseline.apply(call.readPath()));
        lookedFor.clear();
      }
    }
  }

  /** Whether the baseline has shown more than one date or time of an item's format in its place. */
  boolean hasSeveralDatesAt(Item item) {
    return formats
        .apply(item.text())
        .filter(format -> datesAt.getOrDefault(item.place() + format, Set.of()).size() > 1)
        .isPresent();
  }

  /** Whether a side has shown an item's text in its place, on any page. */
  boolean hasShownAt(Side side, MaskedItem each) {
    return shownAt.get(side).contains(each.item.place() + each.text);
  }

  boolean baselineHasShown(String maskedText) {
    return shownByBaseline.contains(maskedText);
  }

  /** Whether the baseline has shown a record's name, or holds it as a whole string or element. */
  boolean baselineHasRecord(String name) {
    if (!baselineHasShown(name) && Masks.hasLetters(name) && lookedFor.add(name)) {
      Stream.of("\"" + name + "\"", "'" + name + "'", ">" + name + "<")
          .filter(held -> codeOfBaseline.stream().anyMatch(code -> code.contains(held)))
          .forEach(held -> shownByBaseline.add(name));
    }
    return baselineHasShown(name);
  }

  /** Whether the preview has had this control on any page, so that it has at most moved. */
  boolean previewHasOffered(Control control) {
    return offeredByPreview.contains(control.identity());
  }

  /** Whether a side has linked to this address or page anywhere. */
  boolean linksTo(Side side, String addressOrPage) {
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
