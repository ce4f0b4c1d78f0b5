package dev.gasoline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.examples.shop.Release;
import dev.gasoline.examples.shop.Shop;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Json;
import dev.gasoline.testing.GeneratedCode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(600)
@Tag("slow")
class DemoTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @BeforeAll
  static void useTheDriverCache() {
    new DriverCache(Machine.current()).useInThisJvm();
  }

  @Test
  void findsEachRegressionOfTheShopOnceAndNothingElse() throws Exception {
    assertThat(run("demo", "--out", folder.toString())).as(err.toString()).isZero();

    assertThat(findings())
        .filteredOn(finding -> !finding.startsWith("new changed_"))
        .containsExactly(
            "new unhandled_rejection /cart",
            "new failed_request /checkout",
            "new socket_dropped /product/1",
            "new wrong_value /",
            "new cut_off_text /",
            "new slower_endpoint /product/1",
            "new accessibility_violation /newsletter",
            "new weak_cookie /",
            "existing console_error /stores");
    assertThat(out.toString())
        .startsWith("Regressed: 3 new errors, 5 new warnings")
        .contains(folder.resolve("report.html").toString());
    assertThat(err.toString()).contains("Exploring /checkout");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "report.json", "summary.md", "report.sarif", "junit.xml", "report.html", "tests");
    assertThatEachTestTellsFreshShopsApart();
  }

  private void assertThatEachTestTellsFreshShopsApart() throws Exception {
    GeneratedCode code = new GeneratedCode(folder.resolve("tests"), Map.of());
    List<String> tests = code.compile();
    assertThat(tests).hasSize(8);
    for (String test : tests) {
      assertThat(Files.readAllLines(folder.resolve("tests/" + test + ".java"))).hasSizeLessThan(30);
    }
    try (Shop baseline = Shop.start(Release.V1, 0);
        Shop preview = Shop.start(Release.V2, 0)) {
      code.assertTellsApart(baseline.url().toString(), preview.url().toString(), tests);
    }
  }

  static IntStream runs() {
    return IntStream.rangeClosed(1, Integer.getInteger("gasoline.runs", 1));
  }

  @ParameterizedTest
  @MethodSource("runs")
  void theShopAgainstItselfIsClean(int run) throws IOException {
    try (Shop one = Shop.start(Release.V1, 0);
        Shop other = Shop.start(Release.V1, 0)) {
      int exitCode =
          run(
              "preview",
              "--baseline",
              one.url().toString(),
              "--preview",
              other.url().toString(),
              "--fail-on",
              "warning",
              "--out",
              folder.toString());

      assertThat(exitCode).as(out.toString()).isZero();
      assertThat(findings()).as("run " + run).containsExactly("existing console_error /stores");
    }
  }

  private int run(String... arguments) {
    return Main.run(arguments, new PrintWriter(out), new PrintWriter(err));
  }

  private List<String> findings() throws IOException {
    List<String> findings = new ArrayList<>();
    for (JsonNode finding :
        Json.parseOrMissing(Files.readString(folder.resolve("report.json"))).path("findings")) {
      findings.add(
          finding.path("status").asText()
              + " "
              + finding.path("rule").asText()
              + " "
              + finding.path("page").asText());
    }
    return findings;
  }
}
