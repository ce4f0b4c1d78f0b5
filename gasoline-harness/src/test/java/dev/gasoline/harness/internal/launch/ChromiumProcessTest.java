package dev.gasoline.harness.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Programs;
import dev.gasoline.harness.internal.install.BrowserFinder;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.harness.internal.system.Processes;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.DevTools;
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
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ChromiumProcessTest {
  @TempDir Path folder;

  /** Launches the given browser or the usual one, prints its folder, and waits to be killed. */
  static final class Owner {
    private Owner() {}

    public static void main(String[] args) throws IOException {
      BrowserOptions usual = BrowserOptions.defaults();
      BrowserOptions options = args.length == 1 ? usual : usual.withExecutable(Path.of(args[1]));
      System.out.println(launch(options, ParentProcess.valueOf(args[0])).temporaryFolder());
      System.in.readAllBytes();
    }
  }

  @ParameterizedTest
  @EnumSource(ParentProcess.class)
  void carriesLargeMessagesInAnyScriptAndOpensNoPort(ParentProcess parent) {
    ChromiumProcess browser = launch(BrowserOptions.defaults(), parent);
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

  @ParameterizedTest
  @EnumSource(ParentProcess.class)
  void closingEndsEvenAFrozenBrowserAndLeavesNothing(ParentProcess parent) throws Exception {
    ChromiumProcess browser = launch(BrowserOptions.defaults(), parent);
    List<ProcessHandle> processes = Processes.tree(browser.parent());
    Programs.signal("STOP", browser.parent().children().findFirst().orElseThrow());

    browser.close();
    browser.close();

    assertThat(browser.temporaryFolder()).doesNotExist();
    Programs.awaitGone(processes);
  }

  @ParameterizedTest
  @EnumSource(ParentProcess.class)
  void aKilledJvmLeavesNoBrowserAndNoProfile(ParentProcess parent) throws Exception {
    assertAKilledJvmLeavesNothing(List.of(parent.name()));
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

    assertAKilledJvmLeavesNothing(List.of("SHELL", browser.toString()));
  }

  @ParameterizedTest
  @EnumSource(ParentProcess.class)
  void aBrowserThatExitsAtOnceIsReportedInItsOwnWords(ParentProcess parent) throws IOException {
    Path broken =
        Programs.script(
            folder.resolve("my $browser"), "echo 'libnss3.so is missing' >&2; exit 127");

    assertThatThrownBy(() -> launch(BrowserOptions.defaults().withExecutable(broken), parent))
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

    ChromiumProcess.launch(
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

  private static ChromiumProcess launch(BrowserOptions options, ParentProcess parent) {
    return ChromiumProcess.launch(options, Machine.current(), parent, List.of());
  }

  private static JsonNode send(
      DevTools devTools, String session, String method, Map<String, ?> params) {
    return DevTools.await(
        devTools.send(session, method, Json.tree(params), Duration.ofSeconds(60)));
  }
}
