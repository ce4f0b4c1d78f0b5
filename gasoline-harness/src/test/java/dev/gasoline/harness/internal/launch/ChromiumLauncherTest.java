package dev.gasoline.harness.internal.launch;

import static dev.gasoline.harness.internal.Programs.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.PlaywrightServer;
import dev.gasoline.harness.internal.system.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The browsers are laid out as on GitHub's Ubuntu runners: two links to a snapshot, and Chrome. */
@Timeout(120)
class ChromiumLauncherTest {
  private static final String NO_SANDBOX =
      "[FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! See apparmor-userns-restrictions.md";
  private static final String NO_LIBRARY = "libnss3.so: cannot open shared object file";
  private static final String GAVE_UP =
      "Chromium's sandbox does not work on this system. Starting without it.";

  private final Machine real = Machine.current();
  private final Map<String, String> variables = new HashMap<>(real.variables());
  private final List<String> progress = new CopyOnWriteArrayList<>();
  private final List<String> attempts = new ArrayList<>();
  private BrowserOptions options = BrowserOptions.defaults().withProgress(progress::add);
  private boolean superuser;

  @TempDir Path root;
  private Path chromium;
  private Path chrome;

  @BeforeEach
  void installTheBrowsers() throws IOException {
    Path snapshot = script(root.resolve("usr/local/share/chromium/chrome-linux/chrome"), "");
    chrome = script(root.resolve("usr/bin/google-chrome"), "");
    chromium = Files.createSymbolicLink(root.resolve("usr/bin/chromium"), snapshot);
    Files.createSymbolicLink(root.resolve("usr/bin/chromium-browser"), snapshot);
    variables.put("PATH", root.resolve("usr/bin").toString());
    variables.put("PLAYWRIGHT_BROWSERS_PATH", root.resolve("downloads").toString());
    variables.remove("GASOLINE_BROWSER");
  }

  @Test
  void startsChromeWithItsSandboxWhereChromiumHasNone() throws IOException {
    // The tests may run as root, so the real browser behind both programs is given no sandbox.
    String start =
        "case \"$*\" in *--no-sandbox*) echo \"$0 without\";; *) echo \"$0 with\";; esac >> '%s'; PATH='%s' exec '%s' --no-sandbox \"$@\""
            .formatted(
                root.resolve("started"),
                real.variable("PATH").orElseThrow(),
                PlaywrightServer.chromium());
    script(chrome, start);
    script(
        chromium,
        "case \"$*\" in *--no-sandbox*) ;; *) echo '%s' >&2; exit 133;; esac; %s"
            .formatted(NO_SANDBOX, start));

    ChromiumProcess.launch(options, machine()).close();

    assertThat(root.resolve("started")).hasContent(chrome + " with");
    assertThat(progress)
        .containsExactly(
            "Using \"%s\", because \"%s\" cannot use its sandbox on this system."
                .formatted(chrome, chromium));
  }

  @Test
  void triesNoOtherBrowserWhenTheFirstStarts() {
    launch(Map.of());

    assertThat(attempts).containsExactly("chromium with");
    assertThat(progress).isEmpty();
  }

  @Test
  void givesUpTheSandboxOnlyAfterEachBrowserHasBeenTriedOnce() {
    launch(Map.of(chromium, NO_SANDBOX, chrome, NO_SANDBOX));

    assertThat(attempts).containsExactly("chromium with", "google-chrome with", "chromium without");
    assertThat(progress).containsExactly(GAVE_UP);
  }

  @Test
  void takesABrowserWithoutASandboxOverOneThatIsBroken() {
    launch(Map.of(chromium, NO_LIBRARY, chrome, NO_SANDBOX));

    assertThat(attempts)
        .containsExactly("chromium with", "google-chrome with", "google-chrome without");
    assertThat(progress)
        .containsExactly(
            "Using \"%s\", because \"%s\" did not start (exit code 1).".formatted(chrome, chromium),
            GAVE_UP);
  }

  @Test
  void passesOverABrokenBrowserForRootToo() {
    superuser = true;

    launch(Map.of(chromium, NO_LIBRARY));

    assertThat(attempts).containsExactly("chromium without", "google-chrome without");
  }

  @Test
  void neverReplacesTheBrowserThatWasAskedFor() {
    variables.put("GASOLINE_BROWSER", "chromium");

    launch(Map.of(chromium, NO_SANDBOX));

    assertThat(attempts).containsExactly("chromium with", "chromium without");
    assertThat(progress).containsExactly(GAVE_UP);
  }

  @Test
  void doesNotMoveToChromeWhenAnExtensionIsToBeLoaded() {
    options = options.withArguments(List.of("--load-extension=" + root));

    launch(Map.of(chromium, NO_SANDBOX));

    assertThat(attempts).containsExactly("chromium with", "chromium without");
    assertThat(progress).containsExactly(GAVE_UP);
  }

  @Test
  void reportsEachBrowserWhenNoneStarts() {
    assertThatThrownBy(() -> launch(Map.of(chromium, NO_LIBRARY, chrome, "Illegal instruction")))
        .hasMessage(
            """
            The browser "%s" did not start (exit code 1). It printed:
              %s
            The browser "%s" did not start (exit code 1). It printed:
              Illegal instruction""",
            chromium, NO_LIBRARY, chrome);
    assertThat(attempts).containsExactly("chromium with", "google-chrome with");
  }

  /** The map holds what each browser that fails prints. */
  private void launch(Map<Path, String> faults) {
    new ChromiumLauncher(options, machine())
        .launch(
            (executable, sandbox) -> {
              attempts.add(executable.getFileName() + (sandbox ? " with" : " without"));
              String fault = faults.get(executable);
              if (fault != null && (sandbox || !fault.equals(NO_SANDBOX))) {
                throw new ChromiumLauncher.Failed("exit code 1", fault);
              }
              return executable;
            });
  }

  private Machine machine() {
    return new Machine(real.os(), variables, real.home(), root, superuser);
  }
}
