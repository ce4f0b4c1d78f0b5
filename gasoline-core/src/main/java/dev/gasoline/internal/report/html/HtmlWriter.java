package dev.gasoline.internal.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.internal.Resources;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.report.document.CoverageSummary;
import dev.gasoline.internal.report.document.Fact;
import dev.gasoline.internal.report.document.Headline;
import dev.gasoline.internal.report.document.ReportDocument;
import dev.gasoline.internal.report.document.Wording;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** Writes {@code report.html}: one file that runs no script and loads nothing. */
public final class HtmlWriter {
  private static final int MAX_NOTICES = 20;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private HtmlWriter() {}

  /** The whole page. */
  public static String render(ReportDocument document) {
    String style = Resources.text(HtmlWriter.class, "report.css").replace("\r\n", "\n");
    return Html.of(
            """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
            style-src 'sha256-{}'; base-uri 'none'; form-action 'none'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>{} · Gasoline</title>
            <link rel="icon" href="data:,">
            <style>{}</style>
            </head>
            <body>
            {}<main>
            {}</main>
            <footer>Gasoline {} · verdict <code>{}</code> · exit code {}</footer>
            </body>
            </html>
            """,
            sha256(style),
            document.headline().title(),
            new Html(style),
            header(document),
            main(document),
            Resources.version(),
            document.verdict(),
            document.exitCode())
        .markup();
  }

  private static Html main(ReportDocument document) {
    // The budget for pictures goes to the fault and the worst entries, so they come first.
    Screenshots screenshots = new Screenshots();
    HtmlEntries entries = new HtmlEntries(screenshots);
    Html fault = document.fault() == null ? Html.NONE : entries.details(document.fault());
    Html groups = Html.each(document.groups(), entries::group);
    CoverageSummary coverage = document.coverage();
    Html end =
        coverage == null
            ? Html.NONE
            : Html.of(
                "{}{}", HtmlPages.render(coverage, screenshots), HtmlCoverage.render(coverage));
    List<String> notices = new ArrayList<>(screenshots.notices());
    notices.addAll(document.notices());
    return Html.of(
        "{}{}{}{}",
        Html.optional(
            "<section class=\"card fault unchecked\"><h2>Fault</h2>{}</section>\n", fault),
        Html.optional(
            "<ul class=\"notices note\" aria-label=\"Notices\">{}</ul>\n",
            Html.items(MAX_NOTICES, notices, notice -> notice)),
        groups,
        end);
  }

  private static Html facts(List<Fact> facts) {
    return Html.each(
        facts, fact -> Html.of("<div><dt>{}</dt><dd>{}</dd></div>", fact.name(), fact.value()));
  }

  private static Html header(ReportDocument document) {
    Headline headline = document.headline();
    return Html.of(
        """
        <header class="{}">
        <p class="brand"><svg viewBox="0 0 16 20" aria-hidden="true">\
        <path d="M8 0C6 4 1 8 1 13a7 7 0 0 0 14 0C15 8 10 4 8 0z"/></svg>\
        <b>Gasoline</b> <span>{} · {}</span></p>
        <div class="verdict">
        <div>
        <h1><strong>{}:</strong> {}</h1>
        {}<dl class="sides">{}</dl>{}
        </div>
        <dl class="figures">{}</dl>
        </div>
        </header>
        """,
        Text.label(headline.tone()),
        TIME.format(Instant.ofEpochMilli(document.startedAt())),
        Wording.duration((double) document.durationMs()),
        headline.outcome(),
        headline.reason(),
        Html.optional("<p class=\"caveat\">{}</p>", headline.caveat()),
        facts(document.subjects()),
        Html.optional(
            "<p class=\"remark\">{}</p>",
            document.remark() == null ? null : document.remark().plain()),
        facts(document.figures()));
  }

  private static String sha256(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
