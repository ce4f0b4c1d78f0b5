package dev.gasoline.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps docs/gasoline.schema.json in step with the reader. */
class SettingsSchemaTest {
  private static final Path DOCS = Path.of("../docs");

  /** A part of the schema, and a file that has "%s" in that part's place. */
  private record Place(JsonNode rules, String file) {}

  @TempDir Path project;
  private final JsonNode root =
      Json.parseOrMissing(Files.readString(DOCS.resolve("gasoline.schema.json")));
  private final Schema schema =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(root);

  SettingsSchemaTest() throws IOException {}

  @Test
  void everyObjectHasTheKeysThatTheReaderLists() throws IOException {
    List<Place> objects = places().stream().filter(at -> at.rules().has("properties")).toList();
    assertThat(objects).hasSizeGreaterThan(10);
    for (Place object : objects) {
      String listed =
          String.valueOf(refusal(object.file().formatted("{\"zzzzzzzzzzzz\": 1}")))
              .replaceFirst(".*The settings here are: (.*)\\.", "$1");

      assertThat(object.rules().get("properties").fieldNames())
          .toIterable()
          .as(object.file())
          .containsExactlyInAnyOrder(listed.split(", ", -1));
    }
  }

  @Test
  void everyRangeAndDefaultIsTheReaders() throws IOException {
    for (Place place : places()) {
      JsonNode rules = place.rules();
      boolean inRule = place.file().contains("noise");
      if (rules.has("maximum") && !inRule) {
        long least = rules.get("minimum").asLong();
        long most = rules.get("maximum").asLong();
        for (long number : List.of(least - 1, least, most, most + 1)) {
          assertThat(refusal(place.file().formatted(number)) == null)
              .as(place.file().formatted(number))
              .isEqualTo(number >= least && number <= most);
        }
      }
      if (rules.has("default") && !inRule) {
        assertThat(refusal(place.file().formatted(rules.get("default")))).isNull();
        assertThat(Settings.of(project)).as(place.file()).isEqualTo(Settings.DEFAULT);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"settings.md", "deployments.md"})
  void theManualsExamplesPassBoth(String page) throws IOException {
    List<String> examples =
        Pattern.compile("(?s)```json\\R(.*?)```")
            .matcher(Files.readString(DOCS.resolve(page)))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      assertThat(refusal(example)).isNull();
      assertThat(schema.validate(Json.parseOrMissing(example))).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'wait': 'soon'}",
        "{'viewports': []}",
        "{'viewports': ['100x100']}",
        "{'url_template': 'https://example.com'}",
        "{'allow_hosts': ['*']}",
        "{'allow_hosts': ['*.com']}",
        "{'allow_writes': ['staging']}",
        "{'accepted': [{'id': '0123456789abcdef'}]}",
        "{'accepted': [{'id': '12', 'reason': 'Known'}]}",
        "{'auth': {'headers': {}}}",
        "{'auth': {'both': {'headers': {'a': 1}}}}",
        "{'auth': {'both': {'login': [{'fill': 'Email'}]}}}",
        "{'auth': {'both': {'login': [{'open': 'login'}]}}}",
        "{'auth': {'both': {'login': [{'open': '/', 'click': 'Go'}]}}}"
      })
  void aMistakeFailsBoth(String preview) throws IOException {
    String file = "{\"preview\": " + preview.replace('\'', '"') + "}";

    assertThat(refusal(file)).contains("preview");
    assertThat(schema.validate(Json.parseOrMissing(file))).isNotEmpty();
  }

  private List<Place> places() {
    List<Place> places = new ArrayList<>();
    collect(root, "%s", places);
    return places;
  }

  private void collect(JsonNode rules, String file, List<Place> places) {
    places.add(new Place(rules, file));
    if (rules.has("$ref")) {
      collect(root.at(rules.get("$ref").asText().substring(1)), file, places);
    }
    if (rules.has("items")) {
      collect(rules.get("items"), file.formatted("[%s]"), places);
    }
    for (Map.Entry<String, JsonNode> key : rules.path("properties").properties()) {
      collect(key.getValue(), file.formatted("{\"" + key.getKey() + "\": %s}"), places);
    }
  }

  private @Nullable String refusal(String content) throws IOException {
    Files.writeString(project.resolve("gasoline.json"), content);
    Throwable refusal = catchThrowable(() -> Settings.of(project));
    return refusal == null ? null : refusal.getMessage();
  }
}
