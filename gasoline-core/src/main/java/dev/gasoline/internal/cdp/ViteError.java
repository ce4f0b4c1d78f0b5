package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A compile error that a Vite dev server sent, with its paths relative to the project.
 *
 * @param module the file that could not be served, or empty
 * @param error its message, and its place as the one call of a stack
 */
record ViteError(String module, Thrown error) {
  private static final int MAX_MESSAGE = 20_000;
  private static final int MAX_PATH = 1000;

  /** Reads the {@code err} of Vite's message. */
  static ViteError of(JsonNode err, ViteModules modules) {
    String id = path(err.path("id").asText());
    String root = modules.rootOf(id).orElse("");
    String module = id.substring(root.length());
    String message =
        Text.clip(err.path("message").asText(), MAX_MESSAGE)
            .replace(root.length() > 1 ? root : "", "")
            .replaceFirst(":\n+", ": ")
            .strip();
    // The error may be in a file that the module includes, as with a Sass partial.
    String at = path(err.at("/loc/file").asText());
    String file = at.startsWith(root) && at.contains("/") ? at.substring(root.length()) : module;
    Optional<Frame> place =
        placeIn(message, file)
            .or(() -> place(file, err.at("/loc/line").asInt(), err.at("/loc/column").asInt() + 1));
    String text = place.isPresent() || message.contains(file) ? message : file + ": " + message;
    return new ViteError(module, new Thrown("", text, place.map(List::of).orElse(List.of())));
  }

  /** Some compilers give the place in their message alone, and all count columns there from 1. */
  private static Optional<Frame> placeIn(String message, String file) {
    Matcher place =
        Pattern.compile(Pattern.quote(file) + ":(\\d{1,9}):(\\d{1,9})").matcher(message);
    return place.find()
        ? place(file, Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)))
        : Optional.empty();
  }

  private static Optional<Frame> place(String file, int line, int column) {
    return file.isEmpty() || line < 1
        ? Optional.empty()
        : Optional.of(new Frame("", file, line, Math.max(1, column), file, true, null));
  }

  private static String path(String id) {
    return Text.clip(id, MAX_PATH).replace('\\', '/').split("\\?", 2)[0];
  }
}
