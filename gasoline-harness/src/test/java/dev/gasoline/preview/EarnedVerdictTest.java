package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Rule;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Bounds;
import dev.gasoline.testing.Site;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A check passes only if it ran to its end and saw something of the app, and it says how much. */
@Tag("slow")
class EarnedVerdictTest extends TwoSites {
  private static final String WORKS =
      "<button onclick=\"out.textContent = 'Sorted'\">Sort</button><p id=out></p>";
  private static final String DEAD = "<button>Sort</button><p id=out></p>";
  private static final String SIGN_IN =
      "<form method=post><label>Name <input name=user></label><label>Password <input type=password name=pass></label><button>Enter</button></form>";

  @ParameterizedTest
  @CsvSource({"baseline, 503", "preview, 404"})
  void aSideThatIsLostDuringAReplayIsPartial(String side, int status) {
    baseline.page("/", WORKS);
    preview.page("/", DEAD);
    Site lost = side.equals("baseline") ? baseline : preview;

    Report report = check().progress(whenReplaying(() -> lost.json("/", status, "{}"))).run();

    assertPartial(report, "The " + side + " was lost");
  }

  @Test
  void aPageThatTakesTheAppsPlaceDuringAReplayLeavesTheSuspectUnjudged() {
    baseline.page("/", WORKS);
    preview.page("/", DEAD);

    Report report =
        check().progress(whenReplaying(() -> preview.page("/", "<h1>Back soon</h1>"))).run();

    assertPartial(report, "could not repeat its steps", "Sort");
  }

  @ParameterizedTest
  @CsvSource({"/api/pulse, CLEAN", "/api/close, PARTIAL"})
  void aFailureAtAStepThatIsUsedUpIsUnjudgedUnlessThePageMakesThatCallAnyway(
      String call, Verdict verdict) {
    String polls = "<h1>Tickets</h1><script>fetch('/api/pulse')</script>";
    String page = polls + "<button onclick=\"fetch('" + call + "?late')\">Done</button>";
    both(site -> site.page("/", page).json("/api/pulse", 200, "{}").json(call, 200, "{}"));
    preview.handle(
        call,
        exchange ->
            Site.reply(
                exchange,
                exchange.getQueryString().isEmpty() ? 200 : 500,
                "application/json",
                "{}"));

    Report report = check().progress(whenReplaying(() -> preview.page("/", polls))).run();

    assertThat(summary(report)).singleElement().asString().endsWith(call + " answered 500");
    assertThat(report.verdict()).isEqualTo(verdict);
  }

  @Test
  void anApiOnAnotherOriginThatIsLostDuringAReplayIsPartial() {
    try (Site api = new Site()) {
      AtomicInteger status = new AtomicInteger(200);
      api.handle(
          "/beds",
          exchange -> {
            exchange.getResponseHeaders().put(new HttpString("Access-Control-Allow-Origin"), "*");
            Site.reply(exchange, status.get(), "application/json", "{}");
          });
      String page = "<button onclick=\"fetch('%s').then(reply => reply.ok && %s)\">Load</button>";
      baseline.page("/", page.formatted(api.url("/beds"), "true"));
      preview.page("/", page.formatted(api.url("/beds"), "showBeds()"));

      assertPartial(
          check().progress(whenReplaying(() -> status.set(503))).run(),
          "no longer answers GET /beds");
    }
  }

  @Test
  void aReplayThatMetAShortOutageIsMadeAgain() {
    baseline.page("/", WORKS);
    AtomicBoolean down = new AtomicBoolean();
    preview.handle(
        "/",
        exchange ->
            Site.reply(
                exchange, down.getAndSet(false) ? 503 : 200, "text/html", Site.document(DEAD)));

    Report report = check().progress(whenReplaying(() -> down.set(true))).run();

    assertThat(onlyRegression(report).rule()).isEqualTo(Rule.DEAD_CONTROL);
  }

  @Test
  void aWarningThatThereWasNoTimeToConfirmIsPartial() {
    baseline.page("/", "<h1>Home</h1><button>Sort</button>");
    preview.page("/", "<h1>Home</h1>");

    assertPartial(
        check().within(new Bounds(20, 10, 100, 3, Duration.ofSeconds(1))).run(), "--max-time");
  }

  @Test
  void whenEveryCallIsBlockedTheAdviceThatIsPrintedFindsTheRegression() {
    both(
        site ->
            site.page(
                "/",
                """
        <button onclick="show('plants')">Plants</button><button onclick="show('tools')">Tools</button><p id=out></p>
        <script>const show = (what) => fetch('/v1/rpc', {method: 'POST', body: what}).then(reply => out.textContent = what)</script>
        """));
    baseline.json("/v1/rpc", 200, "{}");
    preview.json("/v1/rpc", 500, "{}");

    Report blocked = checkAwayFromLoopback().run();
    String pattern = blocked.fault().replaceFirst("(?s).*--read-only '(.*?)'.*", "$1");
    Report advised = checkAwayFromLoopback().readOnly(pattern).run();

    assertPartial(blocked, "--read-only '/v1/rpc$'");
    assertThat(onlyRegression(advised).title()).isEqualTo("POST /v1/rpc answered 500");
  }

  @Test
  void oneBlockedWriteAndOneSignInLinkAmongWorkingControlsAreClean() {
    both(
        site ->
            site.page(
                    "/",
                    WORKS
                        + "<button onclick=\"fetch('/like', {method: 'POST'})\">Like</button><a href=/login>Sign in</a>")
                .page("/login", SIGN_IN));

    assertClean(checkAwayFromLoopback().run());
  }

