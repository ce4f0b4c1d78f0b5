package dev.gasoline.internal.tools.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.OutputFile;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import java.util.List;

/** Writes the last comparison, or absolute findings, in one of the formats of a report. */
final class ReportMode extends Mode {
  private final ReportFormat format;
  private final OutputFile destination;

  private ReportMode(
      String name, String description, ReportFormat format, String endings, String mark) {
    super(name, description, OutputFile.SAVE_TO, Call.TAB_ID);
    this.format = format;
    destination = new OutputFile(format.fileName(), endings, mark);
  }

  static List<Mode> all() {
    return List.of(
        new ReportMode(
            "pr_summary",
            "Markdown on the last comparison, else on the tab.",
            ReportFormat.SUMMARY,
            "md",
            "^<!-- gasoline:summary -->"),
        new ReportMode(
            "sarif",
            "The same as SARIF.",
            ReportFormat.SARIF,
            "sarif|json",
            "\"driver\": \\{\\s*\"name\": \"Gasoline\""),
        new ReportMode(
            "junit", "As JUnit XML.", ReportFormat.JUNIT, "xml", "<testsuite [^>]*name=\"Gasoline"),
        new ReportMode(
            "html", "As an HTML file.", ReportFormat.HTML, "html?", " · Gasoline</title>"));
  }

  @Override
  protected Reply run(Call call) {
    Report report = Reviews.lastOrAbsolute(call).report();
    String text =
        Reports.render(report, format.fileName(), call.workspace().project().toAbsolutePath());
    ObjectNode reply = Json.object().put("verdict", Text.label(report.verdict()));
    reply
        .putObject("stats")
        .put("pages", report.coverage().pages().size())
        .put("actions", report.coverage().actions())
        .put("findings", report.findings().size())
        .put("regressions", report.regressions().size());
    return switch (format) {
      case HTML -> destination.save(call, reply, text);
      case SARIF -> destination.deliver(call, reply, name(), Json.parseOrMissing(text));
      default -> destination.deliver(call, reply, Text.label(format), TextNode.valueOf(text));
    };
  }
}
