package dev.gasoline.patrol;

import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.patrol.internal.app.StaticServer;
import dev.gasoline.patrol.internal.flutter.DartDefines;
import dev.gasoline.patrol.internal.flutter.Pubspec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Flutter project, and how to build its Patrol tests for the web.
 *
 * <pre>{@code
 * Patrol.of(FlutterProject.in(Path.of("app")).define("API", "http://localhost:8080")).run();
 * }</pre>
 *
 * <p>Not thread-safe.
 */
public final class FlutterProject {
  /** Flutter's build modes. */
  public enum Mode {
    /** With assertions, and not minified. */
    DEBUG,
    /** Optimised, with names kept. */
    PROFILE,
    /** Optimised and minified. */
    RELEASE
  }

  private final Path folder;
  private final List<Path> targets = new ArrayList<>();
  private final Map<String, String> defines = new LinkedHashMap<>();
  private final List<Path> defineFiles = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private List<String> command = words(Machine.current().flutterCommand());
  private @Nullable Path bundle;
  private Mode mode = Mode.DEBUG;
  private boolean devServer;
  private int port;
  private Duration buildTimeout = Duration.ofMinutes(15);

  private FlutterProject(Path folder) {
    this.folder = folder;
  }

  /**
   * The project whose {@code pubspec.yaml} is in this folder.
   *
   * @throws IllegalArgumentException if there is no such file
   */
  public static FlutterProject in(Path folder) {
    Path project = folder.toAbsolutePath().normalize();
    if (!Files.isRegularFile(project.resolve(Pubspec.FILE))) {
      throw new IllegalArgumentException(
          "\"" + project + "\" has no " + Pubspec.FILE + ". Give the folder of a Flutter project.");
    }
    return new FlutterProject(project);
  }

  /** Bundles this test file, or the test files in this folder, and not the whole test directory. */
  public FlutterProject target(Path fileOrFolder) {
    targets.add(existing("test target", fileOrFolder));
    return this;
  }

  /** Builds this entry point as it is, and writes no bundle. */
  public FlutterProject bundle(Path entryPoint) {
    bundle = existing("bundle", entryPoint);
    return this;
  }

  /** Passes a {@code --dart-define}. Its value is masked if its name reads as a secret's. */
  public FlutterProject define(String name, String value) {
    defines.put(DartDefines.checkName(name), value);
    return this;
  }

  /** Passes a {@code --dart-define-from-file}. */
  public FlutterProject definesFrom(Path file) {
    defineFiles.add(existing("file of dart-defines", file));
    return this;
  }

  /** The default is {@link Mode#DEBUG}. */
  public FlutterProject mode(Mode mode) {
    this.mode = mode;
    return this;
  }

  /** Uses {@code flutter run -d web-server} in place of {@code flutter build web}. */
  public FlutterProject devServer(boolean devServer) {
    this.devServer = devServer;
    return this;
  }

  /** Serves the app on this port. The default, 0, takes a free one. */
  public FlutterProject port(int port) {
    this.port = StaticServer.checkPort(port);
    return this;
  }

  /** How long Flutter may take to build or to start serving. The default is 15 minutes. */
  public FlutterProject buildTimeout(Duration limit) {
    buildTimeout = Limits.time("The build timeout", limit);
    return this;
  }

  /** How to call Flutter, as in {@code fvm flutter}. The default is in PATROL_FLUTTER_COMMAND. */
  public FlutterProject command(List<String> words) {
    if (words.isEmpty() || words.get(0).isBlank()) {
      throw new IllegalArgumentException("The Flutter command is empty. Write it like flutter.");
    }
    command = List.copyOf(words);
    return this;
  }

  /** Passes a further argument to Flutter, such as {@code --wasm}. */
  public FlutterProject argument(String argument) {
    arguments.add(argument);
    return this;
  }

  /** Reads the project's files, and fixes what is to be done. */
  FlutterApp app() {
    if (bundle != null && !targets.isEmpty()) {
      throw new IllegalArgumentException(
          "A bundle already names its tests. Give either a bundle or targets.");
    }
    Pubspec pubspec = Pubspec.read(folder);
    return new FlutterApp(
        folder,
        pubspec,
        List.copyOf(targets),
        bundle,
        DartDefines.of(folder, pubspec, defines, defineFiles),
        new FlutterApp.Launch(
            command, mode, devServer, port, List.copyOf(arguments), buildTimeout));
  }

  public static List<String> words(String command) {
    return List.of(command.strip().split("\\s+"));
  }

  private static Path existing(String subject, Path path) {
    if (!Files.exists(path)) {
      throw new IllegalArgumentException("The " + subject + " \"" + path + "\" does not exist.");
    }
    return path.toAbsolutePath().normalize();
  }
}
