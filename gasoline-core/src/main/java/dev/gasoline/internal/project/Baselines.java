package dev.gasoline.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Nearest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The baselines of a project, one file each in {@code .gasoline/baselines}. */
public final class Baselines {
  private static final int FORMAT = 1;
  private static final int MAX_MEGABYTES = 64;
  private static final String NOUN = "baseline";

  /** A baseline with the bytes that it was read from. */
  private record Read(Path file, ByteBuffer bytes, Baseline baseline) {}

  private final NamedFiles files;
  private volatile @Nullable Read last;

  /** The baselines of the project in this folder. Nothing is created until one is saved. */
  public Baselines(Path project) {
    files = new NamedFiles(project.resolve(".gasoline").resolve("baselines"), NOUN);
  }

  /**
   * A name as it is stored.
   *
   * @throws IllegalArgumentException if it cannot name a baseline
   */
  public static String checkName(String name) {
    return NamedFiles.checkName(name, NOUN);
  }

  /** Whether a user means a running baseline by this, and no stored one. */
  public static boolean isUrl(String urlOrName) {
    return urlOrName.matches("(?s).*[:/].*");
  }

  /**
   * Writes a baseline over any of the same name, and returns its file.
   *
   * @throws ProjectFileException if it cannot be written, or the file there is damaged or too new
   */
  public Path save(Baseline baseline) {
    Path file = files.of(baseline.name());
    ObjectNode content = Json.object().put("format", FORMAT);
    content.setAll((ObjectNode) Json.tree(baseline));
    String text = Json.pretty(content);
    if (text.getBytes(UTF_8).length > MAX_MEGABYTES << 20) {
      throw new ProjectFileException(
          "The baseline \""
              + baseline.name()
              + "\" would be larger than "
              + MAX_MEGABYTES
              + " MB. Explore fewer pages.");
    }
    if (Files.exists(file)) {
      read(file, baseline.name());
    }
    try {
      AtomicFile.write(file, text);
    } catch (IOException e) {
      throw new ProjectFileException(file + " could not be written: " + e, e);
    }
    return file;
  }

  /**
   * Reads a baseline.
   *
   * @throws ProjectFileException if there is none of that name, or its file is damaged or too new
   */
  public Baseline load(String name) {
    Path file = files.of(name);
    if (!Files.exists(file)) {
      List<String> names = names();
      String hint =
          names.isEmpty()
              ? "Save one with: gasoline preview --preview URL --save-baseline " + name
              : Nearest.to(name, names)
                  .map(near -> "Did you mean \"" + near + "\"?")
                  .orElse("There are: " + String.join(", ", names) + ".");
      throw new ProjectFileException(
          "There is no baseline named \"" + name + "\" in " + files.folder() + ". " + hint);
    }
    return read(file, name);
  }

  /** The names of the stored baselines, sorted. */
  public List<String> names() {
    return files.names();
  }

  /** The file's name counts, not the one inside it, so that a baseline can be renamed or copied. */
  private Baseline read(Path file, String name) {
    byte[] bytes = JsonFile.bytes(file, MAX_MEGABYTES);
    Read known = last;
    if (known != null
        && known.file().equals(file)
        && known.bytes().equals(ByteBuffer.wrap(bytes))) {
      return known.baseline();
    }
    Baseline baseline =
        files.bind(file, files.content(file, FORMAT, bytes).put("name", name), Baseline.class);
    if (baseline
        .snapshot()
        .events(RequestEvent.class)
        .flatMap(hop -> hop.facts().shape().stream())
        .anyMatch(line -> !line.contains(":"))) {
      throw files.damaged(file, "a line of a \"shape\" has no type");
    }
    last = new Read(file, ByteBuffer.wrap(bytes), baseline);
    return baseline;
  }
}
