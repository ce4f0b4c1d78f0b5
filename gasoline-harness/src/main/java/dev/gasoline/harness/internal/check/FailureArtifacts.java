package dev.gasoline.harness.internal.check;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.BrowserView;
import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.report.testrun.TestReports;
import dev.gasoline.internal.tools.Workspace;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The screenshot and the HTML report of one invocation of a test. */
final class FailureArtifacts {
  private static final int MAX_NAME = 100;

  private final CheckedTest test;
  private final Path folder;
  private final Path screenshot;
  private final Path report;

  FailureArtifacts(CheckedTest test, Path out) {
    this.test = test;
    String name = test.name().type().getSimpleName() + "." + test.name().method();
    folder =
        out.resolve(
            Text.clip(name, MAX_NAME).replaceAll("[^\\w.-]", "_")
                + "-"
                + Text.hash(test.id()).substring(0, 8));
    screenshot = folder.resolve("screenshot.jpg");
    report = folder.resolve("report.html");
  }

  /** Removes what an earlier run left. */
  void discard() {
    for (Path left : List.of(screenshot, report, folder)) {
      var unused = left.toFile().delete();
    }
  }

  /**
   * Writes both, and returns a line on each. It never throws: the failure matters more.
   *
   * @param culprit the error whose tab is shown; without one, the active tab is
   */
  List<String> write(String message, TestErrors judgement, @Nullable BrowserProblem culprit) {
    discard();
    Optional<CheckedBrowser> shown =
        Optional.ofNullable(culprit)
            .map(BrowserProblem::browser)
            .or(() -> test.browsers().stream().filter(CheckedBrowser::hasAttached).findFirst());
    if (shown.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    try {
      Files.createDirectories(folder);
      String picture = null;
      try {
        picture = shoot(shown.get(), culprit);
        Files.write(screenshot, Base64.getDecoder().decode(picture));
        lines.add("Screenshot: " + screenshot.toUri());
      } catch (BrowserException e) {
        lines.add("Screenshot: none. " + e.getMessage());
      }
      AtomicFile.write(report, TestReports.html(report(shown.get(), message, judgement, picture)));
      lines.add("Report:     " + report.toUri());
    } catch (IOException e) {
      lines.add("The evidence could not be saved (" + e + "). Set gasoline.out to another folder.");
    }
    return lines;
  }

  private static String shoot(CheckedBrowser browser, @Nullable BrowserProblem culprit) {
    String tab = culprit == null ? "" : culprit.event().stamp().tab();
    BrowserView view =
        browser
            .view()
            .orElseThrow(() -> new BrowserException("Gasoline only listens to this browser."));
    boolean open = view.tabs().stream().anyMatch(one -> one.id().equals(tab));
    return view.screenshot(open ? tab : null, null, false);
  }

  private TestReport report(
      CheckedBrowser browser, String message, TestErrors judgement, @Nullable String picture) {
    Workspace workspace = browser.gasoline.workspace();
    Window window = workspace.windows().peek(null, null);
    TestFailure failure =
        new TestFailure(
            workspace.redactor().text(message),
            window.trail().moves().stream().map(Move::describe).toList(),
            details(judgement, true),
            details(judgement, false),
            console(workspace.store()),
            picture,
            null,
            null);
    long duration = System.currentTimeMillis() - test.startedAt();
    return new TestReport(
        window.url(),
        browser.kind(),
        test.startedAt(),
        duration,
        null,
        List.of(),
        List.of(
            new TestResult(
                test.title(), "", List.of(), TestOutcome.FAILED, duration, List.of(failure))));
  }

  private static List<String> details(TestErrors judgement, boolean errors) {
    return judgement.all().stream()
        .filter(one -> (one.event() instanceof ErrorEvent) == errors)
        .map(one -> errors ? one.symptom().detail() : one.symptom().title())
        .distinct()
        .toList();
  }

  private static List<String> console(CaptureStore store) {
    return store.logs().events().stream()
        .filter(ConsoleEvent.class::isInstance)
        .map(ConsoleEvent.class::cast)
        .map(line -> Text.label(line.level()) + ": " + line.text())
        .toList();
  }
}
