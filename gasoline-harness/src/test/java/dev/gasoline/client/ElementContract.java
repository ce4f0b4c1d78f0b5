package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.GasolineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads of elements, assertions on them, and uploads. */
public interface ElementContract extends ContractFixture {

  @Test
  default void uploadsOnlyPlainFilesOfTheProject(@TempDir Path elsewhere) throws IOException {
    Path outside = Files.writeString(elsewhere.resolve("key"), "dummy");
    open("<input type=file>");

    for (Path file :
        List.of(
            outside,
            project().relativize(outside),
            Files.writeString(project().resolve(".env"), "dummy"),
            Files.createSymbolicLink(project().resolve("link"), outside))) {
      assertThatThrownBy(() -> client().upload("input", file))
          .isInstanceOfSatisfying(
              GasolineException.class, e -> assertThat(e.code()).isEqualTo("file_not_allowed"));
    }
    assertThatThrownBy(() -> client().upload("input", Path.of("absent.txt")))
        .hasMessageContaining("There is no file \"absent.txt\"");
  }
}
