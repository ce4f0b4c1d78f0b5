package dev.gasoline.harness.internal.install;

import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Chromium that Playwright downloads, in the folder that all Playwrights share. */
final class PlaywrightDownload {
  private static final Duration DOWNLOAD_DEADLINE = Duration.ofMinutes(5);
  private static final Duration VERSION_DEADLINE = Duration.ofSeconds(20);
  private static final Pattern REVISION = Pattern.compile("chromium-\\d{1,9}");
  private static final Set<String> PROGRAMS =
      Set.of("chrome", "chrome.exe", "Chromium", "Google Chrome for Testing");
  private static final int MAC_PROGRAM_DEPTH = 5;

  private final Machine machine;
  private final Supplier<ProcessBuilder> playwright;

  PlaywrightDownload(Machine machine, Supplier<ProcessBuilder> playwright) {
    this.machine = machine;
    this.playwright = playwright;
  }

  /** The newest finished download that runs here. */
  Optional<Path> existing() {
    Path folder =
        machine
            .variable("PLAYWRIGHT_BROWSERS_PATH")
            .map(Path::of)
            .orElse(machine.userCache().resolve("ms-playwright"));
    try (Stream<Path> downloads = Files.list(folder.toAbsolutePath())) {
      return downloads
          .filter(download -> REVISION.matcher(name(download)).matches())
          .filter(download -> Files.exists(download.resolve("INSTALLATION_COMPLETE")))
          .sorted(Comparator.comparingInt(PlaywrightDownload::revision).reversed())
          .flatMap(download -> program(download).stream())
          .filter(this::runs)
          .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Whether the user lets Playwright download browsers. */
  boolean isAllowed() {
    return !machine.flag("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD");
  }

  /** Downloads Chromium, giving up early on a server that does not answer. */
  Processes.Outcome fetch() {
    ProcessBuilder install = playwright.get();
    install.command().addAll(List.of("install", "--no-shell", "chromium"));
    install.environment().putIfAbsent("PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT", "8000");
    // Otherwise Playwright deletes the browsers of other projects that it believes unused.
    install.environment().put("PLAYWRIGHT_SKIP_BROWSER_GC", "1");
    return Processes.run(install, DOWNLOAD_DEADLINE);
  }

  /** On Linux a download brings none of the system libraries that it needs. */
  private boolean runs(Path program) {
    return machine.os() != Machine.Os.LINUX
        || Processes.run(new ProcessBuilder(program.toString(), "--version"), VERSION_DEADLINE)
            .succeeded();
  }

  private static Optional<Path> program(Path download) {
    try (Stream<Path> files = Files.walk(download, MAC_PROGRAM_DEPTH)) {
      return files.filter(f -> PROGRAMS.contains(name(f)) && Machine.isProgram(f)).findFirst();
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  private static int revision(Path download) {
    return Integer.parseInt(name(download).substring("chromium-".length()));
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
