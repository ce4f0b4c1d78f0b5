package dev.gasoline.internal.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/**
 * A file to upload that is given by its bytes, and not by a path.
 *
 * @param name what the page sees as its name
 * @param base64 its bytes
 */
public record FileContent(String name, String base64) {
  /** How much one upload may carry in this way. It has to fit into one MCP message. */
  public static final int MAX_MEGABYTES = 5;

  /** Reads a file. */
  public static FileContent of(Path file) throws IOException {
    return new FileContent(
        file.getFileName().toString(),
        Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
  }
}
