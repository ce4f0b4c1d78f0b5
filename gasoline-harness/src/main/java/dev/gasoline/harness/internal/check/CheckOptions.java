package dev.gasoline.harness.internal.check;

import dev.gasoline.internal.TimeSpans;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * How a run checks its tests.
 *
 * @param project the folder of {@code gasoline.json}
 * @param known the file of known errors
 * @param record whether to rewrite that file
 * @param out where screenshots and reports go
 * @param settle how long to wait for requests that are under way when a test ends
 */
public record CheckOptions(Path project, Path known, boolean record, Path out, Duration settle) {

  /** What the parameters say, with this project unless they name another. */
  public static CheckOptions read(Parameters given, Path usualProject) {
    Path project = given.get("project", Path::of).orElse(usualProject).toAbsolutePath().normalize();
    return new CheckOptions(
        project,
        project.resolve(given.get("known", Path::of).orElse(Path.of(".gasoline/known-errors.txt"))),
        given.flag("record", false),
        project.resolve(given.get("out", Path::of).orElseGet(() -> buildFolder(project))),
        given.get("settle", TimeSpans::parse).orElse(Duration.ofSeconds(1)));
  }

  private static Path buildFolder(Path project) {
    boolean gradle =
        Files.exists(project.resolve("build.gradle"))
            || Files.exists(project.resolve("build.gradle.kts"));
    return Path.of(gradle ? "build" : "target", "gasoline");
  }
}
