package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Text;
import dev.gasoline.report.Category;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import dev.gasoline.reproduce.Reproduction;
import dev.gasoline.testing.GeneratedCode;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A baseline and a preview on loopback, and a project folder of their own. */
@Timeout(300)
abstract class TwoSites {
  @TempDir Path project;
  final Site baseline = new Site();
  final Site preview = new Site();

  @BeforeAll
  static void useTheDriverCache() {
    new DriverCache(Machine.current()).useInThisJvm();
  }

  @AfterEach
  void stopTheSites() {
    baseline.close();
    preview.close();
  }

  void both(Consumer<Site> setUp) {
    setUp.accept(baseline);
    setUp.accept(preview);
  }

  Preview check() {
    return check(preview.url("/")).against(baseline.url("/"));
  }

  /** Names under ".test" reach loopback, but are not loopback by name. */
  Preview check(String url) {
    return Preview.of(url)
        .waitUpTo(Duration.ZERO)
        .using(Gasoline.builder().project(project).build())
        .browser(
            BrowserOptions.defaults()
                .withArguments(List.of("--host-resolver-rules=MAP *.test 127.0.0.1")));
  }

  /** Both sides under names that may not be written to. */
  Preview checkAwayFromLoopback() {
    return check(preview.urlOn("pr.shop.test", "/")).against(baseline.urlOn("shop.test", "/"));
  }

  /** Writes the value of "preview" in gasoline.json, with ' for ". */
  void settings(String preview) throws IOException {
    Files.writeString(
        project.resolve("gasoline.json"), "{\"preview\": " + preview.replace('\'', '"') + "}");
  }

  static void assertPartial(Report report, String... advice) {
    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(Verdict.PARTIAL);
    assertThat(report.exitCode()).isEqualTo(3);
    assertThat(report.fault()).contains(advice);
  }

  /** Findings but changes, and those on the headers and plain HTTP that every test site has. */
  static List<Finding> findings(Report report) {
    return report.findings().stream()
        .filter(
            finding ->
                finding.status() == Status.NEW
                    ? finding.rule() != Rule.CHANGED_CONTENT && finding.rule() != Rule.CHANGED_STYLE
                    : finding.category() != Category.SECURITY)
        .toList();
  }

  static List<String> summary(Report report) {
    return findings(report).stream()
        .map(finding -> Text.label(finding.status()) + " " + finding.title())
        .toList();
  }

  static Finding onlyRegression(Report report) {
    assertThat(report.regressions()).as(Reports.text(report)).hasSize(1);
    assertThat(report.verdict()).isEqualTo(Verdict.REGRESSED);
    assertThat(report.fault()).isNull();
    return report.regressions().get(0);
  }

  /** Each regression has a test, which passes on the baseline and fails on the preview. */
  void assertProvenByTests(Report report) throws Exception {
    assertProvenByTests(report, Map.of());
  }

  void assertProvenByTests(Report report, Map<String, String> environment) throws Exception {
    Reports.write(report, project, project);
    List<String> alone = new ArrayList<>();
    for (Finding finding : report.regressions()) {
      String name = "Reproduction" + alone.size();
      String source =
          Reproduction.of(finding, report.preview()).write(Reproduction.Options.JUNIT).source();
      Files.writeString(
          project.resolve("tests/" + name + ".java"),
          source.replace("class ReproductionTest {", "class " + name + " {"));
      alone.add(name);
    }
    GeneratedCode code = new GeneratedCode(project.resolve("tests"), environment);
    assertThat(code.compile()).hasSize(2 * alone.size());
    // The report's own tests make the same calls, and ClaimsTest and DemoTest run such tests.
    code.assertTellsApart(baseline.url("/"), preview.url("/"), alone);
  }

  static void assertClean(Report report) {
    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(Verdict.CLEAN);
  }
}
