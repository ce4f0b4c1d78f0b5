package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.ItemList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of one list on one side, and whether they are records or a part of the design. */
public final class Rows {
  private static final int SAMPLE = 6;

  public final ItemList list;
  public final List<Row> rows;

  /** The last words before the list. */
  public final @Nullable MaskedItem heading;

  private final Collection<String> records;
  private @Nullable Boolean fromReplies;

  Rows(
      ItemList list,
      List<MaskedItem> page,
      @Nullable MaskedItem heading,
      Collection<String> records) {
    this.heading = heading;
    this.list = list;
    this.records = records;
    rows = list.rows().stream().map(span -> new Row(span, page)).toList();
    Map<String, Long> rowsWith =
        rows.stream()
            .flatMap(row -> row.words.stream().map(each -> each.text).distinct())
            .collect(groupingBy(text -> text, counting()));
    for (Row row : rows) {
      row.words.stream()
          .filter(
              each ->
                  rowsWith.getOrDefault(each.text, 0L) == 1
                      && (Masks.hasLetters(each.text) || Masks.hasDigits(each.text)))
          .sorted(
              Comparator.comparing((MaskedItem each) -> !Masks.hasLetters(each.text))
                  .thenComparing(each -> -each.text.length()))
          .forEach(row.names::add);
    }
  }

  /** Whether its rows show what the page's replies list. */
  public boolean isFromReplies() {
    if (fromReplies == null) {
      fromReplies = most(this::showsARecord);
    }
    return fromReplies;
  }

  boolean showsARecord(Row row) {
    return row.names.stream()
        .anyMatch(name -> records.stream().anyMatch(name.item.text()::contains));
  }

  /** Whether it may hold records: it is no navigation, toolbar or form. */
  public boolean isContent() {
    return isFromReplies()
        || most(
            row ->
                row.words.stream().anyMatch(each -> !each.item.framing() && !each.item.control()));
  }

  /** Whether its rows are records, by the signs that a list of features or a menu lacks. */
  public boolean isData() {
    if (isFromReplies() || !isContent()) {
      return isFromReplies();
    }
    boolean marked = list.kind() != ItemList.Kind.REPEATED;
    return list.kind() == ItemList.Kind.TABLE
        || list.kind() == ItemList.Kind.KEYED
        || ((marked || (rows.size() > 2 && areBuiltAlike()))
            && (most(Rows::hasFigures) || haveOwnButtons() || linkToSiblings()));
  }

  /**
   * Whether its rows are the parts of a form, which a reply may describe too. Records all have the
   * same inputs.
   */
  public boolean areQuestions() {
    Function<Row, List<Item.Kind>> inputs =
        row ->
            row.items.stream()
                .map(each -> each.item)
                .filter(Item::isInput)
                .map(Item::kind)
                .toList();
    return list.kind() != ItemList.Kind.TABLE
        && most(row -> !inputs.apply(row).isEmpty())
        && rows.stream().map(inputs).distinct().count() > 1;
  }

  private boolean areBuiltAlike() {
    Function<Row, String> ends =
        row -> row.items.get(0).item.place() + row.items.get(row.items.size() - 1).item.kind();
    int size = rows.get(rows.size() / 2).items.size();
    return most(
        row ->
            ends.apply(row).equals(ends.apply(rows.get(0)))
                && Math.abs(row.items.size() - size) <= size / 2);
  }

  private static boolean hasFigures(Row row) {
    return row.words.stream()
        .anyMatch(
            each ->
                each.text.length() < 40
                    && (Masks.hasDigits(each.text) || each.text.contains(Masks.MASK)));
  }

  /** As in a list of tasks, where each row has a checkbox or "Delete" beside its own words. */
  private boolean haveOwnButtons() {
    return most(
        row ->
            row.names.stream().anyMatch(name -> !name.item.control())
                && row.items.stream()
                    .anyMatch(
                        each ->
                            (each.item.control() && !row.names.contains(each))
                                || each.item.kind() == Item.Kind.STATE));
  }

  /** Rows with more than a link, whose links lead into one folder. */
  private boolean linkToSiblings() {
    Function<Row, String> folder =
        row ->
            row.names.stream()
                .map(name -> name.item.target().replaceFirst("[^/=]+/?$", ""))
                .filter(url -> !url.isEmpty())
                .findFirst()
                .orElse("");
    String first = folder.apply(rows.get(0));
    return !first.isEmpty() && most(row -> row.words.size() > 1 && folder.apply(row).equals(first));
  }

  private boolean most(Predicate<Row> test) {
    return 2 * rows.stream().limit(SAMPLE).filter(test).count() > Math.min(rows.size(), SAMPLE);
  }
}
