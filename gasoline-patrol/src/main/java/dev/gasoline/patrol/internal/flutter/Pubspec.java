package dev.gasoline.patrol.internal.flutter;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Where a project keeps its tests, by the {@code patrol} section of its pubspec. */
public record Pubspec(String testDirectory, String testFileSuffix) {
  public static final String FILE = "pubspec.yaml";

  public static Pubspec read(Path project) {
    Path file = project.resolve(FILE);
    Object document;
    try {
      document =
          new Load(LoadSettings.builder().setLabel(FILE).build())
              .loadFromString(ProjectFiles.read(file));
    } catch (YamlEngineException | StackOverflowError e) {
      throw new IllegalArgumentException("\"" + file + "\" is not valid YAML: " + problem(e), e);
    }
    Map<?, ?> patrol =
        document instanceof Map<?, ?> root && root.get("patrol") instanceof Map<?, ?> section
            ? section
            : Map.of();
    return new Pubspec(
        text(patrol, "test_directory", "patrol_test", file),
        text(patrol, "test_file_suffix", "_test.dart", file));
  }

  private static String problem(Throwable e) {
    if (e instanceof MarkedYamlEngineException marked) {
      return marked.getProblem()
          + marked.getProblemMark().map(at -> " in line " + (at.getLine() + 1)).orElse("");
    }
    return requireNonNullElse(e.getMessage(), "it is nested too deeply");
  }

  private static String text(Map<?, ?> section, String key, String usual, Path file) {
    Object value = section.get(key);
    if (value == null) {
      return usual;
    } else if (value instanceof String text && !text.isBlank()) {
      return text;
    }
    throw new IllegalArgumentException(
        "patrol.%s in \"%s\" must be text, such as %s.".formatted(key, file, usual));
  }
}
