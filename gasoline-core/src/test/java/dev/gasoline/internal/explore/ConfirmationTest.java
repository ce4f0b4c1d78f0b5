package dev.gasoline.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.internal.explore.page.Pair;
import dev.gasoline.internal.explore.page.Side;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replaying, shortening and folding. */
class ConfirmationTest extends InMemoryCheck {
  @Test
  void aNewErrorGetsItsShortestStepsAndAnOldOneIsLeftAlone() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              page.link("Tools", "/tools");
              if (tab.path.equals("/tools")) {
                page.button("Print", () -> tab.fail("old and known"))
                    .button("Note", () -> tab.flags.add("noted"))
                    .button("More", () -> tab.flags.add("more"));
              }
              if (tab.flags.contains("more")) {
                page.button("Export", isPreview ? () -> tab.fail("rows is null") : () -> {});
              }
            });

    assertThat(summary(report))
        .containsExactly(
            "new error: TypeError: rows is null", "existing error: TypeError: old and known");
    assertThat(onlyRegression(report).steps())
        .containsExactly("Open /tools", "Click button \"More\"", "Click button \"Export\"");
    assertThat(onlyRegression(report).evidence().confidence())
        .isEqualTo("Seen in 3 of 3 replays on the preview, and in none on the baseline.");
  }

  @Test
  void anErrorThatBothSidesShowAtRandomIsAlmostNeverNew() {
    Random random = new Random(11);

    long alarms =
        IntStream.range(0, 300)
            .mapToObj(
                run ->
                    check(
                        (isPreview, tab, page) ->
                            page.button(
                                "Sync",
                                () ->
                                    Stream.of(random.nextInt(10))
                                        .filter(draw -> draw < 4)
                                        .forEach(draw -> tab.fail("flaky")))))
            .filter(report -> report.verdict() != Verdict.CLEAN)
            .count();

    assertThat(alarms).isLessThanOrEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"4, CLEAN", "1000, REGRESSED"})
  void anOldErrorAtAnotherStepMustOutlastAStreakToBeNew(int streak, Verdict verdict) {
    AtomicInteger clicks = new AtomicInteger();

    Report report =
        check(
            (isPreview, tab, page) ->
                page.button("Print", () -> tab.fail("flaky"))
                    .button(
                        "Sync",
                        () -> {
                          if (isPreview && clicks.incrementAndGet() <= streak) {
                            tab.fail("flaky");
                          }
                        }));

    assertThat(report.verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({"200, REGRESSED", "503, PARTIAL"})
  void aPollThatFailsInEveryReplayIsAnOutageOnlyIfItIsNeverAnswered(int between, Verdict verdict) {
    AtomicInteger clicks = new AtomicInteger();

    Report report =
        check(
            (isPreview, tab, page) ->
                page.button(
                    "Sync",
                    () -> {
                      boolean isReplay = isPreview && clicks.incrementAndGet() > 1;
                      tab.request("GET", "/api/poll", isReplay ? between : 200);
                      tab.request("GET", "/api/poll", isReplay ? 503 : 200);
                      if (isPreview) {
                        tab.fail("rows is null");
                      }
                    }));

    assertThat(report.verdict()).isEqualTo(verdict);
  }

  @Test
  void shorteningLongStepsLeavesTimeToConfirmTheError() {
    AtomicLong seconds = new AtomicLong();
    clock = () -> Instant.ofEpochSecond(seconds.get());

    Report report =
        check(
            (isPreview, tab, page) -> {
              seconds.addAndGet(isPreview ? 8 : 0);
              int level = tab.flags.size();
              if (level < 10) {
                page.button("Part " + (char) ('A' + level), () -> tab.flags.add("part " + level));
              } else {
                page.button("Export", isPreview ? () -> tab.fail("rows is null") : () -> {});
              }
            });

    assertThat(onlyRegression(report).title()).isEqualTo("TypeError: rows is null");
  }

  @ParameterizedTest
  @CsvSource({"true, 4, 6 of 7", "false, 5, 7 of 8"})
  void oneOddVisitOfEitherSideDoesNotHideADeadButton(boolean onPreview, int oddClick, String rate) {
    AtomicInteger clicks = new AtomicInteger();

    Report report =
        check(
            sorter(
                isPreview ->
                    (isPreview == onPreview && clicks.incrementAndGet() == oddClick)
                        ? isPreview
                        : !isPreview));

    assertThat(onlyRegression(report).title())
        .isEqualTo("A click on button \"Sort\" no longer does anything");
    assertThat(onlyRegression(report).evidence().confidence()).contains(rate);
  }

  @Test
  void aButtonThatMostlyWorksIsNotCalledDead() {
    AtomicInteger clicks = new AtomicInteger();

    assertThat(summary(check(sorter(isPreview -> !isPreview || clicks.incrementAndGet() > 3))))
        .containsExactly("intermittent error: A click on button \"Sort\" no longer does anything");
  }

  private static Releases sorter(Predicate<Boolean> works) {
    return (isPreview, tab, page) -> {
      page.button("Sort", () -> tab.flags.add(works.test(isPreview) ? "sorted" : "idle"));
      if (tab.flags.contains("sorted")) {
        page.text("p", "Sorted");
      }
    };
  }

  @Test
  void anEffectThatOnlyComesLateIsNoRegression() {
    assertClean(
        check(
            (isPreview, tab, page) -> {
              page.button("Sort", () -> tab.flags.add("sorted"));
              if (tab.flags.contains("sorted")
                  && (!isPreview || tab.flags.contains("waited 2000"))) {
                page.text("p", "Sorted");
              }
            }));
  }

  @Test
  void replaysGiveBothServersTheSameWrites() {
    Pair<AtomicInteger> writes = Pair.of(side -> new AtomicInteger());

    Report report =
        check(
            (isPreview, tab, page) ->
                page.button(
                    "Water",
                    () -> {
                      tab.post("/water", Map.of());
                      writes.get(isPreview ? Side.PREVIEW : Side.BASELINE).incrementAndGet();
                      if (isPreview) {
                        tab.fail("no hose");
                      }
                    }));

    assertThat(onlyRegression(report).title()).isEqualTo("TypeError: no hose");
    assertThat(writes.get(Side.PREVIEW).get())
        .isGreaterThan(1)
        .isEqualTo(writes.get(Side.BASELINE).get());
  }

  @Test
  void aCrashIsFoundThoughTheBaselineUsedItsControlUpAndTakesTheDeadControlWithIt() {
    AtomicBoolean solved = new AtomicBoolean();

    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", "Ticket");
              if (isPreview) {
                page.button("Solve", () -> tab.fail("ticket is null"));
              } else if (!solved.get()) {
                page.button(
                    "Solve",
                    () -> {
                      tab.post("/solve", Map.of());
                      solved.set(true);
                    });
              }
            });

    assertThat(onlyRegression(report).evidence().related())
        .containsExactly("A click on button \"Solve\" no longer does anything");
    assertThat(onlyRegression(report).evidence().confidence()).contains("could be made only once");
  }

  @Test
  void anErrorWhoseStepsThePreviewCannotRepeatMakesTheCheckPartial() {
    AtomicBoolean used = new AtomicBoolean();

    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", "Ticket");
              if (!isPreview || !used.get()) {
                page.button(
                    "Solve",
                    () ->
                        Stream.of(isPreview)
                            .filter(broken -> broken && !used.getAndSet(true))
                            .forEach(broken -> tab.fail("ticket is null")));
              }
            });

    assertThat(report.fault()).contains("could not repeat its steps", "ticket is null");
    assertThat(report.exitCode()).isEqualTo(3);
  }

  @Test
  void aDeadButtonThatTheBaselineCanNoLongerShowMakesTheCheckPartial() {
    AtomicBoolean used = new AtomicBoolean();

    Report report =
        check(
            (isPreview, tab, page) -> {
              page.text("h1", tab.flags.contains("editing false") ? "Editing" : "Ticket");
              if (isPreview || !used.get()) {
                page.button(
                    "Edit",
                    isPreview ? () -> {} : () -> tab.flags.add("editing " + used.getAndSet(true)));
              }
            });

    assertThat(report.fault()).contains("could not repeat its steps", "Edit");
  }

  @Test
  void aCrashThatNeedsAnEarlierOneIsListedUnderItAndAnUnrelatedOneIsNot() {
    Report report =
        check(
            (isPreview, tab, page) -> {
              Function<String, Runnable> failing =
                  message -> isPreview ? () -> tab.fail(message) : () -> {};
              page.button("Help", failing.apply("no help"))
                  .button(
                      "Load",
                      () -> {
                        tab.flags.add("loaded");
                        failing.apply("no loader").run();
                      });
              if (tab.flags.contains("loaded")) {
                page.button("Sort", failing.apply("a list is undefined"));
              }
            });

    assertThat(report.regressions())
        .extracting(Finding::title, finding -> finding.evidence().related())
        .containsExactlyInAnyOrder(
            tuple("TypeError: no help", List.of()),
            tuple("TypeError: no loader", List.of("TypeError: a list is undefined")));
  }

  @Test
  void aStepThatWaitsForACallOfThePreviewsOwnIsSlowerAndOneSlowVisitIsNot() {
    AtomicInteger clicks = new AtomicInteger();
    Function<LongSupplier, Releases> checking =
        millis ->
            (isPreview, tab, page) ->
                page.button(
                    "Check",
                    () ->
                        tab.call(
                            isPreview ? "/api/audit" : "/api/check",
                            isPreview ? millis.getAsLong() : 30));

    assertThat(summary(check(checking.apply(() -> clicks.incrementAndGet() < 3 ? 900 : 30))))
        .isEmpty();
    Finding finding = onlyRegression(check(checking.apply(() -> 900)));
    assertThat(finding.title())
        .isEqualTo("A click on button \"Check\" is slower: its calls take 900 ms, up from 30 ms");
    assertThat(finding.evidence().detail())
        .contains("GET /api/audit", "which the baseline does not make");
  }

  @Test
  void aStoredBaselineKnowsWhichControlsHadAnEffect() {
    assertThat(onlyRegression(checkAgainstStored(sorter(isPreview -> !isPreview))).rule())
        .isEqualTo(Rule.DEAD_CONTROL);
  }

  @Test
  void aStoredBaselineKnowsALostControlOnAPageWithAForm() {
    Report report =
        checkAgainstStored(
            (isPreview, tab, page) -> {
              page.field("Name", "").button("Save", () -> tab.call("/api/save", 30));
              if (!isPreview) {
                page.button("Export", () -> tab.call("/api/export", 30));
              }
            });

    assertThat(onlyRegression(report).title()).contains("Export");
  }
}
