package dev.gasoline.internal.report.html;

import dev.gasoline.internal.report.document.CoverageSummary;
import dev.gasoline.internal.report.document.CoverageSummary.Page;
import dev.gasoline.internal.report.document.Wording;
import java.util.List;

/** The pages of {@code report.html}, each with its vitals, screenshots and requests. */
final class HtmlPages {
  private static final int MAX_PAGES = 100;

  private HtmlPages() {}

  static Html render(CoverageSummary coverage, Screenshots screenshots) {
    List<Page> pages = coverage.pages();
    if (pages.isEmpty()) {
      return Html.NONE;
    }
    int omitted = pages.size() - MAX_PAGES;
    return Html.of(
        """
        <section>
        <div class="heading"><h2>Pages <span class="count">{}</span></h2>
        <p>Median vitals of this run's visits. The thresholds are meant for real users' visits.</p>
        <p class="legend">{}<span class="preview">Preview</span></p></div>
        {}{}</section>
        """,
        pages.size(),
        coverage.compared() ? Html.of("<span class=\"baseline\">Baseline</span> ") : Html.NONE,
        Html.each(pages.stream().limit(MAX_PAGES).toList(), page -> page(page, screenshots)),
        omitted > 0 ? Html.of("<p class=\"muted\">{}</p>", Wording.more(omitted)) : Html.NONE);
  }

  private static Html page(Page page, Screenshots screenshots) {
    return Html.of(
        "<article class=\"card page\"><h3><code>{}</code></h3>\n{}{}</article>\n",
        page.path(),
        Html.optional(
            "<div class=\"vitals\">{}</div>", Html.each(page.vitals(), VitalsChart::render)),
        Html.optional(
            "<details class=\"more\"><summary>As it loaded</summary>{}</details>",
            Html.of(
                "{}{}",
                screenshots.pair(page.views(), "once loaded"),
                Waterfall.pair(page.views()))));
  }
}
