package dev.gasoline.patrol.internal.flutter;

import dev.gasoline.harness.internal.system.TextFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Reads the small text files of a Flutter project as editors save them. */
public final class ProjectFiles {
  private ProjectFiles() {}

  public static String read(Path file) {
    try {
      return TextFiles.read(
          file, 1, fault -> new IllegalArgumentException("\"" + file + "\" " + fault));
    } catch (IOException e) {
      throw new IllegalArgumentException("\"" + file + "\" cannot be read: " + e, e);
    }
  }
}
