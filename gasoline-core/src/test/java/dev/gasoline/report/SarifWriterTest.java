package dev.gasoline.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gasoline.internal.AtomicFile;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SarifWriterTest {
  @Test
  void pointsAtTheMappedLineInTheRepository(@TempDir Path root) throws IOException {
    AtomicFile.write(root.resolve("my web/src/cart.js"), "");

    JsonNode result = run(Samples.regressed(Samples.CRASH), root).at("/results/0");

    assertThat(place(result)).isEqualTo("my%20web/src/cart.js:42");
    assertThat(result.path("ruleId").asText()).isEqualTo("uncaught_error");
    assertThat(result.at("/message/text").asText())
        .startsWith(Samples.CRASH.title())
        .contains("Page: https://preview.example/cart", "2. Click button \"Apply\"");
  }

  @Test
  void aDeployedScriptWithoutAMapIsAnchoredInTheRepository(@TempDir Path root) throws IOException {
    AtomicFile.write(root.resolve("pom.xml"), "");
    AtomicFile.write(root.resolve("assets/app.js"), "");
    String script = "https://preview.example/assets/app.js";
    Evidence evidence =
        new Evidence("", new Evidence.Location(script, 9, 80, false), List.of(), null, null, null);
    Finding finding = Samples.finding(Status.NEW, Severity.ERROR, "Oops", evidence);

    JsonNode result = run(Samples.regressed(finding), root).at("/results/0");

    assertThat(place(result)).isEqualTo("pom.xml");
    assertThat(result.at("/message/text").asText())
        .contains("Page: https://preview.example/\n", script + ":9:80");
  }

  @Test
  void onlyARegressionIsAnErrorAndFixedAndAcceptedFindingsAreLeftOut() {
    Map<String, String> levels = new HashMap<>();
    for (JsonNode result : run(Samples.regressed(Samples.everyKind())).path("results")) {
      levels.put(result.at("/properties/id").asText(), result.path("level").asText());
    }

    assertThat(levels).hasSize(12).doesNotContainKeys("fixed error", "accepted error");
    levels.values().removeIf("note"::equals);
    assertThat(levels)
        .isEqualTo(
            Map.of(
                "new error", "error",
                "new warning", "warning",
                "uncompared error", "warning",
                "uncompared warning", "warning"));
  }

  @Test
  void aFingerprintFollowsTheFindingAndNotItsStatusOrLine() {
    Finding old = Samples.finding(Status.EXISTING, Severity.ERROR, "A");
    JsonNode run = run(Samples.regressed(Samples.newError("A"), Samples.newError("B"), old));

    List<String> prints = run.findValuesAsText("primaryLocationLineHash");
    assertThat(prints.get(0)).isEqualTo(prints.get(2)).isNotEqualTo(prints.get(1));
  }

  /**
   * GitHub's upload gives each result that has a line the hash of that line, and warns if it has
   * another. Code scanning then keeps one alert for each rule, file and hash.
   */
  @Test
  void theUploadWarnsOfNothingAndKeepsEachFindingApart(@TempDir Path root) throws IOException {
    AtomicFile.write(root.resolve("pom.xml"), "<project/>");
    AtomicFile.write(root.resolve("src/cart.js"), "\n".repeat(50));
    Report report = Samples.regressed(Samples.CRASH, Samples.newError("A"), Samples.newError("B"));
    List<String> warnings = new ArrayList<>();
    Set<List<String>> alerts = new HashSet<>();

    for (JsonNode result : run(report, root).path("results")) {
      String hash = result.at("/partialFingerprints/primaryLocationLineHash").asText();
      if (!result.at("/locations/0/physicalLocation/region/startLine").isMissingNode()) {
        if (!hash.isEmpty()) {
          warnings.add(place(result));
        }
        hash = "the hash of the line";
      }
      alerts.add(List.of(result.path("ruleId").asText(), place(result), hash));
    }

    assertThat(warnings).isEmpty();
    assertThat(alerts)
        .map(alert -> alert.get(1))
        .containsExactlyInAnyOrder("src/cart.js:42", "pom.xml", "pom.xml");
  }

  @ParameterizedTest
  @EnumSource
  void aRunThatCouldNotCheckIsNotSuccessful(Verdict verdict) {
    assertThat(run(Samples.of(verdict)).at("/invocations/0/executionSuccessful").asText())
        .isEqualTo(String.valueOf(!verdict.couldNotCheck()));
  }

  @Test
  void aRegressedRunThatWasCutShortIsNotSuccessful() {
    Report report =
        Samples.report(Verdict.REGRESSED, FailOn.ERROR, Samples.FAULT, List.of(Samples.CRASH));

    assertThat(run(report).at("/invocations/0/executionSuccessful").asText()).isEqualTo("false");
  }

  @Test
  void countsTheResultsBeyondWhatGitHubKeeps() {
    JsonNode run = run(Samples.regressed(Samples.newErrors(5002)));

    assertThat(run.path("results").size()).isEqualTo(5000);
    assertThat(run.path("invocations").toString()).contains("2 findings left out");
  }

  @Property(tries = 100, seed = "4")
  void hostileTextMakesNoLinkAndNoLocation(@ForAll(supplier = HostileReports.class) Report report) {
    JsonNode run = run(report);

    assertThat(run.path("results").size())
        .isEqualTo(
            report.findings().stream()
                .filter(f -> f.status() != Status.FIXED && f.status() != Status.ACCEPTED)
                .count());
    assertThat(run.path("results")).map(SarifWriterTest::place).isSubsetOf("gasoline.json");
    for (JsonNode message : run.findValues("message")) {
      String unescaped = message.path("text").asText().replaceAll("\\\\.|\\{\\{|}}", "");
      assertThat(unescaped).isNotBlank().doesNotContain("[", "]", "{", "}", "\033");
    }
  }

  @Test
  void isValidAgainstTheSchema() throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
            .getSchema(Files.readString(Samples.schema("sarif-2.1.0.schema.json")));
    Random random = new Random(5);
    Stream<Report> hostile = Stream.generate(() -> HostileReports.report(random, 4)).limit(50);

    assertThat(schema.validate("{\"version\": \"2.1.0\"}", InputFormat.JSON)).isNotEmpty();
    assertThat(Stream.concat(Stream.of(Verdict.values()).map(Samples::of), hostile))
        .map(report -> SarifWriter.render(report, Samples.NO_REPOSITORY))
        .flatMap(sarif -> schema.validate(sarif, InputFormat.JSON))
        .isEmpty();
  }

  private static JsonNode run(Report report) {
    return run(report, Samples.NO_REPOSITORY);
  }

  private static JsonNode run(Report report, Path root) {
    return Json.parseOrMissing(SarifWriter.render(report, root)).requiredAt("/runs/0");
  }

  private static String place(JsonNode result) {
    JsonNode location = result.at("/locations/0/physicalLocation");
    return location.at("/artifactLocation/uri").asText()
        + (location.has("region") ? ":" + location.at("/region/startLine") : "");
  }
}
