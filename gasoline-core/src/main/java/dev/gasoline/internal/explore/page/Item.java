package dev.gasoline.internal.explore.page;

import java.util.regex.Pattern;

/**
 * One visible thing on a page. Its text is not redacted.
 *
 * @param text its words or a field's value; for a picture, a digest
 * @param name a field's label or a picture's file; otherwise empty
 * @param target the URL of the link that holds a text, or a digest of a field's whole value or of
 *     an icon's shape
 * @param place its nearest id and the tags below that, which all rows of a list share
 * @param column the index of its cell in a table's row, or -1
 * @param framing whether it belongs to the navigation, header or footer
 * @param control whether it is the caption of a button, tab or field
 * @param alert whether it is styled as an error
 */
public record Item(
    Kind kind,
    String text,
    String name,
    String target,
    String place,
    int column,
    boolean framing,
    boolean control,
    boolean alert) {
  private static final Pattern TICKING =
      Pattern.compile("\\d?\\d:\\d\\d(:\\d\\d)?|\\d+ ?(ms|s|sec\\w*|min\\w*)\\b");

  /** What an item can be. */
  public enum Kind {
    TEXT,
    CODE,
    PICTURE,
    /** A checkbox's or a select's state. */
    STATE,
    /** A text field's value. */
    FIELD
  }

  /** Whether it is text that a person can read. */
  public boolean isWords() {
    return kind == Kind.TEXT || kind == Kind.CODE;
  }

  /** Whether it is the words of a link to a web page. */
  public boolean isLink() {
    return isWords() && target.startsWith("http");
  }

  public boolean isInput() {
    return kind == Kind.STATE || kind == Kind.FIELD;
  }

  /** Whether it shows a value that the explorer made up. */
  public boolean echoes() {
    return FormValues.isMadeUp(text);
  }

  /**
   * The same item without what changes by itself or with each visit, as one side's items are
   * compared.
   */
  public Item steady() {
    String words = FormValues.withoutFreshDigits(TICKING.matcher(text).replaceAll("…"));
    return new Item(kind, words, "", isInput() ? target : "", place, -1, framing, false, false);
  }
}
