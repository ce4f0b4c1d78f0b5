package dev.gasoline.bench.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.bench.tools.Programs;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs {@code gasoline preview} on cases, each in a JVM of its own and with default options. */
final class Runner {
  /** Past the check's own default limit. */
  private static final Duration DEADLINE = Duration.ofMinutes(20);

  private final Packages packages;
  private final Path out;
  private final boolean resume;

  Runner(Packages packages, Path out, boolean resume) {
    this.packages = packages;
    this.out = out.toAbsolutePath();
    this.resume = resume;
  }

  Run run(Catalog.Entry entry) throws IOException, InterruptedException {
    Path folder =
        Files.createDirectories(
            out.resolve(entry.subject().heldOut() ? "held-out" : "tuned").resolve(entry.id()));
    Path done = folder.resolve("run.json");
    Path report = folder.resolve("report.json");
    if (!resume || !read(done).path("case").equals(Json.tree(entry.change()))) {
      Files.deleteIfExists(done);
      Files.deleteIfExists(report);
      AtomicFile.write(done, Json.pretty(new TreeMap<>(check(entry, folder))));
    }
    return Run.of(entry, folder, read(done), read(report));
  }

  private Map<String, Object> check(Catalog.Entry entry, Path folder)
      throws IOException, InterruptedException {
    try (Stage stage = new Stage(entry.subject().app(), packages);
        Stage.Side baseline = stage.baseline(entry.change().baselineEdits());
        Stage.Side preview = stage.preview(entry.change(), false)) {
      List<String> command =
          Programs.gasoline(
              List.of("-XX:TieredStopAtLevel=1"),
              "preview",
              "--baseline",
              baseline.url(),
              "--preview",
              preview.url(),
              "--out",
              ".");
      Stage.CONFINEMENT.forEach(flag -> command.add("--browser-arg=" + flag));
      Login login = preview.login();
      if (!login.steps().isEmpty()) {
        AtomicFile.write(folder.resolve("gasoline.json"), login.settings());
      }
      Probe.on(baseline, entry);
      Probe probe = Probe.on(preview, entry);
      long start = System.nanoTime();
      Programs.run(command, login.variables(), folder, folder.resolve("output.txt"), DEADLINE);
      double seconds = (System.nanoTime() - start) / 1e9;
      baseline.site().requireSound();
      preview.site().requireSound();
      return Map.of("case", entry.change(), "seconds", seconds, "reached", probe.reached());
    }
  }

  private static JsonNode read(Path file) throws IOException {
    return Json.parseOrMissing(Files.exists(file) ? Files.readString(file) : "");
  }
}
