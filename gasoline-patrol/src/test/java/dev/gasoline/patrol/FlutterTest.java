package dev.gasoline.patrol;

import static dev.gasoline.report.TestOutcome.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Launches flutter.sh, which prints what Flutter prints. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class FlutterTest {
  @RegisterExtension static final SharedEngine CHROMIUM = new SharedEngine(BrowserKind.CHROMIUM);

  private final List<String> progress = new CopyOnWriteArrayList<>();
  @TempDir Path project;

  @BeforeEach
  void writeProject() throws IOException {
    Files.writeString(project.resolve("pubspec.yaml"), "name: app\n");
    Files.createFile(Files.createDirectory(project.resolve("patrol_test")).resolve("a_test.dart"));
  }

  @Test
  void buildsOnceAndServesTheBuild() throws IOException {
    FlutterProject flutter =
        flutter("builds", StandIn.FILES.toAbsolutePath().toString())
            .define("API", "http://localhost/a b")
            .define("API_TOKEN", "hunter-two")
            .mode(FlutterProject.Mode.PROFILE)
            .argument("--wasm");

    TestReport report = run(flutter);

    assertThat(report.tests()).map(TestResult::outcome).containsExactly(PASSED);
    assertThat(Files.readAllLines(project.resolve("arguments")))
        .startsWith(
            "build",
            "web",
            "--output=" + project.resolve("build/patrol_web"),
            "--source-maps",
            "--target=" + project.resolve("test_bundle.dart"),
            "--profile")
        .contains(
            "--dart-define=API=http://localhost/a b",
            "--dart-define=API_TOKEN=hunter-two",
            "--dart-define=PATROL_APP_SERVER_PORT=8082")
        .endsWith("--wasm");
    assertThat(progress)
        .anyMatch(line -> line.startsWith("flutter: Compiling test_bundle.dart for the Web"))
        .anyMatch(line -> line.contains("API_TOKEN=[redacted]"))
        .noneMatch(line -> line.contains("hunter-two"));
  }

  @Test
  void runsTheDevServerWaitsForItAndEndsItsWholeTree() throws IOException {
    try (StandIn app = new StandIn()) {
      app.refuse(3);

      TestReport report = run(flutter("serves", app.url("")).devServer(true).port(8123));

      assertThat(report.tests()).map(TestResult::outcome).containsExactly(PASSED);
    }
    assertThat(Files.readAllLines(project.resolve("arguments")))
        .startsWith("run", "-d", "web-server", "--web-port=8123")
        .contains("--debug");
    assertThat(progress)
        .anyMatch(line -> line.contains("is being served at"))
        .noneMatch(line -> line.contains("hunter-two"));
    assertThatBothProcessesEnded();
  }

  @Test
  void aTreeThatIgnoresTheRequestToEndIsEndedByForce() throws IOException {
    try (StandIn app = new StandIn()) {
      assertThat(run(flutter("is-stubborn", app.url("")).devServer(true)).exitCode()).isZero();
    }
    assertThatBothProcessesEnded();
  }

  @ParameterizedTest
  @CsvSource({"false, could not build the app", "true, ended before it served the app"})
  void aCompileErrorIsTheFault(boolean devServer, String words) {
    TestReport report = run(flutter("fails", "-").devServer(devServer));

    assertThat(report.fault().message())
        .contains(words + " (exit code 1)", "Method not found: 'tapp'");
    assertThat(report.exitCode()).isEqualTo(3);
  }

  @Test
  void anEarlierBuildDoesNotStandInForOneThatWroteNothing() throws IOException {
    Files.createFile(
        Files.createDirectories(project.resolve("build/patrol_web")).resolve("index.html"));

    assertThat(run(flutter("does-nothing", "-")).fault().message()).contains("did not write");
  }

  @Test
  void aTakenPortEndsTheWait() throws IOException {
    assertThat(run(flutter("is-busy", "-").devServer(true)).fault().message())
        .contains("Failed to bind");
    assertThatBothProcessesEnded();
  }

  @Test
  void aBuildHasItsOwnDeadline() throws IOException {
    assertThat(run(flutter("stalls", "-").buildTimeout(Duration.ofSeconds(1))).fault().message())
        .contains("did not finish the build within 1 s", "--build-timeout", "Compiling");
    assertThatBothProcessesEnded();
  }

  @Test
  void aMissingFlutterIsExplained() {
    assertThat(
            run(FlutterProject.in(project).command(List.of("no-such-flutter"))).fault().message())
        .contains("\"no-such-flutter\" could not be started", "--flutter-command");
  }

  private void assertThatBothProcessesEnded() throws IOException {
    // One that has ended has no command, even while nobody has collected its exit code.
    assertThat(Files.readAllLines(project.resolve("pids")))
        .hasSize(2)
        .allMatch(
            pid ->
                ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()).isEmpty());
  }

  private FlutterProject flutter(String behavior, String app) {
    String script = StandIn.FILES.resolveSibling("flutter.sh").toAbsolutePath().toString();
    return FlutterProject.in(project).command(List.of("sh", script, behavior, app));
  }

  private TestReport run(FlutterProject flutter) {
    return CHROMIUM.lend(Patrol.of(flutter)).tags("smoke").progress(progress::add).run();
  }
}
