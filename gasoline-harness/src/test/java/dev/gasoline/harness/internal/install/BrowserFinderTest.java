package dev.gasoline.harness.internal.install;

import static dev.gasoline.harness.internal.Programs.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowserFinderTest {
  private final Map<String, String> variables = new HashMap<>();
  private final List<String> progress = new ArrayList<>();
  private final BrowserOptions options = BrowserOptions.defaults().withProgress(progress::add);
  private Machine.Os os = Machine.Os.LINUX;
  private boolean superuser;

  @TempDir Path root;

  @BeforeEach
  void bareMachine() throws IOException {
    variables.put("PATH", root.resolve("bin").toString());
    script(root.resolve("playwright"), "echo 'Download failed' >&2; exit 1");
  }

  @Test
  void theOptionComesBeforeTheVariableAndThatBeforeAnInstalledBrowser() throws IOException {
    program("bin/chromium");
    Path variable = program("variable");
    Path option = program("option");
    variables.put("GASOLINE_BROWSER", variable.toString());

    assertThat(finder().find(options.withExecutable(option)).executable()).isEqualTo(option);
    assertThat(found()).isEqualTo(variable);
  }

  @Test
  void aSettingMayNameAProgramOnThePath() throws IOException {
    Path brave = program("bin/brave");
    variables.put("GASOLINE_BROWSER", "brave");
    assertThat(found()).isEqualTo(brave);
  }

  @ParameterizedTest
  @CsvSource({"missing,does not exist", "bin,is a folder", "notes.txt,is not executable"})
  void aWrongSettingIsAnErrorThoughABrowserIsInstalled(String name, String fault)
      throws IOException {
    program("bin/chromium");
    Files.createFile(root.resolve("notes.txt"));
    variables.put("GASOLINE_BROWSER", root.resolve(name).toString());

    assertThatThrownBy(this::found)
        .isInstanceOf(BrowserException.class)
        .hasMessageStartingWith(
            "The browser \"%s\", from GASOLINE_BROWSER, %s.", root.resolve(name), fault);
  }

  @ParameterizedTest
  @CsvSource({
    "LINUX,bin/microsoft-edge",
    "LINUX,opt/google/chrome/chrome",
    "MAC,Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "MAC,home/Applications/Chromium.app/Contents/MacOS/Chromium",
    "WINDOWS,programs/Microsoft/Edge/Application/msedge.exe"
  })
  void findsAnInstalledBrowserAheadOfADownload(Machine.Os system, String place) throws IOException {
    os = system;
    variables.put("PROGRAMFILES(X86)", root.resolve("programs").toString());
    downloaded(1, "");
    Path browser = program(place);

    assertThat(found()).isEqualTo(browser);
    assertThat(progress).isEmpty();
  }

  @Test
  void passesOverASnap() throws IOException {
    script(root.resolve("bin/chromium-browser"), "exec /snap/bin/chromium \"$@\"");
    Path chrome = program("bin/google-chrome");
    assertThat(found()).isEqualTo(chrome);
  }

  @Test
  void takesTheNewestFinishedDownloadThatRuns() throws IOException {
    downloaded(999, "");
    Path newest = downloaded(1200, "");
    downloaded(1201, "exit 127");
    program("home/.cache/ms-playwright/chromium-1202/chrome-linux64/chrome");
    assertThat(found()).isEqualTo(newest);
  }

  @Test
  void downloadsBeforeItAsksThePackageManager() throws IOException {
    superuser = true;
    installer("apt-get");
    Path browser = downloaded(1, "");
    Path marker = browser.getParent().resolveSibling("INSTALLATION_COMPLETE");
    Files.delete(marker);
    script(root.resolve("playwright"), ": > '" + marker + "'");

    assertThat(found()).isEqualTo(browser);
    assertThat(progress).containsExactly("Downloading Chromium");
  }

  @Test
  void rootInstallsThePackageWhenTheDownloadFails() throws IOException {
    superuser = true;
    installer("apt-get");

    assertThat(found()).isEqualTo(root.resolve("bin/chromium"));
    assertThat(progress)
        .containsExactly("Downloading Chromium", "Installing Chromium with apt-get");
    assertThat(root.resolve("calls"))
        .hasContent("update\ninstall -y --no-install-recommends chromium");
  }

  @Test
  void ciInstallsThroughSudoWithoutAPrompt() throws IOException {
    variables.put("CI", "true");
    installer("dnf");
    script(
        root.resolve("bin/sudo"),
        "echo \"sudo $1\" >> '" + root.resolve("calls") + "'; shift; exec \"$@\"");

    assertThat(found()).isEqualTo(root.resolve("bin/chromium"));
    assertThat(root.resolve("calls")).hasContent("sudo -n\ninstall -y chromium");
  }

  @Test
  void anOrdinaryUserIsGivenTheCommandToRun() throws IOException {
    variables.put("CI", "false");
    installer("pacman");

    assertThatThrownBy(this::found)
        .hasMessage(
            """
            No Chromium, Chrome or Edge was found.
            Playwright's download failed:
              Download failed
            Set GASOLINE_BROWSER to the path of a browser, or install one with:
              sudo pacman -S --noconfirm --needed chromium""");
    assertThat(root.resolve("calls")).doesNotExist();
  }

  @Test
  void lookingInstallsNothing() throws IOException {
    superuser = true;
    installer("apk");

    assertThat(finder().look(options)).isEmpty();
    assertThat(progress).isEmpty();
    assertThat(root.resolve("calls")).doesNotExist();
  }

  @Test
  void playwrightsOwnInstallerIsReportedWhenItsServerRefuses() throws IOException {
    List<String> asked = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          asked.add(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(403, -1);
          exchange.close();
        });
    server.start();
    variables.put("PLAYWRIGHT_BROWSERS_PATH", root.resolve("browsers").toString());
    Supplier<ProcessBuilder> playwright =
        () -> {
          ProcessBuilder real = new DriverCache(Machine.current()).commandLine();
          real.environment().clear();
          real.environment().putAll(variables);
          real.environment()
              .put("PLAYWRIGHT_DOWNLOAD_HOST", "http://127.0.0.1:" + server.getAddress().getPort());
          return real;
        };
    try {
      assertThatThrownBy(() -> new BrowserFinder(machine(), playwright).find(options))
          .hasMessageContainingAll("Playwright's download failed:", "403");
      assertThat(asked).isNotEmpty().allMatch(path -> path.contains("chrom"));
    } finally {
      server.stop(0);
    }
  }

  @Test
  void anInstallerThatHangsIsStopped() {
    assertThat(Processes.run(new ProcessBuilder("sleep", "600"), Duration.ofMillis(50)))
        .isEqualTo(new Processes.Outcome(false, "  Stopped after 50 ms."));
  }

  private Machine machine() {
    return new Machine(os, variables, root.resolve("home"), root, superuser);
  }

  private BrowserFinder finder() {
    return new BrowserFinder(
        machine(), () -> new ProcessBuilder(root.resolve("playwright").toString()));
  }

  private Path found() {
    return finder().find(options).executable();
  }

  private Path program(String place) throws IOException {
    return script(root.resolve(place), "");
  }

  private Path downloaded(int revision, String body) throws IOException {
    Path download = machine().userCache().resolve("ms-playwright/chromium-" + revision);
    Path browser = script(download.resolve("chrome-linux64/chrome"), body);
    Files.createFile(download.resolve("INSTALLATION_COMPLETE"));
    return browser;
  }

  private void installer(String name) throws IOException {
    script(
        root.resolve("bin").resolve(name),
        "echo \"$*\" >> '%s'; cp \"$0\" '%s'"
            .formatted(root.resolve("calls"), root.resolve("bin/chromium")));
  }
}
