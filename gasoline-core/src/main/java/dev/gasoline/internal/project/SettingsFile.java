package dev.gasoline.internal.project;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.JsonBinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads {@code gasoline.json}. */
final class SettingsFile {
  private static final String NAME = "gasoline.json";

  private SettingsFile() {}

  /** Finds the file whatever its case, so that it works on Linux as it did on Windows. */
  static Optional<Path> find(Path project) {
    if (Files.exists(project.resolve(NAME)) || !Files.isDirectory(project)) {
      return Optional.of(project.resolve(NAME)).filter(Files::exists);
    }
    try (Stream<Path> files = Files.list(project)) {
      return files.filter(file -> file.getFileName().toString().equalsIgnoreCase(NAME)).findFirst();
    } catch (IOException e) {
      throw new ProjectFileException(project + " could not be listed: " + e, e);
    }
  }

  static Settings read(Path file) {
    try {
      JsonNode json = JsonFile.read(file, 1);
      return json.isMissingNode()
          ? Settings.DEFAULT
          : JsonBinder.WRITTEN.bind(json, WrittenSettings.class, "").settings();
    } catch (IllegalArgumentException e) {
      throw new ProjectFileException(file + ": " + e.getMessage(), e);
    }
  }

  /** Makes a value, and puts a refusal down to this key. */
  static <T> T at(String key, Supplier<T> make) {
    try {
      return make.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(key + ": " + e.getMessage(), e);
    }
  }

  /** Makes a value of each item, and puts a refusal down to that item. */
  static <A, B> List<B> each(String key, List<A> items, Function<A, B> make) {
    return IntStream.range(0, items.size())
        .mapToObj(i -> at(key + "[" + i + "]", () -> make.apply(items.get(i))))
        .toList();
  }
}
