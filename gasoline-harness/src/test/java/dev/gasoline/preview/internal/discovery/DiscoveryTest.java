package dev.gasoline.preview.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.project.Deployments;
import dev.gasoline.internal.project.Notes;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With a script for gh, a resolver that looks nothing up, and a clock that only pauses move. */
class DiscoveryTest {
  private static final String SHA = "abcdef0123".repeat(4);
  private static final String DEPLOYMENTS = "deployments?sha=" + SHA + "&per_page=100&page=";
  private static final String STATUS = "commits/" + SHA + "/status?per_page=100&page=1";
  private static final String CHECKS = "commits/" + SHA + "/check-runs?per_page=100&page=1";
  private static final String COMMIT = "git/commits/" + SHA;
  private static final String URL = "https://shop-1.vercel.app/";
  private static final String PREVIEW = "{'id': 1, 'environment': 'Preview'}";

  @TempDir Path project;
  private final List<Long> pauses = new ArrayList<>();
  private final List<String> progress = new ArrayList<>();
  private final Queue<Runnable> meanwhile = new ArrayDeque<>();
  private Instant now = Instant.EPOCH;
  private Resolver resolver = host -> UrlGuardTest.parsed("11.0.0.1");

  @BeforeEach
  void installGh() throws IOException {
    Path gh =
        Files.writeString(
            project.resolve("gh"),
            """
            #!/bin/sh
            [ $# = 2 ] && [ "$1" = api ] || exit 2
            file=${2#'repos/{owner}/{repo}/'}
            [ ! -f trouble ] || { cat trouble >&2; exit 1; }
            [ -f "$file" ] || { echo 'gh: Not Found (HTTP 404)' >&2; exit 1; }
            cat "$file"
            """);
    assertThat(gh.toFile().setExecutable(true)).isTrue();
    answer("pulls/42", "{'head': {'sha': '" + SHA + "'}}");
    answer(DEPLOYMENTS + 1, "[]");
    commitStatuses();
    checkRuns();
    answer(COMMIT, "{'message': 'Mention [CI Skip] in the manual'}");
  }

  @Test
  void aTemplateComesBeforeAStoredOneAndThatBeforeGitHub() {
    deployed("success", URL);
    assertThat(find()).isEqualTo(URL);

    new Notes(project)
        .save("default", "preview_url_template", Json.tree("pr-{pr_number}.noted.test"));
    assertThat(find()).isEqualTo("https://pr-42.noted.test/");

    assertThat(find(new Deployments("https://shop.test/{pr}/", null, List.of(), null)))
        .isEqualTo("https://shop.test/42/");
  }

  @Test
  void takesTheNewestStatusOfTheNewestDeploymentThatIsAPreview() {
    String production = "{'id': 9, 'environment': 'Production – shop'},";
    answer(DEPLOYMENTS + 1, "[" + production.repeat(99) + PREVIEW + "]");
    answer(
        DEPLOYMENTS + 2,
        "[{'id': 2, 'environment': 'Preview'}, {'id': 3, 'environment': 'Secrets'}]");
    statuses(
        2,
        "{'id': 8, 'state': 'success', 'environment_url': '"
            + URL
            + "'}, {'id': 7, 'state': 'pending'}");
    statuses(3, "{'state': 'success', 'environment_url': null}");

    assertThat(find()).isEqualTo(URL);
  }

  @Test
  void severalEnvironmentsAreListedUntilOneIsChosen() {
    deployed("success", URL);
    answer(DEPLOYMENTS + 1, "[" + PREVIEW + ", {'id': 2, 'environment': 'Docs'}]");
    statuses(2, "");

    assertEnds(this::find, Verdict.NOT_READY, "\"Docs\", \"Preview\"", "--environment");
    assertThat(find(new Deployments(null, "preview", List.of(), null))).isEqualTo(URL);
    assertThat(pauses).isEmpty();
  }

  @Test
  void waitsThroughEachStageOfADeployment() {
    Resolver later = resolver;
    resolver =
        host -> {
          if (!meanwhile.isEmpty()) {
            throw new UnknownHostException(host);
          }
          return later.addressesOf(host);
        };
    meanwhile.add(() -> deployed("in_progress", ""));
    meanwhile.add(() -> deployed("success", URL));
    meanwhile.add(() -> {});

    assertThat(find()).isEqualTo(URL);
    assertThat(progress)
        .satisfiesExactly(
            line -> assertThat(line).contains("no deployment of pull request 42", "5 minutes"),
            line -> assertThat(line).contains("is in progress"),
            line -> assertThat(line).contains("has no address"));
  }

