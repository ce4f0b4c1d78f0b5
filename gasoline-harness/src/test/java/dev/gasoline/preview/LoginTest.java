package dev.gasoline.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Report;
import dev.gasoline.testing.Site;
import io.undertow.server.HttpHandler;
import io.undertow.util.Headers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class LoginTest extends Guarded {
  private static final String SESSION = "lime-hill-cloud";
  private static final String FORM =
      "<form method=post action=/session><input type=password name=pw aria-label='Site password'><button>Enter</button></form>";
  private static final String STEPS =
      "'login': [{'fill': 'password', 'with': '${PASSWORD}'}, {'click': 'enter'}]";

  @Test
  void signsInOnceForEachSideEvenWhereWritesAreBlocked() throws IOException {
    String app =
        "<button onclick=\"fetch('/orders', {method: 'POST'})\">Order</button><button onclick=\"this.after('Open daily')\">Hours</button>";
    serve(baseline, page(200, FORM), app, page(200, FORM));
    serve(preview, page(401, FORM), app, page(401, FORM));
    settings("{'auth': {'both': {" + STEPS + "}}}");

    Report report =
        run(check(preview.urlOn("pr.test", "/")).against(baseline.urlOn("shop.test", "/")), SECRET);

    assertClean(report);
    assertThat(report.coverage().blockedWrites())
        .hasSize(2)
        .allMatch(write -> write.endsWith("/orders"));
    both(
        site ->
            assertThat(site.requests())
                .filteredOn(line -> line.startsWith("POST"))
                .containsExactly("POST /session"));
    assertInNoOutput(report, SECRET, SESSION);
  }

  @ParameterizedTest
  @CsvSource({
    "401, <h1>No</h1>, status 401",
    "200, <h1>Wrong user name or password</h1>, as the page says",
    "200, " + FORM + ", left the password field"
  })
  void aWrongPasswordIsNeverCleanEvenOnAPublicSite(int status, String reply, String cause)
      throws IOException {
    serve(preview, page(200, FORM + "<button>Browse</button>"), "", page(status, reply));
    settings("{'auth': {'preview': {" + STEPS + "}}}");

    Report report = run(check(preview.url("/")), "not-the-one");

    assertKeptOut(report, cause);
    assertThat(preview.requests()).containsOnlyOnce("POST /session");
    assertInNoOutput(report, "not-the-one");
  }

  @Test
  void aLoginThatDoesNotCarryOverIsRepeatedAndNobodySignsOut() throws IOException {
    preview.page(
        "/",
        """
        <script>
          indexedDB.databases().then((all) => document.body.innerHTML = all.length
            ? '<a href=/orders>Orders</a> <a href=/logout>Sign out</a>'
            : `<input type=password placeholder=Password onkeydown="if (event.key == 'Enter' && value == '%s') indexedDB.open('me').onsuccess = () => location.reload()">`);
        </script>"""
            .formatted(SECRET));
    preview.page("/orders", "<h1>Orders</h1>");
    settings(
        "{'auth': {'preview': {'login': [{'fill': 'Password', 'with': '${PASSWORD}'}, {'submit': 'Password'}, {'wait_for': 'Orders'}]}}}");

    Report report = run(check(preview.url("/")), SECRET);

    assertThat(report.fault()).isNull();
    assertThat(progress).anyMatch(line -> line.contains("each visit will sign in"));
    assertThat(report.coverage().pages()).containsExactly("/", "/orders");
    assertThat(preview.requests()).doesNotContain("GET /logout");
  }

  @Test
  void anIdentityProviderIsVisitedOnlyIfItIsNamed() throws IOException {
    String provider = baseline.urlOn("id.test", "");
    baseline.page("/", FORM.replace("/session", preview.url("/session")));
    serve(
        preview,
        redirect(provider + "/"),
        "<script>console.error(document.cookie.slice(4))</script>",
        page(401, ""));

    settings("{'auth': {'preview': {" + STEPS + "}}}");
    assertKeptOut(run(check(preview.url("/")), SECRET), provider, "login_origins");
    assertThat(baseline.requests()).isEmpty();

    settings("{'auth': {'preview': {" + STEPS + ", 'login_origins': '" + provider + "'}}}");
    assertThat(summary(run(check(preview.url("/")), SECRET)))
        .containsExactly("uncompared [redacted]");
  }

  @Test
  void aGeneratedTestGetsInAsTheCheckDidAndHoldsNoSecret() throws Exception {
    String gate = "fig-gate-4711-open";
    both(
        site -> {
          String onClick = site.equals(preview) ? "this.open()" : "this.after('Open daily')";
          HttpHandler app = page(200, "<button onclick=\"" + onClick + "\">Hours</button>");
          serve(site, page(200, FORM), "", page(401, FORM));
          HttpHandler behindLogin = when("Cookie", "sid=" + SESSION, app, page(200, FORM));
          HttpHandler behindCookies =
              when(
                  "Cookie",
                  "shop=north",
                  when("Cookie", "tier=gold", behindLogin, page(403, "")),
                  page(403, ""));
          site.handle("/", when("X-Gate", gate, behindCookies, page(403, "")));
        });
    Files.writeString(
        project.resolve("state.json"),
        "{\"cookies\": [{\"name\": \"tier\", \"value\": \"gold\", \"domain\": \"%s\", \"path\": \"/\", \"expires\": -1}]}"
            .formatted(URI.create(preview.url("/")).getHost()));
    settings(
        "{'auth': {'both': {'state': 'state.json', 'headers': {'x-gate': '%s'}, 'cookies': {'shop': 'north'}, %s}}}"
            .formatted(gate, STEPS));

    Report report = run(check(), SECRET);

    assertThat(onlyRegression(report).evidence().test().source())
        .doesNotContain(SECRET, SESSION, gate);
    assertProvenByTests(
        report, Map.of("PASSWORD", SECRET, "TEST_X_GATE", gate, "TEST_SHOP", "north"));
  }

  @Test
  void aGeneratedTestHoldsNoPartOfAPasswordThatIsPartlyWrittenOut() throws IOException {
    serve(
        baseline,
        page(200, FORM),
        "<button onclick=\"this.after('Open daily')\">Hours</button>",
        page(401, FORM));
    serve(
        preview,
        page(200, FORM),
        "<button onclick=\"this.open()\">Hours</button>",
        page(401, FORM));
    settings("{'auth': {'both': {" + STEPS.replace("${", "plum-tree-${") + "}}}");

    Report report = run(check(), "river");

    assertThat(onlyRegression(report).evidence().test().source())
        .contains("secret(")
        .doesNotContain("plum-tree", "river");
  }

  private Report run(Preview check, String password) {
    return check.secretsFrom(Map.of("PASSWORD", password)).progress(progress::add).run();
  }

  private static void serve(Site site, HttpHandler wall, String app, HttpHandler refusal) {
    site.handle("/", when("Cookie", "sid=" + SESSION, page(200, app), wall));
    site.handle(
        "/session",
        exchange -> {
          if (new String(exchange.getInputStream().readAllBytes(), UTF_8).equals("pw=" + SECRET)) {
            exchange.getResponseHeaders().put(Headers.SET_COOKIE, "sid=" + SESSION + "; Path=/");
            redirect("/").handleRequest(exchange);
          } else {
            refusal.handleRequest(exchange);
          }
        });
  }
}
