package dev.gasoline.internal.project;

import dev.gasoline.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The project's folder for what tools write. Git ignores it. */
public final class OutputFolder {
  /** Where it is in a project. */
  public static final Path PATH = Path.of(".gasoline", "out");

  private OutputFolder() {}

  /** Makes it, with a folder of this name in it, and returns that one's absolute path. */
  public static Path create(Path project, String name) throws IOException {
    Path folder = project.toAbsolutePath().normalize().resolve(PATH);
    Path ignore = folder.resolve(".gitignore");
    if (!Files.exists(ignore)) {
      AtomicFile.write(ignore, "*\n");
    }
    return Files.createDirectories(folder.resolve(name));
  }
}