  @ParameterizedTest
  @ValueSource(strings = {"/gate", "http://id.test:1/oauth2/authorize"})
  void whenEveryLinkLeadsToASignInNothingWasCompared(String signIn) {
    both(
        site ->
            site.page(
                    "/",
                    "<a href=/app/beds>Beds</a> <a href=/app/seeds>Seeds</a> <a href=/terms>Terms</a>")
                .page("/terms", "<h1>Terms</h1>")
                .page("/gate", SIGN_IN + "<a href=/forgot>Forgot it?</a>")
                .page("/forgot", "<h1>Ask us</h1>")
                .handle("/app/*", Guarded.redirect(signIn)));

    Report report = check().run();

    assertPartial(report, "every link leads to a sign-in", "preview.auth");
    assertThat(report.coverage().uncheckedPages())
        .contains(new Coverage.Omission("/app/beds", "it leads to a sign-in"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      <div id=app></div>                                                       | no text and no control
      <p>Loading the app...</p>                                                        | no text and no control
      <h1>Garden</h1><canvas width=900 height=600 onclick=this.width></canvas> | canvas
      <button>Sort</button><div style="position: fixed; inset: 0">Closed</div> | covers every control
      """)
  void aPageWithNothingToCompareIsPartialAndIsNotSaved(String page, String cause) {
    both(site -> site.page("/", page));

    assertPartial(check().saveAs("main").run(), cause);
    assertThat(project.resolve(".gasoline/baselines/main.json")).doesNotExist();
  }

  @Test
  void whenEveryLinkIsLeftAloneNothingWasCompared() {
    both(site -> site.page("/", "<a href=/beds/1/dig>Dig</a> <a href=/beds/1/sow>Sow</a>"));

    assertPartial(checkAwayFromLoopback().run(), "every link was left alone", "--allow-control");
  }

  @Test
  void aChartInAPageOfTextIsClean() {
    both(
        site ->
            site.page(
                "/",
                "<p>Rain fell on eleven days.</p>".repeat(6)
                    + "<canvas width=900 height=400></canvas>"));

    assertClean(check().run());
  }

  @Test
  void aStoredPlanStopsAtItsPasswordUnlessLoginStepsTakeItsPlace() throws IOException {
    both(
        site ->
            site.page("/", "<h1>Welcome</h1>")
                .handle(
                    "/login",
                    exchange -> {
                      if (exchange.getRequestMethod().equalToString("POST")) {
                        exchange
                            .getResponseHeaders()
                            .put(Headers.SET_COOKIE, "who=gardener; HttpOnly; SameSite=Lax");
                        Guarded.redirect("/beds").handleRequest(exchange);
                      } else {
                        Guarded.page(200, SIGN_IN).handleRequest(exchange);
                      }
                    }));
    baseline.handle(
        "/beds",
        Guarded.when("Cookie", "who=", Guarded.page(200, WORKS), Guarded.redirect("/login")));
    preview.handle(
        "/beds",
        Guarded.when(
            "Cookie",
            "who=",
            Guarded.page(200, "<button onclick=sortBeds()>Sort</button>"),
            Guarded.redirect("/login")));
    try (Gasoline gasoline =
        Gasoline.builder().project(project).browser(BrowserOptions.defaults()).pilot().build()) {
      GasolineClient client = gasoline.client();
      client.navigate(baseline.url("/login"));
      client.type("label=Password", Guarded.SECRET);
      client.click("text=Enter");
      client.click("text=Sort");
      client.saveBaseline("byhand");
    }

    Report stopped = check(preview.url("/")).against("byhand").run();
    settings(
        "{'auth': {'both': {'login': [{'open': '/login'}, {'fill': 'Password', 'with': '"
            + Guarded.SECRET
            + "'}, {'click': 'Enter'}]}}}");
    Report signedIn = check(preview.url("/")).against("byhand").run();

    assertPartial(stopped, "after 0 actions", "login steps");
    assertThat(onlyRegression(signedIn).title())
        .isEqualTo("ReferenceError: sortBeds is not defined");
  }

  @Test
  void theHeadlineCountsPagesAndTheCoverageListsWhatWasLeftOut() {
    String links =
        IntStream.range(0, 450)
            .mapToObj(i -> "<a href=/plant/%c%c>Plant</a>".formatted('a' + i / 26, 'a' + i % 26))
            .collect(Collectors.joining());
    both(site -> site.page("/", links).page("/plant/*", "<h1>A plant</h1>"));

    Report report = check().within(new Bounds(2, 10, 100, 3, Duration.ofMinutes(4))).run();

    assertThat(Reports.text(report))
        .startsWith("Clean: No regression in 2 of 451 pages found\nExploring stopped at a bound.");
    assertThat(report.coverage().uncheckedPages())
        .hasSize(449)
        .contains(new Coverage.Omission("/plant/rh", "a link to it was seen and not opened"));
    assertThat(report.coverage().partlyCheckedPages())
        .contains(new Coverage.Omission("/", "only its first 400 controls could be tried"));
    assertThat(report.coverage().bounds()).singleElement().asString().contains("2 pages");
  }

  @Test
  void controlsThatABoundKeptFromBeingTriedAreListed() {
    both(site -> site.page("/", WORKS + "<select aria-label=Size><option>S<option>L</select>"));

    Report report = check().within(new Bounds(20, 10, 1, 3, Duration.ofMinutes(4))).run();

    assertThat(report.coverage().skipped())
        .singleElement()
        .extracting(Coverage.Skipped::reason)
        .isEqualTo("a bound was reached first");
  }

  /** Runs something once, just before the first replay. */
  private static Consumer<String> whenReplaying(Runnable change) {
    AtomicBoolean done = new AtomicBoolean();
    return line -> {
      if (line.startsWith("Replaying") && !done.getAndSet(true)) {
        change.run();
      }
    };
  }
}
