package dev.gasoline.store;

import dev.gasoline.internal.Text;
import dev.gasoline.plan.Instruction;
import dev.gasoline.plan.Target;
import dev.gasoline.plan.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a list of steps such as {@code {"fill": "Email", "with": "qa@example.com"}}. */
final class InstructionReader {
  static final int MAX_STEPS = 200;
  static final int MAX_WORDS = 200;
  private static final List<String> ACTIONS =
      List.of(
          "open fill click double_click submit press drag upload wait_for expect".split(" ", -1));

  /** For each key that only goes with some actions, those actions. */
  private static final Map<String, List<String>> DETAILS =
      Map.of(
          "with", List.of("fill"),
          "in", List.of("press"),
          "to", List.of("drag"),
          "file", List.of("upload"),
          "near", List.of("fill", "click", "double_click", "submit", "press", "drag", "upload"));

  private InstructionReader() {}

  static List<Instruction> read(Section parent, String key) {
    List<Instruction> steps =
        parent.sections(
            key,
            InstructionReader::step,
            Stream.concat(ACTIONS.stream(), DETAILS.keySet().stream().sorted())
                .toArray(String[]::new));
    return parent.checked(
        () -> {
          if (steps.size() > MAX_STEPS) {
            throw new IllegalArgumentException(
                key + " has " + steps.size() + " steps; the limit is " + MAX_STEPS + ".");
          }
          return steps;
        });
  }

  private static Instruction step(Section given) {
    String action = given.checked(() -> actionOf(given));
    String near = given.text("near", InstructionReader::words).orElse("");
    Function<String, String> words = key -> given.text(key, InstructionReader::words).orElseThrow();
    Function<String, Target> target = key -> new Target(words.apply(key), near);
    return switch (action) {
      case "open" ->
          new Instruction.Open(given.text(action, InstructionReader::path).orElseThrow());
      case "fill" ->
          new Instruction.Fill(target.apply(action), given.text("with", Value::new).orElseThrow());
      case "click", "double_click" ->
          new Instruction.Click(target.apply(action), action.equals("double_click"));
      case "submit" -> new Instruction.Submit(target.apply(action));
      case "press" ->
          new Instruction.Press(
              given.text(action, InstructionReader::key).orElseThrow(),
              given.has("in") ? target.apply("in") : null);
      case "drag" -> new Instruction.Drag(target.apply(action), words.apply("to"));
      case "upload" ->
          new Instruction.Upload(
              target.apply(action), given.text("file", ProjectFiles::checked).orElseThrow());
      default -> new Instruction.WaitFor(words.apply(action));
    };
  }

  private static String actionOf(Section given) {
    requireTogether(given, "fill", "with", "{\"fill\": \"Password\", \"with\": \"${PASSWORD}\"}");
    requireTogether(given, "drag", "to", "{\"drag\": \"Sow beans\", \"to\": \"Done\"}");
    requireTogether(given, "upload", "file", "{\"upload\": \"Photo\", \"file\": \"test/a.png\"}");
    List<String> actions = ACTIONS.stream().filter(given::has).toList();
    if (actions.size() != 1) {
      throw new IllegalArgumentException(
          "a step takes exactly one of " + String.join(", ", ACTIONS) + ".");
    }
    DETAILS.forEach(
        (detail, owners) -> {
          if (given.has(detail) && !owners.contains(actions.get(0))) {
            throw new IllegalArgumentException(
                detail
                    + " does not go with "
                    + actions.get(0)
                    + ", but with "
                    + String.join(", ", owners)
                    + ".");
          }
        });
    return actions.get(0);
  }

  private static void requireTogether(Section given, String action, String detail, String example) {
    if (given.has(action) != given.has(detail)) {
      throw new IllegalArgumentException(
          action + " and " + detail + " go together, as in " + example + ".");
    }
  }

  private static String key(String given) {
    if (!given.strip().matches("(\\w+\\+){0,4}(\\w{1,20}|\\p{Graph})")) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(given, 100) + "\" is not a key. Write it like Escape or Control+s.");
    }
    return given.strip();
  }

  static String path(String given) {
    if (!given.strip().matches("/(?![/\\\\])\\P{Cntrl}{0,1999}")) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(given, 100) + "\" is not a path. Write it like /login.");
    }
    return given.strip();
  }

  static String words(String given) {
    if (given.isBlank() || given.length() > MAX_WORDS) {
      throw new IllegalArgumentException(
          "give from 1 to " + MAX_WORDS + " characters of text that the page shows.");
    }
    return given.strip();
  }
}
