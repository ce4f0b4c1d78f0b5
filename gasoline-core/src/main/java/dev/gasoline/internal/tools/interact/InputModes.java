package dev.gasoline.internal.tools.interact;

import dev.gasoline.browser.MouseButton;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ToolException;
import java.util.List;
import java.util.Optional;

/** The modes that use the mouse and the keyboard. */
final class InputModes {
  private static final long FARTHEST = 1_000_000;

  private InputModes() {}

  static final class Click extends ActionMode {
    private static final Param<Long> COUNT =
        Param.integer("count", "2 for a double click.", 1, 3).orElse(1L);

    private static final Param<MouseButton> BUTTON =
        Param.choice("button", "", MouseButton.class).orElse(MouseButton.LEFT);
    private static final Param<Long> X = Param.integer("x", "Pixels right.", 0, FARTHEST);
    private static final Param<Long> Y = Param.integer("y", "Pixels down.", 0, FARTHEST);

    Click() {
      super(
          "click",
          "Click selector, or at x and y within it or the viewport.",
          BRIEFLY,
          SELECTOR,
          COUNT,
          BUTTON,
          X,
          Y);
    }

    @Override
    Command command(Call call) {
      String selector = given(call, SELECTOR);
      boolean hasPoint = call.find(X).isPresent() || call.find(Y).isPresent();
      if (selector == null && !hasPoint) {
        throw ToolException.invalid("selector is missing. Give it, or x and y.");
      }
      return new Command.Click(
          selector,
          call.get(COUNT).intValue(),
          call.get(BUTTON),
          hasPoint ? new Command.Offset(call.get(X).intValue(), call.get(Y).intValue()) : null);
    }
  }

  static final class Drag extends ActionMode {
    private static final Param<String> TO =
        Param.text("to", "The selector of the place to drop on.", 2000).required();

    Drag() {
      super("drag", "Drag and drop.", BRIEFLY, TARGET, TO);
    }

    @Override
    Command command(Call call) {
      return new Command.Drag(call.get(TARGET), call.get(TO));
    }
  }

  static final class Hover extends ActionMode {
    Hover() {
      super("hover", "Move the mouse over it.", BRIEFLY, TARGET);
    }

    @Override
    Command command(Call call) {
      return new Command.Hover(call.get(TARGET));
    }
  }

  static final class Type extends ActionMode {
    private static final Param<Boolean> CLEAR =
        Param.flag("clear", "With type, false appends. With emulate or mock, true undoes them.")
            .orElse(true);
    private static final Param<Boolean> SUBMIT = Param.flag("submit", "Then press Enter.");

    Type() {
      super("type", "Replace a field's text.", BRIEFLY, TARGET, TEXT.required(), CLEAR, SUBMIT);
    }

    @Override
    Command command(Call call) {
      return new Command.Type(call.get(TARGET), call.get(TEXT), call.get(CLEAR), call.get(SUBMIT));
    }
  }

  static final class KeyPress extends ActionMode {
    private static final Param<String> KEY =
        Param.text("key", "Enter, Tab, Escape, ArrowDown, Control+a...", 100)
            .alias("text")
            .required();

    KeyPress() {
      super("key_press", "Press a key, in selector or at the focus.", BRIEFLY, KEY, SELECTOR);
    }

    @Override
    Command command(Call call) {
      return new Command.KeyPress(call.find(SELECTOR).orElse(null), call.get(KEY));
    }
  }

  static final class Select extends ActionMode {
    private static final Param<List<String>> VALUES =
        Param.texts("values", "Options, by value or label.").alias("value", "text").required();

    Select() {
      super("select", "Choose in a select.", BRIEFLY, TARGET, VALUES);
    }

    @Override
    Command command(Call call) {
      return new Command.Select(call.get(TARGET), call.get(VALUES));
    }
  }

  static final class Scroll extends ActionMode {
    private static final long A_SCREEN = 600;
    private static final Param<Long> X = Param.integer("x", "Pixels right.", -FARTHEST, FARTHEST);
    private static final Param<Long> Y = Param.integer("y", "Pixels down.", -FARTHEST, FARTHEST);

    Scroll() {
      super("scroll", "To selector, or by x and y, or one screen down.", BRIEFLY, SELECTOR, X, Y);
    }

    @Override
    Command command(Call call) {
      Optional<String> target = call.find(SELECTOR);
      long usual = target.isEmpty() && call.find(X).isEmpty() ? A_SCREEN : 0;
      return new Command.Scroll(
          target.orElse(null),
          call.find(X).orElse(0L).intValue(),
          call.find(Y).orElse(usual).intValue());
    }
  }
}
