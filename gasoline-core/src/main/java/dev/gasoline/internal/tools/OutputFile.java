package dev.gasoline.internal.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.project.OutputFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A kind of generated file, and where one may be written.
 *
 * @param usualName its name in {@code .gasoline/out}
 * @param endings a regular expression for the suffixes that it may have
 * @param mark a regular expression for what the start of an earlier output holds
 */
public record OutputFile(String usualName, String endings, String mark) {
  /** The path that a call asks for, or empty. */
  public static final Param<String> SAVE_TO =
      Param.text("save_to", "A file in the project.", 1000).orElse("");

  private static final int START_BYTES = 4096;

  /**
   * Adds the document to the reply, or else its path: if the call names one, or it does not fit.
   */
  public Reply deliver(Call call, ObjectNode reply, String field, JsonNode document) {
    if (call.get(SAVE_TO).isEmpty()) {
      Reply whole = Reply.fromPage(reply.deepCopy().set(field, document));
      if (whole.text().length() <= call.maxChars()) {
        return whole;
      }
      reply.put("note", "It does not fit into max_chars, so it was written to a file.");
    }
    return save(call, reply, document.isTextual() ? document.asText() : Json.pretty(document));
  }

  /** Writes the text, and adds its path to the reply. */
  public Reply save(Call call, ObjectNode reply, String text) {
    return save(call, reply, text.getBytes(UTF_8));
  }

  /** Writes the bytes, and adds their path to the reply. */
  public Reply save(Call call, ObjectNode reply, byte[] content) {
    String given = call.get(SAVE_TO);
    try {
      Path project =
          Files.createDirectories(call.workspace().project().toAbsolutePath()).toRealPath();
      Path file =
          inside(
              project, given.isEmpty() ? OutputFolder.PATH.resolve(usualName).toString() : given);
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isEarlierOutput(file)) {
        throw new ToolException(
            "file_exists",
            "\""
                + project.relativize(file)
                + "\" exists, and is not an earlier output of this kind.",
            "Give another path as save_to.");
      }
      if (file.startsWith(project.resolve(OutputFolder.PATH))) {
        OutputFolder.create(project, "");
      }
      AtomicFile.write(file, content);
      // The path comes first, so that it is never what a tight reply loses.
      return Reply.fromPage(
          Json.object().put("path", file.toString()).put("bytes", content.length).setAll(reply));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "\"" + (given.isEmpty() ? usualName : given) + "\" could not be written: " + e, e);
    }
  }

  /** The file with every link on the way resolved. */
  private Path inside(Path project, String given) throws IOException {
    Path file = project.resolve(given).normalize();
    Path existing = file.getParent();
    while (existing != null && !Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
      existing = existing.getParent();
    }
    if (existing != null) {
      file = existing.toRealPath().resolve(existing.relativize(file));
    }
    String quoted = "\"" + Text.clip(given, 200) + "\"";
    if (!file.startsWith(project)) {
      throw ToolException.invalid(
          quoted + " is outside the project. Give a path in " + project + ".");
    }
    Path relative = project.relativize(file);
    for (Path name :
        relative.startsWith(OutputFolder.PATH)
            ? OutputFolder.PATH.relativize(relative)
            : relative) {
      if (name.toString().startsWith(".")) {
        throw ToolException.invalid(
            quoted
                + " is hidden or in a hidden folder, where tools keep their settings. Give a path like out/"
                + usualName
                + ".");
      }
    }
    if (!relative.toString().matches("(?is).+\\.(" + endings + ")")) {
      throw ToolException.invalid(
          quoted + " has the wrong ending. Give a file name like " + usualName + ".");
    }
    return file;
  }

  private boolean isEarlierOutput(Path file) throws IOException {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Pattern.compile(mark, Pattern.DOTALL)
          .matcher(new String(in.readNBytes(START_BYTES), UTF_8))
          .find();
    }
  }
}
