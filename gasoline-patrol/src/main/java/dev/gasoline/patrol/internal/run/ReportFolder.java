package dev.gasoline.patrol.internal.run;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.internal.report.testrun.TestReports;
import dev.gasoline.report.TestReport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The folder of a run's reports, screenshots and traces. */
public record ReportFolder(Path path) {
  private static final String SCREENSHOTS = "screenshots";
  private static final String TRACES = "traces";
  private static final int MAX_STEM = 60;

  /** Only files that are named as ours are ever deleted. */
  private static final Pattern OURS = Pattern.compile("[a-z0-9-]*-[0-9a-f]{16}-\\d+\\.(jpg|zip)");

  /** Comes first, so that an earlier run's results cannot stand in for a run that dies. */
  public void clear() {
    try {
      Files.createDirectories(path);
      for (ReportFormat format : ReportFormat.values()) {
        Files.deleteIfExists(path.resolve(format.fileName()));
      }
      for (Path folder : List.of(path.resolve(SCREENSHOTS), path.resolve(TRACES))) {
        if (Files.isDirectory(folder)) {
          try (DirectoryStream<Path> files =
              Files.newDirectoryStream(
                  folder, file -> OURS.matcher(String.valueOf(file.getFileName())).matches())) {
            for (Path file : files) {
              Files.delete(file);
            }
          }
        }
      }
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** A name for an attempt's files that is safe on every system, and that no other test has. */
  static String stem(String testName, int attempt) {
    String words = testName.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String start = words.substring(0, Math.min(words.length(), MAX_STEM)).replaceAll("^-|-$", "");
    return (start.isEmpty() ? "test" : start) + "-" + Text.hash(testName) + "-" + attempt;
  }

  /** Returns the file's path within this folder. */
  String saveScreenshot(String stem, String base64) {
    String file = SCREENSHOTS + "/" + stem + ".jpg";
    try {
      Files.createDirectories(path.resolve(SCREENSHOTS));
      Files.write(path.resolve(file), Base64.getDecoder().decode(base64));
      return file;
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** The path within this folder at which Playwright is to write a trace. */
  static String traceFile(String stem) {
    return TRACES + "/" + stem + ".zip";
  }

  public void write(TestReport report) {
    // An interrupt would close the files as they are written.
    boolean interrupted = Thread.interrupted();
    try {
      TestReports.write(report, path);
    } catch (IOException e) {
      throw unwritable(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private UncheckedIOException unwritable(IOException e) {
    return new UncheckedIOException(
        "\"" + path + "\" cannot take the report (" + e + "). Name another folder with --out.", e);
  }
}
