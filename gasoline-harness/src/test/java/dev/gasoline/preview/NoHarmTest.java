package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Coverage;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import dev.gasoline.testing.Site;
import io.undertow.util.Headers;
import io.undertow.websockets.core.AbstractReceiveListener;
import io.undertow.websockets.core.BufferedBinaryMessage;
import io.undertow.websockets.core.BufferedTextMessage;
import io.undertow.websockets.core.WebSocketChannel;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class NoHarmTest extends TwoSites {
  private static final String PAGE =
      """
      <script>
        const post = (url, body) => fetch(url, {method: 'POST', body: JSON.stringify(body)}).then(reply => reply.json());
        post('/hello', {});
        addEventListener('pagehide', () => navigator.sendBeacon('/beacon'));
      </script>
      <button onclick="post('/graphql', {query: 'query Items { items { id } }'})">List</button>
      <button onclick="post('/search', {})">Search</button>
      <button onclick="post('/mutate', {query: 'mutation Add { add }'})">Add</button>
      <button onclick="new SharedWorker('/worker.js')">Work</button>
      <form method=post action=/form><button>Send</button></form>
      <button onclick="fetch('/deleted')">Delete account</button>
      <a href=/logout>Leave</a> <a href=/next>Next</a>
      """;

  @BeforeEach
  void serve() {
    both(
        site -> {
          site.page("/", PAGE)
              .page("/next", "<h1>Next</h1>")
              .page("/form", "<h1>Sent</h1>")
              .page("/logout", "<h1>Bye</h1>");
          site.script("/worker.js", "fetch('/from-worker', {method: 'PUT'})");
          Stream.of(
                  "/hello", "/graphql", "/search", "/mutate", "/beacon", "/deleted", "/from-worker")
              .forEach(path -> site.json(path, 200, "{}"));
        });
  }

  @Test
  void awayFromLoopbackOnlyReadsAreSentAndTheBlockCausesNoFinding() {
    Report report = checkAwayFromLoopback().readOnly("/search$").run();

    assertClean(report);
    assertThat(findings(report)).isEmpty();
    both(
        site -> {
          assertThat(writes(site)).containsOnly("POST /hello", "POST /graphql", "POST /search");
          assertThat(site.requests())
              .contains("GET /next", "GET /worker.js")
              .doesNotContain("GET /deleted", "GET /logout");
        });
    assertThat(report.coverage().blockedWrites())
        .contains(
            "POST " + baseline.urlOn("shop.test", "/mutate"),
            "POST " + preview.urlOn("pr.shop.test", "/form"));
    assertThat(report.coverage().skipped())
        .extracting(Coverage.Skipped::control)
        .containsExactly("button \"Delete account\"", "link \"Leave\"");
  }

  @Test
  void writesGoToTheAllowedOriginAloneAndWhatFollowsThemIsUncompared() {
    preview.json("/mutate", 500, "{}");

    Report report =
        checkAwayFromLoopback()
            .allowWrites(preview.urlOn("pr.shop.test", ""))
            .allowControl("^Delete")
            .run();

    assertClean(report);
    assertThat(summary(report)).containsExactly("uncompared POST /mutate (Add) answered 500");
    assertThat(writes(preview))
        .contains("POST /mutate", "POST /form", "PUT /from-worker", "POST /beacon");
    assertThat(writes(baseline)).containsOnly("POST /hello", "POST /graphql");
    assertThat(preview.requests()).contains("GET /deleted").doesNotContain("GET /logout");
  }

  @Test
  void aPreviewOnLoopbackNeitherWritesToNorVisitsAnotherOrigin() {
    String production = baseline.urlOn("shop.test", "");
    preview.page(
        "/",
        """
        <a href=%1$s/linked>Link</a> <a href=/away>Redirect</a>
        <button onclick="location = '%1$s/scripted'">Script</button>
        <button onclick="fetch('%1$s/orders', {method: 'POST', mode: 'no-cors'})">Order</button>
        <button onclick="fetch('/forward', {method: 'POST', mode: 'no-cors'})">Forward</button>
        """
            .formatted(production));
    Stream.of("/away", "/forward")
        .forEach(
            path ->
                preview.handle(
                    path,
                    exchange ->
                        exchange
                            .setStatusCode(307)
                            .getResponseHeaders()
                            .put(Headers.LOCATION, production + "/redirected")));

    Report report = check(preview.url("/")).run();

    assertThat(preview.requests()).contains("GET /away", "POST /forward");
    assertThat(baseline.requests()).isEmpty();
    assertThat(findings(report)).isEmpty();
  }

  @Test
  void theResetHookRunsBeforeEveryFreshVisit() {
    preview.page("/", "<h1>Plain</h1>").json("/reset", 200, "{}");

    check(preview.url("/")).resetAt("/reset").run();

    assertThat(preview.requests())
        .filteredOn(line -> !line.matches(".*(favicon|sitemap).*"))
        .containsExactly("GET /", "POST /reset", "GET /");
  }

  @Test
  void aResetHookThatThrowsStillLeavesAReport() {
    Report report =
        check()
            .resetWith(
                origin -> {
                  throw new IllegalStateException("no database");
                })
            .run();

    assertThat(report.verdict()).isEqualTo(Verdict.PARTIAL);
    assertThat(report.fault()).contains("no database");
  }

  @Test
  void blockedTelemetryAndALaterWriteHideNoError() {
    String page =
        """
        <script>
          const send = url => fetch(url, {method: 'POST', mode: 'no-cors', body: Math.random()}).catch(() => {});
          addEventListener('click', () => send('%s'), true);
          addEventListener('error', () => send('/tunnel'));
        </script>
        <button onclick="more.hidden = false">More</button><p id=more hidden><button onclick="%s">Export</button>
        """;
    String collector = baseline.urlOn("metrics.test", "/collect");
    baseline.page("/", page.formatted(collector, ""));
    preview.page("/", page.formatted(collector, "exportAll()"));

    Report report = checkAwayFromLoopback().run();

    assertThat(onlyRegression(report).steps())
        .containsExactly("Open /", "Click button \"More\"", "Click button \"Export\"");
    both(site -> assertThat(writes(site)).isEmpty());
  }

  @Test
  void blockedPageViewsOnTheAppsOwnOriginLeaveEachPageChecked() {
    String count =
        "<script>fetch('/_vercel/insights/view', {method: 'POST', body: location.pathname}).catch(() => {})</script>";
    both(site -> site.page("/", "<a href=/next>Next</a>").page("/next", "<h1>Next</h1>" + count));

    Report report = checkAwayFromLoopback().run();

    assertClean(report);
    assertThat(report.coverage().pages()).containsExactly("/", "/next");
    both(site -> assertThat(writes(site)).isEmpty());
  }

  @Test
  void aRiskyControlIsKnownByItsIconItsFormAndItsOption() {
    preview
        .page(
            "/",
            """
        <button onclick="fetch('/harm')" aria-label=Row><i class="icon icon-trash"></i></button>
        <form action=/harm/delete><button>Go</button></form>
        <select aria-label=Bulk onchange="fetch(this.value)"><option>None<option value=/harm>Delete all<option value=/sorted>Sort</select>
        """)
        .json("/sorted", 200, "{}");

    check(preview.urlOn("shop.test", "/")).run();

    assertThat(preview.requests())
        .contains("GET /sorted")
        .noneMatch(line -> line.contains("/harm"));
  }

  @Test
  void socketMessagesThatAnActionCausesAreHeldAndListedWhileTheConnectionIsKeptUp() {
    List<String> received = new CopyOnWriteArrayList<>();
    both(
        site ->
            site.page(
                    "/",
                    """
            <script>
              const live = new WebSocket('ws://' + location.host + '/live'), worker = new Worker('/sender.js');
              live.onopen = () => live.send('room 7');
            </script>
            <button onclick="live.send('water 7')">Water</button>
            <button onclick="live.send(Uint8Array.of(7))">Feed</button>
            <button onclick="worker.postMessage('prune 7')">Prune</button>
            <button onclick="live.send('ping'); this.after('Here')">Check</button>
            """)
                .script(
                    "/sender.js",
                    "const live = new WebSocket('ws://' + location.host + '/live'), open = new Promise(done => live.onopen = done); onmessage = (order) => open.then(() => live.send(order.data))")
                .socket(
                    "/live",
                    (exchange, channel) -> {
                      channel
                          .getReceiveSetter()
                          .set(
                              new AbstractReceiveListener() {
                                @Override
                                protected void onFullTextMessage(
                                    WebSocketChannel from, BufferedTextMessage message) {
                                  received.add(message.getData());
                                }

                                @Override
                                protected void onFullBinaryMessage(
                                    WebSocketChannel from, BufferedBinaryMessage message) {
                                  received.add("bytes");
                                }
                              });
                      channel.resumeReceives();
                    }));

    Report report = checkAwayFromLoopback().run();
    List<String> whileGuarded = List.copyOf(received);
    check(preview.urlOn("pr.shop.test", "/")).allowWrites(preview.urlOn("pr.shop.test", "")).run();

    assertThat(whileGuarded).containsOnly("room 7", "ping");
    assertThat(report.regressions()).isEmpty();
    assertThat(report.coverage().blockedWrites())
        .contains("WebSocket " + baseline.urlOn("shop.test", "/live").replace("http", "ws"));
    assertThat(received).contains("water 7", "bytes", "prune 7");
  }

  @Test
  void aPageThatAnActionOpenedDoesNotWriteHoweverItWasOpened() {
    both(
        site ->
            site.page(
                    "/",
                    """
            <script>fetch('/hello', {method: 'POST'})</script>
            <a href=/a>Plan</a> <a href=/b target=_blank>Tab</a> <button onclick="location = '/c'">Go</button>
            <button onclick="window.open('/d')">Window</button>
            """)
                .file(
                    "/sitemap.xml",
                    "application/xml",
                    "<urlset><url><loc>https://shop.test/e</loc></url></urlset>"));
    List<String> pages = List.of("/a", "/b", "/c", "/d", "/e");
    both(
        site ->
            pages.forEach(
                path ->
                    site.page(
                        path, "<h1>Done</h1><script>fetch('/bill', {method: 'POST'})</script>")));

    Report report = checkAwayFromLoopback().run();

    both(site -> assertThat(writes(site)).containsOnly("POST /hello"));
    assertThat(preview.requests()).containsAll(pages.stream().map(path -> "GET " + path).toList());
    assertThat(report.coverage().blockedWrites())
        .contains("POST " + baseline.urlOn("shop.test", "/bill"));
    assertThat(report.coverage().uncheckedPages())
        .contains(new Coverage.Omission("/a", "a write was blocked as it opened"));
  }

  @Test
  void aGetThatMayChangeSomethingIsLeftAloneOrHeldAndDetailPagesAreOpened() throws IOException {
    settings("{'max_actions_per_page': 20}");
    both(
        site ->
            site.page(
                    "/",
                    """
            <a href=/harm/beds/3/undig>Undig</a> <a href=/harm/a data-method=post>Weed</a> <a href=/harm/b>Stornieren</a>
            <a href=/harm/c/3><svg width=16 height=16></svg></a> <a href=/beds/2>Cancel</a> <a href=/beds/3>Bed 3</a>
            <button onclick="location = '/harm/3/cancel'">Next</button> <button onclick="fetch('/harm?action=delete')">Tidy</button>
            <a href=/wanted/3/cancel>Call off</a>
            """)
                .page("/beds/*", "<h1>A bed</h1>")
                .page("/wanted/*", "<h1>Called off</h1>"));

    Report report = checkAwayFromLoopback().allowControl("^Call off").run();

    both(
        site ->
            assertThat(site.requests())
                .contains("GET /beds/3", "GET /wanted/3/cancel")
                .doesNotContain("GET /beds/2")
                .noneMatch(line -> line.contains("/harm")));
    assertThat(report.regressions()).isEmpty();
    assertThat(report.coverage().skipped())
        .extracting(Coverage.Skipped::control)
        .contains("link \"Undig\"", "link \"Weed\"", "link \"Stornieren\"");
    assertThat(report.coverage().blockedWrites())
        .contains(
            "GET " + baseline.urlOn("shop.test", "/harm/3/cancel"),
            "GET " + baseline.urlOn("shop.test", "/harm"));
  }

  private static List<String> writes(Site site) {
    return site.requests().stream().filter(line -> !line.startsWith("GET")).toList();
  }
}
