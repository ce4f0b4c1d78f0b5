package dev.gasoline.internal.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The published schema of one revision. */
record Schemas(ObjectNode root) {
  /** Skips the test where the schemas are not at hand. */
  static Schemas of(String revision) throws IOException {
    Path file =
        Path.of(
            System.getProperty("gasoline.schemas", "schemas"), "mcp-" + revision + ".schema.json");
    assumeTrue(Files.exists(file), () -> "No " + file + ": set gasoline.schemas to its folder.");
    return new Schemas((ObjectNode) Json.parseOrMissing(Files.readString(file)));
  }

  List<?> faults(String definition, JsonNode value) {
    assertThat(root.path("$defs").has(definition)).as(definition).isTrue();
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(root.deepCopy().put("$ref", "#/$defs/" + definition))
        .validate(value);
  }
}
