package dev.gasoline.patrol;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.report.testrun.TestReports;
import dev.gasoline.patrol.internal.run.TestRun;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/**
 * Patrol tests as JUnit 5 dynamic tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> patrol() {
 *   return PatrolTests.of(Patrol.serving(Path.of("app/build/patrol_web")));
 * }
 * }</pre>
 */
public final class PatrolTests {
  private PatrolTests() {}

  /**
   * Starts the run, and returns a dynamic test for each chosen test as soon as the app has listed
   * them. Each one waits for its own result. Closing the stream, as JUnit does, waits for the end.
   *
   * @throws AssertionError with the evidence, if the tests could not be listed
   */
  public static Stream<DynamicTest> of(Patrol patrol) {
    Path folder = patrol.folder();
    CompletableFuture<List<TestRun.Entry>> planned = new CompletableFuture<>();
    CompletableFuture<TestReport> run =
        CompletableFuture.supplyAsync(
            () -> patrol.run(planned::complete),
            task -> new Thread(task, "gasoline-patrol").start());
    await(CompletableFuture.anyOf(planned, run));
    if (!planned.isDone()) {
      throw new AssertionFailedError(TestReports.text(run.join(), folder));
    }
    return planned.join().stream()
        .map(
            entry ->
                DynamicTest.dynamicTest(
                    entry.name().isBlank() ? "(no name)" : Terminal.printable(entry.name()),
                    () -> {
                      await(CompletableFuture.anyOf(entry.result(), run));
                      judge(entry.result().join(), folder, run);
                    }))
        .onClose(() -> await(run));
  }

  private static void judge(
      TestResult result, @Nullable Path folder, CompletableFuture<TestReport> run) {
    if (result.outcome() == TestOutcome.SKIPPED) {
      throw new TestAbortedException("The app marks this test as skipped.");
    } else if (result.outcome() == TestOutcome.PASSED || result.outcome() == TestOutcome.FLAKY) {
      return;
    }
    TestFailure failure = result.failures().get(0);
    // Only the run knows why it was cut short.
    TestFailure cause =
        failure.equals(TestRun.CUT_SHORT)
            ? requireNonNullElse(await(run).fault(), failure)
            : failure;
    throw new AssertionFailedError(TestReports.text(cause, folder).stripTrailing());
  }

  private static <T> T await(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
