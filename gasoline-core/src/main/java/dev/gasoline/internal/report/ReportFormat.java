package dev.gasoline.internal.report;

import java.util.List;
import java.util.stream.Stream;

/** A file that a report can be written as. */
public enum ReportFormat {
  /** Everything but the screenshots, for programs. */
  JSON("report.json"),
  /** Markdown that fits a pull request comment. */
  SUMMARY("summary.md"),
  /** SARIF 2.1.0, for GitHub code scanning. */
  SARIF("report.sarif"),
  /** JUnit XML, for the test view of a CI server. */
  JUNIT("junit.xml"),
  /** One self-contained page with screenshots and charts. */
  HTML("report.html");

  private final String fileName;

  ReportFormat(String fileName) {
    this.fileName = fileName;
  }

  /** The name of this format's file in a report folder. */
  public String fileName() {
    return fileName;
  }

  /** The format whose file has this name. */
  public static ReportFormat ofFile(String fileName) {
    List<String> names = Stream.of(values()).map(ReportFormat::fileName).toList();
    if (!names.contains(fileName)) {
      throw new IllegalArgumentException(
          "A report has no file \""
              + fileName
              + "\". Give one of "
              + String.join(", ", names)
              + ".");
    }
    return values()[names.indexOf(fileName)];
  }
}
