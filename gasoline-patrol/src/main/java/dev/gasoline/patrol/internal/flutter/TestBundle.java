package dev.gasoline.patrol.internal.flutter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import dev.gasoline.patrol.internal.CannotRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a project's test files, and writes the entry point that declares them all. */
public final class TestBundle {
  /** The name that Patrol's own command uses, so projects have it in their .gitignore. */
  static final String FILE = "test_bundle.dart";

  private static final String MARK = "// GENERATED";
  private static final int MAX_FILES = 5000;

  private TestBundle() {}

  /** Bundles the targets, or without any the whole test directory. */
  public static Path write(
      Path project, Pubspec pubspec, List<Path> targets, Consumer<String> progress) {
    Path directory = project.resolve(pubspec.testDirectory()).normalize();
    Path bundle = project.resolve(FILE);
    try {
      List<Path> files = find(targets.isEmpty() ? List.of(directory) : targets, pubspec);
      if (Files.exists(bundle) && !isGenerated(bundle)) {
        throw new CannotRun(
            "\"%s\" was not generated, so it is left alone. Move it away, or build it with --bundle."
                .formatted(bundle));
      }
      AtomicFile.write(bundle, source(project, directory, files));
      progress.accept("Bundled " + Text.count(files.size(), "test file") + " in " + bundle);
      return bundle;
    } catch (IOException | UncheckedIOException e) {
      throw new CannotRun("The bundle \"" + bundle + "\" could not be written: " + e, e);
    }
  }

  private static List<Path> find(List<Path> places, Pubspec pubspec) throws IOException {
    Set<Path> files = new TreeSet<>();
    for (Path place : places) {
      if (Files.isRegularFile(place)) {
        files.add(place);
      } else if (Files.isDirectory(place)) {
        try (Stream<Path> all = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
          all.filter(file -> file.toString().endsWith(pubspec.testFileSuffix()))
              .filter(file -> Files.isRegularFile(file) && !file.endsWith(FILE))
              // macOS and editors leave hidden twins, such as ._login_test.dart.
              .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
              .limit(MAX_FILES + 1)
              .forEach(files::add);
        }
      }
    }
    if (files.isEmpty()) {
      throw new CannotRun(
          "No file ending in %s was found in %s. Set patrol.test_directory in %s, or use --target."
              .formatted(
                  pubspec.testFileSuffix(),
                  places.stream().map(place -> "\"" + place + "\"").collect(joining(", ")),
                  Pubspec.FILE));
    } else if (files.size() > MAX_FILES) {
      throw new CannotRun(
          "There are more than " + MAX_FILES + " test files. Choose some with --target.");
    }
    return List.copyOf(files);
  }

  private static boolean isGenerated(Path bundle) throws IOException {
    try (InputStream in = Files.newInputStream(bundle)) {
      return new String(in.readNBytes(200), UTF_8).contains(MARK);
    }
  }

  private static String source(Path project, Path directory, List<Path> files) {
    StringBuilder imports = new StringBuilder();
    StringBuilder groups = new StringBuilder();
    for (int i = 0; i < files.size(); i++) {
      Path file = files.get(i);
      String uri =
          parts(project.relativize(file))
              .map(part -> URLEncoder.encode(part, UTF_8).replace("+", "%20"))
              .collect(joining("/"));
      imports.append("import '" + uri + "' as file" + i + ";\n");
      groups.append("  group('" + groupName(directory, file) + "', file" + i + ".main);\n");
    }
    return Resources.text(TestBundle.class, FILE + ".txt").formatted(imports, groups);
  }

  /** As Patrol names it: {@code checkout/cart_test.dart} is {@code checkout.cart_test}. */
  private static String groupName(Path directory, Path file) {
    return parts(directory.relativize(file))
        .dropWhile(".."::equals)
        .collect(joining("__"))
        .replaceFirst("\\.dart$", "")
        .replaceAll("\\W", "_")
        .replaceFirst("^(?=\\d)", "_")
        .replace("__", ".");
  }

  private static Stream<String> parts(Path path) {
    return IntStream.range(0, path.getNameCount()).mapToObj(i -> path.getName(i).toString());
  }
}
