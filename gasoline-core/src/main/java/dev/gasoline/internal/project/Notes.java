package dev.gasoline.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** JSON values that outlive a run, one file each in {@code .gasoline/notes/NAMESPACE}. */
public final class Notes {
  /** The most that all values may take together. */
  public static final long MAX_TOTAL_BYTES = 10L << 20;

  private static final int MAX_VALUE_BYTES = 1 << 20;
  private static final int MAX_NOTES = 1000;
  private static final int MAX_DEPTH = 50;
  private static final int FORMAT = 1;

  /**
   * One stored value.
   *
   * @param namespace its folder
   * @param key its name there
   * @param bytes the size of its file
   */
  public record Entry(String namespace, String key, long bytes) {}

  private final Path folder;

  /** The notes of the project in this folder. Nothing is created until one is saved. */
  public Notes(Path project) {
    folder = project.resolve(".gasoline").resolve("notes");
  }

  /**
   * Writes a value that is already redacted over any of the same key, and returns its file.
   *
   * @throws ProjectFileException past a limit, or if the file there is damaged or too new
   */
  public Path save(String namespace, String key, JsonNode value) {
    Path file = files(namespace).of(key);
    checkSize(value);
    ObjectNode content = Json.object().put("format", FORMAT);
    content.set("data", sorted(value, 0));
    String text = Json.pretty(content);
    List<Entry> others =
        list().stream()
            .filter(entry -> !files(entry.namespace()).of(entry.key()).equals(file))
            .toList();
    if (others.size() >= MAX_NOTES
        || others.stream().mapToLong(Entry::bytes).sum() + text.getBytes(UTF_8).length
            > MAX_TOTAL_BYTES) {
      throw new ProjectFileException(
          "The notes in "
              + folder
              + " would pass their limit of 1,000 values or 10 MiB. Delete some first.");
    }
    var unused = load(namespace, key);
    try {
      AtomicFile.write(file, text);
    } catch (IOException e) {
      throw new ProjectFileException(file + " could not be written: " + e, e);
    }
    return file;
  }

  /** Refuses a value of more than 1 MiB. */
  public static void checkSize(JsonNode value) {
    int bytes = value.toString().getBytes(UTF_8).length;
    if (bytes > MAX_VALUE_BYTES) {
      throw new IllegalArgumentException("The value has " + bytes + " bytes; the limit is 1 MiB.");
    }
  }

  /**
   * Reads a value, if there is one.
   *
   * @throws ProjectFileException if its file is damaged or too new
   */
  public Optional<JsonNode> load(String namespace, String key) {
    NamedFiles files = files(namespace);
    Path file = files.of(key);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    JsonNode value = files.content(file, FORMAT, (int) (MAX_TOTAL_BYTES >> 20)).get("data");
    if (value == null) {
      throw files.damaged(file, "it has no \"data\"");
    }
    return Optional.of(value);
  }

  /** Deletes a value, and says whether there was one. */
  public boolean delete(String namespace, String key) {
    Path file = files(namespace).of(key);
    try {
      return Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new ProjectFileException(file + " could not be deleted: " + e, e);
    }
  }

  /** Every value, sorted by namespace and key. */
  public List<Entry> list() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    List<Entry> entries = new ArrayList<>();
    try (Stream<Path> folders = Files.list(folder)) {
      for (String namespace :
          folders
              .map(one -> one.getFileName().toString())
              .filter(NamedFiles::isName)
              .sorted()
              .toList()) {
        NamedFiles files = files(namespace);
        for (String key : files.names()) {
          entries.add(new Entry(namespace, key, files.of(key).toFile().length()));
        }
      }
    } catch (IOException e) {
      throw new ProjectFileException(folder + " could not be listed: " + e, e);
    }
    return entries;
  }

  private NamedFiles files(String namespace) {
    return new NamedFiles(folder.resolve(NamedFiles.checkName(namespace, "namespace")), "note");
  }

  private static JsonNode sorted(JsonNode value, int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException(
          "The value is nested more than " + MAX_DEPTH + " deep. Flatten it.");
    } else if (value.isObject()) {
      Map<String, JsonNode> fields = new TreeMap<>();
      value.forEachEntry((name, field) -> fields.put(name, sorted(field, depth + 1)));
      return Json.object().setAll(fields);
    }
    return value.isArray()
        ? Json.object()
            .arrayNode()
            .addAll(value.valueStream().map(item -> sorted(item, depth + 1)).toList())
        : value;
  }
}
