package dev.gasoline.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.browser.PageState;
import dev.gasoline.internal.project.PageStates;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Auth;
import dev.gasoline.testing.Site;
import io.undertow.Handlers;
import io.undertow.server.HttpHandler;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AuthTest extends Guarded {
  private static final String BYPASS = "x-vercel-protection-bypass";
  private static final Map<String, String> ENVIRONMENT = Map.of("KEY", SECRET);
  private static final HttpHandler WALL = page(401, "<h1>No entry</h1>");
  private static final HttpHandler CHALLENGE =
      exchange -> {
        exchange.getResponseHeaders().put(Headers.WWW_AUTHENTICATE, "Basic realm=\"preview\"");
        WALL.handleRequest(exchange);
      };

  @Test
  void aHeaderGoesToItsOwnOriginOnEachHopAndIntoNoOutput() throws IOException {
    List<String> elsewhere = new CopyOnWriteArrayList<>();
    baseline.handle(
        "/other/*",
        exchange -> {
          elsewhere.add(exchange.getRequestHeaders().toString());
          exchange.getResponseHeaders().add(new HttpString("Access-Control-Allow-Origin"), "*");
          Site.reply(exchange, 200, "text/javascript", "");
        });
    String body =
        "<h1>Home</h1><script src=/away></script><script>fetch('/away'); fetch('%s'); fetch('/hop', {headers: {Authorization: 'Own'}}).then(r => r.text()).then(console.error)</script>"
            .formatted(baseline.url("/other/direct"));
    Map.of(
            "/", page(200, body),
            "/away", redirect(baseline.url("/other/redirected")),
            "/hop", redirect("/echo"),
            "/reset", page(200, ""),
            "/echo",
                (HttpHandler)
                    exchange ->
                        Site.reply(
                            exchange,
                            200,
                            "text/plain",
                            header(exchange, "Authorization") + " " + header(exchange, BYPASS)))
        .forEach((path, handler) -> preview.handle(path, when(BYPASS, SECRET, handler, WALL)));
    settings(
        "{'auth': {'preview': {'headers': {'"
            + BYPASS
            + "': '${KEY}', 'Authorization': 'Bearer ${KEY}'}}}}");

    Report report =
        check(preview.url("/"))
            .secretsFrom(ENVIRONMENT)
            .resetAt("/reset")
            .saveAs("main")
            .progress(progress::add)
            .run();

    assertThat(report.fault()).isNull();
    assertThat(summary(report)).containsExactly("uncompared Own [redacted]");
    assertThat(baseline.requests()).containsOnly("GET /other/direct", "GET /other/redirected");
    assertThat(elsewhere.toString()).doesNotContain(SECRET, BYPASS);
    assertInNoOutput(report, SECRET);
    assertThat(project.resolve(".gasoline/baselines/main.json")).content().doesNotContain(SECRET);
  }

  @Test
  @Tag("slow")
  void eachSideGetsItsOwnAndAProtectedTwinIsClean() {
    String basic = "Basic " + Base64.getEncoder().encodeToString(("qa:" + SECRET).getBytes(UTF_8));
    HttpHandler home =
        page(
            200,
            "<h1>Home</h1><script>new WebSocket(`ws://${location.host}/live`); fetch('/data')</script>");
    Map<String, HttpHandler> app =
        Map.of(
            "/",
            home,
            "/data",
            exchange -> Site.reply(exchange, 200, "application/json", "{}"),
            "/live",
            Handlers.websocket((exchange, channel) -> channel.resumeReceives()));
    app.forEach(
        (path, handler) -> {
          preview.handle(
              path, when("Authorization", basic, when("Cookie", "sid", WALL, handler), CHALLENGE));
          baseline.handle(path, when("Cookie", "sid=" + SECRET, handler, WALL));
        });

    Report report =
        check()
            .secretsFrom(ENVIRONMENT)
            .previewAuth(Auth.NONE.withBasic("qa:${KEY}"))
            .baselineAuth(Auth.NONE.withCookie("sid", "${KEY}"))
            .run();

    assertClean(report);
    assertThat(summary(report)).isEmpty();
    assertThat(preview.requests()).contains("GET /live");
    assertInNoOutput(report, SECRET, basic);
  }

  @Test
  @Tag("slow")
  void aWrongPasswordIsRefusedAndNoOtherOriginsChallengeIsAnswered() {
    List<String> offered = new CopyOnWriteArrayList<>();
    baseline.handle(
        "/data",
        exchange -> {
          offered.add(header(exchange, "Authorization"));
          CHALLENGE.handleRequest(exchange);
        });
    preview.page("/", "<iframe title=Other src=" + baseline.url("/data") + "></iframe>");
    baseline.handle("/", CHALLENGE);

    Report report = check(baseline.url("/")).previewAuth(Auth.NONE.withBasic("qa:" + SECRET)).run();
    check(preview.url("/")).previewAuth(Auth.NONE.withBasic("qa:" + SECRET)).run();

    assertKeptOut(report, "status 401", "do not let us in");
    assertThat(offered).containsOnly("");
  }

  @Test
  @Tag("slow")
  void aSavedStateBringsItsCookiesAndStorageOnce() {
    String script =
        """
        <script>
          if (localStorage.token && sessionStorage.tab) document.write('Hello Ann <a href=/next>Next</a>');
          localStorage.token = 'renewed';
        </script>""";
    preview
        .handle("/", when("Cookie", "sid=" + SECRET, page(200, script), WALL))
        .page("/next", "<script>fetch('/saw/' + localStorage.token)</script>")
        .json("/saw/*", 200, "{}");
    saveState("127.0.0.1");

    Report report =
        check(preview.url("/"))
            .previewAuth(Auth.NONE.withState("ann").expecting("hello ann"))
            .run();

    assertThat(report.fault()).isNull();
    assertThat(preview.requests())
        .filteredOn(line -> line.contains("/saw/"))
        .containsOnly("GET /saw/renewed");
  }

  @Test
  void aStateOfAnotherHostIsNotSent() {
    saveState("shop.test");

    assertKeptOut(
        check(preview.url("/")).previewAuth(Auth.NONE.withState("ann")).run(),
        "only for shop.test");
    assertThat(preview.requests()).isEmpty();
  }

  @Test
  @Tag("slow")
  void aStaleCookieOnAPublicFirstPageIsNeverClean() {
    preview.page("/", "<script>fetch('/me')</script>").json("/me", 401, "{}");

    assertKeptOut(
        check(preview.url("/")).previewAuth(Auth.NONE.withCookie("sid", SECRET)).run(),
        "401 for /me");
  }

  @Test
  @Tag("slow")
  void aSessionThatEndsInMidRunMakesTheCheckPartial() {
    AtomicBoolean ended = new AtomicBoolean();
    HttpHandler home = page(200, "<a href=/next>Next</a>");
    preview
        .handle("/", exchange -> (ended.get() ? redirect("/login") : home).handleRequest(exchange))
        .handle(
            "/next",
            exchange -> {
              ended.set(true);
              redirect("/login").handleRequest(exchange);
            })
        .page("/login", "<input type=password aria-label=Password>");

    Report report = check(preview.url("/")).previewAuth(Auth.NONE.withCookie("sid", SECRET)).run();

    assertThat(report.verdict()).isEqualTo(Verdict.PARTIAL);
    assertThat(report.fault()).contains("was lost", "sign-in form");
  }

  @Test
  void aSecretThatIsMissingOrUnfitIsNamedBeforeAnyRequest() {
    Preview check = check().previewAuth(Auth.NONE.withHeader(BYPASS, "${KEY}"));

    assertKeptOut(check.secretsFrom(Map.of("KEY", "")).run(), "variable KEY is empty or not set");
    Report unfit = check.secretsFrom(Map.of("KEY", SECRET + "\nX: 1")).run();

    assertKeptOut(unfit, BYPASS, "line break");
    assertInNoOutput(unfit, SECRET);
    assertThat(preview.requests()).isEmpty();
  }

  private void saveState(String host) {
    new PageStates(project)
        .save(
            "ann",
            new PageState(
                preview.urlOn(host, "/"),
                List.of(new PageState.Cookie("sid", SECRET, host, "/", -1, true, false, null)),
                Map.of("token", "saved-token"),
                Map.of("tab", "1"),
                Map.of(),
                0,
                0));
  }
}
