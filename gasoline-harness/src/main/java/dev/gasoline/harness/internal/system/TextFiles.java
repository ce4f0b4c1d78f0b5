package dev.gasoline.harness.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a project's text files as editors save them. */
public final class TextFiles {
  private TextFiles() {}

  /**
   * Reads UTF-8, or UTF-16 with its byte order mark, which is what PowerShell's {@code >} writes.
   *
   * @param refusal makes the error for a file that is too large or malformed, from the words that
   *     follow the file's name
   */
  // The builder came with Commons IO 2.12, and a user's build may bring an older version.
  @SuppressWarnings("deprecation")
  public static String read(Path file, int maxMegabytes, Function<String, RuntimeException> refusal)
      throws IOException {
    try (InputStream raw = Files.newInputStream(file);
        BOMInputStream in =
            new BOMInputStream(
                raw, ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
      byte[] bytes = in.readNBytes((maxMegabytes << 20) + 1);
      if (bytes.length > maxMegabytes << 20) {
        throw refusal.apply("is larger than the limit of " + maxMegabytes + " MB.");
      }
      try {
        return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      } catch (CharacterCodingException e) {
        throw refusal.apply("is not in " + charset + ". Save it as UTF-8.");
      }
    }
  }
}
