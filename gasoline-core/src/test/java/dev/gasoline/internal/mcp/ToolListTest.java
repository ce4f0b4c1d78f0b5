package dev.gasoline.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.project.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The real list, held to what the strictest of the common clients take. */
class ToolListTest {
  private final byte[] response = list();
  private final JsonNode tools =
      Json.parseOrMissing(new String(response, UTF_8)).at("/result/tools");

  @Test
  void theWholeResponseStaysUnderTwelveThousandBytes() {
    assertThat(response.length).isLessThan(12_000);
  }

  @Test
  void fiveToolsSayWhetherTheyOnlyRead() {
    assertThat(tools)
        .map(tool -> tool.path("name").asText() + " " + tool.at("/annotations/readOnlyHint"))
        .containsExactly(
            "observe true", "analyze true", "generate false", "configure false", "interact false");
    for (JsonNode tool : tools) {
      assertThat(tool.fieldNames())
          .toIterable()
          .containsOnly("name", "description", "inputSchema", "annotations");
      assertThat(tool.at("/annotations/title").asText()).isNotBlank();
      assertThat(tool.path("description").asText().getBytes(UTF_8).length).isBetween(1, 2048);
    }
  }

  @Test
  void schemasAreFlatWithOneTypeEachAndTypedArrays() {
    for (JsonNode tool : tools) {
      JsonNode schema = tool.path("inputSchema");
      assertThat(schema.fieldNames()).toIterable().containsOnly("type", "properties", "required");
      assertThat(schema.path("type").asText()).isEqualTo("object");
      schema.path("properties").forEachEntry(ToolListTest::assertPlain);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DRAFT_7", "DRAFT_2020_12"})
  void schemasCompileAndValidateUnderBothDialects(SpecificationVersion dialect) {
    SchemaRegistry registry = SchemaRegistry.withDefaultDialect(dialect);
    Schema metaSchema = registry.getSchema(SchemaLocation.of(dialect.getDialectId()));
    for (JsonNode tool : tools) {
      JsonNode declared = tool.path("inputSchema");
      Schema schema = registry.getSchema(declared);
      String selector = declared.at("/required/0").asText();

      assertThat(metaSchema.validate(declared)).isEmpty();
      assertThat(schema.validate(Json.object().put(selector, "no such mode"))).isNotEmpty();
      for (JsonNode mode : declared.path("properties").path(selector).path("enum")) {
        assertThat(schema.validate(Json.object().put(selector, mode.asText()))).isEmpty();
      }
    }
  }

  private static void assertPlain(String name, JsonNode schema) {
    assertThat(schema.fieldNames())
        .toIterable()
        .as(name)
        .isSubsetOf("type", "description", "enum", "items", "properties", "required");
    schema.path("properties").forEachEntry(ToolListTest::assertPlain);
    assertThat(schema.path("type").textValue())
        .as(name)
        .isIn(List.of("string", "integer", "number", "boolean", "array", "object"));
    assertThat(schema.path("enum")).as(name).allMatch(JsonNode::isTextual);
    if (schema.path("type").asText().equals("array")) {
      assertPlain(name + "[]", schema.path("items"));
    }
  }

  private static byte[] list() {
    String request =
        """
        {"jsonrpc":"2.0","id":1,"method":"tools/list","params":{"_meta":{"%s":"%s","%s":{}}}}"""
            .formatted(Revisions.VERSION_KEY, Revisions.MODERN, Revisions.CAPABILITIES_KEY);
    try (Gasoline gasoline = Gasoline.builder().settings(Settings.DEFAULT).build();
        Dispatcher dispatcher = new Dispatcher(ToolService.of(gasoline::tools))) {
      return dispatcher
          .accept(request.getBytes(UTF_8), Caller.onStream())
          .answer(progress -> {})
          .orElseThrow();
    }
  }
}
