package dev.gasoline.internal.report.html;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.EntryDetails;
import dev.gasoline.internal.report.document.EntryGroup;
import dev.gasoline.internal.report.document.Fact;
import dev.gasoline.internal.report.document.ReportEntry;
import dev.gasoline.internal.report.document.ViewPair.View;
import dev.gasoline.internal.report.document.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The findings or tests of {@code report.html}, group by group. */
final class HtmlEntries {
  /** Later entries get one line each. */
  static final int MAX_IN_FULL = 200;

  private static final int MAX_IN_BRIEF = 5000;
  private static final int MAX_ITEMS = 50;
  private static final int MAX_DETAIL = 8000;
  private static final int MAX_LOG_LINE = 1000;
  private static final String AFTER_THE_STEPS = "after the steps";

  private final Screenshots screenshots;
  private int room = MAX_IN_FULL;

  HtmlEntries(Screenshots screenshots) {
    this.screenshots = screenshots;
  }

  Html group(EntryGroup group) {
    List<ReportEntry> entries = group.entries();
    return Html.of(
        """
        <section>
        <div class="heading"><h2>{} <span class="count">{}</span></h2>{}</div>
        {}</section>
        """,
        group.title(),
        entries.size(),
        Html.optional("<p>{}</p>", group.meaning()),
        switch (group.style()) {
          case FULL -> whatFits(entries, first -> Html.each(first, this::open));
          case GALLERY -> whatFits(entries, this::gallery);
          case FOLDED -> whatFits(entries, first -> Html.each(first, this::folded));
          case INDEX ->
              Html.of(
                  "<ul class=\"card tests\">{}</ul>",
                  Html.items(MAX_IN_BRIEF, entries, HtmlEntries::indexRow));
        });
  }

  Html details(EntryDetails details) {
    return details(details, screenshots.pair(details.views(), AFTER_THE_STEPS));
  }

  private Html whatFits(List<ReportEntry> entries, Function<List<ReportEntry>, Html> format) {
    int inFull = Math.min(room, entries.size());
    room -= inFull;
    return Html.of(
        "{}{}",
        format.apply(entries.subList(0, inFull)),
        Html.optional(
            "<ul class=\"card brief\">{}</ul>",
            Html.items(
                MAX_IN_BRIEF, entries.subList(inFull, entries.size()), HtmlEntries::oneLine)));
  }

  private Html open(ReportEntry entry) {
    return Html.of(
        """
        <article class="card finding {}">
        <div class="title">{}<h3>{}</h3></div>
        {}</article>
        """,
        Text.label(entry.tone()),
        badge(entry),
        entry.title(),
        body(entry));
  }

  /** Pictures of one shape stand together, so that the rows are even. */
  private Html gallery(List<ReportEntry> changes) {
    List<ReportEntry> pictured =
        changes.stream()
            .filter(change -> pictured(change).findAny().isPresent())
            .sorted(Comparator.comparing(change -> pictured(change).anyMatch(Picture::isNarrow)))
            .toList();
    List<ReportEntry> plain =
        changes.stream().filter(change -> pictured(change).findAny().isEmpty()).toList();
    return Html.of(
        "{}{}",
        Html.optional("<div class=\"gallery\">{}</div>\n", Html.each(pictured, this::change)),
        Html.each(plain, this::folded));
  }

  private static Stream<View> pictured(ReportEntry entry) {
    return entry.attempts().get(0).views().present().stream()
        .filter(view -> view.screenshot() != null);
  }

  private Html change(ReportEntry entry) {
    EntryDetails details = entry.attempts().get(0);
    return Html.of(
        """
        <article class="card finding change {}">
        <h3>{}</h3><p class="muted"><code>{}</code></p>
        {}<details class="more"><summary>Steps and evidence</summary>{}{}</details></article>
        """,
        Text.label(entry.tone()),
        entry.title(),
        page(entry),
        screenshots.closeUps(details.views(), AFTER_THE_STEPS),
        meta(entry),
        details(details, Html.NONE));
  }

