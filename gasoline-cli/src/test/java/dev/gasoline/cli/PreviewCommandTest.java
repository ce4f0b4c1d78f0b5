package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.internal.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(180)
class PreviewCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --preview localhost:3000 | "localhost:3000" is not an http or https URL
      --preview file:///etc/hosts | "file:///etc/hosts" is not an http or https URL
      --preview http://ann:hunter2@localhost | holds a user name or password
      --preview http://localhost --baseline ../main | "../main" is not an http or https URL
      --preview http://localhost --save-baseline a/b | "a/b" cannot name a baseline
      --preview http://localhost --max-pages 0 | The bound on pages is 0; give a number from 1 to 1000
      --preview http://localhost --max-time soon | "soon" is not a duration
      --preview http://localhost --allow-writes staging | "staging" is not an origin
      --preview http://localhost --read-only ( | "(" is not an RE2 regular expression
      --preview http://localhost --reset reset | "reset" is not a path
      --baseline http://localhost | Say what to check: --preview URL, or --pr N
      --pr 0 | 0 is not the number of a pull request
      --pr 7 --url-template http://localhost/{pr} | is not a URL template
      --pr 7 --allow-host * | "*" is not a host
      --preview http://localhost --wait 2h | give a time from 0s to 1h
      --preview http://localhost --preview-header hunter2 | write a header like
      --preview http://localhost --baseline-cookie hunter2 | For the baseline, write a cookie like
      """)
  void aBadValueIsNamedBeforeAnyBrowserStarts(String arguments, String message) {
    StringWriter err = new StringWriter();

    int exitCode =
        Main.run(
            ("preview " + arguments).split(" ", -1),
            new PrintWriter(new StringWriter()),
            new PrintWriter(err));

    assertThat(exitCode).isEqualTo(2);
    assertThat(err.toString()).contains(message).doesNotContain("hunter2", "Chromium");
  }

  @Test
  void aMistakeInTheSettingsOfTheCallersFolderIsNamed() throws Exception {
    Files.writeString(folder.resolve("gasoline.json"), "{\"preview\": {\"max_pagse\": 5}}");

    Process command = start("preview", "--preview", "http://localhost");

    assertThat(command.errorReader(UTF_8).readLine())
        .contains("gasoline.json", "max_pagse", "\"max_pages\"");
    assertThat(command.waitFor()).isEqualTo(3);
  }

  @Test
  void aSignalLeavesAPartialReportAndNoBrowser() throws Exception {
    try (Shop shop = Shop.start(Release.V1, 0)) {
      Process command =
          start("preview", "--baseline", shop.url().toString(), "--preview", shop.url().toString());
      try (BufferedReader progress = command.errorReader(UTF_8)) {
        assertThat(progress.lines().anyMatch(line -> line.matches("Exploring /.+"))).isTrue();
        List<ProcessHandle> tree = command.descendants().toList();

        // A JVM that was started in the background ignores SIGINT; SIGTERM runs the same hook.
        command.toHandle().destroy();

        assertThat(command.waitFor()).isEqualTo(3);
        assertThat(tree)
            .isNotEmpty()
            .allSatisfy(process -> assertThat(process.info().command()).isEmpty());
        JsonNode report =
            Json.parseOrMissing(Files.readString(folder.resolve("gasoline-report/report.json")));
        assertThat(report.path("verdict").asText()).isEqualTo("partial");
        assertThat(report.path("fault").asText()).isEqualTo("The check was interrupted.");
        assertThat(report.at("/coverage/pages/0").asText()).isEqualTo("/");
      } finally {
        command.destroyForcibly();
      }
    }
  }

  private Process start(String... arguments) throws IOException {
    List<String> line =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    line.addAll(List.of(arguments));
    return new ProcessBuilder(line).directory(folder.toFile()).start();
  }
}
