package dev.gasoline.internal.explore.compare.step;

import dev.gasoline.internal.explore.page.Item;
import dev.gasoline.internal.explore.page.Span;

/** An item as it is compared between the sides. */
public final class MaskedItem {
  public final int index;
  public final Item item;

  /** Its text, or for a field or picture its name, without what belongs to the deployment. */
  public final String text;

  /** The same without numbers. */
  public final String skeleton;

  /** For a bare number, the words before it; otherwise empty. */
  public final String label;

  /** Equal for the items of two rows that were matched; empty outside the rows of data. */
  public String row = "";

  /** Whether it tells its row of data from the others. */
  public boolean namesItsRow;

  MaskedItem(int index, Item item, String wordsBefore, Masks masks) {
    this.index = index;
    this.item = item;
    text = textOf(item, masks);
    skeleton = Masks.skeletonOf(text);
    label = item.isWords() && !Masks.hasLetters(text) ? wordsBefore : "";
  }

  static String textOf(Item item, Masks masks) {
    return masks.apply(item.isWords() ? item.text() : item.name())
        + (item.kind() == Item.Kind.PICTURE ? item.target() : "");
  }

  public Span span() {
    return Span.of(index);
  }
}
