package dev.gasoline.internal.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.JsonBinder;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.plan.Flow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The journeys of a project, one file each in {@code .gasoline/journeys}. */
public final class Journeys {
  private static final int FORMAT = 1;
  private static final int MAX_FILES = 500;
  private static final int MAX_NAME = 200;
  private static final String SUFFIX = ".json";
  private static final String NOUN = "journey";

  private final NamedFiles files;

  /** The journeys of the project in this folder. Nothing is created until one is saved. */
  public Journeys(Path project) {
    files = new NamedFiles(project.resolve(".gasoline").resolve("journeys"), NOUN);
  }

  /**
   * A name that an agent gave, as it is stored.
   *
   * @throws IllegalArgumentException if it cannot name a journey
   */
  public static String checkName(String name) {
    return NamedFiles.checkName(name, NOUN);
  }

  /**
   * Reads them all, in the order of their files' names.
   *
   * @throws ProjectFileException naming the file and key, if one is not valid
   */
  public List<Flow> all() {
    if (!Files.isDirectory(files.folder())) {
      return List.of();
    }
    try (Stream<Path> listed = Files.list(files.folder())) {
      // A file that a journey uploads may lie beside it, in the folder "files".
      List<Path> found =
          listed
              .filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.json"))
              .limit(MAX_FILES + 1)
              .sorted(Comparator.comparing(Path::toString))
              .toList();
      if (found.size() > MAX_FILES) {
        throw new ProjectFileException(
            files.folder() + " has more journeys than the limit of " + MAX_FILES + ".");
      }
      return found.stream().map(this::read).toList();
    } catch (IOException e) {
      throw new ProjectFileException(files.folder() + " could not be listed: " + e, e);
    }
  }

  private Flow read(Path file) {
    String name = file.getFileName().toString();
    try {
      return flowIn(
          files.content(file, FORMAT, 1), name.substring(0, name.length() - SUFFIX.length()));
    } catch (IllegalArgumentException e) {
      throw new ProjectFileException(file + ": " + e.getMessage(), e);
    }
  }

  private static Flow flowIn(JsonNode content, String usualName) {
    return JsonBinder.WRITTEN.bind(content, WrittenFlow.class, "").flow(usualName, true);
  }

  /**
   * Writes a journey over any in the same file, and returns that.
   *
   * @param stem the file's name without its ending; what a file's name cannot hold is replaced
   * @throws ProjectFileException if it passes a limit or cannot be written, or the file there is
   *     damaged or too new
   */
  public Path save(String stem, Flow journey) {
    Path file = files.folder().resolve(fileNameOf(stem) + SUFFIX);
    ObjectNode content = Json.object().put("name", journey.name());
    if (!journey.signIn().isEmpty()) {
      content.set("sign_in", WrittenStep.write(journey.signIn()));
    }
    content.set("steps", WrittenStep.write(journey.steps()));
    content.put("writes", !journey.readOnly());
    try {
      // One file that cannot be read would stop every check.
      flowIn(content, stem);
      if (Files.exists(file)) {
        files.content(file, FORMAT, 1);
      }
      AtomicFile.write(file, Json.pretty(Json.object().put("format", FORMAT).setAll(content)));
    } catch (IOException | IllegalArgumentException e) {
      throw new ProjectFileException(file + " was not written: " + e.getMessage(), e);
    }
    return file;
  }

  private static String fileNameOf(String stem) {
    String plain = stem.replaceAll("[^A-Za-z0-9._-]|^\\.", "_");
    return plain.equals(stem) && plain.length() <= MAX_NAME
        ? plain
        : plain.substring(0, Math.min(plain.length(), MAX_NAME)) + "-" + Text.hash(stem);
  }
}
