package dev.gasoline.internal.explore.compare.step;

import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.explore.page.Span;
import java.util.ArrayList;
import java.util.List;

/** One row of a list. */
public final class Row {
  public final Span span;
  public final List<MaskedItem> items;
  public final List<MaskedItem> words;

  /** All its words, without what belongs to the deployment. */
  public final String text;

  /**
   * What tells it from the other rows of its list, the most telling first. Its list fills this in.
   */
  public final List<MaskedItem> names = new ArrayList<>();

  Row(Span span, List<MaskedItem> page) {
    this.span = span;
    items = page.subList(span.from(), span.to());
    words = items.stream().filter(each -> each.item.isWords()).toList();
    text = words.stream().map(each -> each.text).collect(joining(" "));
  }

  /** Its most telling text, or empty if other rows have all its texts too. */
  public String name() {
    return names.isEmpty() ? "" : names.get(0).text;
  }

  /** All its words as the page shows them. */
  public String shown() {
    return words.stream().map(each -> each.item.text()).collect(joining(" "));
  }

  /** The text by which a person would know it. */
  public String title() {
    return names.isEmpty() ? shown() : names.get(0).item.text();
  }

  /** Whether the explorer created it. */
  public boolean isOurs() {
    return items.stream().anyMatch(each -> each.item.echoes());
  }
}
