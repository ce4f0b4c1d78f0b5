package dev.gasoline.patrol;

import static dev.gasoline.report.TestOutcome.FAILED;
import static dev.gasoline.report.TestOutcome.PASSED;
import static dev.gasoline.report.TestOutcome.SKIPPED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.patrol.internal.flutter.Pubspec;
import dev.gasoline.patrol.internal.flutter.TestBundle;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles real Dart with the package in the dart folder, and runs it. */
@Tag("slow")
class DartTest {
  @RegisterExtension static final SharedEngine CHROMIUM = new SharedEngine(BrowserKind.CHROMIUM);

  private static final Path SOURCES = Path.of("src/test/resources/dev/gasoline/patrol/dart");
  private static final String WASM_PAGE =
      """
      <script type="module">
        import { compileStreaming } from './main.mjs';
        (await (await compileStreaming(fetch('main.wasm'))).instantiate({})).invokeMain();
      </script>
      """;

  @TempDir Path app;

  @BeforeEach
  void dependOnThePackage() throws Exception {
    Files.writeString(
        app.resolve("pubspec.yaml"),
        """
        name: app
        publish_to: none
        environment: {sdk: ^3.4.0}
        dependencies: {gasoline_patrol: {path: '%s'}}
        """
            .formatted(Path.of("dart").toAbsolutePath()));
    dart("pub", "get", "--offline");
  }

  @ParameterizedTest
  @ValueSource(strings = {"js", "wasm"})
  void aSuitePassesAndFailsAsWritten(String target) throws Exception {
    TestReport report = compileAndRun("suite.dart", target);

    assertThat(report.tests())
        .extracting(TestResult::name, TestResult::outcome, TestResult::tags)
        .containsExactly(
            tuple("cart_test adds up", PASSED, List.of("cart")),
            tuple("cart_test applies the \"coupon\" \\ 🚀", FAILED, List.of("cart", "smoke")),
            tuple("cart_test forgets to await", FAILED, List.of("cart")),
            tuple("later_test is not written yet", SKIPPED, List.of()));
    TestFailure wrongTotal = report.failed().get(0).failures().get(0);
    assertThat(wrongTotal.message()).startsWith("Bad state: Expected 42, got 41\n");
    assertThat(wrongTotal.steps()).containsExactly("1. add up", "2. compare (failed)");
    assertThat(report.failed().get(1).failures().get(0).message()).contains("nobody listens");
  }

  /** Like Flutter, flutter.sh compiles with dart2js, and without source maps unless it is asked. */
  @Test
  void aFailureInADebugBuildNamesItsDartLines() throws Exception {
    Path main = Files.copy(SOURCES.resolve("suite.dart"), app.resolve("main.dart"));
    String script = SOURCES.resolveSibling("flutter.sh").toAbsolutePath().toString();
    FlutterProject flutter =
        FlutterProject.in(app).bundle(main).command(List.of("sh", script, "compiles", "main.dart"));

    TestReport report = CHROMIUM.lend(Patrol.of(flutter)).tags("smoke").run();

    assertThat(report.failed().get(0).failures().get(0).message())
        .containsSubsequence("Expected 42, got 41", "main.dart:6:", "main.dart:17:");
  }

  @Test
  void dartCanUseTheBridgeAndTheCauseOfAFailedFutureIsShown() throws Exception {
    assertThat(compileAndRun("rejecting.dart", "js").failed().get(0).failures().get(0).message())
        .endsWith("Invalid argument(s): one saw [page_0]");
  }

  @Test
  void thePackageDoesNothingAwayFromTheWeb() throws Exception {
    Files.copy(SOURCES.resolve("suite.dart"), app.resolve("main.dart"));

    assertThat(dart("main.dart")).isEmpty();
  }

  /** Without Flutter, its syntax is all that can be checked. */
  @Test
  void aBundleParses() throws Exception {
    Files.createDirectories(app.resolve("patrol_test/it's $odd"));
    Files.createFile(app.resolve("patrol_test/it's $odd/a_test.dart"));
    Path bundle = TestBundle.write(app, Pubspec.read(app), List.of(), line -> {});

    assertThat(dart("format", "--output=show", bundle.toString())).contains("file0.main");
  }

  private TestReport compileAndRun(String source, String target) throws Exception {
    Files.copy(SOURCES.resolve(source), app.resolve("main.dart"));
    dart("compile", target, "-o", "main." + target, "main.dart");
    Files.writeString(
        app.resolve("index.html"),
        target.equals("js") ? "<script src=main.js></script>" : WASM_PAGE);
    return CHROMIUM.lend(Patrol.serving(app)).run();
  }

  private String dart(String... arguments) throws Exception {
    assertThat(Machine.current().onPath("dart"))
        .as("dart, which bin/test --all installs")
        .isPresent();
    ProcessBuilder command =
        new ProcessBuilder("dart").directory(app.toFile()).redirectErrorStream(true);
    command.command().addAll(List.of(arguments));
    // Dart sends no analytics from CI.
    command.environment().put("CI", "true");
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
