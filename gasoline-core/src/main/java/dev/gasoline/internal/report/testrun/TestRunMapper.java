package dev.gasoline.internal.report.testrun;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.report.document.CaseResult;
import dev.gasoline.internal.report.document.CaseResult.Outcome;
import dev.gasoline.internal.report.document.CaseResult.Problem;
import dev.gasoline.internal.report.document.EntryDetails;
import dev.gasoline.internal.report.document.EntryGroup;
import dev.gasoline.internal.report.document.EntryGroup.Style;
import dev.gasoline.internal.report.document.Fact;
import dev.gasoline.internal.report.document.Headline;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.ReportEntry;
import dev.gasoline.internal.report.document.Tone;
import dev.gasoline.internal.report.document.Wording;
import dev.gasoline.internal.report.text.TextWriter;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maps a test run to what the writers show. */
final class TestRunMapper {
  /** Later failures go with their first line alone, since GitLab refuses a file of 30 MB. */
  private static final int EVIDENCE_BUDGET = 3_000_000;

  private static final int MAX_MESSAGE_LINES = 100;
  private static final int MAX_MESSAGE = 10_000;
  private static final int MAX_LOG_LINES = 100;
  private static final int MAX_NAMES = 100;
  private static final int MAX_TEST_NAME = 500;

  private final @Nullable Path folder;
  private int room = EVIDENCE_BUDGET;

  /** Paths are given below {@code folder}. Without one, they stay relative to the report. */
  TestRunMapper(@Nullable Path folder) {
    this.folder = folder;
  }

  ReportDocument document(TestReport report) {
    List<ReportEntry> problems =
        report.tests().stream()
            .filter(test -> !test.failures().isEmpty())
            // A fault is the one reason for all the tests that it kept from starting.
            .filter(test -> report.fault() == null || test.outcome() != TestOutcome.NOT_RUN)
            .sorted(Comparator.comparing(TestResult::outcome))
            .map(this::entry)
            .toList();
    List<ReportEntry> all = report.tests().stream().map(this::entry).toList();
    return new ReportDocument(
        "tests",
        "test",
        headline(report),
        switch (report.exitCode()) {
          case 0 -> "passed";
          case 1 -> "failed";
          default -> "partial";
        },
        report.exitCode(),
        report.startedAt(),
        report.durationMs(),
        Fact.present(Fact.of("App", report.app()), Fact.of("Browser", report.browser())),
        List.of(
            Fact.of("Total", all.size()),
            Fact.of("Successful", report.tests(TestOutcome.PASSED, TestOutcome.FLAKY).size()),
            Fact.of("Failed", report.failed().size())),
        null,
        report.fault() == null ? null : details("", report.fault()),
        report.notices(),
        List.of(
            new EntryGroup(Style.FULL, "Problems", "", problems),
            new EntryGroup(Style.INDEX, "All tests", "", all)),
        null,
        totals(report));
  }

  /** A case for each test, after one for a fault. */
  List<CaseResult> cases(TestReport report) {
    List<CaseResult> cases = new ArrayList<>();
    TestFailure fault = report.fault();
    if (fault != null) {
      cases.add(
          new CaseResult(
              "gasoline.run",
              "The tests ran to their end",
              0,
              Outcome.ERROR,
              List.of(problem("fault", fault)),
              List.of(),
              path(fault.screenshotFile())));
    }
    report.tests().forEach(test -> cases.add(testCase(test)));
    return cases;
  }

  EntryDetails details(String label, TestFailure failure) {
    return EntryDetails.failure(
        label,
        Wording.lines(failure.message(), MAX_MESSAGE_LINES, MAX_MESSAGE),
        Stream.of(
                log("Last steps", failure.steps()),
                log("Page errors", failure.errors()),
                log("Failed requests", failure.requests()),
                log("Console", failure.console()))
            .filter(log -> !log.lines().isEmpty())
            .toList(),
        failure.screenshot(),
        Fact.present(
            Fact.of("Screenshot", path(failure.screenshotFile())),
            Fact.of("Trace", path(failure.traceFile()))));
  }

  private static Headline headline(TestReport report) {
    String tally =
        Stream.of(TestOutcome.values())
            .filter(outcome -> !report.tests(outcome).isEmpty())
            .map(outcome -> report.tests(outcome).size() + " " + outcome.words())
            .collect(Collectors.joining(", "));
    String reason = tally.isEmpty() ? "no test was run" : tally;
    return switch (report.exitCode()) {
      case 0 -> new Headline(Tone.GOOD, "Passed", reason, "");
      case 1 ->
          new Headline(
              Tone.ERROR, "Failed", reason, report.fault() == null ? "" : "The run was cut short.");
      default -> new Headline(Tone.UNCHECKED, "Could not check", reason, "This is not a pass.");
    };
  }

