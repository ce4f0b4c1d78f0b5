package dev.gasoline.patrol.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.keys.Urls;
import dev.gasoline.patrol.StandIn;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class PatrolCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final StandIn app = new StandIn();
  @TempDir Path folder;

  @AfterEach
  void stopApp() {
    app.close();
  }

  @Test
  void runsInABrowserOfItsOwnAndLeavesNothingRunning() throws IOException {
    String url = app.url("suite=surroundings");
    String state =
        "{\"cookies\": [], \"origins\": [{\"origin\": \"%s\", \"localStorage\": [{\"name\": \"user\", \"value\": \"ada\"}]}]}";
    Path file = Files.writeString(folder.resolve("state.json"), state.formatted(Urls.origin(url)));
    List<ProcessHandle> before = ProcessHandle.current().children().toList();

    int code =
        run(
            "--headless --viewport 800x600 --locale pl --timezone Europe/Warsaw --color-scheme dark",
            "--app-base-url=" + url,
            "--storage-state=" + file);

    assertThat(code).isEqualTo(1);
    assertThat(out.toString())
        .startsWith(
            "Failed: 1 failed\n\nFAILED   tells\n         pl 800x600 Europe/Warsaw dark=true ada\n")
        .contains("Total: 1\nSuccessful: 0\nFailed: 1\n  - tells\nSkipped: 0\nReport: " + folder);
    assertThat(err.toString())
        .contains("[1/1] tells", "[1/1] failed in")
        .doesNotContain("Download");
    assertThat(folder.resolve("report.html")).content().contains("data:image/jpeg");
    assertThat(ProcessHandle.current().children()).isSubsetOf(before);
  }

  @ParameterizedTest
  @CsvSource({"firefox, firefox-esr", "webkit, install --with-deps webkit"})
  void aMissingBrowserComesWithTheWayToInstallIt(String browser, String advice) {
    int code =
        run(
            "--browser " + browser,
            "--browser-path=" + folder.resolve("absent"),
            "--app-base-url=" + app.url(""));

    assertThat(code).isEqualTo(3);
    assertThat(out.toString()).contains("was not found", advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--retries 0; This folder has no pubspec.yaml. Name the app with",
        "--app-dir src; \"src\" has no index.html",
        "--app-base-url localhost:80; is not an http or https URL",
        "--app-base-url http://me:hunter2@localhost; [redacted]",
        "URL --app-dir src; Give only one of --app-base-url and --app-dir",
        "URL --dart-define A=1; --dart-define has no effect with --app-base-url",
        "URL --shard 0/2; The shard is 0",
        "URL --shard 3/2; give a number from 1 to 2",
        "URL --shard half; Write it like 2/4",
        "URL --timeout 30000; is not a duration",
        "URL --timeout 0s; give more than zero",
        "URL --workers 0; The number of workers is 0",
        "URL --retries 11; from 0 to 10",
        "URL --viewport wide; Write it like 1280x720",
        "URL --locale C; is not a language tag",
        "URL --timezone Mars; is not a time zone",
        "URL --geolocation 91,0; Latitude ends at 90",
        "URL --name (; is not an RE2 regular expression",
        "--project dart --dart-define A; Write it like NAME=value",
        "--project dart --target absent.dart; does not exist",
      })
  void wrongUsageIsRefusedBeforeAnythingStarts(String arguments, String words) {
    assertThat(run(arguments.replace("URL", "--app-base-url " + app.url("")))).isEqualTo(2);
    assertThat(err.toString()).contains(words);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "DISPLAY, --trace, false",
    "DISPLAY CI, --trace, true",
    "HOME, --trace, true",
    "DISPLAY CI, --headed, false"
  })
  void isHeadlessInCiAndWithoutADisplay(String variables, String flag, boolean headless) {
    Map<String, String> set = new HashMap<>();
    Stream.of(variables.split(" ")).forEach(name -> set.put(name, "1"));
    PatrolCommand command = CommandLine.populateCommand(new PatrolCommand(), flag);

    assertThat(
            command
                .launchOptions(new Machine(Machine.Os.LINUX, set, folder, folder, false))
                .headless())
        .isEqualTo(headless);
  }

  private int run(String words, String... whole) {
    return new CommandLine(new PatrolCommand())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err, true))
        .execute(
            Stream.of(words.split(" "), whole, new String[] {"--out=" + folder})
                .flatMap(Stream::of)
                .toArray(String[]::new));
  }
}
