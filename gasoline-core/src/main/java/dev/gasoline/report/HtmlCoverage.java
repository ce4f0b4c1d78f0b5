package dev.gasoline.report;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.function.Function;

/** The end of {@code report.html}: what the check saw, and what it did not. */
final class HtmlCoverage {
  private static final int MAX_ITEMS = 200;

  private HtmlCoverage() {}

  static Html render(Report report) {
    Coverage coverage = report.coverage();
    long hidden = coverage.hiddenByNoiseRules();
    return Html.of(
        """
        <section>
        <div class="heading"><h2>Coverage</h2><p>{}.{}</p></div>
        <div class="coverage">{}{}{}{}{}{}{}</div>
        </section>
        """,
        Wording.covered(report),
        hidden == 0 ? "" : " Noise rules hid " + Text.count(hidden, "event") + ".",
        card("Flows", Html.NONE, coverage.flows(), HtmlCoverage::flow),
        card("Pages checked", Html.NONE, coverage.pages(), HtmlCoverage::code),
        card(
            "Pages found and not checked",
            Html.NONE,
            coverage.uncheckedPages(),
            HtmlCoverage::omission),
        card(
            "Pages checked in part",
            Html.NONE,
            coverage.partlyCheckedPages(),
            HtmlCoverage::omission),
        card(
            "Bounds reached",
            Html.of("What lies beyond them was not checked."),
            coverage.bounds(),
            bound -> bound),
        card(
            "Blocked writes",
            Html.of(
                "What follows them was not compared. <code>--allow-writes ORIGIN</code> allows"
                    + " them, and <code>--read-only PATTERN</code> marks a POST as harmless."),
            coverage.blockedWrites(),
            HtmlCoverage::code),
        card("Controls left alone", Html.NONE, coverage.skipped(), HtmlCoverage::skipped));
  }

  private static <T> Html card(String title, Html advice, List<T> items, Function<T, Object> item) {
    if (items.isEmpty()) {
      return Html.NONE;
    }
    return Html.of(
        "<div class=\"card\"><h3>{} <span class=\"count\">{}</span></h3>{}<ul>{}</ul></div>\n",
        title,
        items.size(),
        Html.optional("<p class=\"muted\">{}</p>", advice),
        Html.items(MAX_ITEMS, items, item));
  }

  private static Html code(String text) {
    return Html.of("<code>{}</code>", text);
  }

  private static Html flow(FlowResult flow) {
    FlowResult.Ending baseline = flow.baseline();
    return Html.of(
        "{}{}<br><span class=\"muted\">Preview {}</span>",
        flow.name(),
        baseline == null
            ? Html.NONE
            : Html.of("<br><span class=\"muted\">Baseline {}</span>", baseline.describe()),
        flow.preview().describe());
  }

  private static Html omission(Coverage.Omission omission) {
    return Html.of(
        "<code>{}</code><br><span class=\"muted\">{}</span>", omission.page(), omission.reason());
  }

  private static Html skipped(Coverage.Skipped skipped) {
    return Html.of(
        "{} on <code>{}</code><br><span class=\"muted\">{}</span>",
        skipped.control(),
        skipped.page(),
        skipped.reason());
  }
}
