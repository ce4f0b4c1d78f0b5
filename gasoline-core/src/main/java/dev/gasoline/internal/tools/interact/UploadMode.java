package dev.gasoline.internal.tools.interact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.FileContent;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.StreamSupport;

/**
 * Gives a page files. A page may be talking an agent into it, so only plain project files go. Code
 * in this JVM may name any file, and a client elsewhere sends the contents of its own.
 */
final class UploadMode extends ActionMode {
  private static final long MAX_BYTES = 100L << 20;
  private static final int MAX_FILES = 100;
  private static final int MAX_PATH = 10_000;
  private static final int MAX_NAME = 255;

  /** Each is a path, or {@code {name, base64}}. What comes as "contents" is not audited. */
  private static final Param<List<JsonNode>> FILES =
      Param.of(
              "files",
              "Paths inside the project.",
              Param.type("array").set("items", Param.type("string")),
              "a list of up to " + MAX_FILES + " paths",
              UploadMode::items)
          .alias("file", "file_path", "contents")
          .required();

  UploadMode() {
    super("upload", "Give files to an input or chooser.", BRIEFLY, TARGET, FILES);
  }

  private static Optional<List<JsonNode>> items(JsonNode value) {
    return Optional.of(value.isArray() ? value.valueStream().toList() : List.of(value))
        .filter(all -> all.size() <= MAX_FILES)
        .filter(
            all ->
                all.stream().allMatch(one -> one.isValueNode() && one.asText().length() <= MAX_PATH)
                    || all.stream().allMatch(one -> one.path("base64").isTextual()));
  }

  @Override
  Command command(Call call) {
    List<JsonNode> files = call.get(FILES);
    if (files.stream().anyMatch(JsonNode::isObject)) {
      return new Command.Upload(call.get(TARGET), List.of(), contents(files));
    }
    return new Command.Upload(
        call.get(TARGET), files.stream().map(file -> check(call, file.asText())).toList());
  }

  private static List<FileContent> contents(List<JsonNode> files) {
    List<FileContent> contents =
        files.stream()
            .map(one -> new FileContent(one.path("name").asText(), one.path("base64").asText()))
            .toList();
    long bytes = 0;
    for (FileContent file : contents) {
      if (file.name().isEmpty() || file.name().length() > MAX_NAME) {
        throw ToolException.invalid("A file needs a name of 1 to " + MAX_NAME + " characters.");
      }
      bytes += Base64.getDecoder().decode(file.base64()).length;
    }
    if (bytes > FileContent.MAX_MEGABYTES << 20) {
      throw ToolException.invalid(
          "The contents are larger than the limit of " + FileContent.MAX_MEGABYTES + " MB.");
    }
    return contents;
  }

  private static Path check(Call call, String given) {
    String quoted = "\"" + Text.clip(given, 200) + "\"";
    try {
      Path root = call.workspace().project().toRealPath();
      Path file = root.resolve(given).normalize();
      if (!call.isInProcess()) {
        file = Files.exists(file) ? file.toRealPath() : file;
        if (!file.startsWith(root) || isHidden(root.relativize(file))) {
          throw new ToolException(
              "file_not_allowed",
              quoted + " is outside the project, or hidden as .env and .git are.",
              "Upload a file from " + root + " with no leading dot in its path.");
        }
      }
      if (!Files.isRegularFile(file)) {
        String where = Path.of(given).isAbsolute() ? "" : " in " + root;
        throw ToolException.invalid("There is no file " + quoted + where + ".");
      } else if (Files.size(file) > MAX_BYTES) {
        throw ToolException.invalid(quoted + " is larger than the limit of 100 MB.");
      }
      return file;
    } catch (IOException e) {
      throw ToolException.invalid(quoted + " could not be read: " + e);
    }
  }

  private static boolean isHidden(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(part -> part.toString().startsWith("."));
  }
}
