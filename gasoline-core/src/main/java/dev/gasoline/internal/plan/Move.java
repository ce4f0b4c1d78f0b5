package dev.gasoline.internal.plan;

import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One input in a tab, and one line of a finding's steps. A {@link Step} is one or more of them.
 *
 * @param kind what was done
 * @param target what it was done to
 * @param value a path, typed text, option, key, place to drop on, file, scroll position or number
 *     of milliseconds
 * @param frame the URL of the target's frame, or empty for the page itself
 */
public record Move(Kind kind, Selectors target, String value, String frame) {
  private static final Selectors NOWHERE = new Selectors("", "", "", "", "");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** What can be done in a tab. */
  public enum Kind {
    OPEN,
    CLICK,
    DOUBLE_CLICK,
    RIGHT_CLICK,
    MIDDLE_CLICK,
    HOVER,
    SCROLL_TO_END,
    TYPE,
    CHOOSE,
    PRESS,
    SUBMIT,
    DRAG,
    UPLOAD,
    SCROLL,
    WAIT,
    RESIZE,
    SCRIPT
  }

  /** A move that has no target. */
  public static Move of(Kind kind, String value) {
    return new Move(kind, NOWHERE, value, "");
  }

  /** The inputs of a step. */
  public static List<Move> of(Step step) {
    if (step instanceof Step.Open open) {
      return List.of(of(Kind.OPEN, open.path()));
    } else if (step instanceof Step.Wait wait) {
      return List.of(of(Kind.WAIT, String.valueOf(wait.millis())));
    } else if (step instanceof Step.Resize resize) {
      return List.of(of(Kind.RESIZE, resize.viewport().toString()));
    } else if (step instanceof Step.Act act) {
      return List.of(act.move());
    }
    Step.Use use = (Step.Use) step;
    List<Move> moves = new ArrayList<>();
    for (Step.Entry entry : use.entries()) {
      Kind kind =
          switch (entry.field().kind()) {
            case FIELD -> Kind.TYPE;
            case SELECT -> Kind.CHOOSE;
            case LINK, BUTTON, TOGGLE -> Kind.CLICK;
          };
      moves.add(
          new Move(kind, entry.field().selectors(), kind == Kind.CLICK ? "" : entry.value(), ""));
    }
    gestureOf(use).ifPresent(moves::add);
    return moves;
  }

  private static Optional<Move> gestureOf(Step.Use use) {
    Selectors target = use.control().selectors();
    return Optional.ofNullable(
        switch (use.gesture()) {
          case USE, MISUSE ->
              switch (use.control().kind()) {
                case FIELD -> new Move(Kind.PRESS, target, "Enter", "");
                case SELECT -> null;
                case LINK, BUTTON, TOGGLE -> new Move(Kind.CLICK, target, "", "");
              };
          case TYPE -> null;
          case ESCAPE -> new Move(Kind.PRESS, target, "Escape", "");
          case DOUBLE_CLICK -> new Move(Kind.DOUBLE_CLICK, target, "", "");
          case HOVER -> new Move(Kind.HOVER, target, "", "");
          case SCROLL -> new Move(Kind.SCROLL_TO_END, target, "", "");
        });
  }

  /** The steps that hold these moves. Only typing, choosing, clicks and Enter are kept. */
  public static List<Step> steps(List<Move> moves) {
    List<Step> steps = new ArrayList<>();
    List<Step.Entry> entries = new ArrayList<>();
    for (Move move : moves) {
      if (move.kind == Kind.TYPE || move.kind == Kind.CHOOSE) {
        entries.add(move.entry());
      }
      if (move.kind == Kind.OPEN) {
        steps.add(new Step.Open(move.value));
        entries.clear();
      } else if (move.kind == Kind.CLICK || move.kind == Kind.CHOOSE || move.isEnter()) {
        steps.add(new Step.Use(entries, move.control()));
        entries.clear();
      } else if (move.kind == Kind.DOUBLE_CLICK) {
        steps.add(new Step.Use(entries, move.control(), Gesture.DOUBLE_CLICK));
        entries.clear();
      }
    }
    return steps;
  }

  /** What a reader should do. */
  public String describe() {
    String label = control().label();
    String example = "\"" + value.replace(Step.FRESH, Step.FRESH_EXAMPLE) + "\"";
    return switch (kind) {
      case OPEN -> "Open " + value;
      case CLICK -> "Click " + label;
      case DOUBLE_CLICK -> "Double-click " + label;
      case RIGHT_CLICK -> "Right-click " + label;
      case MIDDLE_CLICK -> "Middle-click " + label;
      case HOVER -> "Hover over " + label;
      case SCROLL_TO_END -> "Scroll to the end of " + label;
      case TYPE -> value.isEmpty() ? "Clear " + label : "Type " + example + " into " + label;
      case CHOOSE -> "Choose " + example + " in " + label;
      case PRESS ->
          "Press "
              + value
              + (target.role().isEmpty() || value.equals("Escape") ? "" : " in " + label);
      case SUBMIT -> "Submit " + label;
      case DRAG -> "Drag " + label + (value.isEmpty() ? "" : " to " + example);
      case UPLOAD -> "Upload " + value + " in " + label;
      case SCROLL -> "Scroll to " + value + " px";
      case WAIT -> "Wait " + Text.count((Long.parseLong(value) + 999) / 1000, "second");
      case RESIZE -> "Resize the window to " + value;
      case SCRIPT -> "Run a script (its text is not recorded)";
    };
  }

  /** Whether it presses Enter. */
  public boolean isEnter() {
    return kind == Kind.PRESS && value.equals("Enter");
  }

  /** Whether it uses a control, so that it may set something off. */
  public boolean usesControl() {
    return switch (kind) {
      case CLICK, DOUBLE_CLICK, RIGHT_CLICK, MIDDLE_CLICK, TYPE, CHOOSE, SUBMIT, DRAG, UPLOAD ->
          true;
      case PRESS -> !value.equals("Tab");
      case OPEN, HOVER, SCROLL_TO_END, SCROLL, WAIT, RESIZE, SCRIPT -> false;
    };
  }

  /** Whether the other does the same to the same control, perhaps with other text. */
  public boolean isLike(Move other) {
    Selectors its = other.target;
    boolean named = !target.name().isEmpty() && !its.name().isEmpty();
    return kind == other.kind
        && (kind != Kind.PRESS || value.equals(other.value))
        && (same(target.testId(), its.testId())
            || same(target.id(), its.id())
            || (named
                ? target.role().equals(its.role()) && plain(target.name()).equals(plain(its.name()))
                : same(target.css(), its.css())));
  }

  private static boolean same(String one, String other) {
    return !one.isEmpty() && one.equals(other);
  }

  /** "Cart (2)" is "Cart (3)". */
  private static String plain(String name) {
    return NUMBER.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("0");
  }

  private Step.Entry entry() {
    return new Step.Entry(control(), value);
  }

  /** Its target, as a control that is used in this way. */
  public Control control() {
    Control.Kind use =
        switch (kind) {
          case TYPE, PRESS -> Control.Kind.FIELD;
          case CHOOSE -> Control.Kind.SELECT;
          default ->
              switch (target.role()) {
                case "link" -> Control.Kind.LINK;
                case "checkbox", "radio", "switch" -> Control.Kind.TOGGLE;
                default -> Control.Kind.BUTTON;
              };
        };
    return new Control(use, target, "", "", "");
  }
}
