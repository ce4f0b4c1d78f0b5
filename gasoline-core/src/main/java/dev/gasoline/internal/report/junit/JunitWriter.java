package dev.gasoline.internal.report.junit;

import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.CaseResult;
import dev.gasoline.internal.report.document.CaseResult.Outcome;
import dev.gasoline.internal.report.document.CaseResult.Problem;
import dev.gasoline.internal.report.document.Wording;
import dev.gasoline.internal.report.text.TextWriter;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * Writes JUnit XML in Surefire's dialect. The JDK's writer escapes markup but lets through the
 * characters that XML forbids, so all text passes {@link Terminal#safe} first.
 */
public final class JunitWriter {
  private static final int MAX_ATTRIBUTE = 200;

  private final XMLStreamWriter xml;
  private final Set<String> names = new HashSet<>();

  private JunitWriter(XMLStreamWriter xml) {
    this.xml = xml;
  }

  /** One suite with these cases. */
  public static String render(String name, long durationMs, List<CaseResult> cases) {
    StringWriter out = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      new JunitWriter(xml).suite(name, durationMs, cases);
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("Could not write JUnit XML into memory", e);
    }
    return out + "\n";
  }

  private void suite(String name, long durationMs, List<CaseResult> cases)
      throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    start(0, "testsuite");
    attribute("name", name);
    attribute("tests", String.valueOf(cases.size()));
    attribute("failures", count(cases, Outcome.FAILED));
    attribute("errors", count(cases, Outcome.ERROR));
    attribute("skipped", count(cases, Outcome.SKIPPED));
    attribute("time", seconds(durationMs));
    for (CaseResult result : cases) {
      testCase(result);
    }
    newLine(0);
    xml.writeEndDocument();
  }

  private void testCase(CaseResult result) throws XMLStreamException {
    start(1, "testcase");
    attribute("classname", result.group());
    xml.writeAttribute("name", unique(Terminal.safe(result.name())));
    attribute("time", seconds(result.durationMs()));
    for (int attempt = 0; attempt < result.problems().size(); attempt++) {
      problem(result.outcome(), attempt == 0, result.problems().get(attempt));
    }
    String output = TextWriter.join(result.output());
    if (result.attachment() != null) {
      // This makes GitLab and Jenkins show the file with the case.
      output += "[[ATTACHMENT|" + Terminal.safe(result.attachment()) + "]]\n";
    }
    if (!output.isEmpty()) {
      start(2, "system-out");
      endWith(output);
    }
    if (!output.isEmpty() || !result.problems().isEmpty()) {
      newLine(1);
    }
    xml.writeEndElement();
  }

  private void problem(Outcome outcome, boolean first, Problem problem) throws XMLStreamException {
    start(
        2,
        switch (outcome) {
          case SKIPPED -> "skipped";
          case FLAKY -> "flakyFailure";
          case PASSED -> throw new IllegalArgumentException("A case that passed has no problems.");
          case FAILED -> first ? "failure" : "rerunFailure";
          case ERROR -> first ? "error" : "rerunError";
        });
    if (outcome != Outcome.SKIPPED) {
      attribute("type", problem.type());
    }
    attribute("message", problem.message());
    if (first && outcome != Outcome.FLAKY) {
      endWith(TextWriter.join(problem.body()));
    } else {
      xml.writeStartElement("stackTrace");
      endWith(TextWriter.join(problem.body()));
      xml.writeEndElement();
    }
  }

  /** GitLab drops a case whose name it has seen. */
  private String unique(String name) {
    String unique = name;
    for (int n = 2; !names.add(unique); n++) {
      unique = name + " #" + n;
    }
    return unique;
  }

  private void start(int depth, String element) throws XMLStreamException {
    newLine(depth);
    xml.writeStartElement(element);
  }

  private void newLine(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
  }

  private void attribute(String name, String value) throws XMLStreamException {
    xml.writeAttribute(name, Terminal.safe(Text.clip(value, MAX_ATTRIBUTE)));
  }

  private void endWith(String safeText) throws XMLStreamException {
    xml.writeCharacters(safeText);
    xml.writeEndElement();
  }

  private static String count(List<CaseResult> cases, Outcome outcome) {
    return String.valueOf(cases.stream().filter(result -> result.outcome() == outcome).count());
  }

  private static String seconds(long durationMs) {
    return Wording.decimal(Math.max(0, durationMs) / 1000.0, 3);
  }
}
