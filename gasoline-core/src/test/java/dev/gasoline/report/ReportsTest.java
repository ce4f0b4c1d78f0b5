package dev.gasoline.report;

import static dev.gasoline.report.Samples.render;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReportsTest {
  @Test
  void aReportsTestsReplaceEarlierOnesButNotThoseThatAUserTookOver(@TempDir Path out)
      throws IOException {
    Path tests = Files.createDirectory(out.resolve("tests"));
    Files.writeString(tests.resolve("Old_1Test.java"), "\uFEFF" + GeneratedTest.MARKER + "\r\n");
    Files.writeString(tests.resolve("Kept_2Test.java"), "mine");
    Finding finding = Samples.finding(Status.NEW, Severity.ERROR, "Oops", Evidence.of(""));

    Reports.write(
        Samples.regressed(
            finding.withTest(new GeneratedTest("tests/Kept_2Test.java", "generated", "helpers")),
            finding.withTest(new GeneratedTest("tests/New_3Test.java", "generated", "helpers"))),
        out,
        out);

    assertThat(tests.toFile().list())
        .containsExactlyInAnyOrder("Kept_2Test.java", "New_3Test.java", "GasolineSteps.java");
    assertThat(tests.resolve("Kept_2Test.java")).hasContent("mine");
    assertThat(out.resolve("summary.md")).content().contains("tests/New_3Test.java");
    assertThat(out.resolve("report.json"))
        .content()
        .contains("New_3Test")
        .doesNotContain("generated");
  }

  @Test
  void writesFiveFilesIntoANewFolderAndReplacesThemLater(@TempDir Path root) throws IOException {
    Path folder = root.resolve("a/b");
    Reports.write(Samples.of(Verdict.CLEAN), folder, root);
    Reports.write(Samples.regressed(Samples.newError("größer 😀")), folder, root);

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "report.json", "summary.md", "report.sarif", "junit.xml", "report.html");
    for (ReportFormat format : ReportFormat.values()) {
      assertThat(folder.resolve(format.fileName())).content(UTF_8).contains("größer 😀");
    }
  }

  @Test
  void theTextShowsRegressionsInFullAndTheRestInBrief() {
    Finding old = Samples.finding(Status.EXISTING, Severity.WARNING, "Image without alt text");

    assertThat(Reports.text(Samples.regressed(old, Samples.CRASH)))
        .isEqualTo(
            """
            Regressed: 1 new error; checked 2 of 3 pages found

            ERROR    TypeError: cart.total is not a function
                     on /cart at src/cart.js:42:7 (id crash)
                     1. Open /cart
                     2. Click button "Apply"
                     Also: The total is missing

            existing warning: Image without alt text (/)

            Flow "Pay": baseline passed; preview unfinished: step 2: a write was blocked
            Covered 2 pages, 3 screens, 12 actions and 4 replays in 42 s; 1 bound reached; \
            1 page found and not checked; 1 page checked in part; 1 control left alone; 1 write blocked.
            """);
  }

  @Test
  void theTextCountsTheFindingsThatItLeavesOut() {
    assertThat(Reports.text(Samples.regressed(Samples.newErrors(100))))
        .contains("\nand 70 more in report.json\n");
  }

  @ParameterizedTest
  @CsvSource({
    "NOT_READY, Could not check: a side was not available",
    "BROKEN, Could not check: a side is broken or cannot be opened",
    "AUTH_REQUIRED, Could not check: a side's first page asked for credentials",
    "PARTIAL, Could not check: the comparison is incomplete; checked 2 of 3 pages found",
    "REGRESSED, Regressed: 1 new error; checked 2 of 3 pages found",
    "NO_BASELINE, No baseline: 1 error; checked 2 of 3 pages found",
    "CLEAN, Clean: No regression in 2 of 3 pages found"
  })
  void everyFormatStatesTheVerdictAndHowMuchWasSeen(Verdict verdict, String title) {
    Report report = Samples.of(verdict);

    assertThat(Reports.text(report)).startsWith(title);
    assertThat(render(ReportFormat.SUMMARY, report).lines().skip(1).findFirst().orElseThrow())
        .endsWith(title);
    for (ReportFormat format : List.of(ReportFormat.JUNIT, ReportFormat.JSON, ReportFormat.SARIF)) {
      assertThat(render(format, report)).as(format.name()).contains(title);
    }
    assertThat(Jsoup.parse(render(ReportFormat.HTML, report)).select("h1").text()).isEqualTo(title);
  }

  @ParameterizedTest
  @EnumSource(names = {"NOT_READY", "BROKEN", "AUTH_REQUIRED", "PARTIAL"})
  void aRunThatCouldNotCheckNeverReadsAsAPass(Verdict verdict) {
    Report report = Samples.of(verdict);

    assertThat(Reports.text(report)).contains("not a pass", Samples.FAULT);
    for (ReportFormat format : ReportFormat.values()) {
      assertThat(render(format, report))
          .contains(Samples.FAULT, Text.label(verdict))
          .doesNotContain("Clean", "No regression", "✅");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "WARNING, ERROR, true, 3",
    "WARNING, ERROR, false, 0",
    "WARNING, WARNING, true, 1",
    "ERROR, ERROR, true, 1",
    "ERROR, NEVER, true, 3",
    "ERROR, NEVER, false, 0"
  })
  void aRegressedRunThatIsIncompleteNeverExitsWithZero(
      Severity severity, FailOn failOn, boolean incomplete, int exitCode) {
    Report report =
        Samples.report(
            Verdict.REGRESSED,
            failOn,
            incomplete ? Samples.FAULT : null,
            List.of(Samples.finding(Status.NEW, severity, "Worse")));

    assertThat(report.exitCode()).isEqualTo(exitCode);
    assertThat(Reports.text(report).contains("incomplete, so there may be more"))
        .isEqualTo(incomplete);
    assertThat(Reports.text(report).contains("the exit code is 0")).isEqualTo(exitCode == 0);
    assertThat(render(ReportFormat.JUNIT, report).contains("<error ")).isEqualTo(exitCode == 3);
  }

  @ParameterizedTest
  @EnumSource(names = {"JSON", "SUMMARY", "HTML"})
  void theCoverageNamesWhatWasNotSeenAndEachFlowsEnding(ReportFormat format) {
    assertThat(render(format, Samples.of(Verdict.CLEAN)))
        .contains(
            "/help",
            "seen and not opened",
            "accessibility could not be checked",
            "reads as a payment",
            "passed",
            "unfinished",
            "step 2: a write was blocked");
  }

  @Test
  void theJsonStartsWithItsFormatAndHoldsNoScreenshots() {
    String text = render(ReportFormat.JSON, Samples.regressed(Samples.CRASH));
    JsonNode finding = Json.parseOrMissing(text).at("/findings/0");

    assertThat(text).startsWith("{\n  \"format\": 1,\n").doesNotContain("/9j/", "screenshot");
    assertThat(finding.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(
            "id",
            "status",
            "severity",
            "rule",
            "category",
            "title",
            "page",
            "steps",
            "evidence",
            "moves");
    assertThat(finding.path("category").asText()).isEqualTo("error");
    assertThat(finding.at("/evidence/source/line").asInt()).isEqualTo(42);
  }

  @ParameterizedTest
  @EnumSource
  void theJsonHoldsTheVerdictAndTheExitCode(Verdict verdict) {
    Report report = Samples.of(verdict);
    JsonNode json = Json.parseOrMissing(render(ReportFormat.JSON, report));

    assertThat(json.path("verdict").asText()).isEqualTo(Text.label(verdict));
    assertThat(json.path("exit_code").asInt(-1)).isEqualTo(report.exitCode());
  }

  @Property(tries = 100, seed = "1")
  void theJsonKeepsHostileTextAsItIs(@ForAll(supplier = HostileReports.class) Report report) {
    JsonNode json = Json.parseOrMissing(render(ReportFormat.JSON, report));

    assertThat(json.path("preview").textValue()).isEqualTo(report.preview());
    assertThat(json.path("findings").findValuesAsText("title"))
        .isEqualTo(report.findings().stream().map(Finding::title).toList());
  }

  @Property(tries = 200, seed = "2")
  void hostileTextCannotCommandATerminal(@ForAll(supplier = HostileReports.class) Report report) {
    assertThat(Reports.text(report))
        .doesNotContainPattern("[\\p{Cc}\\p{Cs}\\p{Zl}\\x{202E}&&[^\\n]]")
        .doesNotContainPattern("(?m)^\\s*::")
        .doesNotContain("##[", "[[ATTACHMENT|");
  }

  @Test
  void anUnknownFileIsAnsweredWithTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Reports.render(Samples.of(Verdict.CLEAN), "report.pdf", Path.of("")))
        .withMessageContainingAll("\"report.pdf\"", "report.json, summary.md");
  }
}
