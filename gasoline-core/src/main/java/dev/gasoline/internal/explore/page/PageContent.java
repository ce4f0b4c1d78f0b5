package dev.gasoline.internal.explore.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a page shows at one moment. Its text is not redacted.
 *
 * @param items in document order
 * @param steadyItems the same without clocks and made-up digits, to compare with another moment
 * @param lists each before those inside it
 * @param whole false if the page has more elements than were read
 * @param styles a digest of each tag and class that an item has
 * @param markup changes with any attribute or element, seen or not
 * @param storage changes with the page's cookies and web storage
 * @param inputsStored how many values that the explorer made up are in those
 */
public record PageContent(
    List<Item> items,
    @Nullable List<Item> steadyItems,
    List<ItemList> lists,
    Layout layout,
    List<Blocks> blocks,
    boolean whole,
    Set<String> styles,
    String markup,
    String storage,
    int inputsStored) {
  public static final PageContent NONE =
      new PageContent(
          List.of(), null, List.of(), Layout.NONE, List.of(), true, Set.of(), "", "", 0);

  /** Derives the steady items, whatever is given for them. */
  public PageContent {
    steadyItems = items.stream().map(Item::steady).toList();
  }

  /**
   * The parts of a page that have one style.
   *
   * @param style the CSS properties that differ from the browser's defaults
   */
  public record Blocks(Map<String, String> style, List<Span> spans) {}

  @Override
  public List<Item> steadyItems() {
    return requireNonNull(steadyItems);
  }

  /** How many items lie outside the navigation, header and footer. */
  public long size() {
    return items.stream().filter(item -> !item.framing()).count();
  }

  /** How many rows its lists have together. */
  public int rows() {
    return lists.stream().mapToInt(list -> list.rows().size()).sum();
  }

  /** Whether a text or a field shows this. */
  public boolean shows(String text) {
    return items.stream().anyMatch(item -> item.text().contains(text));
  }
}
