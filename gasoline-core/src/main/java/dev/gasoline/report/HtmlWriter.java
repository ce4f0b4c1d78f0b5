package dev.gasoline.report;

import static dev.gasoline.report.HtmlPage.fact;
import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Text;
import java.util.List;

/** Writes the {@code report.html} of a check. */
final class HtmlWriter {
  private static final int MAX_FAULT_LINES = 20;
  private static final int MAX_FAULT = 4000;

  private HtmlWriter() {}

  static String render(Report report) {
    // The findings come first, so that the budget for pictures goes to the worst of them.
    Screenshots screenshots = new Screenshots();
    Html findings = new HtmlFindings(screenshots).render(report);
    Html pages = HtmlPages.render(report, screenshots);
    Coverage coverage = report.coverage();
    int changes = Section.changes(report).findings().size();
    List<String> fault =
        Wording.lines(requireNonNullElse(report.fault(), ""), MAX_FAULT_LINES, MAX_FAULT);
    return new HtmlPage(
            Headline.of(report),
            tone(report),
            Text.label(report.verdict()),
            report.exitCode(),
            report.startedAt(),
            report.durationMs())
        .render(
            List.of(
                fact("Baseline", report.baseline()),
                fact("Preview", report.preview()),
                fact(
                    "Data",
                    Wording.data(report, page -> page)
                        .map(data -> Html.of("<span class=\"sentence\">{}</span>", data))
                        .orElse(null))),
            List.of(
                fact("Changes", changes == 0 ? null : changes),
                fact("Pages", coverage.pages().size()),
                fact("Actions", coverage.actions()),
                fact("Replays", coverage.replays())),
            List.of(
                HtmlPage.fault(Html.optional("<pre>{}</pre>", Html.lines(fault))),
                HtmlPage.notices(report.notices(), screenshots),
                findings,
                pages,
                HtmlCoverage.render(report)));
  }

  private static String tone(Report report) {
    return switch (report.verdict()) {
      case CLEAN -> "good";
      case NO_BASELINE -> "note";
      case REGRESSED -> report.exitCode() == 0 ? "warning" : "error";
      case NOT_READY, BROKEN, AUTH_REQUIRED, PARTIAL -> "unchecked";
    };
  }
}
