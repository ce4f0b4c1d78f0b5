package dev.gasoline.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The generated tests beside a report. */
final class GeneratedTestFolder {
  private GeneratedTestFolder() {}

  /** Puts a report's tests in the place of an earlier report's. A user's own files stay. */
  static void write(Report report, Path reports) throws IOException {
    Path folder = reports.resolve(GeneratedTest.FOLDER);
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*{_*Test,Steps}.java")) {
        for (Path file : files) {
          if (Files.isRegularFile(file) && isGenerated(file)) {
            Files.delete(file);
          }
        }
      }
    }
    for (Finding finding : report.findings()) {
      GeneratedTest test = finding.evidence().test();
      if (test != null) {
        writeIfAbsent(reports.resolve(test.file()), test.source());
        writeIfAbsent(reports.resolve(GeneratedTest.HELPERS), test.helpers());
      }
    }
  }

  private static void writeIfAbsent(Path file, String text) throws IOException {
    if (!Files.exists(file)) {
      AtomicFile.write(file, text);
    }
  }

  private static boolean isGenerated(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(200), UTF_8).contains(GeneratedTest.MARKER);
    }
  }
}
