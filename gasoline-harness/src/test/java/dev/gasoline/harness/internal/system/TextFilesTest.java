package dev.gasoline.harness.internal.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  @TempDir Path folder;

  private String read(String hex) throws IOException {
    Path file = Files.write(folder.resolve("file"), HexFormat.of().parseHex(hex));
    return TextFiles.read(file, 1, IllegalStateException::new);
  }

  @ParameterizedTest
  @CsvSource({
    "c3a9, é",
    "efbbbfc3a9, é",
    "fffee900, é",
    "feff00e9, é",
    "61, a",
    "'', ''",
    "efbbbf, ''",
    "fffe, ''"
  })
  void readsTheEncodingThatTheMarkNames(String hex, String text) throws IOException {
    assertThat(read(hex)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"61e962, UTF-8", "efbbbfc3, UTF-8", "fffe610062, UTF-16LE", "feffd8000061, UTF-16BE"})
  void refusesMalformedBytes(String hex, String charset) {
    assertThatThrownBy(() -> read(hex)).hasMessage("is not in " + charset + ". Save it as UTF-8.");
  }
}
