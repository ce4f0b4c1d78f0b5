package dev.gasoline.harness.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cdp.DevTools;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.internal.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class PipedBrowserTest {
  @TempDir Path folder;

  /** Launches the given browser or the usual one, prints its folder, and waits to be killed. */
  static final class Owner {
    private Owner() {}

    public static void main(String[] args) throws IOException {
      BrowserOptions usual = BrowserOptions.defaults();
      BrowserOptions options = args.length == 0 ? usual : usual.withExecutable(Path.of(args[0]));
      System.out.println(launch(options).temporaryFolder());
      System.in.readAllBytes();
    }
  }

  @Test
  void carriesLargeMessagesInAnyScriptAndOpensNoPort() {
    PipedBrowser browser = launch(BrowserOptions.defaults());
    try (DevTools devTools = DevTools.open(browser)) {
      String target =
          send(devTools, DevTools.BROWSER, "Target.createTarget", Map.of("url", "about:blank"))
              .path("targetId")
              .asText();
      String session =
          send(
                  devTools,
                  DevTools.BROWSER,
                  "Target.attachToTarget",
                  Map.of("targetId", target, "flatten", true))
              .path("sessionId")
              .asText();
      String text = "é😀\0".repeat(100_000);

      JsonNode echo =
          send(
              devTools,
              session,
              "Runtime.evaluate",
              Map.of("expression", Json.tree(text).toString()));

      assertThat(echo.at("/result/value").asText().equals(text)).isTrue();
      assertThat(browser.temporaryFolder().resolve("profile")).isDirectory();
      assertThat(browser.temporaryFolder().resolve("profile/DevToolsActivePort")).doesNotExist();
    }
  }

  @Test
  void closingEndsEvenAFrozenBrowserAndLeavesNothing() throws Exception {
    PipedBrowser browser = launch(BrowserOptions.defaults());
    List<ProcessHandle> processes = Processes.family(browser.shell());
    Programs.signal("STOP", browser.shell().children().findFirst().orElseThrow());

    browser.close();
    browser.close();

    assertThat(browser.temporaryFolder()).doesNotExist();
    Programs.awaitGone(processes);
  }

  @Test
  void aKilledJvmLeavesNoBrowserAndNoProfile() throws Exception {
    assertAKilledJvmLeavesNothing(List.of());
  }

  /** The child waits for the profile to be deleted, and only then makes it again. */
  @ParameterizedTest
  @ValueSource(strings = {"exit 0", "kill -s KILL $$"})
  void aChildThatOutlivesTheBrowserCannotMakeTheProfileAgain(String ending) throws Exception {
    Path browser =
        Programs.script(
            folder.resolve("chrome"),
            """
            case $1 in --user-data-dir=*) profile=${1#*=} ;; *) exit 1 ;; esac
            mkdir "$profile"
            (while [ -d "${profile%/*}" ]; do sleep 0.05; done; mkdir -p "$profile") 3<&- 4>&- &
            printf '{"id":0,"result":{}}\\000' >&4
            cat <&3 >/dev/null
            """
                + ending);

    assertAKilledJvmLeavesNothing(List.of(browser.toString()));
  }

  @Test
  void aBrowserThatExitsAtOnceIsReportedInItsOwnWords() throws IOException {
    Path broken =
        Programs.script(
            folder.resolve("my $browser"), "echo 'libnss3.so is missing' >&2; exit 127");

    assertThatThrownBy(() -> launch(BrowserOptions.defaults().withExecutable(broken)))
        .isInstanceOf(BrowserException.class)
        .hasMessage(
            "The browser \"%s\" did not start (exit code 127). It printed:\n  libnss3.so is missing",
            broken);
  }

  @Test
  void triesTheSandboxFirstAndSaysSoWhenItMustDoWithout() throws IOException {
    Machine real = Machine.current();
    Path unsandboxable =
        Programs.script(
            folder.resolve("chrome"),
            "case \"$*\" in *--no-sandbox*) exec '%s' \"$@\";; esac; echo 'No usable sandbox!' >&2; exit 1"
                .formatted(new BrowserFinder(real).find(BrowserOptions.defaults()).executable()));
    List<String> progress = new CopyOnWriteArrayList<>();

    PipedBrowser.launch(
            BrowserOptions.defaults().withExecutable(unsandboxable).withProgress(progress::add),
            new Machine(real.os(), real.variables(), real.home(), real.root(), false))
        .close();

    assertThat(progress)
        .containsExactly("Chromium's sandbox does not work on this system. Starting without it.");
  }

  private static void assertAKilledJvmLeavesNothing(List<String> arguments) throws IOException {
    ProcessBuilder owner =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Owner.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    owner.command().addAll(arguments);
    Process jvm = owner.start();
    try (BufferedReader out = jvm.inputReader(UTF_8)) {
      Path temporary = Path.of(out.readLine());
      List<ProcessHandle> processes = jvm.descendants().toList();
      assertThat(temporary).isDirectory();

      jvm.destroyForcibly();

      Programs.awaitGone(processes);
      assertThat(temporary).doesNotExist();
    } finally {
      jvm.destroyForcibly();
    }
  }

  private static PipedBrowser launch(BrowserOptions options) {
    return PipedBrowser.launch(options, Machine.current());
  }

  private static JsonNode send(
      DevTools devTools, String session, String method, Map<String, ?> params) {
    return DevTools.await(
        devTools.send(session, method, Json.tree(params), Duration.ofSeconds(60)));
  }
}
