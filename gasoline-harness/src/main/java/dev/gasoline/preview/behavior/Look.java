package dev.gasoline.preview.behavior;

import java.util.List;
import java.util.Set;

/**
 * What a page shows at one moment, as look.js lists it. Its text is not redacted.
 *
 * @param pieces in document order
 * @param whole false if the page has more elements than were read
 * @param styles a digest of each tag and class that a piece has
 * @param markup changes with any attribute or element, seen or not
 * @param storage changes with the page's cookies and web storage
 * @param inputsStored how many values that the explorer made up are in those
 * @param inputsShown the made-up values in its words, which all read alike in the pieces
 */
public record Look(
    List<Piece> pieces,
    boolean whole,
    Set<String> styles,
    String markup,
    String storage,
    int inputsStored,
    Set<String> inputsShown) {
  static final Look NONE = new Look(List.of(), true, Set.of(), "", "", 0, Set.of());

  /** What a piece can be. */
  public enum Kind {
    TEXT,
    CODE,
    PICTURE,
    /** A checkbox's or a select's state. */
    STATE,
    /** A text field's value. */
    FIELD
  }

  /**
   * One visible thing.
   *
   * @param text its words; for the other kinds, a digest
   * @param place its nearest id and the tags below that, which all rows of a list share
   * @param framing whether it belongs to the navigation, header or footer
   */
  public record Piece(Kind kind, String text, String place, boolean framing) {
    /** Times of day and ages change by themselves. */
    public Piece {
      text = text.replaceAll("\\d?\\d:\\d\\d(:\\d\\d)?|\\d+ ?(ms|s|sec\\w*|min\\w*)\\b", "…");
    }

    boolean isInput() {
      return kind == Kind.STATE || kind == Kind.FIELD;
    }

    /** Whether it is text that a person can read. */
    public boolean isWords() {
      return kind == Kind.TEXT || kind == Kind.CODE;
    }

    /** Whether it shows a value that the explorer made up. */
    boolean echoes() {
      return isWords() && text.contains("gasoline00000000");
    }
  }

  /** How many pieces lie outside the navigation, header and footer. */
  long content() {
    return pieces.stream().filter(piece -> !piece.framing()).count();
  }

  boolean holdsInput() {
    return pieces.stream()
        .anyMatch(piece -> piece.kind() == Kind.FIELD && piece.text().equals("typed"));
  }
}
