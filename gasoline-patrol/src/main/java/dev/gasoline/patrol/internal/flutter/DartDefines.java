package dev.gasoline.patrol.internal.flutter;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.redact.Credentials;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The compile-time values of a build.
 *
 * @param arguments for Flutter's command line
 * @param secrets the values whose names read as a secret's
 * @param overruled a sentence for each value of the user's that cannot be used
 */
public record DartDefines(List<String> arguments, List<String> secrets, List<String> overruled) {
  private static final String ENV_FILE = ".patrol.env";
  private static final Pattern NAME = Pattern.compile("[^\\s\\p{Z}\\p{C}=]{1,200}");

  /**
   * Nothing listens on these ports on the web, but a bundle that is shared with mobile reads them.
   */
  private static final Map<String, String> PORTS =
      Map.of("PATROL_APP_SERVER_PORT", "8082", "PATROL_TEST_SERVER_PORT", "8081");

  /** From the weakest to the strongest: the ports, the files, .patrol.env, flags, Patrol's own. */
  public static DartDefines of(
      Path project, Pubspec pubspec, Map<String, String> given, List<Path> files) {
    List<Map<String, String>> sources = new ArrayList<>();
    files.forEach(file -> sources.add(inDefineFile(file)));
    Map<String, String> values = new TreeMap<>(PORTS);
    sources.forEach(file -> values.keySet().removeAll(file.keySet()));

    Path env = project.resolve(ENV_FILE);
    Map<String, String> fromEnv = Files.exists(env) ? inEnvFile(env) : Map.of();
    sources.addAll(List.of(fromEnv, given));
    values.putAll(fromEnv);
    values.putAll(given);

    List<String> overruled = new ArrayList<>();
    required(pubspec)
        .forEach(
            (name, value) -> {
              if (sources.stream()
                  .anyMatch(from -> !from.getOrDefault(name, value).equals(value))) {
                overruled.add("The tests need " + name + "=" + value + ", so yours is not used.");
              }
              values.put(name, value);
            });

    return new DartDefines(
        Stream.concat(
                values.entrySet().stream()
                    .map(define -> "--dart-define=" + define.getKey() + "=" + define.getValue()),
                files.stream().map(file -> "--dart-define-from-file=" + file))
            .toList(),
        sources.stream()
            .flatMap(source -> source.entrySet().stream())
            .filter(define -> isSecret(define.getKey(), define.getValue()))
            .map(Map.Entry::getValue)
            .toList(),
        List.copyOf(overruled));
  }

  public static String checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "\"%s\" is not the name of a dart-define. Write it like API_URL."
              .formatted(Terminal.safe(Text.clip(name, 40))));
    }
    return name;
  }

  private static Map<String, String> required(Pubspec pubspec) {
    return new TreeMap<>(
        Map.of(
            "INTEGRATION_TEST_SHOULD_REPORT_RESULTS_TO_NATIVE", "false",
            "PATROL_TEST_LABEL_ENABLED", "true",
            "PATROL_TEST_DIRECTORY", pubspec.testDirectory(),
            "COVERAGE_ENABLED", "false",
            "PATROL_HOT_RESTART", "false",
            "PATROL_TEST_DISCOVERY", "false"));
  }

  /** A switch such as {@code USE_TOKEN=true} would otherwise mask every "true". */
  private static boolean isSecret(String name, String value) {
    return Credentials.isSensitiveName(name) && !value.matches("(?i)\\s*(true|false|\\d{0,3})\\s*");
  }

  /** Flutter reads the file itself, and judges it; this is only to learn what it holds. */
  private static Map<String, String> inDefineFile(Path file) {
    String text = ProjectFiles.read(file);
    Map<String, String> values = new HashMap<>();
    Json.parseOrMissing(text)
        .properties()
        .forEach(field -> values.put(field.getKey(), field.getValue().asText()));
    text.lines().forEach(line -> assign(line, values));
    return values;
  }

  private static Map<String, String> inEnvFile(Path file) {
    Map<String, String> values = new HashMap<>();
    List<String> lines = ProjectFiles.read(file).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!EnvFile.isIgnored(line) && !assign(line, values)) {
        // The line is not quoted, since it may hold a secret.
        throw new IllegalArgumentException(
            "Line %d of \"%s\" is not like NAME=value. Patrol takes only letters, digits and _ in a name, no \"export\", and no value of several lines."
                .formatted(i + 1, file));
      }
    }
    return values;
  }

  private static boolean assign(String line, Map<String, String> values) {
    Optional<Map.Entry<String, String>> found = EnvFile.assignment(line);
    found.ifPresent(define -> values.put(define.getKey(), define.getValue()));
    return found.isPresent();
  }
}
