package dev.gasoline.harness.internal.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.harness.internal.system.Machine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Chromium, Chrome and Edge that a system's installers put in place. */
final class InstalledBrowsers {
  private static final List<String> NAMES =
      List.of(
          "chromium",
          "chromium-browser",
          "google-chrome",
          "google-chrome-stable",
          "chrome",
          "microsoft-edge",
          "microsoft-edge-stable",
          "msedge");
  private static final List<String> LINUX =
      List.of(
          "usr/bin/chromium",
          "usr/bin/chromium-browser",
          "usr/local/bin/chromium",
          "opt/google/chrome/chrome",
          "opt/microsoft/msedge/msedge");
  private static final List<String> MAC = List.of("Chromium", "Google Chrome", "Microsoft Edge");
  private static final List<String> WINDOWS =
      List.of(
          "Chromium/Application/chrome.exe",
          "Google/Chrome/Application/chrome.exe",
          "Microsoft/Edge/Application/msedge.exe");
  private static final Pattern GOOGLE_CHROME = Pattern.compile("(?i)google[-/\\\\ ]chrome");
  private static final int LAUNCHER_SCRIPT_BYTES = 8192;

  private InstalledBrowsers() {}

  /**
   * Those on the PATH, and then those in the system's usual places. Some may be links to others.
   */
  static Stream<Path> all(Machine machine) {
    return Stream.concat(
            NAMES.stream().flatMap(name -> machine.onPath(name).stream()), usualPlaces(machine))
        .filter(path -> Machine.isProgram(path) && !isSnap(path));
  }

  /** The headless shells on the PATH, as Debian and Chrome for Testing name them. */
  static Stream<Path> headlessShells(Machine machine) {
    return Stream.of("chromium-headless-shell", "chrome-headless-shell")
        .flatMap(name -> machine.onPath(name).stream());
  }

  /** Google's own builds ignore the flag that loads an extension. */
  static boolean loadsExtensions(Path program) {
    return !GOOGLE_CHROME.matcher(program.toString()).find();
  }

  private static Stream<Path> usualPlaces(Machine machine) {
    return switch (machine.os()) {
      case LINUX -> LINUX.stream().map(machine.root()::resolve);
      case MAC ->
          MAC.stream()
              .map(app -> "Applications/" + app + ".app/Contents/MacOS/" + app)
              .flatMap(app -> Stream.of(machine.root().resolve(app), machine.home().resolve(app)));
      case WINDOWS ->
          WINDOWS.stream()
              .flatMap(
                  program ->
                      Stream.of("LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)")
                          .flatMap(name -> machine.variable(name).stream())
                          .map(folder -> Path.of(folder, program)));
    };
  }

  /** A snap has a temporary folder of its own, where its DevTools port cannot be read. */
  private static boolean isSnap(Path program) {
    try (InputStream in = Files.newInputStream(program)) {
      String start = new String(in.readNBytes(LAUNCHER_SCRIPT_BYTES), UTF_8);
      return program.toRealPath().endsWith("snap")
          || (start.startsWith("#!") && start.contains("/snap/bin/"));
    } catch (IOException e) {
      return false;
    }
  }
}
