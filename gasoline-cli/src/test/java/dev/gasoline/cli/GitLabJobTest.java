package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gasoline.internal.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the job's script against a mock of GitLab's notes API. */
@Tag("slow")
@Timeout(120)
class GitLabJobTest {
  private static final String NOTES = "/api/v4/projects/5/merge_requests/42/notes";
  private static final String MARKER = "<!-- gasoline:summary preview -->";
  private static final String TOKEN = "dummy-token";

  record User(int id) {}

  record Note(int id, User author, String body) {}

  private static final User BOT = new User(1);

  @TempDir Path home;
  private final List<Note> notes = new CopyOnWriteArrayList<>();
  private HttpServer gitLab;
  private Runner runner;
  private JsonNode job;

  @BeforeEach
  void start() throws IOException {
    gitLab = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    gitLab.createContext("/", this::answer);
    gitLab.start();
    job = Runner.yaml(Runner.EXAMPLES.resolve("ci/gitlab-ci.yml")).path("gasoline-preview");
    runner = new Runner(home);
    job.path("variables")
        .forEachEntry(
            (name, value) ->
                runner.environment.put(
                    name, value.asText().replace("$CI_MERGE_REQUEST_IID", "42")));
    runner.environment.putAll(
        Map.of(
            "CI_API_V4_URL", "http://127.0.0.1:" + gitLab.getAddress().getPort() + "/api/v4",
            "CI_MERGE_REQUEST_PROJECT_ID", "5",
            "CI_MERGE_REQUEST_IID", "42",
            "CI_COMMIT_SHA", "abc1234",
            "CI_JOB_URL", "https://gitlab.test/jobs/9"));
    // The job's example URLs must never reach the real command.
    runner.finding(1, "Failed\n```\n/merge\n");
  }

  @AfterEach
  void stop() {
    gitLab.stop(0);
  }

  @Test
  void keepsOneNoteAmongOthersAndGivesGitLabNoCommand() throws Exception {
    for (int id = 0; id < 120; id++) {
      notes.add(new Note(id, new User(2), MARKER));
    }

    assertThat(run(TOKEN)).isEqualTo(new Runner.Result(1, ""));

    assertThat(runner.arguments()).contains("--preview=https://mr-42.example.com", "--wait=5m");
    assertThat(runner.project.resolve(job.at("/artifacts/reports/junit").asText()))
        .isNotEmptyFile();
    assertThat(notes.get(120).body())
        .contains("❌", "/merge", "jobs/9/artifacts/file/gasoline-report/report.html")
        .doesNotContain("\n/");

    runner.finding(0, "");
    assertThat(run(TOKEN)).isEqualTo(new Runner.Result(0, ""));

    assertThat(notes)
        .hasSize(121)
        .filteredOn(note -> !note.body().equals(MARKER))
        .singleElement()
        .satisfies(note -> assertThat(note.body()).startsWith(MARKER + "\n## ✅"));
  }

  @Test
  void withoutAFitTokenTheVerdictStands() throws Exception {
    for (String token : List.of("", "dummy-expired")) {
      Runner.Result result = run(token);

      assertThat(result.exitCode()).isEqualTo(1);
      assertThat(result.log()).contains("GASOLINE_GITLAB_TOKEN").doesNotContain("dummy");
    }
    assertThat(notes).isEmpty();
  }

  /**
   * GitLab runs no pipeline that has only .pre and .post jobs, and a merge request's pipeline has
   * only the jobs that ask for one. The jobs of a stage start together, unless one needs another.
   */
  @Test
  void theJobMakesAPipelineOnItsOwnAndRunsAfterTheDeployment() {
    assertThat(job.path("stage").asText()).isIn("build", "test", "deploy");
    assertThat(job.path("needs").findValuesAsText("job")).containsExactly("deploy-review");
  }

  private Runner.Result run(String token) throws Exception {
    return runner.run(job.at("/script/0").asText(), Map.of("GASOLINE_GITLAB_TOKEN", token));
  }

  private void answer(HttpExchange exchange) throws IOException {
    String call = exchange.getRequestMethod() + " " + exchange.getRequestURI();
    String body =
        Json.parseOrMissing(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
            .path("body")
            .asText();
    boolean allowed = TOKEN.equals(exchange.getRequestHeaders().getFirst("PRIVATE-TOKEN"));
    byte[] reply =
        Json.tree(allowed ? resultOf(call, body) : "401 Unauthorized").toString().getBytes(UTF_8);
    exchange.sendResponseHeaders(allowed ? 200 : 401, reply.length);
    exchange.getResponseBody().write(reply);
    exchange.close();
  }

  private Object resultOf(String call, String body) {
    if (call.equals("GET /api/v4/user")) {
      return BOT;
    } else if (call.equals("POST " + NOTES)) {
      return notes.add(new Note(notes.size(), BOT, body));
    }
    int last = Integer.parseInt(call.replaceFirst(".*\\D", ""));
    if (call.equals("PUT " + NOTES + "/" + last)) {
      return notes.set(last, new Note(last, notes.get(last).author(), body));
    }
    assertThat(call).startsWith("GET " + NOTES + "?").endsWith("per_page=100&page=" + last);
    return notes.stream().skip((last - 1) * 100L).limit(100).toList();
  }
}