  private ReportEntry entry(TestResult test) {
    TestOutcome outcome = test.outcome();
    int attempts = test.failures().size() + (outcome == TestOutcome.FLAKY ? 1 : 0);
    List<EntryDetails> details = new ArrayList<>();
    for (TestFailure failure : test.failures()) {
      String label = attempts == 1 ? "" : "attempt " + (details.size() + 1) + " of " + attempts;
      details.add(details(label, failure));
    }
    boolean ran = outcome != TestOutcome.SKIPPED && outcome != TestOutcome.NOT_RUN;
    return new ReportEntry(
        switch (outcome) {
          case FAILED, TIMED_OUT -> Tone.ERROR;
          case NOT_RUN -> Tone.UNCHECKED;
          case FLAKY -> Tone.WARNING;
          case PASSED -> Tone.GOOD;
          case SKIPPED -> Tone.NOTE;
        },
        outcome.words(),
        outcome.words(),
        test.name(),
        null,
        Fact.present(Fact.of("Tags", String.join(", ", test.tags()))),
        ran ? Wording.duration((double) test.durationMs()) : "",
        null,
        null,
        details);
  }

  /** The summary that Patrol's users know. The verdict ends it, where a long log is read first. */
  private List<String> totals(TestReport report) {
    List<String> lines = new ArrayList<>(List.of("Test summary:"));
    lines.add("Total: " + report.tests().size());
    lines.add("Successful: " + report.tests(TestOutcome.PASSED, TestOutcome.FLAKY).size());
    addNames(lines, report.tests(TestOutcome.FLAKY), TestOutcome.PASSED);
    lines.add("Failed: " + report.failed().size());
    addNames(lines, report.failed(), TestOutcome.FAILED);
    lines.add("Skipped: " + report.tests(TestOutcome.SKIPPED).size());
    List<TestResult> notRun = report.tests(TestOutcome.NOT_RUN);
    if (!notRun.isEmpty()) {
      lines.add("Not run: " + notRun.size());
      addNames(lines, notRun, TestOutcome.NOT_RUN);
    }
    if (folder != null) {
      lines.add("Report: " + path(ReportFormat.HTML.fileName()));
    }
    lines.add("Duration: " + Wording.duration((double) report.durationMs()));
    return lines;
  }

  private static void addNames(List<String> lines, List<TestResult> tests, TestOutcome implied) {
    Function<TestResult, String> name =
        test ->
            test.name() + (test.outcome() == implied ? "" : " (" + test.outcome().words() + ")");
    Wording.first(MAX_NAMES, tests, name).forEach(line -> lines.add("  - " + line));
  }

  private CaseResult testCase(TestResult test) {
    List<TestFailure> failures = test.failures();
    return new CaseResult(
        test.group().isEmpty() ? "tests" : test.group(),
        Text.clip(test.name(), MAX_TEST_NAME),
        test.durationMs(),
        switch (test.outcome()) {
          case PASSED -> Outcome.PASSED;
          case SKIPPED -> Outcome.SKIPPED;
          case FLAKY -> Outcome.FLAKY;
          case FAILED, TIMED_OUT -> Outcome.FAILED;
          case NOT_RUN -> Outcome.ERROR;
        },
        test.outcome() == TestOutcome.SKIPPED
            ? Problem.skipped("The app marks this test as skipped.")
            : failures.stream().map(one -> problem(Text.label(test.outcome()), one)).toList(),
        List.of(),
        failures.isEmpty() ? null : path(failures.get(0).screenshotFile()));
  }

  private Problem problem(String type, TestFailure failure) {
    String title = Text.firstLine(failure.message());
    if (room <= 0) {
      return new Problem(type, title, List.of(title));
    }
    List<String> body = TextWriter.lines(details("", failure));
    room -= TextWriter.join(body).length();
    return new Problem(type, title, body);
  }

  private static EntryDetails.Log log(String heading, List<String> entries) {
    List<String> lines = entries.stream().flatMap(String::lines).toList();
    int cut = Math.max(0, lines.size() - MAX_LOG_LINES);
    return new EntryDetails.Log(
        heading,
        Stream.concat(Stream.of("…").filter(mark -> cut > 0), lines.stream().skip(cut)).toList());
  }

  private @Nullable String path(@Nullable String file) {
    return file == null || folder == null ? file : folder.resolve(file).toString();
  }
}
