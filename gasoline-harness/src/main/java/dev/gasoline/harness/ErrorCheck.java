package dev.gasoline.harness;

import dev.gasoline.Gasoline;
import dev.gasoline.harness.internal.check.CheckOptions;
import dev.gasoline.harness.internal.check.CheckedBrowser;
import dev.gasoline.harness.internal.check.CheckedTest;
import dev.gasoline.harness.internal.check.ErrorPattern;
import dev.gasoline.harness.internal.check.KnownErrors;
import dev.gasoline.harness.internal.check.Parameters;
import dev.gasoline.harness.internal.check.SeenErrors;
import dev.gasoline.harness.internal.check.TestChecker;
import dev.gasoline.harness.internal.check.TestName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Fails a test on a new browser error, as {@code @GasolineTest} does, in any test framework.
 *
 * <pre>{@code
 * ErrorCheck errors = new ErrorCheck();  // one for a class or a suite
 * errors.verify(gasoline, CartTest.class, "appliesACoupon", "403 on /admin");  // after each test
 * errors.close();  // after the last
 * }</pre>
 *
 * <p>Errors in {@code .gasoline/known-errors.txt} fail no test, and {@code -Dgasoline.record=true}
 * accepts today's. It also reads the system properties {@code gasoline.project}, {@code
 * gasoline.known}, {@code gasoline.out} and {@code gasoline.settle}. Thread-safe.
 */
public final class ErrorCheck implements AutoCloseable {
  private static final CheckedTest.Advice ADVICE =
      new CheckedTest.Advice(
          "Give the Gasoline a browser, and open a page before verify.",
          pattern -> "give " + pattern + " to verify");

  private final KnownErrors known;
  private final SeenErrors ledger;
  private final Map<TestName, Integer> invocations = new ConcurrentHashMap<>();

  /** Reads the known errors of the working folder. */
  public ErrorCheck() {
    this(Path.of(""));
  }

  /**
   * Reads the known errors of a project.
   *
   * @throws IllegalArgumentException if a system property has a wrong value
   * @throws IllegalStateException if the file of known errors is not valid
   */
  public ErrorCheck(Path project) {
    this(project, new Parameters(name -> Optional.ofNullable(System.getProperty(name))));
  }

  ErrorCheck(Path project, Parameters parameters) {
    known = new KnownErrors(CheckOptions.read(parameters, project));
    ledger = new SeenErrors(known);
  }

  /**
   * Checks all that a browser has shown since its last check. Call it while the browser is open.
   *
   * @param method with the class, names the test in the file of known errors
   * @param allowed a status and a request, as in {@code 403 on /admin} or {@code 5xx on POST
   *     /api/*}; or else a part of an error's text. A {@code *} stands for any text.
   * @throws AssertionError on an error or a failed request that is neither known nor allowed, if no
   *     page was captured, or if events are missing
   */
  public void verify(Gasoline gasoline, Class<?> testClass, String method, String... allowed) {
    TestName name = new TestName(testClass, method);
    CheckedTest test =
        new CheckedTest(
            name,
            name.id() + invocations.merge(name, 1, Integer::sum),
            testClass.getSimpleName() + " › " + method,
            gasoline.workspace().startedAt().toEpochMilli(),
            List.of(CheckedBrowser.of(gasoline)),
            Stream.of(allowed).map(ErrorPattern::new).toList(),
            List.of(),
            List.of(),
            ADVICE);
    Optional<AssertionError> failure = TestChecker.on(test, null, ledger);
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  /** Writes the file if the run records, and otherwise warns of its lines that no test showed. */
  @Override
  public void close() {
    ledger.close();
    known.warnOfMissingClasses();
  }
}
