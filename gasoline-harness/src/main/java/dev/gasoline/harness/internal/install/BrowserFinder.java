package dev.gasoline.harness.internal.install;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.system.InstallLock;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds a browser: the one that was asked for, an installed one, Playwright's download, and last
 * the system's package.
 */
public final class BrowserFinder {
  private static final String VARIABLE = "GASOLINE_BROWSER";

  /** A browser, and in a few words where it came from. */
  public record Found(Path executable, String source) {}

  private final Machine machine;
  private final PlaywrightDownload download;

  public BrowserFinder(Machine machine) {
    this(machine, () -> new DriverCache(machine).commandLine());
  }

  BrowserFinder(Machine machine, Supplier<ProcessBuilder> playwright) {
    this.machine = machine;
    this.download = new PlaywrightDownload(machine, playwright);
  }

  /**
   * Looks for a browser and installs nothing.
   *
   * @throws BrowserException if the one that was asked for is not a program
   */
  public Optional<Found> look(LaunchOptions options) {
    return named(options)
        .or(
            () ->
                Stream.concat(
                        InstalledBrowsers.headlessShells(machine)
                            .filter(shell -> options.prefersHeadlessShell()),
                        InstalledBrowsers.all(machine))
                    .findFirst()
                    .map(path -> new Found(path, "installed")))
        .or(() -> download.existing().map(path -> new Found(path, "Playwright's download")));
  }

  private Optional<Found> named(LaunchOptions options) {
    return options
        .executable()
        .map(path -> setting(path, "the browser path option"))
        .or(() -> machine.variable(VARIABLE).map(value -> setting(Path.of(value), VARIABLE)));
  }

  /**
   * The other browsers that can take the place of the one that was found, best first. A browser
   * that was asked for has none.
   */
  public List<Path> alternatives(Path found, LaunchOptions options) {
    if (named(options).isPresent()) {
      return List.of();
    }
    boolean needsExtension =
        options.arguments().stream().anyMatch(flag -> flag.startsWith("--load-extension"));
    Set<Path> seen = new HashSet<>(Set.of(withoutLinks(found)));
    return Stream.concat(
            InstalledBrowsers.all(machine)
                .filter(path -> !needsExtension || InstalledBrowsers.loadsExtensions(path)),
            download.existing().stream())
        .filter(path -> seen.add(withoutLinks(path)))
        .toList();
  }

  private static Path withoutLinks(Path program) {
    try {
      return program.toRealPath();
    } catch (IOException e) {
      return program;
    }
  }

  /**
   * Looks for a browser, and installs one if there is none.
   *
   * @throws BrowserException with what was tried and what to do, if there is still none
   */
  public Found find(LaunchOptions options) {
    return InstallLock.holding(machine.cache(), () -> findOrInstall(options));
  }

  private Found findOrInstall(LaunchOptions options) {
    List<String> failures = new ArrayList<>();
    return look(options)
        .or(() -> download(options, failures))
        .or(() -> installPackage(options, failures))
        .orElseThrow(
            () ->
                new BrowserException(
                    "No Chromium, Chrome or Edge was found.\n"
                        + String.join("", failures)
                        + advice()));
  }

  /** What a person can do about having no browser. */
  public String advice() {
    String setting = "Set " + VARIABLE + " to the path of a browser, or install ";
    return PackageManager.of(machine)
        .map(manager -> setting + "one with:\n  " + manager.commandLine(machine))
        .orElse(setting + "Chromium, Chrome or Edge.");
  }

  private Optional<Found> download(LaunchOptions options, List<String> failures) {
    if (!download.isAllowed()) {
      return Optional.empty();
    }
    options.progress().accept("Downloading Chromium");
    return afterInstalling("Playwright's download", download.fetch(), options, failures);
  }

  private Optional<Found> installPackage(LaunchOptions options, List<String> failures) {
    return PackageManager.of(machine)
        .filter(manager -> machine.superuser() || machine.flag("CI"))
        .flatMap(
            manager -> {
              options.progress().accept("Installing Chromium with " + manager.program());
              return afterInstalling(
                  manager.program(), manager.install(machine), options, failures);
            });
  }

  private Optional<Found> afterInstalling(
      String installer, Processes.Outcome outcome, LaunchOptions options, List<String> failures) {
    Optional<Found> found = look(options);
    if (found.isEmpty()) {
      failures.add(
          outcome.succeeded()
              ? installer + " gave no browser that Gasoline can run here.\n"
              : installer + " failed:\n" + outcome.output() + "\n");
    }
    return found;
  }

  private Found setting(Path path, String source) {
    if (Machine.isProgram(path)) {
      return new Found(path.toAbsolutePath(), source);
    }
    String fault =
        Files.isDirectory(path)
            ? "is a folder"
            : Files.exists(path) ? "is not executable" : "does not exist";
    return Optional.of(path)
        .filter(name -> name.getParent() == null)
        .flatMap(name -> machine.onPath(name.toString()))
        .map(program -> new Found(program, source))
        .orElseThrow(
            () ->
                new BrowserException(
                    "The browser \"%s\", from %s, %s. Give the path of a Chromium, Chrome or Edge program, or leave the setting out."
                        .formatted(path, source, fault)));
  }
}
