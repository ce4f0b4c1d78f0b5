package dev.gasoline.internal.report.markdown;

import static dev.gasoline.internal.report.markdown.Markdown.code;

import dev.gasoline.capture.Metric;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.CoverageSummary;
import dev.gasoline.internal.report.document.CoverageSummary.Item;
import dev.gasoline.internal.report.document.CoverageSummary.Listing;
import dev.gasoline.internal.report.document.CoverageSummary.Page;
import dev.gasoline.internal.report.document.CoverageSummary.Vital;
import dev.gasoline.internal.report.document.Vitals;
import dev.gasoline.internal.report.document.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The end of {@code summary.md}: what was and was not seen, and the vitals. Its size is bounded.
 */
final class SummaryCoverage {
  private static final int MAX_PAGES = 25;
  private static final int MAX_TEXT = 200;
  private static final int MAX_NAME = 100;
  private static final int MAX_VALUE = 12;

  private SummaryCoverage() {}

  static String render(CoverageSummary coverage) {
    StringBuilder out = new StringBuilder("### Coverage\n\n" + coverage.extent() + "\n\n");
    coverage.listings().forEach(listing -> out.append(listing(listing)));
    return out + vitals(coverage);
  }

  private static String listing(Listing listing) {
    int limit = listing.folded() ? MAX_NAME : MAX_TEXT;
    String items =
        Markdown.list(
            Wording.first(listing.shortLimit(), listing.items(), item -> item(item, limit)));
    if (listing.folded()) {
      return Markdown.folded(listing.title() + " (" + listing.items().size() + ")", items);
    }
    String advice = listing.advice().render(value -> code(value, MAX_TEXT));
    return ("**" + listing.title() + ".** " + advice).strip() + "\n\n" + items;
  }

  private static String item(Item item, int limit) {
    int subjectLimit = item.remarks().isEmpty() ? limit : MAX_NAME;
    String remarks =
        item.remarks().stream().map(text -> code(text, MAX_TEXT)).collect(Collectors.joining("; "));
    return item.subject().render(value -> code(value, subjectLimit))
        + (remarks.isEmpty() ? "" : ": " + remarks);
  }

  private static String vitals(CoverageSummary coverage) {
    List<Page> pages = coverage.pages().stream().filter(p -> !p.vitals().isEmpty()).toList();
    if (pages.isEmpty()) {
      return "";
    }
    List<Metric> metrics =
        pages.stream()
            .flatMap(page -> page.vitals().stream().map(Vital::metric))
            .distinct()
            .sorted()
            .toList();
    boolean compared = coverage.compared();
    StringBuilder out = new StringBuilder(compared ? "Medians, baseline → preview." : "Medians.");
    out.append("\n\n" + row("Page", metrics, Metric::name) + row("---", metrics, metric -> "--:"));
    for (Page page : pages.subList(0, Math.min(MAX_PAGES, pages.size()))) {
      out.append(
          row(Markdown.pathCell(page.path(), MAX_NAME), metrics, m -> cell(page, m, compared)));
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

  private static String cell(Page page, Metric metric, boolean compared) {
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
