package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.PageContent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side's items and lists, ready to be matched with the other's. */
public final class MaskedPage {
  public final List<MaskedItem> items = new ArrayList<>();
  public final List<Rows> lists;

  /** {@code records} are the strings in the lists of the page's replies. */
  MaskedPage(PageContent content, Masks masks, Collection<String> records) {
    String words = "";
    for (Item item : content.items()) {
      MaskedItem masked = new MaskedItem(items.size(), item, words, masks);
      items.add(masked);
      words = item.isWords() && Masks.hasLetters(masked.text) ? masked.text : words;
    }
    lists =
        content.lists().stream()
            .map(list -> new Rows(list, items, wordsBefore(list.span().from()), records))
            .toList();
  }

  /** The last item with letters before this one. */
  public @Nullable MaskedItem wordsBefore(int index) {
    int before = index - 1;
    while (before >= 0
        && !(items.get(before).item.isWords() && Masks.hasLetters(items.get(before).text))) {
      before--;
    }
    return before < 0 ? null : items.get(before);
  }
}
