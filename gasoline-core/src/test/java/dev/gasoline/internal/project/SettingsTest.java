package dev.gasoline.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Capacity;
import dev.gasoline.internal.UserPatterns;
import dev.gasoline.internal.diff.NoiseRule;
import dev.gasoline.store.Auth;
import dev.gasoline.store.Bounds;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  private static final String EVERY_KEY =
      """
      {
        "noise": [
          {"category": "console", "message": "Café", "frame": "/help", "redact": "ticket-[0-9]+", "reason": "Known"},
          {"category": "Network", "url": "/api/me", "method": "get", "status": 401}
        ],
        "redact": ["ACME-[0-9]{8}"],
        "secrets": ["API_TOKEN"],
        "capacity": {"logs": 1, "errors": 2, "requests": 3, "bodies": 4, "messages": 5, "actions": 6, "bytes": 1073741824},
        "baseline_max_age": "7d",
        "preview": {
          "max_pages": 7, "max_actions_per_page": 8, "max_actions": 9, "max_depth": 10, "max_time": "90s",
          "viewports": ["Phone", "1024 × 768", "800X600"],
          "allow_writes": ["HTTPS://Staging.example.com:443/"], "read_only": ["/search"], "allow_controls": ["Remove"]
        }
      }
      """;

  private static final Settings EVERY_VALUE =
      new Settings(
          List.of(
              new NoiseRule(
                  NoiseRule.Subject.CONSOLE,
                  UserPatterns.compile("Café"),
                  null,
                  UserPatterns.compile("/help"),
                  null,
                  null),
              new NoiseRule(
                  NoiseRule.Subject.NETWORK,
                  null,
                  UserPatterns.compile("/api/me"),
                  null,
                  "GET",
                  401)),
          List.of(UserPatterns.compile("ACME-[0-9]{8}"), UserPatterns.compile("ticket-[0-9]+")),
          List.of("API_TOKEN"),
          new Capacity(1, 2, 3, 4, 5, 6, 1 << 30),
          Duration.ofDays(7),
          new Bounds(7, 8, 9, 10, Duration.ofSeconds(90)),
          List.of(Viewport.PHONE, new Viewport(1024, 768), new Viewport(800, 600)),
          new Permissions(
              List.of("https://staging.example.com"),
              List.of(UserPatterns.compile("/search")),
              List.of(UserPatterns.compile("Remove"))),
          StartingPoints.NONE,
          Deployments.DEFAULT,
          Auth.NONE,
          Auth.NONE,
          List.of());

  @TempDir Path project;

  @Test
  void readsEveryKey() throws IOException {
    assertThat(read(EVERY_KEY)).isEqualTo(EVERY_VALUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFileAsPeopleTypeAndSaveIt(Charset charset) throws IOException {
    String typed =
        EVERY_KEY
            .replace("\"max_pages\": 7", "\"maxPages\": \"7\"")
            .replace("\"max_depth\": 10", "\"Max-Depth\": 1e1")
            .replace("[\"API_TOKEN\"]", "\"API_TOKEN\" /* one */")
            .replace("[\"Remove\"]", "[\"Remove\",], // last")
            .replace("\n", "\r\n");
    Files.writeString(project.resolve("Gasoline.JSON"), "\uFEFF" + typed, charset);

    assertThat(Settings.of(project)).isEqualTo(EVERY_VALUE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \n",
        "\uFEFF",
        "// Nothing yet",
        "{}",
        "{\"$schema\": \"a\", \"noise\": null}"
      })
  void anEmptyFileIsLikeNone(String text) throws IOException {
    assertThat(Settings.of(project)).isEqualTo(Settings.DEFAULT);
    assertThat(read(text)).isEqualTo(Settings.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"nosie": []}                                | "nosie" is not a setting. Did you mean "noise"?
      {"preview": {"max_page": 1}}                 | "preview.max_page" is not a setting. Did you mean "max_pages"?
      {"colour": 1}                                | The settings here are:
      []                                           | The JSON is a list; give an object
      {"noise": [                                  | not valid JSON at line 1
      {"redact": "a", "redact": "b"}               | Duplicate field
      {"preview": {"max_pages": 1, "maxPages": 2}} | preview.max_pages is given twice
      {"preview": {"max_pages": 1.5}}              | preview.max_pages is 1.5; give a whole number
      {"preview": {"max_pages": "1,000"}}          | preview.max_pages is "1,000"; give a whole number
      {"preview": {"max_pages": "1e999999999"}}    | give a whole number
      {"preview": {"max_pages": 0}}                | pages is 0; give a number from 1 to 1000
      {"preview": {"max_time": "2d"}}              | give a number from 1 to 86400
      {"preview": {"viewports": []}}               | There are 0 viewports; give from 1 to 5
      {"preview": {"viewports": ["phone", "phone", "phone", "phone", "phone", "phone"]}} | There are 6 viewports
      {"preview": {"viewports": ["tablet"]}}       | preview.viewports[0]: "tablet" is not a viewport. Give desktop, phone
      {"preview": {"viewports": "199x4000"}}       | is 199x4000; give a width and a height from 200 to 4000
      {"preview": {"viewports": "200x4001"}}       | is 200x4001; give a width and a height from 200 to 4000
      {"preview": {"allow_writes": "*"}}           | "*" is not an origin
      {"capacity": {"logs": 1000001}}              | logs is 1000001; give a number from 1 to 1000000
      {"baseline_max_age": "soon"}                 | baseline_max_age: "soon" is not a duration
      {"capacity": {"logs": NaN}}                  | Non-standard token 'NaN'.
      {"redact": "Card\\u00a0[0-9]+"}              | holds a no-break space
      {"redact": [null]}                           | redact[0] is null; give a string
      {"redact": "a\\.b"}                          | Write each backslash twice
      {"redact": "\\bkey"}                         | write a word boundary as \\\\b
      {"redact": "((a{1000}){1000}){1000}"}        | repeats to more than 3000
      {"noise": [{"reason": "Why not"}]}           | noise[0]: A noise rule needs a condition
      {"noise": [{"category": "log", "url": "a"}]} | noise[0].category is "log"; give one of console
      {"noise": [{"message": "a", "status": 404}]} | applies to errors and console lines only
      {"noise": [{"status": 4}]}                   | 4 is not an HTTP status
      {"noise": [{"method": "GET,POST"}]}          | "GET,POST" is not an HTTP method
      """)
  void aMistakeIsNamedWithItsFile(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(ProjectFileException.class)
        .hasMessageContainingAll("gasoline.json", message);
  }

  @Test
  void aSecretInThePlaceOfItsNameIsNotRepeated() {
    assertThatThrownBy(() -> read("{\"secrets\": [\"correct-horse-9\"]}"))
        .hasMessageContaining("secrets[0]: give the name of an environment variable")
        .hasMessageNotContaining("horse");
  }

  @Test
  void aFileInAnOlderEncodingIsRefusedAndNotMisread() throws IOException {
    Files.writeString(project.resolve("gasoline.json"), EVERY_KEY, StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> Settings.of(project))
        .hasMessageContainingAll("line 3", "Save it as UTF-8");
  }

  @Test
  void theFileAndItsListsHaveLimits() {
    assertThatThrownBy(() -> read(" ".repeat((1 << 20) + 1))).hasMessageContaining("limit of 1 MB");
    assertThatThrownBy(() -> read("{\"redact\": [" + "\"a\",".repeat(501) + "]}"))
        .hasMessageContaining("redact has 501 entries; the limit is 500");
    assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("nesting depth");
  }

  private Settings read(String text) throws IOException {
    Files.writeString(project.resolve("gasoline.json"), text);
    return Settings.of(project);
  }
}
