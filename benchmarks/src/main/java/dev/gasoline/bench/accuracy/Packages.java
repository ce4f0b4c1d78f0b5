package dev.gasoline.bench.accuracy;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.bench.tools.Programs;
import dev.gasoline.harness.internal.system.Folders;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fetches pinned packages with npm, Maven and micromamba, and keeps them unpacked in a cache
 * folder.
 */
final class Packages {
  private static final Duration DEADLINE = Duration.ofMinutes(15);
  private static final String CONDA = "conda:";

  private final Path root;
  private final Path cache;

  Packages(Path root, Path cache) {
    this.root = root;
    this.cache = cache.toAbsolutePath().normalize();
  }

  /**
   * The folder for {@code npm:NAME@VERSION}, {@code maven:COORDINATES} or {@code
   * conda:NAME=VERSION+...}, which a space and a folder in the package may follow.
   */
  synchronized Path folder(String place) {
    String[] parts = place.split(" ", 2);
    Path unpacked = cache.resolve(parts[0].replaceAll("[^\\w.-]+", "_"));
    try {
      if (parts[0].startsWith(CONDA)) {
        install(parts[0].substring(CONDA.length()), unpacked);
      } else if (!Files.isDirectory(unpacked)) {
        fetch(parts[0], unpacked);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not fetch " + parts[0] + ": " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while fetching " + parts[0], e);
    }
    return parts.length == 1 ? unpacked : unpacked.resolve(parts[1]);
  }

  /** An installation cannot be moved, so it is made in place, and a file marks it as whole. */
  private void install(String names, Path prefix) throws IOException, InterruptedException {
    Path whole = prefix.resolve(".installed");
    if (Files.exists(whole)) {
      return;
    }
    if (Pattern.compile(File.pathSeparator)
        .splitAsStream(requireNonNullElse(System.getenv("PATH"), ""))
        .noneMatch(folder -> Files.isExecutable(Path.of(folder, "micromamba")))) {
      throw new IOException(
          "micromamba is not on the PATH. Install it, or choose other apps with --app.");
    }
    Folders.delete(prefix);
    Path work = Files.createTempDirectory(Files.createDirectories(cache), "fetch");
    List<String> create = new ArrayList<>(List.of("micromamba", "create", "-y", "-p"));
    create.addAll(List.of(prefix.toString(), "--override-channels", "-c", "conda-forge"));
    create.addAll(List.of(names.split("\\+")));
    run(work, work, create);
    Files.createFile(whole);
    Folders.delete(work);
  }

  private void fetch(String spec, Path unpacked) throws IOException, InterruptedException {
    Path work = Files.createTempDirectory(Files.createDirectories(cache), "fetch");
    Path content = Files.createDirectory(work.resolve("content"));
    String name = spec.substring(spec.indexOf(':') + 1);
    if (spec.startsWith("npm:")) {
      List<String> pack = new ArrayList<>(Programs.npm(root));
      pack.addAll(List.of("pack", "--loglevel=error", "--ignore-scripts", name));
      run(work, work, pack);
      run(work, content, List.of("tar", "xzf", archive(work), "--strip-components=1"));
    } else {
      run(
          work,
          root,
          List.of(
              root.resolve("mvnw").toString(),
              "-B",
              "-q",
              "-N",
              "dependency:copy",
              "-Dartifact=" + name,
              "-DoutputDirectory=" + work));
      run(
          work,
          content,
          List.of(
              Path.of(System.getProperty("java.home"), "bin", "jar").toString(),
              "xf",
              archive(work)));
    }
    Files.move(content, unpacked, StandardCopyOption.ATOMIC_MOVE);
    Files.delete(Path.of(archive(work)));
    Files.delete(work.resolve("log"));
    Files.delete(work);
  }

  private static String archive(Path work) throws IOException {
    try (Stream<Path> files = Files.list(work)) {
      return files
          .map(Path::toString)
          .filter(file -> file.endsWith(".tgz") || file.endsWith(".jar"))
          .findFirst()
          .orElseThrow(() -> new IOException("no archive arrived in " + work));
    }
  }

  private static void run(Path work, Path folder, List<String> command)
      throws IOException, InterruptedException {
    Path log = work.resolve("log");
    if (Programs.run(command, folder, log, DEADLINE) != 0) {
      throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(log));
    }
  }
}
