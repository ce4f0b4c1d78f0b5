package dev.gasoline.report;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Move;
import dev.gasoline.internal.report.ReportFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;

/** Reports and findings for the writers' tests. */
public final class Samples {
  public static final Path NO_REPOSITORY = Path.of("no-such-repository");
  public static final String FAULT = "The preview stopped answering.";

  public static final Coverage COVERAGE =
      new Coverage(
          List.of("/", "/cart"),
          3,
          12,
          4,
          List.of("Stopped at depth 2."),
          List.of(new Coverage.Skipped("/cart", "button \"Pay\"", "It reads as a payment.")),
          List.of("POST https://api.example/orders"),
          0,
          List.of(new Coverage.Omission("/help", "a link to it was seen and not opened")),
          List.of(new Coverage.Omission("/cart", "accessibility could not be checked")),
          List.of(
              new FlowResult(
                  "Pay",
                  FlowResult.Ending.PASSED,
                  new FlowResult.Ending(
                      FlowResult.Outcome.UNFINISHED, "step 2: a write was blocked"))),
          Coverage.Data.NOT_COMPARED);

  public static final Finding CRASH =
      new Finding(
          "crash",
          Status.NEW,
          Severity.ERROR,
          Rule.UNCAUGHT_ERROR,
          "TypeError: cart.total is not a function",
          "/cart",
          List.of(open("/cart"), click("Apply")),
          new Evidence(
              "at apply (src/cart.js:42:7)\nat onClick (src/main.js:3:1)",
              new Evidence.Location("webpack://shop/./src/cart.js", 42, 7, true),
              List.of("The total is missing"),
              "Seen in 3 of 3 visits to the preview and 0 of 3 to the baseline.",
              view(jpeg(30)),
              view(jpeg(60))));

  private Samples() {}

  public static String render(ReportFormat format, Report report) {
    return Reports.render(report, format.fileName(), NO_REPOSITORY);
  }

  public static Move open(String path) {
    return Move.of(Move.Kind.OPEN, path);
  }

  public static Move click(String button) {
    return new Move(Move.Kind.CLICK, new Selectors("", "", "button", button, "button"), "", "");
  }

  public static Finding finding(Status status, Severity severity, String title) {
    return finding(status, severity, title, Evidence.of(""));
  }

  public static Finding finding(Status status, Severity severity, String title, Evidence evidence) {
    return new Finding(
        title, status, severity, Rule.CONSOLE_ERROR, title, "/", List.of(open("/")), evidence);
  }

  public static Finding newError(String title) {
    return finding(Status.NEW, Severity.ERROR, title);
  }

  public static List<Finding> newErrors(int count) {
    return IntStream.range(0, count).mapToObj(i -> newError("Error " + i)).toList();
  }

  /** One finding of each status and severity, titled like "new error". */
  public static List<Finding> everyKind() {
    List<Finding> findings = new ArrayList<>();
    for (Status status : Status.values()) {
      for (Severity severity : Severity.values()) {
        findings.add(finding(status, severity, Text.label(status) + " " + Text.label(severity)));
      }
    }
    return findings;
  }

  public static Report regressed(Finding... findings) {
    return regressed(List.of(findings));
  }

  public static Report regressed(List<Finding> findings) {
    return report(Verdict.REGRESSED, FailOn.ERROR, null, findings);
  }

  /** A typical report with this verdict. */
  public static Report of(Verdict verdict) {
    List<Finding> findings =
        switch (verdict) {
          case REGRESSED -> List.of(CRASH);
          case NO_BASELINE -> List.of(finding(Status.UNCOMPARED, Severity.ERROR, "Oops"));
          default -> List.of();
        };
    return report(verdict, FailOn.ERROR, verdict.couldNotCheck() ? FAULT : null, findings);
  }

  public static Report report(
      Verdict verdict, FailOn failOn, String fault, List<Finding> findings) {
    List<PageReport.Vital> vitals =
        List.of(
            new PageReport.Vital(Metric.LCP, 1250.0, 4500.0),
            new PageReport.Vital(Metric.CLS, null, 0.1));
    return new Report(
        verdict,
        verdict == Verdict.NO_BASELINE ? null : "https://shop.example",
        "https://preview.example/start",
        failOn,
        1_700_000_000_000L,
        41_500,
        fault,
        List.of(),
        findings,
        COVERAGE,
        List.of(new PageReport("/cart", vitals, null, null)));
  }

  /** The same report with this result of comparing the sides' data. */
  public static Report withData(Report report, Coverage.Data data) {
    Coverage seen = report.coverage();
    return new Report(
        report.verdict(),
        report.baseline(),
        report.preview(),
        report.failOn(),
        report.startedAt(),
        report.durationMs(),
        report.fault(),
        report.notices(),
        report.findings(),
        new Coverage(
            seen.pages(),
            seen.screens(),
            seen.actions(),
            seen.replays(),
            seen.bounds(),
            seen.skipped(),
            seen.blockedWrites(),
            seen.hiddenByNoiseRules(),
            seen.uncheckedPages(),
            seen.partlyCheckedPages(),
            seen.flows(),
            data),
        report.pages());
  }

  public static View view(String screenshot) {
    return new View(
        screenshot,
        List.of(
            new View.Request("GET", "/cart", 200, false, 0, 100, 2048),
            new View.Request("GET", "/api/cart", 500, true, 100, 300, 64)));
  }

  /** Base64 of bytes that start as a JPEG does. */
  public static String jpeg(int bytes) {
    byte[] start = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};
    return Base64.getEncoder().encodeToString(Arrays.copyOf(start, bytes));
  }

  /** A published schema. Skips the test where the schemas are not at hand. */
  public static Path schema(String name) {
    Path file = Path.of(System.getProperty("gasoline.schemas", "schemas"), name);
    assumeTrue(Files.exists(file), () -> "No " + file + ": set gasoline.schemas to its folder.");
    return file;
  }
}
