package dev.gasoline.internal.drive.input;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A key of a US keyboard, or a character that is not on one.
 *
 * @param key as {@code KeyboardEvent.key} gives it
 * @param code the physical key, or empty
 * @param text what it types, or empty
 * @param shifted whether typing it takes Shift
 */
record Key(String key, String code, int keyCode, String text, boolean shifted) {
  private static final String PLAIN = "`-=[]\\;',./0123456789";
  private static final String SHIFTED = "~_+{}|:\"<>?)!@#$%^&*(";
  private static final List<String> SIGN_CODES =
      List.of(
          "Backquote",
          "Minus",
          "Equal",
          "BracketLeft",
          "BracketRight",
          "Backslash",
          "Semicolon",
          "Quote",
          "Comma",
          "Period",
          "Slash");
  private static final List<Integer> SIGN_KEY_CODES =
      List.of(192, 189, 187, 219, 221, 220, 186, 222, 188, 190, 191);
  private static final Map<String, String> ALIASES =
      Map.ofEntries(
          Map.entry("ctrl", "control"),
          Map.entry("cmd", "meta"),
          Map.entry("command", "meta"),
          Map.entry("option", "alt"),
          Map.entry("esc", "escape"),
          Map.entry("return", "enter"),
          Map.entry("del", "delete"),
          Map.entry("up", "arrowup"),
          Map.entry("down", "arrowdown"),
          Map.entry("left", "arrowleft"),
          Map.entry("right", "arrowright"));
  private static final List<Key> NAMED =
      Stream.concat(
              Stream.of(
                  new Key("Enter", "Enter", 13, "\r", false),
                  new Key(" ", "Space", 32, " ", false),
                  new Key("Shift", "ShiftLeft", 16, "", false),
                  new Key("Control", "ControlLeft", 17, "", false),
                  new Key("Alt", "AltLeft", 18, "", false),
                  new Key("Meta", "MetaLeft", 91, "", false),
                  silent("Backspace", 8),
                  silent("Tab", 9),
                  silent("Escape", 27),
                  silent("PageUp", 33),
                  silent("PageDown", 34),
                  silent("End", 35),
                  silent("Home", 36),
                  silent("ArrowLeft", 37),
                  silent("ArrowUp", 38),
                  silent("ArrowRight", 39),
                  silent("ArrowDown", 40),
                  silent("Insert", 45),
                  silent("Delete", 46),
                  silent("ContextMenu", 93)),
              IntStream.rangeClosed(1, 12).mapToObj(n -> silent("F" + n, 111 + n)))
          .toList();

  private static Key silent(String name, int keyCode) {
    return new Key(name, name, keyCode, "", false);
  }

  /** The key that types a character. */
  static Key typing(int codePoint) {
    String text = Character.toString(codePoint);
    if (codePoint == ' ') {
      return named("Space");
    } else if (text.matches("[a-zA-Z]")) {
      String upper = text.toUpperCase(Locale.ROOT);
      return new Key(text, "Key" + upper, upper.charAt(0), text, upper.equals(text));
    }
    int at = Math.max(PLAIN.indexOf(codePoint), SHIFTED.indexOf(codePoint));
    boolean shifted = SHIFTED.contains(text);
    if (at >= SIGN_CODES.size()) {
      return new Key(text, "Digit" + PLAIN.charAt(at), PLAIN.charAt(at), text, shifted);
    }
    return at < 0
        ? new Key(text, "", 0, text, false)
        : new Key(text, SIGN_CODES.get(at), SIGN_KEY_CODES.get(at), text, shifted);
  }

  /** A key by its character, its name or its code, in any letter case. */
  static Key named(String name) {
    String character = name.replaceFirst("^Digit(?=\\d$)", "");
    if (name.matches("Key[A-Z]")) {
      return typing(Character.toLowerCase(name.charAt(3)));
    } else if (character.codePointCount(0, character.length()) == 1 && character.charAt(0) >= ' ') {
      return typing(character.codePointAt(0));
    }
    String lower = name.toLowerCase(Locale.ROOT);
    String wanted = ALIASES.getOrDefault(lower, lower);
    return NAMED.stream()
        .filter(known -> known.key.equalsIgnoreCase(wanted) || known.code.equalsIgnoreCase(wanted))
        .findFirst()
        .orElseThrow(() -> unknown(name));
  }

  /** The keys of a combination such as {@code Control+Shift+k}, in the order of pressing. */
  static List<Key> chord(String combination) {
    List<Key> keys = Stream.of(combination.split("(?<=[^+])\\+(?=.)", -1)).map(Key::named).toList();
    for (Key held : keys.subList(0, keys.size() - 1)) {
      if (held.modifier() == 0) {
        throw unknown(combination);
      }
    }
    return keys;
  }

  private static BrowserException unknown(String name) {
    String guess =
        Nearest.to(name, NAMED.stream().map(Key::key).toList())
            .map(near -> "Did you mean " + near + "? ")
            .orElse("");
    return new BrowserException(
        Reason.UNSUPPORTED,
        "There is no key \"" + Text.clip(name, 60) + "\".",
        guess
            + "Give one character, a name such as Enter, Tab, Escape or ArrowDown, or a combination such as Control+a.");
  }

  /** Its bit among the protocol's modifiers, or 0. */
  int modifier() {
    return switch (key) {
      case "Alt" -> 1;
      case "Control" -> 2;
      case "Meta" -> 4;
      case "Shift" -> 8;
      default -> 0;
    };
  }

  /** What the same key gives while Shift is held. */
  Key withShift() {
    int at = key.length() == 1 ? PLAIN.indexOf(key) : -1;
    if (at >= 0) {
      return typing(SHIFTED.charAt(at));
    }
    return key.matches("[a-z]") ? typing(Character.toUpperCase(key.charAt(0))) : this;
  }
}
