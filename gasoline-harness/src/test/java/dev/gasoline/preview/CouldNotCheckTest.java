package dev.gasoline.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.report.Report;
import dev.gasoline.report.Reports;
import dev.gasoline.report.Verdict;
import dev.gasoline.store.Bounds;
import dev.gasoline.testing.Site;
import io.undertow.util.Headers;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CouldNotCheckTest extends TwoSites {
  private static final String LOGIN =
      "<form method=post><label>Password <input type=password></label><button>Enter</button></form><a href=/help>Help</a>";

  @BeforeEach
  void serve() {
    both(site -> site.page("/", "<h1>Home</h1>"));
  }

  @Test
  void anUnreachableSideIsNotReady() {
    baseline.close();

    assertStops(
        check().run(),
        Verdict.NOT_READY,
        "The baseline " + baseline.url("/"),
        "ERR_CONNECTION_REFUSED");
  }

  @ParameterizedTest
  @CsvSource({"500, BROKEN", "404, BROKEN", "503, NOT_READY", "401, AUTH_REQUIRED"})
  void theFirstPagesStatusNamesTheCause(int status, Verdict verdict) {
    preview.handle(
        "/",
        exchange ->
            Site.reply(exchange, status, "text/html", status == 404 ? "" : Site.document(LOGIN)));

    assertStops(check().run(), verdict, "The preview", String.valueOf(status));
  }

  @Test
  void aPasswordFormThatAnswers200IsNeverClean() {
    both(site -> site.page("/", LOGIN));

    assertStops(check().run(), Verdict.AUTH_REQUIRED, "only a sign-in form");
  }

  @Test
  void aSignInBoxBesideTheAppIsNoWall() {
    both(site -> site.page("/", LOGIN + "<button>Browse</button>").page("/help", "<h1>Help</h1>"));

    assertClean(check().run());
  }

  @Test
  void aRedirectToAnotherOriginsSignInIsNotFollowed() {
    preview.handle(
        "/",
        exchange ->
            exchange
                .setStatusCode(302)
                .getResponseHeaders()
                .put(Headers.LOCATION, baseline.urlOn("id.test", "/login")));

    assertStops(
        check(preview.url("/")).run(), Verdict.AUTH_REQUIRED, baseline.urlOn("id.test", ""));
    assertThat(baseline.requests()).isEmpty();
  }

  @Test
  void aSideThatGoesAwayGivesAPartialReportAndNoRegression() {
    both(
        site ->
            site.page("/", "<a href=/next>Next</a>")
                .page("/next", "<button onclick=\"fetch('/data')\">Load</button>")
                .json("/data", 200, "{}"));

    Report report =
        check()
            .progress(
                line -> {
                  if (line.startsWith("Exploring /next")) {
                    preview.close();
                  }
                })
            .run();

    assertStops(report, Verdict.PARTIAL, "The preview was lost");
    assertThat(report.coverage().pages()).containsExactly("/", "/next");
  }

  @Test
  void aSuspectThatThereWasNoTimeToConfirmIsNeverClean() {
    preview.page("/", "<h1>Home</h1><script>boom()</script>");

    Report report = check().within(new Bounds(20, 10, 100, 3, Duration.ofSeconds(1))).run();

    assertStops(report, Verdict.PARTIAL, "--max-time");
    assertThat(summary(report)).containsExactly("uncompared ReferenceError: boom is not defined");
  }

  @Test
  void aBrowserThatIsKilledGivesAPartialReport() {
    both(site -> site.page("/", "<a href=/next>Next</a>").page("/next", "<button>Load</button>"));
    Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(Collectors.toSet());

    Report report =
        check()
            .progress(
                line -> {
                  if (line.startsWith("Exploring /next")) {
                    ProcessHandle.current()
                        .descendants()
                        .filter(
                            process ->
                                !before.contains(process)
                                    && !process.info().command().orElse("").endsWith("node"))
                        .forEach(ProcessHandle::destroyForcibly);
                  }
                })
            .run();

    assertStops(report, Verdict.PARTIAL, "The browser");
  }

  private static void assertStops(Report report, Verdict verdict, String... cause) {
    assertThat(report.verdict()).as(Reports.text(report)).isEqualTo(verdict);
    assertThat(report.fault()).contains(cause);
    assertThat(report.regressions()).isEmpty();
    assertThat(report.exitCode()).isEqualTo(3);
  }
}
