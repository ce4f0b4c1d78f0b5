package dev.gasoline.internal.report.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Finding;
import dev.gasoline.report.HostileReports;
import dev.gasoline.report.Report;
import dev.gasoline.report.Samples;
import dev.gasoline.report.Verdict;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class JunitWriterTest {
  @ParameterizedTest
  @CsvSource({"ERROR, new error", "WARNING, new error;new warning", "NEVER, ''"})
  void failsExactlyTheFindingsThatFailTheCheck(FailOn failOn, String titles) throws Exception {
    Element suite = suite(Samples.report(Verdict.REGRESSED, failOn, null, Samples.everyKind()));

    assertThat(String.join(";", attributes(suite, "failure", "message"))).isEqualTo(titles);
  }

  @Test
  void aFailureHoldsWhatItTakesToReproduceAndItsPageDoesNotPass() throws Exception {
    Element suite = suite(Samples.regressed(Samples.CRASH));

    assertThat(attributes(suite, "testcase", "name"))
        .containsExactly("The check ran to its end", Samples.CRASH.title() + " (/cart)", "Page /");
    assertThat(elements(suite, "failure").get(0).getTextContent())
        .contains(Samples.CRASH.title(), "https://preview.example/cart", "src/cart.js:42:7")
        .contains("1. Open /cart\n", Samples.CRASH.evidence().detail());
  }

  @Test
  void aCleanRunHasAPassingCaseForEachPage() throws Exception {
    Element suite = suite(Samples.of(Verdict.CLEAN));

    assertThat(attributes(suite, "testcase", "name")).contains("Page /", "Page /cart");
    assertThat(Stream.of("failures", "errors", "skipped").map(suite::getAttribute))
        .containsOnly("0");
  }

  @ParameterizedTest
  @EnumSource(names = {"NOT_READY", "BROKEN", "AUTH_REQUIRED", "PARTIAL"})
  void aRunThatCouldNotCheckIsAnErrorAndPassesNoCase(Verdict verdict) throws Exception {
    Element suite = suite(Samples.of(verdict));

    assertThat(attributes(suite, "error", "type")).containsExactly(Text.label(verdict));
    assertThat(elements(suite, "skipped")).hasSize(elements(suite, "testcase").size() - 1);
  }

  @Test
  void findingsWithOneTitleGetDistinctNames() throws Exception {
    Finding twin = Samples.newError("Oops");

    assertThat(attributes(suite(Samples.regressed(twin, twin)), "testcase", "name"))
        .contains("Oops (/)", "Oops (/) #2");
  }

  @Test
  void charactersThatXmlForbidsAreReplaced() throws Exception {
    Element suite = suite(Samples.regressed(Samples.newError("\033[31mred\033 \0 \uD83D ]]> <&")));

    assertThat(attributes(suite, "failure", "message")).containsExactly("red� � � ]]> <&");
  }

  @Property(tries = 100, seed = "6")
  void hostileTextLeavesTheSuiteIntact(@ForAll(supplier = HostileReports.class) Report report)
      throws Exception {
    Element suite = suite(report);

    assertThat(attributes(suite, "testcase", "name")).doesNotHaveDuplicates();
    assertThat(suite.getTextContent()).doesNotContain("[[ATTACHMENT|");
    assertThat(elements(suite, "failure").size())
        .isEqualTo(report.findings().stream().filter(report.failOn()::isReachedBy).count());
    Map.of("tests", "testcase", "failures", "failure", "errors", "error", "skipped", "skipped")
        .forEach(
            (count, tag) ->
                assertThat(elements(suite, tag))
                    .hasSize(Integer.parseInt(suite.getAttribute(count))));
    assertThat(elements(suite, "failure").isEmpty() && elements(suite, "error").isEmpty())
        .isEqualTo(report.exitCode() == 0);
  }

  @Test
  void isValidAgainstTheSurefireSchema() throws Exception {
    Validator validator =
        SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
            .newSchema(Samples.schema("surefire-test-report.xsd").toFile())
            .newValidator();
    Random random = new Random(7);
    Stream<Report> hostile = Stream.generate(() -> HostileReports.report(random, 4)).limit(50);

    for (Report report :
        Stream.concat(Stream.of(Verdict.values()).map(Samples::of), hostile).toList()) {
      assertThatCode(() -> validator.validate(new StreamSource(bytes(report))))
          .doesNotThrowAnyException();
    }
  }

  private static InputStream bytes(Report report) {
    return new ByteArrayInputStream(Samples.render(ReportFormat.JUNIT, report).getBytes(UTF_8));
  }

  private static Element suite(Report report) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(bytes(report))
        .getDocumentElement();
  }

  private static List<Element> elements(Element suite, String tag) {
    NodeList nodes = suite.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static List<String> attributes(Element suite, String tag, String name) {
    return elements(suite, tag).stream().map(element -> element.getAttribute(name)).toList();
  }
}
