package dev.gasoline.patrol.internal.command;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.TimeSpans;
import dev.gasoline.patrol.FlutterProject;
import dev.gasoline.patrol.Patrol;
import dev.gasoline.patrol.internal.flutter.Pubspec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The options of {@code gasoline patrol} that lead to the app. */
final class AppOptions {
  private static final List<String> WAYS = List.of("--app-base-url", "--app-dir", "--project");
  private static final List<String> FOR_FLUTTER =
      List.of(
          "--target",
          "--bundle",
          "--dart-define",
          "--dart-define-from-file",
          "--build-mode",
          "--dev-server",
          "--build-timeout",
          "--flutter-command",
          "--flutter-arg");

  @Option(names = "--app-base-url", paramLabel = "URL", description = "An app that is running.")
  private @Nullable String url;

  @Option(names = "--app-dir", paramLabel = "DIR", description = "A web build, to be served.")
  private @Nullable Path build;

  @Option(names = "--project", paramLabel = "DIR", description = "A Flutter project, to be built.")
  private @Nullable Path project;

  @Option(
      names = {"-t", "--target"},
      paramLabel = "PATH",
      description = "Bundle only this test file or folder.")
  private List<Path> targets = new ArrayList<>();

  @Option(
      names = "--bundle",
      paramLabel = "FILE",
      description = "Build this entry point, and write no bundle.")
  private @Nullable Path bundle;

  @Option(names = "--dart-define", paramLabel = "NAME=VALUE", description = "Passed to Flutter.")
  private List<String> defines = new ArrayList<>();

  @Option(
      names = "--dart-define-from-file",
      paramLabel = "FILE",
      description = "Passed to Flutter.")
  private List<Path> defineFiles = new ArrayList<>();

  @Option(
      names = "--build-mode",
      paramLabel = "MODE",
      description = "debug (default), profile or release.")
  private FlutterProject.Mode mode = FlutterProject.Mode.DEBUG;

  @Option(
      names = "--dev-server",
      description = "Use flutter run -d web-server, not flutter build web.")
  private boolean devServer;

  @Option(
      names = "--build-timeout",
      paramLabel = "TIME",
      description = "For Flutter to build or start serving. Default: 15m.")
  private @Nullable String buildTimeout;

  @Option(
      names = "--flutter-command",
      paramLabel = "WORDS",
      description = "Like 'fvm flutter'. Default: PATROL_FLUTTER_COMMAND, or flutter.")
  private @Nullable String command;

  @Option(
      names = "--flutter-arg",
      paramLabel = "FLAG",
      description = "A further flag for Flutter, as --flutter-arg=--wasm.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Where to serve the app. Default: a free port.")
  private int port;

  Patrol patrol(ParseResult given) {
    List<String> ways = WAYS.stream().filter(given::hasMatchedOption).toList();
    if (ways.size() > 1) {
      throw new IllegalArgumentException("Give only one of " + String.join(" and ", ways) + ".");
    }
    if (url != null) {
      refuse(given, Stream.concat(FOR_FLUTTER.stream(), Stream.of("--port")), ways.get(0));
      return Patrol.at(url);
    } else if (build != null) {
      refuse(given, FOR_FLUTTER.stream(), ways.get(0));
      return Patrol.serving(build, port);
    } else if (project == null && !Files.exists(Path.of(Pubspec.FILE))) {
      throw new IllegalArgumentException(
          "This folder has no %s. Name the app with --project DIR, --app-dir DIR or --app-base-url URL."
              .formatted(Pubspec.FILE));
    }
    return Patrol.of(flutter(FlutterProject.in(requireNonNullElse(project, Path.of("")))));
  }

  private FlutterProject flutter(FlutterProject flutter) {
    targets.forEach(flutter::target);
    defineFiles.forEach(flutter::definesFrom);
    arguments.forEach(flutter::argument);
    for (String define : defines) {
      String[] parts = define.split("=", 2);
      if (parts.length < 2) {
        // The value is not quoted, since it may be a secret that has lost its name.
        throw new IllegalArgumentException(
            "A --dart-define has no \"=\". Write it like NAME=value.");
      }
      flutter.define(parts[0], parts[1]);
    }
    Optional.ofNullable(bundle).ifPresent(flutter::bundle);
    Optional.ofNullable(buildTimeout).map(TimeSpans::parse).ifPresent(flutter::buildTimeout);
    Optional.ofNullable(command).map(FlutterProject::words).ifPresent(flutter::command);
    return flutter.mode(mode).devServer(devServer).port(port);
  }

  private static void refuse(ParseResult given, Stream<String> options, String way) {
    Optional<String> useless = options.filter(given::hasMatchedOption).findFirst();
    if (useless.isPresent()) {
      throw new IllegalArgumentException(
          useless.get() + " has no effect with " + way + ". Leave one of them out.");
    }
  }
}
