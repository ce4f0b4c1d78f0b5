package dev.gasoline.internal.report.testrun;

import static dev.gasoline.report.TestOutcome.FAILED;
import static dev.gasoline.report.TestOutcome.FLAKY;
import static dev.gasoline.report.TestOutcome.NOT_RUN;
import static dev.gasoline.report.TestOutcome.PASSED;
import static dev.gasoline.report.TestOutcome.SKIPPED;
import static dev.gasoline.report.TestOutcome.TIMED_OUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.report.HostileReports;
import dev.gasoline.report.Samples;
import dev.gasoline.report.TestFailure;
import dev.gasoline.report.TestOutcome;
import dev.gasoline.report.TestReport;
import dev.gasoline.report.TestResult;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class TestReportsTest {
  private static final Path OUT = Path.of("out");
  private static final TestFailure FAILURE =
      new TestFailure(
          "\033[31mExpected: 42\033[0m\n  Actual: <41>",
          List.of("1. tap Pay (failed)"),
          List.of("TypeError: boom\n    at main.js:1:2"),
          List.of("GET http://localhost/api: 500"),
          List.of("paying"),
          Samples.jpeg(30),
          "screenshots/pays.jpg",
          null);
  private static final TestReport EVERY_KIND =
      report(
          null,
          test("adds", PASSED, 0),
          test("pays", FAILED, 2),
          test("waits", TIMED_OUT, 1),
          test("wavers", FLAKY, 1),
          test("rests", SKIPPED, 0),
          test("starts", NOT_RUN, 1));

  @TempDir Path folder;

  @Test
  void theMarkdownHasItsOwnMarkerAndShowsEachProblemsMessage() throws IOException {
    assertThat(file(EVERY_KIND, "summary.md"))
        .startsWith("<!-- gasoline:tests -->\n## ❌ Gasoline · Failed: 1 failed")
        .contains(
            "`pays`\n\n**failed** · tags `smoke`\n\n```text\nExpected: 42\n  Actual: <41>\n```")
        .doesNotContain("`adds`", "Coverage");
  }

  @Test
  void aFaultIsShownOnceForTheTestsThatItKeptFromStarting() {
    TestReport report = report(FAILURE, test("a", NOT_RUN, 1), test("b", NOT_RUN, 1));

    assertThat(TestReports.text(report, OUT))
        .containsOnlyOnce("Expected: 42")
        .contains("Not run: 2");
    assertThat(TestReports.html(report)).containsOnlyOnce("Expected: 42");
  }

  @Test
  void theSummaryAddsUpAndNamesWhatWentWrong() {
    assertThat(TestReports.text(EVERY_KIND, OUT).replace('\\', '/'))
        .startsWith(
            """
            Failed: 1 failed, 1 timed out, 1 not run, 1 flaky, 1 passed, 1 skipped

            FAILED   pays
                     Expected: 42
                       Actual: <41>
                     Last steps:
                       1. tap Pay (failed)
                     Page errors:
                       TypeError: boom
                           at main.js:1:2
                     Failed requests:
                       GET http://localhost/api: 500
                     Console:
                       paying
                     Screenshot: out/screenshots/pays.jpg
            """)
        .endsWith(
            """
            Test summary:
            Total: 6
            Successful: 2
              - wavers (flaky)
            Failed: 2
              - pays
              - waits (timed out)
            Skipped: 1
            Not run: 1
              - starts
            Report: out/report.html
            Duration: 12 s
            """);
  }

  @Test
  void eachTestIsACaseWithItsTimeAndItsAttempts() throws IOException {
    Document xml = xml(EVERY_KIND);

    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(xml.child(0)::attr))
        .containsExactly("6", "2", "1", "1");
    assertThat(xml.select("testcase[classname=cart_test][time=1.25]"))
        .map(
            test ->
                test.attr("name") + test.children().stream().map(c -> " " + c.tagName()).toList())
        .containsExactly(
            "adds[]",
            "pays[ failure,  rerunFailure,  system-out]",
            "waits[ failure,  system-out]",
            "wavers[ flakyFailure,  system-out]",
            "rests[ skipped]",
            "starts[ error,  system-out]");
    assertThat(xml.selectFirst("failure").wholeText()).contains("Actual: <41>", "tap Pay");
    assertThat(xml.selectFirst("system-out").text())
        .isEqualTo("[[ATTACHMENT|" + folder.resolve("screenshots/pays.jpg") + "]]");
  }

  @ParameterizedTest
  @CsvSource({
    "PASSED, false, 0, passed",
    "FLAKY, false, 0, passed",
    "SKIPPED, false, 0, passed",
    "FAILED, false, 1, failed",
    "TIMED_OUT, true, 1, failed",
    "NOT_RUN, false, 3, partial",
    "PASSED, true, 3, partial"
  })
  void everyFileAgreesWithTheExitCode(TestOutcome outcome, boolean fault, int code, String verdict)
      throws IOException {
    int failures = outcome == PASSED || outcome == SKIPPED ? 0 : 1;
    TestReport report = report(fault ? FAILURE : null, test("a", outcome, failures));

    TestReports.write(report, folder);

    JsonNode json = Json.parseOrMissing(Files.readString(folder.resolve("report.json")));
    assertThat(json.path("exit_code").asInt()).isEqualTo(code);
    assertThat(json.path("verdict").asText()).isEqualTo(verdict);
    assertThat(json.findValue("screenshot")).isNull();
    assertThat(xml(report).select("failure, error").isEmpty()).isEqualTo(code == 0);
    assertThat(folder.resolve("report.html")).content().contains("exit code " + code);
    assertThat(folder.resolve("summary.md")).content().contains("exit code " + code);
  }

  @Test
  void thePageShowsTheWorstFirstAndThenEveryTest() {
    Document page = Jsoup.parse(TestReports.html(EVERY_KIND));

    assertThat(page.select("article h3").eachText())
        .containsExactly("pays", "waits", "starts", "wavers");
    assertThat(page.selectFirst("article").select("img")).hasSize(2);
    assertThat(page.selectFirst("article").text()).contains("attempt 2 of 2", "api: 500", "paying");
    assertThat(page.select(".tests li")).hasSize(6);
  }

  @Test
  void hostileTextStaysText() throws Exception {
    for (TestReport report : hostile()) {
      Document page = Jsoup.parse(TestReports.html(report));
      String xml = file(report, "junit.xml");

      assertThat(page.select("script, a, [^on], [style], pre *, code *")).isEmpty();
      assertThat(TestReports.text(report, OUT)).doesNotContain("\033", "\0", "::error::", "\r");
      assertThat(file(report, "summary.md")).hasSizeLessThan(60_000);
      assertThat(
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(new InputSource(new StringReader(xml)))
                  .getElementsByTagName("testcase")
                  .getLength())
          .isEqualTo(report.tests().size() + (report.fault() == null ? 0 : 1));
    }
  }

  @Test
  void theXmlMeetsSurefiresSchema() throws Exception {
    Validator validator =
        SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
            .newSchema(Samples.schema("surefire-test-report.xsd").toFile())
            .newValidator();

    for (TestReport report : hostile()) {
      StringReader xml = new StringReader(file(report, "junit.xml"));
      assertThatCode(() -> validator.validate(new StreamSource(xml))).doesNotThrowAnyException();
    }
  }

  private static List<TestReport> hostile() {
    Random random = new Random(11);
    return Stream.generate(() -> HostileReports.testReport(random, 3)).limit(30).toList();
  }

  private String file(TestReport report, String name) throws IOException {
    TestReports.write(report, folder);
    return Files.readString(folder.resolve(name));
  }

  private Document xml(TestReport report) throws IOException {
    return Jsoup.parse(file(report, "junit.xml"), Parser.xmlParser());
  }

  private static TestResult test(String name, TestOutcome outcome, int failures) {
    return new TestResult(
        name, "cart_test", List.of("smoke"), outcome, 1250, Collections.nCopies(failures, FAILURE));
  }

  private static TestReport report(TestFailure fault, TestResult... tests) {
    return new TestReport("build/web", "Chromium 156", 0, 12_000, fault, List.of(), List.of(tests));
  }
}
