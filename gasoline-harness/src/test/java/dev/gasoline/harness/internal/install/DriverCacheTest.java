package dev.gasoline.harness.internal.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.system.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverCacheTest {
  @TempDir Path folder;

  @Test
  void livesInTheUsersCacheFolderUnderPlaywrightsVersion() {
    Path directory = cache(Map.of()).directory();
    assertThat(directory).hasParentRaw(folder.resolve(".cache/gasoline"));
    assertThat(directory.getFileName().toString())
        .matches("playwright-\\d+\\.\\d+\\.\\d+-linux-\\w+");
  }

  @Test
  void replacesADamagedDriverAndThenLeavesItAlone() throws IOException {
    DriverCache cache = cache(Map.of("GASOLINE_CACHE", folder.toString()));
    Files.createDirectories(cache.directory().resolve("package"));
    assertThat(cache.isFilled()).isFalse();

    cache.fill();
    Path witness = Files.createFile(cache.directory().resolve("witness"));
    cache.fill();

    assertThat(cache.isFilled()).isTrue();
    assertThat(witness).exists();
    assertThat(folder.toFile().listFiles()).containsExactly(cache.directory().toFile());
  }

  @Test
  void namesTheSettingWhenItCannotWrite() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThatThrownBy(cache(Map.of("GASOLINE_CACHE", file.toString()))::fill)
        .isInstanceOf(BrowserException.class)
        .hasMessageContainingAll(file.toString(), "Set GASOLINE_CACHE");
  }

  private DriverCache cache(Map<String, String> variables) {
    return new DriverCache(new Machine(Machine.Os.LINUX, variables, folder, folder, false));
  }
}
