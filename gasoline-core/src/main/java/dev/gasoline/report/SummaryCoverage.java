package dev.gasoline.report;

import static dev.gasoline.report.Markdown.code;

import dev.gasoline.capture.Metric;
import dev.gasoline.internal.Text;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The end of {@code summary.md}: what was and was not seen, and the vitals. Its size is bounded.
 */
final class SummaryCoverage {
  private static final int MAX_ITEMS = 10;
  private static final int MAX_PAGES = 25;
  private static final int MAX_TEXT = 200;
  private static final int MAX_NAME = 100;
  private static final int MAX_VALUE = 12;

  private SummaryCoverage() {}

  static String render(Report report) {
    Coverage coverage = report.coverage();
    StringBuilder out =
        new StringBuilder("### Coverage\n\nCovered " + Wording.covered(report) + ".");
    if (coverage.hiddenByNoiseRules() > 0) {
      out.append(" Noise rules hid " + Text.count(coverage.hiddenByNoiseRules(), "event") + ".");
    }
    out.append("\n\n");
    if (!coverage.flows().isEmpty()) {
      out.append("**Flows.**\n\n");
      out.append(
          Markdown.list(
              Wording.first(
                  MAX_ITEMS, coverage.flows(), flow -> code(flow.describe(), 2 * MAX_TEXT))));
    }
    if (!coverage.bounds().isEmpty()) {
      out.append("**Bounds reached.** What lies beyond them was not checked.\n\n");
      out.append(list(coverage.bounds()));
    }
    if (!coverage.blockedWrites().isEmpty()) {
      out.append(
          "**Blocked writes.** What follows them was not compared. `--allow-writes ORIGIN` allows"
              + " them, and `--read-only PATTERN` marks a POST as harmless.\n\n");
      out.append(list(coverage.blockedWrites()));
    }
    out.append(
        folded(
            "Pages found and not checked",
            MAX_ITEMS,
            coverage.uncheckedPages(),
            SummaryCoverage::omission));
    out.append(
        folded(
            "Pages checked in part",
            MAX_ITEMS,
            coverage.partlyCheckedPages(),
            SummaryCoverage::omission));
    out.append(
        folded("Controls left alone", MAX_ITEMS, coverage.skipped(), SummaryCoverage::skipped));
    out.append(folded("Pages checked", MAX_PAGES, coverage.pages(), page -> code(page, MAX_NAME)));
    return out + vitals(report);
  }

  private static String list(List<String> items) {
    return Markdown.list(Wording.first(MAX_ITEMS, items, item -> code(item, MAX_TEXT)));
  }

  private static <T> String folded(
      String title, int limit, List<T> items, Function<T, String> line) {
    return items.isEmpty()
        ? ""
        : Markdown.folded(
            title + " (" + items.size() + ")", Markdown.list(Wording.first(limit, items, line)));
  }

  private static String omission(Coverage.Omission omission) {
    return code(omission.page(), MAX_NAME) + ": " + code(omission.reason(), MAX_TEXT);
  }

  private static String skipped(Coverage.Skipped skipped) {
    return code(skipped.control(), MAX_NAME)
        + " on "
        + code(skipped.page(), MAX_NAME)
        + ": "
        + code(skipped.reason(), MAX_TEXT);
  }

  private static String vitals(Report report) {
    List<PageReport> pages = report.pages().stream().filter(p -> !p.vitals().isEmpty()).toList();
    if (pages.isEmpty()) {
      return "";
    }
    List<Metric> metrics =
        pages.stream()
            .flatMap(page -> page.vitals().stream().map(PageReport.Vital::metric))
            .distinct()
            .sorted()
            .toList();
    boolean compared = report.baseline() != null;
    StringBuilder out = new StringBuilder(compared ? "Medians, baseline → preview." : "Medians.");
    out.append("\n\n" + row("Page", metrics, Metric::name) + row("---", metrics, metric -> "--:"));
    for (PageReport page : pages.subList(0, Math.min(MAX_PAGES, pages.size()))) {
      out.append(
          row(Markdown.pathCell(page.page(), MAX_NAME), metrics, m -> cell(page, m, compared)));
    }
    if (pages.size() > MAX_PAGES) {
      out.append("\n" + Wording.more(pages.size() - MAX_PAGES) + "\n");
    }
    return Markdown.folded("Vitals", out + "\n");
  }

  private static String row(String first, List<Metric> metrics, Function<Metric, String> cell) {
    return metrics.stream()
        .map(cell)
        .collect(Collectors.joining(" | ", "| " + first + " | ", " |\n"));
  }

  private static String cell(PageReport page, Metric metric, boolean compared) {
    return page.vitals().stream()
        .filter(vital -> vital.metric() == metric)
        .findFirst()
        .map(
            v -> (compared ? value(metric, v.baseline()) + " → " : "") + value(metric, v.preview()))
        .orElse("–");
  }

  private static String value(Metric metric, @Nullable Double value) {
    return Text.clip(Vitals.format(metric, value), MAX_VALUE);
  }
}
