package dev.gasoline.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;

/** Writes {@code report.json}: the model as it is, after the format's version. */
final class JsonWriter {
  private JsonWriter() {}

  static String render(Report report) {
    ObjectNode json = head(Text.label(report.verdict()), report.exitCode());
    return withModel(json.put("headline", Headline.of(report).title()), report);
  }

  static String render(TestReport report) {
    ObjectNode json = head(TestWording.verdict(report), report.exitCode());
    ObjectNode counts = json.putObject("counts").put("total", report.tests().size());
    for (TestOutcome outcome : TestOutcome.values()) {
      counts.put(Text.label(outcome), report.tests(outcome).size());
    }
    return withModel(json, report);
  }

  private static ObjectNode head(String verdict, int exitCode) {
    return Json.object()
        .put("format", Report.FORMAT)
        .put("verdict", verdict)
        .put("exit_code", exitCode);
  }

  private static String withModel(ObjectNode head, Object model) {
    head.setAll((ObjectNode) Json.tree(model));
    return Json.pretty(head);
  }
}
