package dev.gasoline.patrol.internal.run;

import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.playwright.PlaywrightErrors;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.patrol.internal.CannotRun;
import dev.gasoline.patrol.internal.app.App;
import dev.gasoline.patrol.internal.selection.ListedTest;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs tests one after another in a browser of its own, and replaces a browser that breaks. */
final class Worker implements AutoCloseable {
  /** An ending, with its evidence if it went wrong. */
  record Attempt(AttemptOutcome ending, @Nullable TestFailure failure) {}

  private final RunSetup setup;
  private final Consumer<String> notices;
  private @Nullable Engine engine;

  Worker(RunSetup setup, Consumer<String> notices) {
    this.setup = setup;
    this.notices = notices;
  }

  /** The browser, which is launched if need be. */
  Engine engine() {
    if (engine == null) {
      engine = setup.engines().get();
    }
    return engine;
  }

  /** Asks the app for its list of tests. */
  Attempt list(App.Served app) {
    return attempt(app, null, ReportFolder.stem("start-up", 1), setup.progress());
  }

  /** Runs a test until it passes or its retries are used up. */
  TestResult run(App.Served app, ListedTest test, Consumer<String> live) {
    List<TestFailure> failures = new ArrayList<>();
    AttemptOutcome worst = AttemptOutcome.notRun("");
    for (int number = 1; ; number++) {
      String stem = ReportFolder.stem(setup.redactor().text(test.name()), number);
      Attempt attempt = attempt(app, test.name(), stem, live);
      AttemptOutcome ending = attempt.ending();
      if (attempt.failure() == null) {
        if (failures.isEmpty()) {
          return result(test, ending.outcome(), ending.durationMs(), failures);
        } else if (ending.outcome() == TestOutcome.PASSED) {
          return result(test, TestOutcome.FLAKY, ending.durationMs(), failures);
        }
        // Skipping itself on a retry does not make up for a failure.
        return result(test, worst.outcome(), worst.durationMs(), failures);
      }
      failures.add(attempt.failure());
      if (ending.outcome().compareTo(worst.outcome()) < 0) {
        worst = ending;
      }
      if (number > setup.retries()) {
        return result(test, worst.outcome(), worst.durationMs(), failures);
      }
      live.accept(
          "%s; retry %d of %d".formatted(ending.outcome().words(), number, setup.retries()));
    }
  }

  /** The result of a test, with its names redacted. */
  TestResult result(
      ListedTest test, TestOutcome outcome, long durationMs, List<TestFailure> failures) {
    Redactor redactor = setup.redactor();
    return new TestResult(
        redactor.text(test.name()),
        redactor.text(test.group()),
        test.tags().stream().map(redactor::text).toList(),
        outcome,
        durationMs,
        failures);
  }

  /**
   * An app that came but did not get ready is loaded once more: debug servers stick now and then.
   */
  private Attempt attempt(
      App.Served app, @Nullable String test, String stem, Consumer<String> live) {
    for (boolean again = false; ; again = true) {
      AppLoad visit = null;
      Engine browser = engine();
      try {
        visit = new AppLoad(browser, setup, test, live);
        AttemptOutcome ending = visit.follow(app);
        if (ending.outcome() == TestOutcome.NOT_RUN && visit.loaded() && !again) {
          live.accept("the app did not get ready; loading it once more");
          continue;
        } else if (again && ending.outcome() != TestOutcome.NOT_RUN) {
          notices.accept("The app had to be loaded a second time before it got ready.");
        }
        if (ending.wentWrong()) {
          return new Attempt(ending, visit.evidence(ending.text(), app, stem));
        }
        visit.drain();
        return new Attempt(ending, null);
      } catch (BrowserException | PlaywrightException e) {
        return browserFailed(e, visit, app, stem);
      } finally {
        if (visit == null || Thread.currentThread().isInterrupted() || !visit.close()) {
          close();
        }
      }
    }
  }

  private Attempt browserFailed(
      RuntimeException e, @Nullable AppLoad visit, App.Served app, String stem) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CannotRun("The run was interrupted.", e);
    }
    String reason =
        e instanceof PlaywrightException playwright
            ? "The browser failed: " + PlaywrightErrors.reason(playwright)
            : String.valueOf(e.getMessage());
    String text = setup.redactor().text(reason);
    return new Attempt(
        AttemptOutcome.notRun(text),
        visit == null ? TestFailure.of(text) : visit.evidence(text, app, stem));
  }

  @Override
  public void close() {
    if (engine != null) {
      engine.close();
      engine = null;
    }
  }
}
