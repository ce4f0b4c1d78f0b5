package dev.gasoline.internal.tools;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A listed tool and its modes.
 *
 * @param name as clients call it
 * @param title for people
 * @param purpose the start of its description; a line for each mode follows
 * @param selector the argument that names the mode
 * @param effect what it can change
 * @param modes in the order they are listed
 */
public record Tool(
    String name, String title, String purpose, String selector, Effect effect, List<Mode> modes) {

  /** What a tool can change. */
  public enum Effect {
    /** Nothing. */
    READS,
    /** Gasoline's own state, or files in the project. */
    STORES,
    /** The browser. Every mode of such a tool is behind the pilot. */
    DRIVES
  }

  Optional<Mode> mode(String value) {
    String wanted = value.strip().toLowerCase(Locale.ROOT);
    return modes.stream()
        .filter(mode -> mode.name().equals(wanted) || mode.aliases().contains(wanted))
        .findFirst();
  }

  List<String> modeNames() {
    return modes.stream().map(Mode::name).toList();
  }
}
