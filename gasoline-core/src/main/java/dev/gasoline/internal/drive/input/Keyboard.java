package dev.gasoline.internal.drive.input;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.PageFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Real keyboard input, which goes to whatever has the focus. */
public final class Keyboard {
  /** Of a longer text only the end is typed key by key; the rest is inserted as if pasted. */
  private static final int MAX_KEYSTROKES = 100;

  private static final int SHIFT = 8;
  private static final int META = 4;

  /** On macOS these shortcuts belong to the menu bar, which input from DevTools does not reach. */
  private static final Map<String, String> MENU_COMMANDS =
      Map.of("a", "selectAll", "c", "copy", "x", "cut", "v", "paste", "z", "undo");

  private final CommandRun turn;

  public Keyboard(CommandRun turn) {
    this.turn = turn;
  }

  public void press(Command.KeyPress press) {
    List<Key> keys = Key.chord(press.key());
    String selector = press.selector();
    if (selector != null) {
      turn.on(
          selector,
          element -> {
            element.call("reveal", false);
            return element.call("focus");
          });
    }
    press(keys);
  }

  void press(String key) {
    press(List.of(Key.named(key)));
  }

  /**
   * Types a text.
   *
   * @param atOnce inserts all but the last character, so that no start of a secret is ever a value
   */
  void type(String text, boolean atOnce) {
    int[] characters = text.replace("\r\n", "\n").codePoints().toArray();
    int inserted =
        atOnce || characters.length > MAX_KEYSTROKES ? Math.max(0, characters.length - 1) : 0;
    if (inserted > 0) {
      insert(new String(characters, 0, inserted));
    }
    for (int at = inserted; at < characters.length; at++) {
      // As keys, a line break would submit the form and a tab would leave the field.
      if (Character.isISOControl(characters[at]) || !Character.isBmpCodePoint(characters[at])) {
        insert(Character.toString(characters[at]));
      } else {
        press(List.of(Key.typing(characters[at])));
      }
    }
  }

  private void insert(String text) {
    requireAllowedFocus();
    turn.page().send("Input.insertText", Json.object().put("text", text), turn.deadline.patience());
  }

  private void press(List<Key> keys) {
    requireAllowedFocus();
    List<ObjectNode> events = new ArrayList<>();
    int held = 0;
    for (Key given : keys) {
      Key key = (held & SHIFT) == 0 ? given : given.withShift();
      // Each key goes down inside the ones before it, and comes up before them.
      events.addAll(
          events.size() / 2, List.of(down(key, held | key.modifier()), event("keyUp", key, held)));
      held |= key.modifier();
    }
    // All go out at once, so that no failure in between leaves a key down.
    ObjectNode last = events.remove(events.size() - 1);
    events.forEach(event -> turn.page().tell("Input.dispatchKeyEvent", event));
    turn.page().send("Input.dispatchKeyEvent", last, turn.deadline.patience());
  }

  private static ObjectNode down(Key key, int modifiers) {
    if (key.text().isEmpty() || (modifiers & ~SHIFT) != 0) {
      ObjectNode event = event("rawKeyDown", key, modifiers);
      if (modifiers == META && MENU_COMMANDS.containsKey(key.key())) {
        event.putArray("commands").add(MENU_COMMANDS.get(key.key()));
      }
      return event;
    }
    return event("keyDown", key, modifiers)
        .put("text", key.text())
        .put("unmodifiedText", key.text());
  }

  private static ObjectNode event(String type, Key key, int modifiers) {
    return Json.object()
        .put("type", type)
        .put("key", key.key())
        .put("code", key.code())
        .put("windowsVirtualKeyCode", key.keyCode())
        .put("location", key.modifier() == 0 ? 0 : 1)
        .put("modifiers", key.shifted() && modifiers == 0 ? SHIFT : modifiers);
  }

  /** A page may move the focus into another origin's frame between any two keys. */
  private void requireAllowedFocus() {
    if (turn.terms.origins().isEmpty()) {
      return;
    }
    PageFrame frame = turn.mainFrame();
    for (JsonNode focus = frame.call("focusedFrame");
        focus.has("frame");
        focus = frame.call("focusedFrame")) {
      frame = frame.child(frame.element(focus.get("frame"))).orElseThrow(Failures.Gone::new);
    }
    turn.requireAllowed(frame);
  }
}
