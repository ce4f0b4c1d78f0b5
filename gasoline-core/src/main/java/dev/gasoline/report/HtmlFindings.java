package dev.gasoline.report;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Text;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The findings of {@code report.html}: the main ones open, a gallery of changes, the others folded.
 */
final class HtmlFindings {
  /** Later findings get one line each. */
  static final int MAX_IN_FULL = 200;

  private static final int MAX_IN_BRIEF = 5000;
  private static final int MAX_ITEMS = 50;
  private static final int MAX_DETAIL = 8000;
  private static final String AFTER_THE_STEPS = "after the steps";

  private final Screenshots screenshots;
  private int room = MAX_IN_FULL;

  HtmlFindings(Screenshots screenshots) {
    this.screenshots = screenshots;
  }

  Html render(Report report) {
    return Html.of(
        "{}{}{}",
        section(Section.main(report), findings -> Html.each(findings, this::open)),
        section(Section.changes(report), this::gallery),
        Html.each(
            Section.others(report),
            section -> section(section, findings -> Html.each(findings, this::folded))));
  }

  private Html section(Section section, Function<List<Finding>, Html> format) {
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
        format.apply(findings.subList(0, inFull)),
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
        body(finding, pictures(finding)));
  }

  /** Pictures of one shape stand together, so that the rows are even. */
  private Html gallery(List<Finding> changes) {
    List<Finding> pictured =
        changes.stream()
            .filter(change -> pictured(change).findAny().isPresent())
            .sorted(Comparator.comparing(change -> pictured(change).anyMatch(Picture::isNarrow)))
            .toList();
    List<Finding> plain =
        changes.stream().filter(change -> pictured(change).findAny().isEmpty()).toList();
    return Html.of(
        "{}{}",
        Html.optional("<div class=\"gallery\">{}</div>\n", Html.each(pictured, this::change)),
        Html.each(plain, this::folded));
  }

  private static Stream<View> pictured(Finding finding) {
    return Stream.of(finding.evidence().baseline(), finding.evidence().preview())
        .filter(view -> view != null && view.screenshot() != null);
  }

  private Html change(Finding finding) {
    Evidence evidence = finding.evidence();
    return Html.of(
        """
        <article class="card finding change {}">
        <h3>{}</h3><p class="muted"><code>{}</code></p>
        {}<details class="more"><summary>Steps and evidence</summary>{}</details></article>
        """,
        tone(finding),
        title(finding),
        finding.page(),
        screenshots.closeUps(evidence.baseline(), evidence.preview(), AFTER_THE_STEPS),
        body(finding, Html.NONE));
  }

  private Html pictures(Finding finding) {
    Evidence evidence = finding.evidence();
    return screenshots.pair(evidence.baseline(), evidence.preview(), AFTER_THE_STEPS);
  }

  private Html folded(Finding finding) {
    return Html.of(
        "<details class=\"card finding {}\"><summary>{}</summary>\n{}</details>\n",
        tone(finding),
        oneLine(finding),
        body(finding, pictures(finding)));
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

  private static Html body(Finding finding, Html pictures) {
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
        pictures,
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
