package dev.gasoline.patrol.internal.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StackMapperTest {
  @ParameterizedTest
  @CsvSource({
    "at pay (http://localhost:1/app/main.dart.js:2:1), at pay (lib/cart.dart:5:3)",
    "pay@http://localhost:1/app/main.dart.js:2:1, pay@lib/cart.dart:5:3",
    "main.dart.js 2:1  pay, lib/cart.dart:5:3  pay",
    "main.dart.js 1:1  start, main.dart.js 1:1  start",
    "broken.js 2:1  pay, broken.js 2:1  pay",
    "at http://cdn.test/main.dart.js:2:1, at http://cdn.test/main.dart.js:2:1"
  })
  void mapsTheBuildsOwnFramesInEachFormat(String frame, String mapped, @TempDir Path build)
      throws IOException {
    Files.writeString(
        build.resolve("main.dart.js.map"),
        "{\"version\": 3, \"sources\": [\"../../lib/cart.dart\"], \"mappings\": \";AAIE\"}");
    Files.writeString(build.resolve("broken.js.map"), "<html>");
    StackMapper stacks =
        new StackMapper(
            "http://localhost:1/app/",
            name -> Optional.of(build.resolve(name)).filter(Files::exists));

    assertThat(stacks.map("Bad state\n" + frame)).isEqualTo("Bad state\n" + mapped);
  }
}
