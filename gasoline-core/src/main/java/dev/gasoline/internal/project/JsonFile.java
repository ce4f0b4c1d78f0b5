package dev.gasoline.internal.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Reads a JSON file as editors save it: in UTF-8 or UTF-16, with a BOM, comments or a last comma.
 */
final class JsonFile {
  private static final ObjectMapper READER =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private JsonFile() {}

  static JsonNode read(Path file, int maxMegabytes) {
    return parse(file, bytes(file, maxMegabytes));
  }

  static byte[] bytes(Path file, int maxMegabytes) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes((maxMegabytes << 20) + 1);
      if (bytes.length > maxMegabytes << 20) {
        throw new ProjectFileException(
            file + " is larger than the limit of " + maxMegabytes + " MB.");
      }
      return bytes;
    } catch (IOException e) {
      throw new ProjectFileException(file + " could not be read: " + e, e);
    }
  }

  static JsonNode parse(Path file, byte[] bytes) {
    try {
      // Jackson sees a BOM only if something follows it.
      boolean bomAlone = Arrays.equals(bytes, "\uFEFF".getBytes(UTF_8));
      return READER.readTree(bomAlone ? new byte[0] : bytes);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String where =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      String cause =
          e.getOriginalMessage().contains("UTF-8")
              ? "it is not in UTF-8. Save it as UTF-8"
              : Text.firstLine(e.getOriginalMessage())
                  .replaceFirst(" \\((start marker|for \\w+ starting).*", "")
                  .replaceFirst(": (enable|maybe) .*", "")
                  .replaceFirst("(character escape .*)", "$1. Write each backslash twice");
      throw new ProjectFileException(file + " is not valid JSON" + where + ": " + cause + ".", e);
    } catch (IOException e) {
      throw new ProjectFileException(file + " could not be read: " + e, e);
    }
  }
}
