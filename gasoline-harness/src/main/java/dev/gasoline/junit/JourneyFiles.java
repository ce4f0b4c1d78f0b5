package dev.gasoline.junit;

import dev.gasoline.harness.internal.check.Warnings;
import dev.gasoline.internal.diff.Recording;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.plan.Instruction;
import dev.gasoline.internal.project.Journeys;
import dev.gasoline.internal.project.ProjectFileException;
import dev.gasoline.internal.project.UploadPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the steps of a test that has passed, one journey for each of its browsers. */
final class JourneyFiles {
  /** In a test's unique id, the number of an invocation of a parameterized or repeated test. */
  private static final Pattern INVOCATION = Pattern.compile("invocation:#(\\d+)]");

  private JourneyFiles() {}

  /** A journey that cannot be written is told of, and fails no test. */
  static void write(TestWatch test, String uniqueId) {
    Path project = test.run.options.project();
    Class<?> type = test.name.type();
    String method =
        "."
            + test.name.method()
            + INVOCATION
                .matcher(uniqueId)
                .results()
                .map(number -> "-" + number.group(1))
                .collect(Collectors.joining());
    int written = 0;
    for (WatchedBrowser browser : test.browsers) {
      String ending = method + (written == 0 ? "" : "-browser" + (written + 1));
      Optional<Flow> journey =
          Recording.of(
              type.getSimpleName() + ending,
              browser.gasoline.workspace().windows().peek(null, null),
              file -> UploadPaths.pathOf(project, file));
      if (journey.isPresent()) {
        save(project, type.getName().replace('$', '.') + ending, journey.get());
        written++;
      }
    }
  }

  private static void save(Path project, String stem, Flow journey) {
    try {
      new Journeys(project).save(stem, journey);
    } catch (ProjectFileException e) {
      Warnings.log("A journey was left out:", List.of(String.valueOf(e.getMessage())));
    }
    Warnings.log(
        "The " + journey.label() + " uploads files that the project does not have. Put them here:",
        journey.steps().stream()
            .filter(Instruction.Upload.class::isInstance)
            .map(step -> ((Instruction.Upload) step).file())
            .filter(file -> UploadPaths.find(project, file).isEmpty())
            .toList());
  }
}
