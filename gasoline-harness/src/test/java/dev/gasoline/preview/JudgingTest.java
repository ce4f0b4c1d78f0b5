package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.Gasoline;
import dev.gasoline.capture.Metric;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Finding;
import dev.gasoline.report.PageReport;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Status;
import dev.gasoline.report.Verdict;
import dev.gasoline.report.View;
import dev.gasoline.testing.Site;
import io.undertow.websockets.core.WebSockets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class JudgingTest extends TwoSites {

  @Test
  void findsANewErrorBehindClicksWithItsShortestStepsAndLeavesTheOldOneAlone() {
    String page =
        """
        <button onclick="throw new Error('old and known')">Print</button>
        <button onclick="this.title = 'noted'">Note</button>
        <button onclick="more.hidden = false">More</button>
        <p id=more hidden><button onclick="%s">Export</button></p>
        """;
    both(site -> site.page("/", "<a href=/tools>Tools</a>"));
    baseline.page("/tools", page.formatted(""));
    preview.page("/tools", page.formatted("null.rows"));

    Report report = check().run();

    Finding finding = onlyRegression(report);
    assertThat(summary(report))
        .containsExactly(
            "new TypeError: Cannot read properties of null (reading 'rows')",
            "existing Error: old and known");
    assertThat(finding.steps())
        .containsExactly("Open /tools", "Click button \"More\"", "Click button \"Export\"");
    assertThat(finding.evidence().confidence())
        .contains("3 of 3 replays on the preview, and in none on the baseline");
    assertThat(finding.evidence().baseline().screenshot()).isNotBlank();
    assertThat(finding.evidence().preview().requests())
        .extracting(View.Request::url)
        .contains("/tools");
    assertThat(report.exitCode()).isEqualTo(1);
  }

  @Test
  @Tag("slow")
  void aSocketThatDropsBeforeOrAfterThePageFallsQuietIsNew() {
    AtomicInteger visits = new AtomicInteger();
    both(
        site ->
            site.page("/", "<script>new WebSocket('ws://' + location.host + '/live')</script>"));
    baseline.socket("/live", (exchange, channel) -> {});
    preview.socket(
        "/live",
        (exchange, channel) ->
            channel
                .getIoThread()
                .executeAfter(
                    () -> WebSockets.sendClose(1011, "", channel, null),
                    visits.incrementAndGet() <= 3 ? 1 : 700,
                    TimeUnit.MILLISECONDS));

    assertThat(onlyRegression(check().run()).rule()).isEqualTo(Rule.SOCKET_DROPPED);
  }

  @Test
  @Tag("slow")
  void anErrorThatAFailedStepShowedFirstIsTriedOnAStepThatWorks() {
    String page =
        """
        <h1 style="height: 2000px">Plants</h1>
        <div style="position: relative; height: 3000px"><button>Water</button><p style="position: absolute; inset: 0; margin: 0"></div>
        <script>addEventListener('scroll', () => { %s })</script>
        """;
    baseline.page("/", page.formatted(""));
    preview.page("/", page.formatted("null.top"));

    assertThat(onlyRegression(check().run()).steps())
        .hasSize(2)
        .last()
        .asString()
        .startsWith("Scroll");
  }

  @Test
  void rewordingReorderingAndANewPageAreClean() {
    baseline.page(
        "/",
        """
        <h1>Notes</h1><button id=save onclick="console.error('Quota low for user ' + Date.now())">Save</button>
        <button class=old onclick="fetch('/gone')">Sync now</button>
        """);
    preview.page(
        "/",
        """
        <h1>My notes</h1><a href=/invite>Invite</a><div><button class=new onclick="fetch('/gone')">Sync notes now</button></div>
        <button id=save onclick="console.error('Quota low for user ' + Date.now())">Keep</button>
        """);
    preview.page(
        "/invite",
        """
        <form onsubmit="event.preventDefault(); fetch('/invite/check', {method: 'POST'})">
        <label>Code <input name=code></label><button>Join</button></form>
        """);
    preview.json("/invite/check", 422, "{}");

    Report report = check().run();

    assertClean(report);
    assertThat(findings(report))
        .extracting(Finding::status)
        .containsExactly(Status.UNCOMPARED, Status.EXISTING, Status.EXISTING);
    assertThat(report.coverage().pages()).containsExactly("/", "/invite");
  }

  @Test
  @Tag("slow")
  void aBrokenLinkAndAnErrorOnAPageThatOnlyThePreviewHasAreNew() {
    baseline.page("/", "<a href=/about>About</a>").page("/about", "<h1>About</h1>");
    preview
        .page("/", "<a href=/abuot>About</a> <a href=/news>News</a>")
        .page("/about", "<h1>About</h1>");
    preview.page("/news", "<script>loadFeed()</script>");

    Report report = check().run();

    assertThat(report.regressions())
        .extracting(Finding::title, Finding::steps)
        .containsExactly(
            tuple("ReferenceError: loadFeed is not defined", List.of("Open /news")),
            tuple("GET /abuot answered 404", List.of("Open /", "Click link \"About\"")));
  }

  @Test
  @Tag("slow")
  void anOldErrorThatOnlyANewLinkLeadsToIsNotNew() {
    baseline.page("/", "<h1>Home</h1>");
    preview
        .page("/", "<h1>Home</h1><a href=/archive>Archive</a> <a href=/feed>Feed</a>")
        .json("/feed", 200, "{}");
    both(site -> site.page("/archive", "<button onclick=\"restore()\">Restore</button>"));

    Report report = check().run();

    assertClean(report);
    assertThat(summary(report)).containsExactly("existing ReferenceError: restore is not defined");
  }

  @Test
  @Tag("slow")
  void whatADialogCoversOnTheBaselineIsUncomparedAndTheVerdictSaysSo() {
    String page = "<button onclick=\"restore()\">Restore</button>";
    baseline.page(
        "/",
        page
            + "<div style=\"position: fixed; inset: 0; background: white\">We value your privacy</div>");
    preview.page("/", page);

    Report report = check().run();

    assertThat(summary(report))
        .containsExactly("uncompared ReferenceError: restore is not defined");
    assertPartial(report, "could not repeat its steps", "restore is not defined");
  }

  @Test
  @Tag("slow")
  void whatComesAndGoesLeavesTheCheckCompleteThoughTheBaselineCannotRepeatIt() {
    AtomicInteger calls = new AtomicInteger();
    baseline.page("/", "<h1>Beds</h1><button disabled>Sync</button>");
    preview
        .page("/", "<h1>Beds</h1><button onclick=\"fetch('/api/sync')\">Sync</button>")
        .handle(
            "/api/sync",
            exchange ->
                Site.reply(
                    exchange, calls.incrementAndGet() <= 2 ? 500 : 200, "application/json", "{}"));

    Report report = check().run();

    assertThat(summary(report)).containsExactly("intermittent GET /api/sync answered 500");
    assertClean(report);
  }

  @Test
  @Tag("slow")
  void whatComesAndGoesIsNoRegression() {
    both(
        site ->
            site.page(
                "/", "<button onclick=\"fetch('/once'); fetch('/sometimes')\">Load</button>"));
    baseline.json("/once", 200, "{}");
    failOn(preview, "/once", call -> call == 1);
    failOn(baseline, "/sometimes", call -> call == 3);
    failOn(preview, "/sometimes", call -> true);

    Report report = check().run();

    assertClean(report);
    assertThat(summary(report))
        .containsExactly(
            "intermittent GET /once answered 500", "existing GET /sometimes answered 500");
  }

  @Test
  @Tag("slow")
  void anErrorThatThePreviewNoLongerHasIsFixed() {
    baseline.page("/", "<button onclick=\"save()\">Save</button>");
    preview.page("/", "<button onclick=\"\">Save</button>");

    Report report = check().run();

    assertClean(report);
    assertThat(summary(report)).containsExactly("fixed ReferenceError: save is not defined");
  }

  @Test
  void withoutABaselineFindingsAreAbsolute() {
    preview.page("/", "<button onclick=\"save()\">Save</button><img src=/logo.png>");

    Report report = check(preview.url("/")).run();

    assertThat(report.verdict()).isEqualTo(Verdict.NO_BASELINE);
    assertThat(report.exitCode()).isZero();
    assertThat(report.findings()).extracting(Finding::status).containsOnly(Status.UNCOMPARED);
    assertThat(report.findings())
        .extracting(Finding::rule)
        .contains(
            Rule.UNCAUGHT_ERROR,
            Rule.FAILED_REQUEST,
            Rule.ACCESSIBILITY_VIOLATION,
            Rule.WEAK_HEADER);
    assertThat(report.pages().get(0).vitals())
        .extracting(PageReport.Vital::metric)
        .contains(Metric.FCP, Metric.LCP, Metric.TTFB, Metric.LOAD);
  }

  @Test
  @Tag("slow")
  void sidesMayBeFoldersOfOneOrigin() {
    for (String folder : List.of("/main/", "/pr-7/")) {
      preview.page(folder, "<a href=list>List</a> <a href=/main/other>Other</a>");
      preview.page(
          folder + "list",
          "<script>fetch('missing')</script>"
              + (folder.equals("/main/") ? "" : "<button onclick=sort()>Sort</button>"));
    }
    preview.page("/main/other", "<h1>Other</h1>");

    Report report = check(preview.url("/pr-7/")).against(preview.url("/main/")).run();

    assertThat(onlyRegression(report).steps())
        .containsExactly("Open /pr-7/list", "Click button \"Sort\"");
    assertThat(summary(report)).contains("existing GET /pr-7/missing answered 404");
  }

  @Test
  @Tag("slow")
  void aStoredBaselineIsComparedByItsOwnStepsAndWarnsWhenOld() throws IOException {
    String page = "<button onclick=\"known()\">Print</button><a href=/next>Next</a>";
    baseline.page("/", page).page("/next", "<button id=go onclick=\"\">Go</button>");
    preview.page("/", page).page("/next", "<button id=go onclick=\"go()\">Continue</button>");
    check(baseline.url("/")).saveAs("Main").run();
    Report same = check(baseline.url("/")).against("main").run();
    baseline.close();
    Files.writeString(project.resolve("gasoline.json"), "{\"baseline_max_age\": \"1s\"}");

    Report report = check(preview.url("/")).against("main").run();

    assertClean(same);
    assertThat(same.notices()).singleElement().asString().contains("keeps no page text");
    assertThat(onlyRegression(report).title()).isEqualTo("TypeError: go is not a function");
    assertThat(summary(report)).contains("existing ReferenceError: known is not defined");
    assertThat(report.notices())
        .first()
        .asString()
        .contains("\"main\"", "past the limit of 1 second");
  }

  @Test
  @Tag("slow")
  void noOutputHoldsASecret() throws IOException {
    String secret = "dummy-Secret-4711";
    baseline.page("/", "<h1>Empty</h1>");
    preview.page(
        "/",
        "<button onclick=\"fetch('/use/%1$s'); throw new Error('refused %1$s')\">Use %1$s</button>"
            .formatted(secret));
    List<String> outputs = new CopyOnWriteArrayList<>();

    Report report =
        check(preview.url("/?access_token=dummy-url-token-0815"))
            .against(baseline.url("/"))
            .using(Gasoline.builder().project(project).secret(secret).build())
            .saveAs("secretive")
            .progress(outputs::add)
            .run();

    Arrays.stream(ReportFormat.values())
        .forEach(format -> outputs.add(Reports.render(report, format.fileName(), project)));
    outputs.add(Files.readString(project.resolve(".gasoline/baselines/secretive.json")));
    assertThat(onlyRegression(report).steps()).contains("Click button \"Use [redacted]\"");
    assertThat(outputs)
        .noneMatch(output -> output.contains(secret) || output.contains("dummy-url-token"));
  }

  private static void failOn(Site site, String path, Predicate<Integer> fails) {
    AtomicInteger calls = new AtomicInteger();
    site.handle(
        path,
        exchange ->
            Site.reply(
                exchange,
                fails.test(calls.incrementAndGet()) ? 500 : 200,
                "application/json",
                "{}"));
  }

  @Test
  @Tag("slow")
  void aTokenInAPathIsInNoOutputAndItsMaskedStepIsNotRepeated() throws IOException {
    String token = "k7qp2zr9xw4b81c0d5e6f3a2";
    both(
        site ->
            site.page("/", "<a href=/invite/" + token + " target=_blank>Team</a>")
                .page("/invite/" + token, "<h1>Team</h1>"));

    Report saved = check(baseline.url("/")).saveAs("main").run();
    Report compared = check(preview.url("/")).against("main").run();

    assertThat(saved.coverage().pages()).containsExactly("/", "/invite/[redacted]");
    assertThat(ReportFormat.values())
        .noneMatch(format -> Reports.render(saved, format.fileName(), project).contains(token));
    assertThat(project.resolve(".gasoline/baselines/main.json")).content().doesNotContain(token);
    assertClean(compared);
  }
}
