package dev.gasoline.patrol.internal.run;

import static dev.gasoline.report.TestOutcome.FAILED;
import static dev.gasoline.report.TestOutcome.FLAKY;
import static dev.gasoline.report.TestOutcome.NOT_RUN;
import static dev.gasoline.report.TestOutcome.PASSED;
import static dev.gasoline.report.TestOutcome.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.internal.report.testrun.TestReports;
import dev.gasoline.patrol.BrowserKind;
import dev.gasoline.patrol.Patrol;
import dev.gasoline.patrol.PatrolTests;
import dev.gasoline.patrol.SharedEngine;
import dev.gasoline.patrol.StandIn;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

@Tag("slow")
class TestRunTest {
  @RegisterExtension static final SharedEngine CHROMIUM = new SharedEngine(BrowserKind.CHROMIUM);

  private final StandIn app = new StandIn();
  private final List<String> progress = new CopyOnWriteArrayList<>();
  @TempDir Path out;

  @AfterEach
  void stopApp() {
    app.close();
  }

  /** Both tests fail if they find the other's storage, or are asked for on the same page. */
  @ParameterizedTest
  @ValueSource(strings = {"released", "plain"})
  void runsEachTestAfreshAndNeverAsksForASkippedOne(String contract) {
    app.refuse(1);

    TestReport report = patrol("contract=" + contract).run();

    assertThat(report.tests())
        .extracting(TestResult::name, TestResult::group, TestResult::outcome, TestResult::tags)
        .containsExactly(
            tuple("a_test first", "a_test", PASSED, List.of()),
            tuple("a_test is skipped", "a_test", SKIPPED, List.of()),
            tuple("b_test inner second", "b_test", PASSED, List.of("smoke")));
    assertThat(app.asked()).containsExactly("a_test first", "b_test inner second");
    assertThat(report.exitCode()).isZero();
  }

  @Test
  void oddAnswersAndNamesEachGetAResult() {
    TestReport report = patrol("suite=odd").workers(2).run();

    assertThat(report.tests())
        .extracting(TestResult::outcome, TestRunTest::message)
        .containsExactly(
            tuple(FAILED, "The test failed, and the app gave no details."),
            tuple(SKIPPED, ""),
            tuple(FAILED, "The app gave the result \"fine\", not success, failure or skipped."),
            tuple(FAILED, "window.__patrol__runTest failed: Invalid argument(s): boom"),
            tuple(FAILED, "The app's page was reloaded or left during the test."),
            tuple(PASSED, ""),
            tuple(PASSED, ""),
            tuple(
                NOT_RUN,
                "An earlier test has the same full name, so this one cannot be asked for. Rename it; Patrol keeps the first 190 characters."));
    assertThat(report.tests().get(0).failures().get(0).errors()).containsExactly("setUpAll threw");
    assertThat(app.asked()).doesNotHaveDuplicates();
  }

  @Test
  void aTestThatPassesOnARetryIsFlaky() {
    TestReport report = patrol("suite=retries").retries(1).reportTo(out).run();

    assertThat(report.tests())
        .extracting(TestResult::outcome, test -> test.failures().size())
        .containsExactly(tuple(FLAKY, 1), tuple(FAILED, 2));
    assertThat(out.resolve("screenshots").toFile().list()).hasSize(3);
  }

  @Test
  void workersRunTestsAtTheSameTimeAndKeepTheirStepsApart() {
    TestReport report = patrol("suite=pair").workers(2).progress(progress::add).run();

    assertThat(report.tests(PASSED)).hasSize(2);
    assertThat(progress)
        .filteredOn(line -> line.contains("I am"))
        .containsExactlyInAnyOrder("[1/2]   1. I am left", "[2/2]   1. I am right");
  }

  @Test
  void anAppThatNeverGetsReadyShowsWhy() {
    TestReport report =
        patrol("fault=crash").startupTimeout(Duration.ofSeconds(2)).reportTo(out).run();

    TestFailure fault = report.fault();
    assertThat(fault.message())
        .isEqualTo(
            "The app was not ready within 2 s (--startup-timeout). It has window.__patrol__onInitialised,"
                + " but not window.__patrol__getTests and window.__patrol__runTest.");
    assertThat(TestReports.text(report, out))
        .contains(
            "RangeError: Incorrect locale", "/missing/canvaskit.wasm: 404", "loading the engine");
    assertThat(out.resolve(fault.screenshotFile())).isNotEmptyFile();
    assertThat(report.exitCode()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "?contract=plain&fault=half, 'It has window.__patrol_listDartTests, but not window.__patrol_runDartTest.'",
    "?contract=plain&fault=unlisted, 'window.__patrol_listDartTests failed: Error: The tests are not declared'",
    "other.html, It has neither window.__patrol__getTests",
  })
  void theMissingHookIsNamed(String page, String words) {
    Patrol patrol = CHROMIUM.lend(Patrol.at(app.url("").replace("?", page)));

    assertThat(patrol.startupTimeout(Duration.ofSeconds(2)).run().fault().message())
        .contains(words);
  }

