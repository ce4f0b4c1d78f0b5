package dev.gasoline.patrol;

import dev.gasoline.internal.Text;
import dev.gasoline.patrol.internal.CannotRun;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.patrol.internal.app.BuiltApp;
import dev.gasoline.patrol.internal.flutter.DartDefines;
import dev.gasoline.patrol.internal.flutter.FlutterProcess;
import dev.gasoline.patrol.internal.flutter.Pubspec;
import dev.gasoline.patrol.internal.flutter.TestBundle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A Flutter project on its way to the browser: bundled, and then built or run by Flutter. */
record FlutterApp(
    Path folder,
    Pubspec pubspec,
    List<Path> targets,
    @Nullable Path bundle,
    DartDefines defines,
    Launch launch)
    implements App {

  /** Apart from build/web, so that a build with tests in it is never the one that is deployed. */
  private static final String OUTPUT = "build/patrol_web";

  /** How Flutter is called. */
  record Launch(
      List<String> command,
      FlutterProject.Mode mode,
      boolean devServer,
      int port,
      List<String> arguments,
      Duration timeout) {}

  @Override
  public String name() {
    return folder.toString();
  }

  @Override
  public List<String> secrets() {
    return defines.secrets();
  }

  @Override
  public Served open(Consumer<String> progress) {
    defines.overruled().forEach(progress);
    Path entryPoint =
        bundle == null ? TestBundle.write(folder, pubspec, targets, progress) : bundle;
    return launch.devServer() ? run(entryPoint, progress) : build(entryPoint, progress);
  }

  private Served build(Path entryPoint, Consumer<String> progress) {
    Path output = folder.resolve(OUTPUT);
    Path index = output.resolve("index.html");
    try {
      // An earlier build must not stand in for this one.
      Files.deleteIfExists(index);
    } catch (IOException e) {
      throw new CannotRun("The earlier build in \"" + output + "\" cannot be replaced: " + e, e);
    }
    progress.accept("Building with flutter build web");
    // Flutter writes no source maps unless it is asked to, not even for a debug build.
    List<String> task = List.of("build", "web", "--output=" + output, "--source-maps");
    try (FlutterProcess flutter = start(task, entryPoint, progress)) {
      flutter.awaitSuccess();
    }
    if (!Files.isRegularFile(index)) {
      throw new CannotRun("Flutter ended without an error, but did not write \"" + index + "\".");
    }
    return new BuiltApp(output, launch.port()).open(progress);
  }

  private Served run(Path entryPoint, Consumer<String> progress) {
    List<String> task = new ArrayList<>(List.of("run", "-d", "web-server"));
    if (launch.port() != 0) {
      task.add("--web-port=" + launch.port());
    }
    progress.accept("Starting flutter run -d web-server");
    FlutterProcess flutter = start(task, entryPoint, progress);
    try {
      flutter.awaitServer();
      return flutter;
    } catch (RuntimeException e) {
      flutter.close();
      throw e;
    }
  }

  private FlutterProcess start(List<String> task, Path entryPoint, Consumer<String> progress) {
    List<String> words = new ArrayList<>(launch.command());
    // Flutter runs in the project, and the user's paths are relative to the caller's folder.
    if (words.get(0).contains("/") || words.get(0).contains(File.separator)) {
      words.set(0, new File(words.get(0)).getAbsolutePath());
    }
    words.addAll(task);
    words.add("--target=" + entryPoint);
    words.add("--" + Text.label(launch.mode()));
    words.addAll(defines.arguments());
    words.addAll(launch.arguments());
    return FlutterProcess.start(words, folder, launch.timeout(), progress);
  }
}
