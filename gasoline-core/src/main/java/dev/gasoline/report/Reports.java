package dev.gasoline.report;

import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.JsonWriter;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.report.html.HtmlWriter;
import dev.gasoline.internal.report.junit.JunitWriter;
import dev.gasoline.internal.report.markdown.SummaryWriter;
import dev.gasoline.internal.report.text.TextWriter;
import java.io.IOException;
import java.nio.file.Path;

/** Writes a report for people and for CI servers. */
public final class Reports {
  private Reports() {}

  /**
   * Writes {@code report.json}, {@code summary.md}, {@code report.sarif}, {@code junit.xml}, {@code
   * report.html} and each {@link GeneratedTest}, all atomically.
   *
   * @param folder where the files go; it is created if need be
   * @param repositoryRoot the folder in which SARIF looks for source files
   */
  public static void write(Report report, Path folder, Path repositoryRoot) throws IOException {
    for (ReportFormat format : ReportFormat.values()) {
      String name = format.fileName();
      AtomicFile.write(folder.resolve(name), render(report, name, repositoryRoot));
    }
    GeneratedTestFolder.write(report, folder);
  }

  /**
   * The content of one of the five files that {@link #write} writes.
   *
   * @param fileName such as {@code summary.md}
   * @param repositoryRoot the folder in which SARIF looks for source files; it need not exist
   * @throws IllegalArgumentException if a report has no such file
   */
  public static String render(Report report, String fileName, Path repositoryRoot) {
    return switch (ReportFormat.ofFile(fileName)) {
      case JSON ->
          JsonWriter.render(
              Report.FORMAT,
              Text.label(report.verdict()),
              report.exitCode(),
              Json.object().put("headline", CheckWording.headline(report).title()),
              report);
      case SUMMARY -> SummaryWriter.render(DocumentMapper.document(report));
      case SARIF -> SarifWriter.render(report, repositoryRoot);
      case JUNIT -> JunitWriter.render("Gasoline", report.durationMs(), SuiteMapper.cases(report));
      case HTML -> HtmlWriter.render(DocumentMapper.document(report));
    };
  }

  /** A short account that is safe to print on a terminal. It ends with a line break. */
  public static String text(Report report) {
    return TextWriter.render(DocumentMapper.document(report));
  }
}
