package dev.gasoline.examples.returns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Compares the two releases, with and without the journeys that the other tests have recorded. */
class PreviewTest {
  @AutoClose static final ConfigurableApplicationContext baseline = start(1);
  @AutoClose static final ConfigurableApplicationContext preview = start(2);

  @ParameterizedTest
  @ValueSource(
      strings = {"RefundTest.aDamagedOrderIsRefunded", "ParcelTest.aParcelIsFoundByItsNumber"})
  void theVersionedJourneyIsWhatItsTestRecords(String test) {
    Path file =
        Path.of(".gasoline", "journeys", getClass().getPackageName() + "." + test + ".json");

    assertThat(Path.of("target", "recorded").resolve(file)).hasSameTextualContentAs(file);
  }

  @Test
  void theJourneysLeadToBothFaults() {
    assertFindsBothFaults(check(Path.of(".")).run());
  }

  @Test
  @Timeout(180)
  void aGridFindsThemTooThoughItLosesANode(@TempDir Path folder) throws Exception {
    try (Grid grid = new Grid()) {
      grid.start(folder);

      Report report =
          check(Path.of("."))
              .grid(grid.url())
              .jobs(2)
              .browser(BrowserOptions.defaults().withArguments(Browsers.FLAGS))
              .progress(
                  line -> {
                    if (line.startsWith("Looking at the layout")) {
                      grid.loseANode();
                    }
                  })
              .run();

      assertFindsBothFaults(report);
      assertThat(report.notices()).anyMatch(notice -> notice.startsWith("A browser was lost"));
    }
  }

  private static void assertFindsBothFaults(Report report) {
    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(Verdict.REGRESSED);
    assertThat(report.regressions())
        .as(Reports.text(report))
        .extracting(Finding::rule, Finding::page)
        .containsExactlyInAnyOrder(
            tuple(Rule.WRONG_VALUE, "/refund"), tuple(Rule.FAILED_REQUEST, "/parcel/route"));
  }

  @Test
  void exploringAloneReachesNeither(@TempDir Path project) throws IOException {
    Files.copy(Path.of("gasoline.json"), project.resolve("gasoline.json"));

    Report report = check(project).run();

    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(Verdict.CLEAN);
  }

  private static Preview check(Path project) {
    return Preview.of(urlOf(preview))
        .against(urlOf(baseline))
        .using(Gasoline.builder().project(project).build());
  }

  private static ConfigurableApplicationContext start(int release) {
    return SpringApplication.run(ReturnsDesk.class, "--server.port=0", "--desk.release=" + release);
  }

  private static String urlOf(ConfigurableApplicationContext app) {
    return "http://127.0.0.1:" + app.getEnvironment().getProperty("local.server.port") + "/";
  }
}
