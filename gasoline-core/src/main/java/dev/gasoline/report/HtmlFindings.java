package dev.gasoline.report;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Text;
import java.util.List;
import java.util.function.Function;

/** The findings of {@code report.html}: the main ones open, the others folded. */
final class HtmlFindings {
  /** Later findings get one line each. */
  static final int MAX_IN_FULL = 200;

  private static final int MAX_IN_BRIEF = 5000;
  private static final int MAX_ITEMS = 50;
  private static final int MAX_DETAIL = 8000;

  private final Screenshots screenshots;
  private int room = MAX_IN_FULL;

  HtmlFindings(Screenshots screenshots) {
    this.screenshots = screenshots;
  }

  Html render(Report report) {
    return Html.of(
        "{}{}",
        section(Section.main(report), this::open),
        Html.each(Section.others(report), section -> section(section, this::folded)));
  }

  private Html section(Section section, Function<Finding, Html> format) {
    List<Finding> findings = section.findings();
    if (findings.isEmpty()) {
      return Html.NONE;
    }
    int inFull = Math.min(room, findings.size());
    room -= inFull;
    return Html.of(
        """
        <section>
        <div class="heading"><h2>{} <span class="count">{}</span></h2><p>{}</p></div>
        {}{}</section>
        """,
        section.title(),
        findings.size(),
        section.meaning(),
        Html.each(findings.subList(0, inFull), format),
        Html.optional(
            "<ul class=\"card brief\">{}</ul>",
            Html.items(
                MAX_IN_BRIEF, findings.subList(inFull, findings.size()), HtmlFindings::oneLine)));
  }

  private Html open(Finding finding) {
    return Html.of(
        """
        <article class="card finding {}">
        <div class="title">{}<h3>{}</h3></div>
        {}</article>
        """,
        tone(finding),
        badge(finding),
        title(finding),
        body(finding));
  }

  private Html folded(Finding finding) {
    return Html.of(
        "<details class=\"card finding {}\"><summary>{}</summary>\n{}</details>\n",
        tone(finding),
        oneLine(finding),
        body(finding));
  }

  private static Html oneLine(Finding finding) {
    return Html.of(
        "{} <span class=\"name\">{}</span> <code class=\"muted\">{}</code>",
        badge(finding),
        title(finding),
        finding.page());
  }

  private static String title(Finding finding) {
    return finding.title().isBlank() ? finding.rule().description() : finding.title();
  }

  private static Html badge(Finding finding) {
    String label = Text.label(finding.status() == Status.FIXED ? Status.FIXED : finding.severity());
    return Html.of("<span class=\"badge {}\">{}</span>", tone(finding), label);
  }

  private static String tone(Finding finding) {
    return finding.status() == Status.FIXED ? "good" : Text.label(finding.severity());
  }

  private Html body(Finding finding) {
    Evidence evidence = finding.evidence();
    Evidence.Location source = evidence.source();
    return Html.of(
        """
        <p class="meta"><span>Page <code>{}</code></span> {} <span>Id <code>{}</code></span> {} <span>{}</span></p>
        {}<div class="columns">{}{}</div>
        {}""",
        finding.page(),
        Html.optional(
            "<span>Source <code>{}</code></span>", source == null ? null : source.toString()),
        finding.id(),
        Html.optional(
            "<span>Test <code>{}</code></span>",
            evidence.test() == null ? null : evidence.test().file()),
        finding.acceptedBecause() == null
            ? requireNonNullElse(evidence.confidence(), finding.rule().description())
            : "Accepted: " + finding.acceptedBecause(),
        screenshots.pair(evidence.baseline(), evidence.preview(), "after the steps"),
        Html.optional(
            "<div><p class=\"label\">Steps to reproduce</p><ol class=\"steps\">{}</ol></div>",
            Html.items(MAX_ITEMS, finding.steps(), step -> step)),
        Html.optional("<div><p class=\"label\">Evidence</p>{}</div>", evidence(evidence)),
        Html.optional(
            "<details class=\"more\"><summary>Requests</summary>{}</details>",
            Waterfall.pair(evidence.baseline(), evidence.preview())));
  }

  private static Html evidence(Evidence evidence) {
    return Html.of(
        "{}{}",
        Html.optional(
            "<pre>{}</pre>", Html.lines(Wording.lines(evidence.detail(), MAX_ITEMS, MAX_DETAIL))),
        Html.optional(
            "<ul class=\"related\">{}</ul>",
            Html.items(
                MAX_ITEMS,
                evidence.related(),
                title -> Html.of("<span class=\"muted\">Same cause:</span> {}", title))));
  }
}
