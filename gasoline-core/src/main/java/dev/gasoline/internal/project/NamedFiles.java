package dev.gasoline.internal.project;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of versioned JSON files whose names users choose.
 *
 * @param folder where they are
 * @param noun what each one is, for messages
 */
record NamedFiles(Path folder, String noun) {
  private static final String SUFFIX = ".json";
  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,49}");

  /** A name as it is stored. No such name can leave the folder. */
  static String checkName(String name, String noun) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    if (!NAME.matcher(lowerCase).matches()) {
      throw new IllegalArgumentException(
          "\""
              + Text.clip(name, 80)
              + "\" cannot name a "
              + noun
              + ". Use up to 50 letters, digits, dots, dashes and underscores, like main or release-2.1.");
    }
    return lowerCase;
  }

  static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  Path of(String name) {
    return folder.resolve(checkName(name, noun) + SUFFIX);
  }

  List<String> names() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(SUFFIX))
          .map(name -> name.substring(0, name.length() - SUFFIX.length()))
          .filter(NAME.asMatchPredicate())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new ProjectFileException(folder + " could not be listed: " + e, e);
    }
  }

  /** A file's object without its {@code format}, which may be {@code newest} at most. */
  ObjectNode content(Path file, int newest, int maxMegabytes) {
    return content(file, newest, JsonFile.bytes(file, maxMegabytes));
  }

  ObjectNode content(Path file, int newest, byte[] bytes) {
    if (!(JsonFile.parse(file, bytes) instanceof ObjectNode content)
        || !content.path("format").isNumber()
        || content.path("format").asInt() < 1) {
      throw damaged(file, "it has no \"format\" number");
    }
    int format = content.remove("format").asInt();
    if (format > newest) {
      throw new ProjectFileException(
          file
              + " has format "
              + format
              + ", and this Gasoline reads up to "
              + newest
              + ". Upgrade Gasoline, or use another name.");
    }
    return content;
  }

  <T extends Record> T bind(Path file, ObjectNode content, Class<T> type) {
    T value;
    try {
      value = Json.bind(content, type);
    } catch (JsonProcessingException e) {
      throw damaged(file, describe(e));
    }
    Optional<String> missing = Completeness.firstMissing(value, content, "");
    if (missing.isPresent()) {
      throw damaged(file, "a value is missing at " + missing.get());
    }
    return value;
  }

  ProjectFileException damaged(Path file, String reason) {
    return new ProjectFileException(
        file
            + " is not a whole "
            + noun
            + ": "
            + reason
            + ". Restore it, or delete it and save it again.");
  }

  private static String describe(JsonProcessingException e) {
    List<JsonMappingException.Reference> steps =
        e instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
    String path =
        steps.stream()
            .map(step -> requireNonNullElse(step.getFieldName(), "" + step.getIndex()))
            .collect(Collectors.joining("/", "/", ""));
    return (e instanceof UnrecognizedPropertyException
            ? "there is an unknown key at "
            : "a value is missing or wrong at ")
        + Text.clip(path, 200);
  }
}
