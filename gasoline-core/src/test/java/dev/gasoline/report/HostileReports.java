package dev.gasoline.report;

import dev.gasoline.browser.Box;
import dev.gasoline.browser.Viewport;
import dev.gasoline.capture.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** Reports in which every string tries to break out of some format. */
public final class HostileReports implements ArbitrarySupplier<Report> {
  /** Every string holds this word, so that a test can tell where such text ended up. */
  public static final String TAINT = "tainted";

  private static final List<String> PIECES =
      List.of(
          "`",
          "```",
          "`".repeat(300),
          "~~~",
          "|",
          "\\|",
          "\\",
          "\n",
          "\r",
          "\n\n# ",
          "    ",
          "\t",
          "@octocat",
          "#12",
          "owner/repo#1",
          "https://evil.example",
          "www.evil.example",
          "[x](https://evil.example)",
          "![x](x.png)",
          "{0}",
          "{}",
          "%s",
          "$1",
          "<!--",
          "-->",
          "</details>",
          "</title>",
          "</pre>",
          "<script>x()</script>",
          "<img src=x onerror=x()>",
          "\" onload=\"x()",
          "'",
          "&",
          "&#27;",
          "]]>",
          "\0",
          "\033",
          "\033[31m",
          "\233",
          "\uD83D",
          "\uDE00",
          "\uFFFE",
          "\u202E",
          "\u2028",
          "😀",
          "::error::",
          "\n::stop-commands::x",
          "##[",
          "\n[[ATTACHMENT|secret.txt]]\n",
          "../../",
          "webpack://",
          "/9j/",
          "x".repeat(700));

  private static final List<Double> NUMBERS =
      Arrays.asList(null, 0.0, -1.0, 0.25, 2500.0, 1e300, Double.NaN, Double.POSITIVE_INFINITY);

  @Override
  public Arbitrary<Report> get() {
    return Arbitraries.longs().withoutEdgeCases().map(seed -> report(new Random(seed), 4));
  }

  /** A report none of whose lists is longer than {@code size}. */
  public static Report report(Random random, int size) {
    return new Maker(random, size).report();
  }

  /** The same for a test run. */
  public static TestReport testReport(Random random, int size) {
    return new Maker(random, size).testReport();
  }

  private record Maker(Random random, int size) {
    TestReport testReport() {
      return new TestReport(
          text(),
          text(),
          random.nextLong(),
          random.nextLong(),
          maybe(this::failure),
          list(this::text),
          list(this::test));
    }

    private TestResult test() {
      List<TestFailure> failures = list(this::failure);
      TestOutcome outcome =
          pick(
              failures.isEmpty()
                  ? List.of(TestOutcome.PASSED, TestOutcome.SKIPPED)
                  : List.of(
                      TestOutcome.FAILED,
                      TestOutcome.TIMED_OUT,
                      TestOutcome.NOT_RUN,
                      TestOutcome.FLAKY));
      return new TestResult(text(), text(), list(this::text), outcome, random.nextLong(), failures);
    }

    private TestFailure failure() {
      return new TestFailure(
          text(),
          list(this::text),
          list(this::text),
          list(this::text),
          list(this::text),
          maybe(() -> "/9j/" + text()),
          maybe(() -> "screenshots/a.jpg"),
          maybe(() -> "traces/a.zip"));
    }

    Report report() {
      Coverage coverage =
          new Coverage(
              list(this::text),
              random.nextInt(),
              random.nextInt(),
              random.nextInt(),
              list(this::text),
              list(() -> new Coverage.Skipped(text(), text(), text())),
              list(this::text),
              random.nextLong(),
              list(() -> new Coverage.Omission(text(), text())),
              list(() -> new Coverage.Omission(text(), text())),
              list(() -> new FlowResult(text(), maybe(this::ending), ending())),
              new Coverage.Data(pick(List.of(Coverage.Data.Outcome.values())), list(this::text)));
      return new Report(
          pick(List.of(Verdict.values())),
          maybe(this::text),
          text(),
          pick(List.of(FailOn.values())),
          random.nextLong(),
          random.nextLong(),
          maybe(this::text),
          list(this::text),
          list(this::finding),
          coverage,
          list(() -> new PageReport(text(), list(this::vital), view(), view())));
    }

    private Finding finding() {
      Evidence.Location source =
          maybe(() -> new Evidence.Location(text(), random.nextInt(), 0, random.nextBoolean()));
      return new Finding(
          text(),
          random.nextBoolean() ? Status.NEW : pick(List.of(Status.values())),
          pick(List.of(Severity.values())),
          pick(List.of(Rule.values())),
          text(),
          text(),
          list(() -> Samples.click(text())),
          new Evidence(text(), source, list(this::text), maybe(this::text), view(), view()));
    }

    private PageReport.Vital vital() {
      return new PageReport.Vital(pick(List.of(Metric.values())), pick(NUMBERS), pick(NUMBERS));
    }

    private View view() {
      return maybe(
          () ->
              new View(
                  maybe(() -> "/9j/" + text()),
                  list(this::request),
                  pick(List.of(Viewport.DESKTOP, Viewport.PHONE)),
                  list(this::region)));
    }

    private Box region() {
      return new Box(coordinate(), coordinate(), coordinate(), coordinate());
    }

    private int coordinate() {
      return random.nextBoolean() ? random.nextInt(400) : random.nextInt();
    }

    private View.Request request() {
      return new View.Request(
          text(),
          text(),
          random.nextInt(600),
          random.nextBoolean(),
          random.nextLong(),
          random.nextLong(),
          random.nextLong());
    }

    private FlowResult.Ending ending() {
      return new FlowResult.Ending(pick(List.of(FlowResult.Outcome.values())), maybe(this::text));
    }

    private String text() {
      return random.nextInt(20) == 0 ? "" : pieces() + TAINT + pieces();
    }

    private String pieces() {
      return Stream.generate(() -> pick(PIECES))
          .limit(random.nextInt(4))
          .collect(Collectors.joining());
    }

    private <T> List<T> list(Supplier<T> item) {
      return Stream.generate(item).limit(random.nextInt(size + 1)).toList();
    }

    private <T> T maybe(Supplier<T> item) {
      return random.nextBoolean() ? item.get() : null;
    }

    private <T> T pick(List<T> items) {
      return items.get(random.nextInt(items.size()));
    }
  }
}
