package dev.gasoline.internal.report.html;

import dev.gasoline.internal.report.document.CoverageSummary;
import dev.gasoline.internal.report.document.CoverageSummary.Item;
import dev.gasoline.internal.report.document.CoverageSummary.Listing;
import dev.gasoline.internal.report.document.Phrase;

/** The end of {@code report.html}: what the check saw, and what it did not. */
final class HtmlCoverage {
  private static final int MAX_ITEMS = 200;

  private HtmlCoverage() {}

  static Html render(CoverageSummary coverage) {
    return Html.of(
        """
        <section>
        <div class="heading"><h2>Coverage</h2><p>{}</p></div>
        <div class="coverage">{}</div>
        </section>
        """,
        coverage.extent(),
        Html.each(coverage.listings(), HtmlCoverage::card));
  }

  private static Html card(Listing listing) {
    return Html.of(
        "<div class=\"card\"><h3>{} <span class=\"count\">{}</span></h3>{}<ul>{}</ul></div>\n",
        listing.title(),
        listing.items().size(),
        Html.optional("<p class=\"muted\">{}</p>", phrase(listing.advice())),
        Html.items(MAX_ITEMS, listing.items(), HtmlCoverage::item));
  }

  private static Html item(Item item) {
    return Html.of(
        "{}{}",
        phrase(item.subject()),
        Html.each(
            item.remarks(), remark -> Html.of("<br><span class=\"muted\">{}</span>", remark)));
  }

  private static Html phrase(Phrase phrase) {
    return new Html(phrase.render(value -> Html.of("<code>{}</code>", value).markup()));
  }
}
