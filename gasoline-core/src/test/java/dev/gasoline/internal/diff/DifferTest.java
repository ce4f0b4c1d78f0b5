package dev.gasoline.internal.diff;

import static dev.gasoline.internal.diff.Visit.baseline;
import static dev.gasoline.internal.diff.Visit.compare;
import static dev.gasoline.internal.diff.Visit.preview;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Request;
import dev.gasoline.diff.Comparison;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DifferTest {
  @Test
  void aNewPageIsCleanUntilItHasAnError() {
    Visit after =
        preview().open("/guide").get("/api/guide").json("{'steps':[]}").vital(Metric.LCP, 9000);

    assertThat(compare(baseline(), after))
        .isEqualTo(new Comparison(Verdict.CLEAN, List.of(), null, 0));
    assertThat(compare(baseline(), after.fails("No steps")).verdict()).isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void anErrorIsFixedOnlyIfItsPageWasVisited() {
    Visit before = baseline().fails("On the first page").open("/cart").fails("In the cart");

    assertThat(compare(before, preview()).findings())
        .extracting(Finding::page, Finding::status)
        .containsExactlyInAnyOrder(tuple("/", Status.FIXED), tuple("/cart", Status.UNCOMPARED));
  }

  @Test
  void anEmptySnapshotOnEitherSideIsPartial() {
    Visit empty = new Visit(Visit.PREVIEW);

    assertPartial(compare(baseline(), empty), "No page was captured");
    assertPartial(compare(empty, preview().fails("No items")), "On the baseline: No page");
    assertPartial(compare(empty, empty), "No page was captured");
    assertPartial(
        new Differ(Sites.seenIn(), List.of()).judge(Snapshot.EMPTY), "No page was captured");
  }

  @Test
  void sidesWithNoPageInCommonArePartial() {
    assertPartial(
        compare(baseline(), new Visit(Visit.PREVIEW).open("/login").fails("No user")),
        "no page in common");
  }

  @Test
  void aGapOnEitherSideIsPartialButHidesNoRegression() {
    Visit cut = preview().add(stamp -> new GapEvent(stamp, "the browser went away"));

    assertPartial(compare(baseline(), cut), "the browser went away");
    assertPartial(compare(cut, baseline()), "On the baseline: Events are missing");
    assertThat(compare(baseline(), cut.fails("No items")).verdict()).isEqualTo(Verdict.REGRESSED);
  }

  @Test
  void moreErrorsThanADigestHoldsArePartialEvenAfterAMerge() {
    Visit flooded = preview();
    overflowingNames().forEach(name -> flooded.logs("No such word: " + name));
    Snapshot merged = Digest.merge(List.of(flooded.snapshot(), preview().snapshot()));

    assertPartial(new Differ(Sites.seenIn(merged), List.of()).judge(merged), "more than 2000");
  }

  @Test
  void moreApiCallsThanADigestHoldsArePartial() {
    Visit flooded = preview();
    overflowingNames().forEach(name -> flooded.get("/api/words/" + name).answers(200));

    assertPartial(compare(baseline(), flooded), "more than 2000");
  }

  @Test
  void manyImagesAreNoGapAndCrowdOutNothing() {
    Visit flooded = preview();
    overflowingNames()
        .forEach(
            name ->
                flooded.get("/" + name + "/a.png").as(Request.Type.IMAGE).weighing(1).answers(200));
    flooded.graphQl("Me").json("{'errors':[{'message':'No'}]}");

    assertThat(Visit.regressions(baseline(), flooded))
        .extracting(Finding::rule)
        .containsExactly(Rule.GRAPHQL_ERROR);
  }

  @Test
  void aRepeatedErrorIsCountedInBoundedSpace() {
    Visit noisy = new Visit(Visit.PREVIEW);
    IntStream.range(0, 3000).forEach(i -> noisy.logs("No item " + i));
    List<Snapshot.Sighting> sightings = noisy.snapshot().sightings();

    assertThat(sightings).hasSize(5);
    assertThat(sightings.stream().mapToLong(Snapshot.Sighting::count).sum()).isEqualTo(3000);
  }

  @Test
  void withoutABaselineEveryFindingIsUncompared() {
    Snapshot seen = preview().fails("No items").snapshot();
    Comparison result = new Differ(Sites.seenIn(seen), List.of()).judge(seen);

    assertThat(result.verdict()).isEqualTo(Verdict.NO_BASELINE);
    assertThat(result.findings()).extracting(Finding::status).containsExactly(Status.UNCOMPARED);
  }

  private static void assertPartial(Comparison result, String reason) {
    assertThat(result.verdict()).isEqualTo(Verdict.PARTIAL);
    assertThat(result.fault()).contains(reason);
  }

  /** Words that no key takes for ids. */
  private static Stream<String> overflowingNames() {
    List<String> parts = List.of("ba be bi bo da de di do la le li lo ma".split(" "));
    return IntStream.rangeClosed(0, Digest.MAX_DISTINCT)
        .mapToObj(i -> parts.get(i % 13) + parts.get(i / 13 % 13) + parts.get(i / 169));
  }
}
