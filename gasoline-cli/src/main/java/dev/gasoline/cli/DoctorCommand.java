package dev.gasoline.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.harness.internal.flags.BrowserFlags;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.harness.internal.options.PreferHeadlessShell;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Transport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Checks what Gasoline needs from this machine, and says how to mend what is missing. */
@Command(
    name = "doctor",
    description = "Says what is missing on this machine and how to mend it. Installs nothing.")
final class DoctorCommand implements Callable<Integer> {

  private enum Result {
    OK,
    WARN,
    FAIL,
    SKIP
  }

  @Spec private @Nullable CommandSpec spec;

  @Mixin private final BrowserFlags flags = new BrowserFlags();

  private final Machine machine;
  private final Path folder;
  private boolean failed;

  DoctorCommand() {
    this(Machine.current(), Path.of("").toAbsolutePath());
  }

  DoctorCommand(Machine machine, Path folder) {
    this.machine = machine;
    this.folder = folder;
  }

  @Override
  public Integer call() {
    BrowserOptions options = flags.options();
    print(Result.OK, "Java", Runtime.version() + " in " + System.getProperty("java.home"));
    checkDriverCache();
    try {
      Endpoint.chosen(options, machine)
          .ifPresentOrElse(remote -> checkRemote(options, remote), () -> checkLocal(options));
    } catch (BrowserException e) {
      print(Result.FAIL, "Browser", String.valueOf(e.getMessage()));
    }
    checkFolder();
    checkFlutter();
    return failed ? ExitCode.COULD_NOT_CHECK : ExitCode.PASSED;
  }

  private void checkDriverCache() {
    DriverCache cache = new DriverCache(machine);
    try {
      cache.fill();
      print(Result.OK, "Driver cache", cache.directory().toString());
    } catch (BrowserException e) {
      print(Result.WARN, "Driver cache", e.getMessage() + "\nUntil then every start is slower.");
    }
  }

  private void checkLocal(BrowserOptions options) {
    if (checkBrowser(options)) {
      checkLaunch(options);
    } else {
      print(Result.SKIP, "Launch", "needs a browser");
    }
  }

  private boolean checkBrowser(BrowserOptions options) {
    BrowserFinder finder = new BrowserFinder(machine);
    try {
      Optional<BrowserFinder.Found> found = finder.look(options);
      found.ifPresentOrElse(
          browser ->
              print(Result.OK, "Browser", browser.executable() + " (" + browser.source() + ")"),
          () ->
              print(
                  Result.FAIL,
                  "Browser",
                  "No Chromium, Chrome or Edge was found. A check would first try to download one.\n"
                      + finder.advice()));
      return found.isPresent();
    } catch (BrowserException e) {
      print(Result.FAIL, "Browser", String.valueOf(e.getMessage()));
      return false;
    }
  }

  /** The launch chooses among the browsers as it does for every other command. */
  private void checkLaunch(BrowserOptions given) {
    BrowserOptions options = given.withProgress(line -> print(Result.WARN, "Launch", line));
    try {
      print(Result.OK, "Launch", "version " + connect(options) + ", DevTools connected");
      LaunchOptions forPreviews = new PreferHeadlessShell(options);
      BrowserFinder finder = new BrowserFinder(machine);
      Path shell = finder.find(forPreviews).executable();
      if (!shell.equals(finder.find(options).executable())) {
        print(Result.OK, "Preview", shell + ", version " + connect(forPreviews));
      }
    } catch (BrowserException e) {
      print(Result.FAIL, "Launch", String.valueOf(e.getMessage()));
    }
  }

  private void checkRemote(BrowserOptions options, Endpoint endpoint) {
    print(
        Result.OK,
        "Browser",
        "version " + connect(options) + " through " + endpoint + ", DevTools connected");
  }

  /** Returns the browser's version. */
  private String connect(LaunchOptions options) {
    Transport transport = Transports.open(options, machine);
    try (DevTools devTools = DevTools.open(transport)) {
      JsonNode version =
          DevTools.await(devTools.send(DevTools.BROWSER, "Browser.getVersion", Json.object()));
      return version.path("product").asText().replaceFirst(".*/", "");
    } finally {
      transport.close();
    }
  }

  private void checkFolder() {
    try {
      Files.delete(Files.createTempFile(folder, ".gasoline-doctor", null));
      print(Result.OK, "Folder", folder + " is writable");
    } catch (IOException e) {
      print(
          Result.FAIL,
          "Folder",
          "Cannot write in "
              + folder
              + ", where reports go. Run Gasoline from a folder that you can write to.");
    }
  }

  /** Only a Flutter project needs it, and not even that to test a finished build. */
  private void checkFlutter() {
    if (!Files.exists(folder.resolve("pubspec.yaml"))) {
      return;
    }
    String name = machine.flutterCommand().strip().split("\\s+", 2)[0];
    Optional.of(folder.resolve(name))
        .filter(Machine::isProgram)
        .or(() -> machine.onPath(name))
        .ifPresentOrElse(
            program -> print(Result.OK, "Flutter", program.toString()),
            () ->
                print(
                    Result.WARN,
                    "Flutter",
                    "\"%s\" was not found. gasoline patrol needs it to build this project.\nPut Flutter on the PATH, or name it in PATROL_FLUTTER_COMMAND."
                        .formatted(name)));
  }

  private void print(Result result, String subject, String detail) {
    failed |= result == Result.FAIL;
    String label = "%-5s %-13s ".formatted(Text.label(result), subject);
    requireNonNull(spec)
        .commandLine()
        .getOut()
        .println(label + detail.replace("\n", System.lineSeparator() + " ".repeat(label.length())));
  }
}