  @Test
  void backsOffAndGivesUpAfterFiveMinutesOrTheChosenTime() {
    answer("trouble", "gh: Bad Gateway (HTTP 502)");

    assertEnds(this::find, Verdict.NOT_READY, "HTTP 502", "Waited 5 minutes");
    assertThat(pauses).startsWith(1L, 2L, 4L, 8L).hasSize(23);
    assertThat(pauses.subList(4, 23)).isEqualTo(Collections.nCopies(19, 15L));

    pauses.clear();
    assertEnds(
        () -> find(new Deployments(null, null, List.of(), Duration.ofSeconds(5))),
        Verdict.NOT_READY,
        "Waited 5 seconds");
    assertThat(pauses).containsExactly(1L, 2L, 2L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"netlify/shop/deploy-preview", "deploy/netlify", "Our preview"})
  void takesNetlifysStatusUnderAnyName(String context) {
    String site = "https://deploy-preview-42--shop.netlify.app";
    String other = status("ci", "success", "Passed", "https://ci.test/1");
    commitStatuses(
        other, status(context, "pending", "Building", "https://app.netlify.com/sites/shop"));
    meanwhile.add(() -> commitStatuses(other, status(context, "success", "Ready", site)));

    assertThat(find()).isEqualTo(site + "/");
    assertThat(progress).singleElement().asString().contains(context + "\" is pending");
  }

  @Test
  void anotherToolsLinkToThePreviewIsNoSecondDeployment() {
    String site = "https://deploy-preview-42--shop.netlify.app/";
    commitStatuses(
        status("deploy/netlify", "success", "Deploy Preview ready!", site),
        status("lighthouse", "success", "Passed", site + "report"));

    assertThat(find()).isEqualTo(site);
  }

  @ParameterizedTest
  @CsvSource({
    "netlify/shop/deploy-preview, Deploy Preview canceled., https://app.netlify.com/sites/shop",
    "netlify/shop/deploy-preview, Deploy Preview canceled., https://old--shop.netlify.app",
    "deploy/netlify, No changes, ''",
    "Our preview, Deploy Preview canceled., ''",
    "Vercel, Canceled by Ignored Build Step, https://vercel.com/acme/shop/1"
  })
  void aSkippedBuildThatCallsItselfASuccessEndsAtOnce(String context, String reason, String url) {
    commitStatuses(status(context, "success", reason, url));

    assertSkippedAtOnce(Deployments.DEFAULT, reason);
  }

  @Test
  void theOlderBuildThatASkippedDeploymentLinksToIsNotChecked() {
    deployed("pending", "");
    statuses(
        1,
        "{'state': 'inactive', 'description': 'Skipped - Not affected', 'environment_url': '%s'}"
            .formatted(URL));

    assertSkippedAtOnce(Deployments.DEFAULT, "Skipped - Not affected");
  }

  @Test
  void oneSkippedProjectDoesNotEndTheWaitForAnother() {
    commitStatuses(
        status("Vercel – docs", "success", "Canceled by Ignored Build Step", ""),
        status("Vercel – shop", "pending", "Vercel is deploying your app", ""));

    assertEnds(this::find, Verdict.NOT_READY, "\"Preview – shop\"", "--environment");
    assertSkippedAtOnce(new Deployments(null, "Preview – docs", List.of(), null), "Ignored");

    meanwhile.add(
        () -> {
          deployed("success", URL);
          answer(DEPLOYMENTS + 1, "[{'id': 1, 'environment': 'Preview – shop'}]");
        });
    assertThat(find(new Deployments(null, "Preview – shop", List.of(), null))).isEqualTo(URL);
  }

  @Test
  void aFlagThatMakesTheHostReportNothingEndsAtOnce() {
    answer(COMMIT, "{'message': '[CF-Pages-Skip] Reword the manual'}");
    assertSkippedAtOnce(Deployments.DEFAULT, "[CF-Pages-Skip]");

    answer("pulls/42", "{'title': 'Reword [skip netlify]', 'head': {'sha': '" + SHA + "'}}");
    assertSkippedAtOnce(Deployments.DEFAULT, "[skip netlify]");

    deployed("success", URL);
    assertThat(find()).isEqualTo(URL);
  }

  @Test
  void aDeploymentThatAnotherMadeInactiveIsTakenUnlessItLostItsUrl() {
    String success = "{'id': 1, 'state': 'success', 'environment_url': '%s'}";
    deployed("pending", "");
    statuses(1, "{'id': 2, 'state': 'inactive'}," + success.formatted(URL));
    answer(
        "deployments?environment=Preview&per_page=10",
        "[{'id': 2, 'sha': '9876543210'}, {'id': 1, 'sha': '" + SHA + "'}, {'id': 0, 'sha': '1'}]");
    statuses(0, success.formatted(URL));

    statuses(2, success.formatted("https://shop-2.vercel.app/"));
    assertThat(find()).isEqualTo(URL);

    statuses(2, success.formatted(URL));
    assertEnds(this::find, Verdict.NOT_READY, "was replaced", "commit 9876543.");
    assertThat(pauses).isEmpty();
  }

  @Test
  void takesTheCommitsOwnUrlFromCloudflaresNewestCheckRun() {
    String table =
        """
        <table><tr><td><strong>Branch Preview URL:</strong></td><td>
        <a href='https://cart.shop.pages.dev'>https://cart.shop.pages.dev</a></td></tr>
        <tr><td><strong>Preview URL:</strong></td><td>
        <a href='https://1a2b3c4d.shop.pages.dev'>https://1a2b3c4d.shop.pages.dev</a></td></tr></table>
        """;
    String started = cloudflare(1, "Cloudflare Pages", "", "");
    String other =
        cloudflare(3, "Cloudflare Pages", "failure", "")
            .replace("cloudflare-workers-and-pages", "github-actions");
    checkRuns(other, started);
    meanwhile.add(
        () -> checkRuns(other, cloudflare(2, "Cloudflare Pages", "success", table), started));

    assertThat(find()).isEqualTo("https://1a2b3c4d.shop.pages.dev/");
    assertThat(progress).singleElement().asString().contains("is in progress");
  }

