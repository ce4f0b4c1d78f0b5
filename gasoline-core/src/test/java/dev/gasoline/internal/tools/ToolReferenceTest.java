package dev.gasoline.internal.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.project.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ToolReferenceTest {
  private static final Path PAGE = Path.of("../docs/tools.md");

  @Test
  void theManualIsUpToDate() throws IOException {
    try (Gasoline gasoline = Gasoline.builder().settings(Settings.DEFAULT).build()) {
      String reference = ToolReference.of(gasoline.tools());
      if (Boolean.getBoolean("gasoline.rewrite")) {
        Files.writeString(PAGE, reference);
      }

      assertThat(PAGE)
          .as("Run this test with -Dgasoline.rewrite=true to bring the page up to date")
          .content(UTF_8)
          .isEqualToNormalizingNewlines(reference);
    }
  }
}
