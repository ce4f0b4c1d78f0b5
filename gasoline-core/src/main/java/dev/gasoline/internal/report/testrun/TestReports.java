package dev.gasoline.internal.report.testrun;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.JsonWriter;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.report.document.CaseResult;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.Wording;
import dev.gasoline.internal.report.html.HtmlWriter;
import dev.gasoline.internal.report.junit.JunitWriter;
import dev.gasoline.internal.report.markdown.SummaryWriter;
import dev.gasoline.internal.report.text.TextWriter;
import dev.gasoline.report.Report;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a {@link TestReport} for people and for CI servers. */
public final class TestReports {
  private TestReports() {}

  /**
   * Writes {@code report.json}, {@code summary.md}, {@code junit.xml} and {@code report.html}, each
   * of them atomically.
   *
   * @param folder where the files go; it is created if need be
   */
  public static void write(TestReport report, Path folder) throws IOException {
    ReportDocument document = new TestRunMapper(null).document(report);
    ObjectNode head = Json.object();
    ObjectNode counts = head.putObject("counts").put("total", report.tests().size());
    for (TestOutcome outcome : TestOutcome.values()) {
      counts.put(Text.label(outcome), report.tests(outcome).size());
    }
    String suite = "Gasoline · " + report.browser();
    List<CaseResult> cases = new TestRunMapper(folder).cases(report);
    write(
        folder,
        ReportFormat.JSON,
        JsonWriter.render(Report.FORMAT, document.verdict(), report.exitCode(), head, report));
    write(folder, ReportFormat.SUMMARY, SummaryWriter.render(document));
    write(folder, ReportFormat.JUNIT, JunitWriter.render(suite, report.durationMs(), cases));
    write(folder, ReportFormat.HTML, HtmlWriter.render(document));
  }

  /** The content of {@code report.html} alone. */
  public static String html(TestReport report) {
    return HtmlWriter.render(new TestRunMapper(null).document(report));
  }

  private static void write(Path folder, ReportFormat format, String text) throws IOException {
    AtomicFile.write(folder.resolve(format.fileName()), text);
  }

  /**
   * The failures and the summary, safe to print on a terminal. It ends with a line break.
   *
   * @param folder where the report was written, if it was
   */
  public static String text(TestReport report, @Nullable Path folder) {
    return TextWriter.render(new TestRunMapper(folder).document(report));
  }

  /** One failure with its evidence, in the same manner. */
  public static String text(TestFailure failure, @Nullable Path folder) {
    return TextWriter.join(TextWriter.lines(new TestRunMapper(folder).details("", failure)));
  }

  /** An outcome and its time in a few words, such as "passed in 1.2 s". */
  public static String outcome(TestResult test) {
    String time = Wording.duration((double) test.durationMs());
    return switch (test.outcome()) {
      case PASSED, FAILED -> test.outcome().words() + " in " + time;
      case FLAKY -> "flaky: passed at attempt " + (test.failures().size() + 1) + " in " + time;
      case TIMED_OUT, NOT_RUN, SKIPPED -> test.outcome().words();
    };
  }
}
