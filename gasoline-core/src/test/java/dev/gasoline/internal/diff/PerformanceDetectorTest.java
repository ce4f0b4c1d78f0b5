package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static dev.gasoline.internal.diff.Visit.regressions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.Selectors;
import dev.gasoline.diff.Comparison;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Severity;
import dev.gasoline.report.Verdict;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerformanceDetectorTest {
  /**
   * The rank test lets chance through once in 500 measures, so this holds for a seed, not for all.
   */
  @Property(tries = 40, seed = "32")
  void noisyTimingsOfOneBuildAreAtMostANote(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int visits) {
    Random random = new Random(seed);

    assertThat(
            regressions(timed(baseline(), visits, random, 0), timed(preview(), visits, random, 0)))
        .isEmpty();
  }

  @Property(tries = 20, seed = "32")
  void aLargeSlowdownUnderThatNoiseIsOneWarning(@ForAll long seed) {
    Random random = new Random(seed);

    assertThat(regressions(timed(baseline(), 6, random, 0), timed(preview(), 6, random, 2000)))
        .extracting(Finding::rule, Finding::severity)
        .containsExactly(tuple(Rule.SLOWER_ENDPOINT, Severity.WARNING));
  }

  private static Visit timed(Visit visit, int times, Random random, int extra) {
    for (int i = 0; i < times; i++) {
      int millis = 50 + random.nextInt(1500) + extra;
      visit.open("/").get("/api/items").taking(millis).answers(200).vital(Metric.LCP, millis + 100);
    }
    return visit;
  }

  @Test
  void oneSlowSampleIsANote() {
    Comparison result =
        compare(baseline().vital(Metric.LCP, 400), preview().vital(Metric.LCP, 4000));

    assertThat(result.verdict()).isEqualTo(Verdict.CLEAN);
    assertThat(result.findings())
        .extracting(Finding::title, Finding::severity)
        .containsExactly(tuple("/ may be slower: LCP 400 ms → 4000 ms", Severity.NOTE));
  }

  @ParameterizedTest
  @CsvSource({
    "LCP, 400, 700, SLOWER_PAGE",
    "LCP, 50, 240,",
    "LCP, 3000, 3800,",
    "LCP, 700, 400,",
    "CLS, 0, 0.2, LAYOUT_SHIFT",
    "CLS, 0, 0.05,"
  })
  void aSteadyChangeNeedsBothFloors(Metric metric, double was, double is, @Nullable Rule rule) {
    Visit before = baseline();
    Visit after = preview();
    for (int i = 0; i < 6; i++) {
      before.open("/product/" + i).vital(metric, was);
      after.open("/product/" + i).vital(metric, is);
    }

    assertThat(regressions(before, after))
        .extracting(Finding::rule)
        .isEqualTo(Stream.ofNullable(rule).toList());
  }

  @Test
  void aCallThatIsRecordedBeforeAndAfterItsEndIsOneSample() {
    Visit before = baseline();
    Visit after = preview();
    for (int i = 0; i < 3; i++) {
      before
          .get("/api/feed")
          .taking(20)
          .unfinished()
          .answers(200)
          .get("/api/feed")
          .taking(30)
          .answers(200);
      after
          .get("/api/feed")
          .taking(900)
          .unfinished()
          .answers(200)
          .get("/api/feed")
          .taking(910)
          .answers(200);
    }

    assertThat(compare(before, after).findings())
        .extracting(Finding::severity)
        .containsExactly(Severity.NOTE);
  }

  @Test
  void aBundleThatGrewIsOneWarningForAllPages() {
    assertThat(regressions(loading(baseline(), 200_000), loading(preview(), 600_000)))
        .extracting(Finding::rule)
        .containsExactly(Rule.HEAVIER_PAGE);
    assertThat(regressions(loading(baseline(), 200_000), loading(preview(), 290_000))).isEmpty();
  }

  private static Visit loading(Visit visit, long bytes) {
    for (String page : List.of("/cart", "/stores")) {
      visit.open(page).get("/app.js").as(Request.Type.SCRIPT).weighing(bytes).answers(200);
    }
    return visit;
  }

  @Test
  void aToolbarAndWhatAClickLoadsAddNoWeight() {
    Visit after =
        preview()
            .get("https://vercel.live/feedback.js")
            .as(Request.Type.SCRIPT)
            .weighing(900_000)
            .answers(200)
            .add(
                stamp ->
                    new ActionEvent(
                        stamp, ActionEvent.Kind.CLICK, new Selectors("", "", "", "", "a"), ""))
            .get("/editor.js")
            .as(Request.Type.SCRIPT)
            .weighing(900_000)
            .answers(200);

    assertThat(regressions(baseline(), after)).isEmpty();
  }
}