  @Test
  void readsEachEndOfACloudflareBuild() {
    String site = "https://1a2b3c4d-shop.acme.workers.dev";
    checkRuns(cloudflare(1, "Workers Builds: shop", "success", "Preview URL: " + site + "\n"));
    assertThat(find()).isEqualTo(site + "/");

    checkRuns(cloudflare(1, "Cloudflare Pages", "failure", ""));
    assertEnds(this::find, Verdict.BROKEN, "\"Cloudflare Pages\" failed");

    checkRuns(cloudflare(1, "Cloudflare Pages", "skipped", ""));
    assertSkippedAtOnce(Deployments.DEFAULT, "Cloudflare Pages");
  }

  @Test
  void aTokenThatMayNotReadChecksStillWaitsForADeployment() throws IOException {
    Files.delete(project.resolve(CHECKS));
    meanwhile.add(() -> deployed("success", URL));

    assertThat(find()).isEqualTo(URL);
    assertThat(progress).singleElement().asString().contains("no deployment", "and checks");
  }

  @Test
  void whatWaitingCannotMendEndsAtOnce() throws IOException {
    deployed("failure", "");
    assertEnds(this::find, Verdict.BROKEN, "commit abcdef0", "failed");

    deployed("success", "https://shop.other.test/");
    assertEnds(this::find, Verdict.BROKEN, "*.vercel.app", "--allow-host");

    deployed("success", URL);
    assertEnds(
        () -> find(new Deployments(null, null, List.of("*.other.test"), null)),
        Verdict.BROKEN,
        "not among *.other.test");

    answer("pulls/42", "<html>");
    assertEnds(this::find, Verdict.NOT_READY, "not JSON");

    Files.delete(project.resolve("pulls/42"));
    assertEnds(this::find, Verdict.NOT_READY, "HTTP 404", "GH_TOKEN");

    Files.delete(project.resolve("gh"));
    assertEnds(this::find, Verdict.NOT_READY, "gh could not be started");
    assertThat(pauses).isEmpty();
  }

  private String find() {
    return find(Deployments.DEFAULT);
  }

  private String find(Deployments settings) {
    WaitPolicy patience =
        new WaitPolicy(settings.patience(), progress::add, () -> now, this::pause);
    return new Discovery(project.resolve("gh").toString(), resolver)
        .find(42, settings, project, patience)
        .url();
  }

  private void pause(Duration time) {
    pauses.add(time.toSeconds());
    now = now.plus(time);
    if (!meanwhile.isEmpty()) {
      meanwhile.remove().run();
    }
  }

  private void deployed(String state, String url) {
    answer(DEPLOYMENTS + 1, "[" + PREVIEW + "]");
    statuses(1, "{'state': '" + state + "', 'environment_url': '" + url + "'}");
  }

  private void commitStatuses(String... statuses) {
    answer(STATUS, "{'statuses': [" + String.join(",", statuses) + "]}");
  }

  private static String status(String context, String state, String description, String url) {
    return "{'context': '%s', 'state': '%s', 'description': '%s', 'target_url': '%s'}"
        .formatted(context, state, description, url);
  }

  private void checkRuns(String... runs) {
    answer(CHECKS, "{'check_runs': [" + String.join(",", runs) + "]}");
  }

  /** A run without a conclusion is in progress. */
  private static String cloudflare(int id, String name, String conclusion, String summary) {
    return "{'id': %d, 'name': '%s', 'app': {'slug': 'cloudflare-workers-and-pages'}, 'status': '%s', 'conclusion': '%s', 'output': {'summary': '%s'}}"
        .formatted(
            id,
            name,
            conclusion.isEmpty() ? "in_progress" : "completed",
            conclusion,
            summary.replace("'", "\\u0027").replace("\n", "\\n"));
  }

  private void assertSkippedAtOnce(Deployments settings, String reason) {
    assertEnds(
        () -> find(settings), Verdict.NOT_READY, "was skipped", reason, "nothing was checked");
    assertThat(pauses).isEmpty();
  }

  private void statuses(int deployment, String list) {
    answer("deployments/" + deployment + "/statuses?per_page=100&page=1", "[" + list + "]");
  }

  private void answer(String path, String json) {
    try {
      Files.createDirectories(project.resolve(path).getParent());
      Files.writeString(project.resolve(path), json.replace('\'', '"'));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void assertEnds(ThrowingCallable call, Verdict verdict, String... cause) {
    assertThatThrownBy(call)
        .hasMessageContainingAll(cause)
        .isInstanceOfSatisfying(
            Unavailable.class, end -> assertThat(end.verdict()).isEqualTo(verdict));
  }
}
