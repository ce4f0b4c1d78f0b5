package dev.gasoline.junit;

import dev.gasoline.harness.internal.Endpoint;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.TimeSpans;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/**
 * What JUnit's configuration parameters, and so the system properties, say.
 *
 * @param project the folder of {@code gasoline.json}
 * @param known the file of known errors
 * @param record whether to rewrite that file
 * @param journeys whether to write the steps of each test that passes
 * @param out where screenshots and reports go
 * @param headed whether the managed browser shows its windows
 * @param settle how long to wait for requests that are under way when a test ends
 * @param endpoint a browser that every test watches
 */
record Options(
    Path project,
    Path known,
    boolean record,
    boolean journeys,
    Path out,
    boolean headed,
    Duration settle,
    Optional<URI> endpoint) {

  static Options read(Function<String, Optional<String>> parameters) {
    Parameters given = new Parameters(parameters);
    Path project = given.get("project", Path::of).orElse(Path.of("")).toAbsolutePath().normalize();
    return new Options(
        project,
        project.resolve(given.get("known", Path::of).orElse(Path.of(".gasoline/known-errors.txt"))),
        given.get("record", Options::flag).orElse(false),
        given.get("journeys", Options::flag).orElse(false),
        project.resolve(given.get("out", Path::of).orElseGet(() -> buildFolder(project))),
        given.get("headed", Options::flag).orElse(false),
        given.get("settle", TimeSpans::parse).orElse(Duration.ofSeconds(1)),
        given.get("watch", Endpoint.Kind.CDP::at).map(Endpoint::address));
  }

  private static Path buildFolder(Path project) {
    boolean gradle =
        Files.exists(project.resolve("build.gradle"))
            || Files.exists(project.resolve("build.gradle.kts"));
    return Path.of(gradle ? "build" : "target", "gasoline");
  }

  private static boolean flag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default ->
          throw new IllegalArgumentException(
              "\"" + Text.clip(text, 40) + "\" is not true or false.");
    };
  }

  private record Parameters(Function<String, Optional<String>> lookup) {
    /** A blank value, as a build passes on for a property that is not set, is none. */
    <T> Optional<T> get(String name, Function<String, T> parse) {
      try {
        return lookup
            .apply("gasoline." + name)
            .map(String::strip)
            .filter(text -> !text.isEmpty())
            .map(parse);
      } catch (IllegalArgumentException e) {
        throw new ExtensionConfigurationException(
            "gasoline." + name + " is wrong: " + e.getMessage());
      }
    }
  }
}
