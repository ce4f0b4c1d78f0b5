package dev.gasoline.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.report.Finding;
import dev.gasoline.report.FlowResult;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.store.Bounds;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The flows of gasoline.json are judged on each side. */
@Tag("slow")
class FlowsTest extends TwoSites {
  private static final String FLOW =
      "{'name': 'Label', 'steps': [{'fill': 'Label', 'with': 'Early leeks'}, {'click': 'Keep'}, {'open': '/bed'}, {'wait_for': 'Early leeks'}]}";

  private static final String LOCKED =
      "<label>Label <input id=label disabled></label><button>Keep</button>";

  @BeforeEach
  void writeTheFlow() throws IOException {
    settings("{'max_actions': 0, 'flows': [" + FLOW + "]}");
  }

  @Test
  void aTextThatComesOnTheBaselineOnlyIsAnErrorAgainstEitherKindOfBaseline() throws Exception {
    serve(baseline, true);
    serve(preview, false);
    check(baseline.url("/")).saveAs("main").run();

    Report live = check().run();
    Report stored = check(preview.url("/")).against("main").run();

    assertThat(onlyRegression(live).title())
        .isEqualTo(
            "The flow \"Label\" fails at step 4 (wait for \"Early leeks\"): the text did not appear");
    assertThat(onlyRegression(stored).id()).isEqualTo(onlyRegression(live).id());
    for (Report report : List.of(live, stored)) {
      assertThat(report.exitCode()).isEqualTo(1);
      assertEndings(report, FlowResult.Outcome.PASSED, FlowResult.Outcome.FAILED);
    }
    assertProvenByTests(live);
  }

  @Test
  void aFlowThatEndsWellOnBothSidesIsClean() {
    both(site -> serve(site, true));
    check(baseline.url("/")).saveAs("main").run();

    for (Report report : List.of(check().run(), check(preview.url("/")).against("main").run())) {
      assertClean(report);
      assertEndings(report, FlowResult.Outcome.PASSED, FlowResult.Outcome.PASSED);
    }
  }

  @Test
  void aStepThatOnlyThePreviewCannotMakeIsAnErrorOnceTheBaselineHasGoneOnToTheEnd() {
    serve(baseline, true);
    preview.page("/", LOCKED);

    Report report = check().run();

    assertThat(report.regressions()).extracting(Finding::rule).contains(Rule.FAILED_FLOW);
    assertEndings(report, FlowResult.Outcome.PASSED, FlowResult.Outcome.FAILED);
  }

  @Test
  void aFlowThatFailsOnBothSidesIsNoRegressionAndTheHeadlineSaysSo() {
    both(site -> site.page("/", LOCKED));

    Report report = check().run();

    assertClean(report);
    assertEndings(report, FlowResult.Outcome.FAILED, FlowResult.Outcome.FAILED);
    assertThat(Reports.text(report)).contains("1 flow did not reach the end on the preview.");
  }

  @Test
  void aFlowThatABlockedWriteStopsIsUnfinishedOnBothSides() {
    serve(baseline, true);
    serve(preview, false);

    Report report = checkAwayFromLoopback().run();

    assertThat(report.regressions()).isEmpty();
    assertEndings(report, FlowResult.Outcome.UNFINISHED, FlowResult.Outcome.UNFINISHED);
  }

  @Test
  void aFlowThatThereWasNoTimeForIsPartialAgainstEitherKindOfBaseline() {
    both(site -> serve(site, true));
    check(baseline.url("/")).saveAs("main").run();
    Bounds brief = new Bounds(20, 10, 0, 3, Duration.ofSeconds(1));

    assertPartial(check().within(brief).run(), "every flow", "--max-time");
    assertPartial(check(preview.url("/")).against("main").within(brief).run(), "--max-time");
  }

  private static void assertEndings(
      Report report, FlowResult.Outcome baseline, FlowResult.Outcome preview) {
    assertThat(report.coverage().flows())
        .extracting(
            FlowResult::name, flow -> flow.baseline().outcome(), flow -> flow.preview().outcome())
        .containsExactly(tuple("Label", baseline, preview));
  }

  private static void serve(Site site, boolean keeps) {
    AtomicReference<String> label = new AtomicReference<>("No label");
    site.page(
            "/",
            "<label>Label <input id=label></label><button onclick=\"fetch('/keep', {method: 'POST', body: label.value})\">Keep</button>")
        .handle(
            "/keep",
            exchange -> {
              if (keeps) {
                label.set(new String(exchange.getInputStream().readAllBytes(), UTF_8));
              }
              Site.reply(exchange, 200, "application/json", "{}");
            })
        .handle(
            "/bed",
            exchange -> Site.reply(exchange, 200, "text/html", Site.document("<p>" + label.get())));
  }
}
