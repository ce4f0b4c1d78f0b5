package dev.gasoline.internal.plan;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.gasoline.browser.Viewport;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** One thing to do on one side. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Step.Open.class, name = "open"),
  @JsonSubTypes.Type(value = Step.Use.class, name = "use"),
  @JsonSubTypes.Type(value = Step.Wait.class, name = "wait"),
  @JsonSubTypes.Type(value = Step.Resize.class, name = "resize"),
  @JsonSubTypes.Type(value = Step.Act.class, name = "act")
})
public sealed interface Step {

  /** Stands in a typed value for digits that are new on every visit, since servers keep state. */
  String FRESH = "{fresh}";

  /** What such digits are shown as, so that every visit's read alike. */
  String FRESH_EXAMPLE = "10000001";

  /** The word that the explorer makes up for a text field. */
  String WORD = "gasoline" + FRESH;

  /** What that word is shown as. */
  String WORD_EXAMPLE = WORD.replace(FRESH, FRESH_EXAMPLE);

  /** Whether a value is one made-up word. An address or a password may have to be typed twice. */
  static boolean isOneWord(String value) {
    return value.matches("\\w*" + Pattern.quote(FRESH) + "\\w*");
  }

  /** What a reader should do, a line for each input. */
  default List<String> describe() {
    return Move.of(this).stream().map(Move::describe).toList();
  }

  /** Whether it gives the page input, as opposed to opening, resizing or waiting. */
  @JsonIgnore
  default boolean isInput() {
    return this instanceof Use || this instanceof Act;
  }

  /** The same step with its text changed, such as by redaction. */
  Step map(UnaryOperator<String> change);

  /**
   * Loads a page.
   *
   * @param path on the side's own origin
   */
  record Open(String path) implements Step {
    @Override
    public Step map(UnaryOperator<String> change) {
      return new Open(change.apply(path));
    }
  }

  /**
   * Fills in some fields and then uses a control. A select is used by the entry that names it.
   *
   * @param entries what to fill in first
   * @param control what to use
   * @param gesture how
   */
  record Use(List<Entry> entries, Control control, Gesture gesture) implements Step {
    /** A click, or Enter in a text field. */
    public Use(List<Entry> entries, Control control) {
      this(entries, control, Gesture.USE);
    }

    /** Copies the list. */
    public Use {
      entries = List.copyOf(entries);
    }

    @Override
    public Step map(UnaryOperator<String> change) {
      return new Use(
          entries.stream()
              .map(entry -> new Entry(entry.field().map(change), change.apply(entry.value())))
              .toList(),
          control.map(change),
          gesture);
    }
  }

  /**
   * Gives input that only a written flow does: a key, a drag, a file, or a click on what is no
   * control.
   *
   * @param move the input
   */
  record Act(Move move) implements Step {
    @Override
    public Step map(UnaryOperator<String> change) {
      return new Act(
          new Move(
              move.kind(), move.target().map(change), change.apply(move.value()), move.frame()));
    }
  }

  /**
   * Leaves the page alone for a while.
   *
   * @param millis for how long
   */
  record Wait(long millis) implements Step {
    @Override
    public Step map(UnaryOperator<String> change) {
      return this;
    }
  }

  /**
   * Gives the window another size, until the next page is opened.
   *
   * @param viewport the size
   */
  record Resize(Viewport viewport) implements Step {
    @Override
    public Step map(UnaryOperator<String> change) {
      return this;
    }
  }

  /**
   * One field's input.
   *
   * @param field a text field, a select or a checkbox
   * @param value the text to type or the option's label; it may hold {@link #FRESH}
   */
  record Entry(Control field, String value) {}
}