  private Html folded(ReportEntry entry) {
    return Html.of(
        "<details class=\"card finding {}\"><summary>{}</summary>\n{}</details>\n",
        Text.label(entry.tone()),
        oneLine(entry),
        body(entry));
  }

  private static Html oneLine(ReportEntry entry) {
    return Html.of(
        "{} <span class=\"name\">{}</span> <code class=\"muted\">{}</code>",
        badge(entry),
        entry.title(),
        page(entry));
  }

  private static Html indexRow(ReportEntry entry) {
    return Html.of(
        "{} <span>{}{}</span> <span class=\"muted\">{}</span>",
        badge(entry),
        entry.title(),
        Html.each(entry.facts(), fact -> Html.of(" <code class=\"muted\">{}</code>", fact.value())),
        entry.caption());
  }

  private static String page(ReportEntry entry) {
    return entry.origin() == null ? "" : entry.origin().page();
  }

  private static Html badge(ReportEntry entry) {
    return Html.of("<span class=\"badge {}\">{}</span>", Text.label(entry.tone()), entry.badge());
  }

  /** The first attempt is open, and the later ones are folded. */
  private Html body(ReportEntry entry) {
    List<EntryDetails> attempts = entry.attempts();
    return Html.of(
        "{}{}{}",
        meta(entry),
        details(attempts.get(0)),
        Html.each(
            attempts.subList(1, attempts.size()), later -> more(later.label(), details(later))));
  }

  private static Html meta(ReportEntry entry) {
    ReportEntry.Origin origin = entry.origin();
    return Html.of(
        "<p class=\"meta\">{}{}{}{}</p>\n",
        origin == null
            ? Html.NONE
            : facts(
                Fact.present(
                    Fact.of("Page", origin.page()),
                    Fact.of("Source", origin.source()),
                    Fact.of("Id", origin.id()))),
        facts(entry.facts()),
        Html.optional("<span>{}</span> ", entry.attempts().get(0).label()),
        Html.optional(
            "<span>{}</span>",
            entry.acceptedBecause() == null
                ? requireNonNullElse(entry.confidence(), entry.caption())
                : "Accepted: " + entry.acceptedBecause()));
  }

  private static Html facts(List<Fact> facts) {
    return Html.each(
        facts, fact -> Html.of("<span>{} <code>{}</code></span> ", fact.name(), fact.value()));
  }

  private Html details(EntryDetails details, Html pictures) {
    return Html.of(
        "{}{}<div class=\"columns\">{}{}{}{}</div>\n{}{}",
        Html.optional("<pre class=\"message\">{}</pre>", Html.lines(details.message())),
        pictures,
        Html.optional(
            "<div><p class=\"label\">Steps to reproduce</p><ol class=\"steps\">{}</ol></div>",
            Html.items(MAX_ITEMS, details.steps(), step -> step)),
        Html.optional("<div><p class=\"label\">Evidence</p>{}</div>", evidence(details)),
        Html.optional("<div>{}</div>", Html.each(details.logs(), HtmlEntries::log)),
        screenshots.single(details.screenshot()),
        Html.optional("<p class=\"meta\">{}</p>", facts(details.files())),
        more("Requests", Waterfall.pair(details.views())));
  }

  private static Html evidence(EntryDetails details) {
    return Html.of(
        "{}{}",
        Html.optional(
            "<pre>{}</pre>", Html.lines(Wording.lines(details.detail(), MAX_ITEMS, MAX_DETAIL))),
        Html.optional(
            "<ul class=\"related\">{}</ul>",
            Html.items(
                MAX_ITEMS,
                details.related(),
                title -> Html.of("<span class=\"muted\">Same cause:</span> {}", title))));
  }

  private static Html log(EntryDetails.Log log) {
    List<String> lines = log.lines().stream().map(line -> Text.clip(line, MAX_LOG_LINE)).toList();
    return Html.of("<p class=\"label\">{}</p><pre>{}</pre>", log.heading(), Html.lines(lines));
  }

  private static Html more(String summary, Html content) {
    return content.equals(Html.NONE)
        ? Html.NONE
        : Html.of("<details class=\"more\"><summary>{}</summary>{}</details>", summary, content);
  }
}