  @Test
  void anAppThatSticksIsLoadedOnceMore() {
    TestReport report =
        patrol("fault=sticks").tags("smoke").startupTimeout(Duration.ofSeconds(3)).run();

    assertThat(report.tests()).map(TestResult::outcome).containsExactly(PASSED);
    assertThat(report.notices()).singleElement().asString().contains("a second time");
  }

  @Test
  void theRunGivesUpWhenTheAppNoLongerStarts() {
    TestReport report =
        patrol("suite=many&fault=lists-only").startupTimeout(Duration.ofMillis(1500)).run();

    assertThat(report.tests(NOT_RUN)).hasSize(4);
    assertThat(report.fault().message())
        .startsWith("3 tests in a row could not be run. The app was");
    assertThat(report.exitCode()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "?suite=empty, The app lists no tests.",
    "?fault=nonsense, 'It has: {\"tests\":[]}'",
    "nowhere, /nowhere answered 404.",
  })
  void findingNoTestsIsAnError(String page, String words) {
    TestReport report = CHROMIUM.lend(Patrol.at(app.url("").replace("?", page))).run();

    assertThat(report.fault().message()).contains(words);
    assertThat(report.exitCode()).isEqualTo(3);
  }

  @Test
  void aServerThatIsDownIsNamed() {
    Patrol patrol = patrol("").startupTimeout(Duration.ofSeconds(1));
    app.close();

    assertThat(patrol.run().fault().message())
        .contains("could not be loaded within 1 s", "ERR_CONNECTION_REFUSED");
  }

  @Test
  void anInterruptStillGivesEveryTestAResult() {
    Thread running = Thread.currentThread();
    Patrol patrol =
        patrol("suite=forever")
            .reportTo(out)
            .progress(
                line -> {
                  if (line.endsWith("1. wait")) {
                    running.interrupt();
                  }
                });

    TestReport report = patrol.run();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(report.tests()).map(TestResult::outcome).containsExactly(PASSED, NOT_RUN, NOT_RUN);
    assertThat(out.resolve("junit.xml")).content().contains("The run was interrupted.");
  }

  @Test
  void dynamicTestsPassFailAndSkipWithTheirPatrolTests() throws Throwable {
    try (Stream<DynamicTest> stream = PatrolTests.of(patrol("suite=odd").name("^(has|skips|.q)"))) {
      List<DynamicTest> tests = stream.toList();

      assertThat(tests)
          .map(DynamicTest::getDisplayName)
          .startsWith("has no details", "skips itself");
      assertThatThrownBy(tests.get(0).getExecutable()::execute)
          .isInstanceOf(AssertionFailedError.class)
          .hasMessageContaining("gave no details");
      assertThatThrownBy(tests.get(1).getExecutable()::execute)
          .isInstanceOf(TestAbortedException.class);
      tests.get(2).getExecutable().execute();
    }
  }

  @Test
  void dynamicTestsSayWhyTheyWereNotRun() {
    assertThatThrownBy(() -> PatrolTests.of(patrol("").tags("smok")))
        .isInstanceOf(AssertionFailedError.class)
        .hasMessageContaining("none has the tags \"smok\"")
        .hasMessageContaining("Their tags: smoke.");

    Patrol cutShort = patrol("suite=forever").plainName("never").maxTime(Duration.ofSeconds(1));
    try (Stream<DynamicTest> tests = PatrolTests.of(cutShort)) {
      assertThatThrownBy(tests.toList().get(0).getExecutable()::execute)
          .hasMessage("The run reached its limit of 1 s (--max-time).");
    }
  }

  @Test
  void aBrowserThatDiesIsReplacedAndFailsNoTest() {
    List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
    Patrol patrol =
        Patrol.at(app.url("suite=forever"))
            .progress(
                line -> {
                  if (line.endsWith("1. wait")) {
                    ProcessHandle.current()
                        .children()
                        .filter(driver -> !before.contains(driver))
                        .flatMap(ProcessHandle::children)
                        .forEach(ProcessHandle::destroyForcibly);
                  }
                });

    TestReport report = patrol.run();

    assertThat(report.tests()).map(TestResult::outcome).containsExactly(PASSED, NOT_RUN, PASSED);
    assertThat(report.exitCode()).isEqualTo(3);
  }

  private static String message(TestResult test) {
    return test.failures().isEmpty() ? "" : test.failures().get(0).message();
  }

  private Patrol patrol(String query) {
    return CHROMIUM.lend(Patrol.at(app.url(query)));
  }
}
