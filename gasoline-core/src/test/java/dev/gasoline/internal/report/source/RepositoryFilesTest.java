package dev.gasoline.internal.report.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepositoryFilesTest {
  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void createRepository() throws IOException {
    root = folder.resolve("repository");
    AtomicFile.write(folder.resolve("outside/secret.js"), "");
    for (String file :
        List.of(
            "web/src/cart.js",
            "web/test/cart.js",
            "web/app/[id]/page.js",
            "web/src/index.js",
            "admin/src/index.js",
            "lib/util.js",
            "web/lib/util.js",
            "node_modules/left/src/pad.js",
            "target/built.js",
            ".git/hook.js",
            "README.md",
            "package.json")) {
      AtomicFile.write(root.resolve(file), "");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "webpack://shop/./src/cart.js?1f3a, web/src/cart.js",
    "webpack:///./src/cart.js, web/src/cart.js",
    "../../src/cart.js, web/src/cart.js",
    "https://preview.example/src/cart.js, web/src/cart.js",
    "file:///build/checkout/web/src/cart.js, web/src/cart.js",
    "C:\\build\\src\\cart.js, web/src/cart.js",
    "turbopack:///[project]/app/%5Bid%5D/page.js, web/app/[id]/page.js",
    "page.js, web/app/[id]/page.js",
    "admin/src/index.js, admin/src/index.js",
    "lib/util.js, lib/util.js"
  })
  void findsTheFileWithTheLongestSharedSuffix(String source, String file) {
    assertThat(new RepositoryFiles(root).find(source)).contains(file);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "src/index.js",
        "vendor/page.js",
        "webpack:///./node_modules/shop/src/cart.js",
        "src/pad.js",
        "built.js",
        "hook.js",
        "../outside/secret.js",
        "%2e%2e/outside/secret.js",
        "web/src",
        "100%\0",
        ""
      })
  void findsNothingThatIsAmbiguousForeignOrOutside(String source) {
    assertThat(new RepositoryFiles(root).find(source)).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Creating a link takes a privilege there.")
  void followsNoLinks() throws IOException {
    Files.createSymbolicLink(root.resolve("linked"), folder.resolve("outside"));
    Files.createSymbolicLink(root.resolve("secret.js"), folder.resolve("outside/secret.js"));

    assertThat(new RepositoryFiles(root).find("secret.js")).isEmpty();
  }

  @Test
  void acceptsARootThatIsNotNormalized() {
    assertThat(new RepositoryFiles(root.resolve("web/..")).find("src/cart.js"))
        .contains("web/src/cart.js");
  }

  @Test
  void givesUpOnTheDeepestFilesAtItsBound() {
    RepositoryFiles files = new RepositoryFiles(root, 8);

    assertThat(files.find("README.md")).isPresent();
    assertThat(files.find("src/cart.js")).isEmpty();
  }

  @Test
  void anchorsAtTheFirstWellKnownFileThatExists() {
    assertThat(new RepositoryFiles(root).anchor()).isEqualTo("package.json");
  }
}
