package dev.gasoline.internal.tools.interact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.pilot.Pilot;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.Toolbox;
import dev.gasoline.internal.tools.Workspace;
import dev.gasoline.pilot.PilotLimits;
import dev.gasoline.report.Coverage;
import dev.gasoline.report.FailOn;
import dev.gasoline.report.Report;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The limits, progress and cancellation of {@code interact preview}, with a stand-in check. */
@Timeout(60)
class PreviewModeTest {
  private static final String LOCAL = "http://localhost:3000";
  private static final String REMOTE = "https://preview.example.com";

  private final List<PreviewRequest> requests = new CopyOnWriteArrayList<>();
  private final List<String> progress = new CopyOnWriteArrayList<>();
  private final CountDownLatch begun = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);

  @TempDir Path project;
  private Pilot pilot;

  private Toolbox toolbox(PilotLimits limits, Function<PreviewRequest, Report> check) {
    Workspace workspace = Gasoline.builder().project(project).build().workspace();
    pilot = workspace.sessions().manage(mock(Browser.class));
    pilot.turnOn(limits);
    return new Toolbox(List.of(InteractTool.declare(check)), List.of(), workspace);
  }

  private Reply preview(Toolbox toolbox, String baseline, String preview) {
    ObjectNode call = Json.object().put("action", "preview").put("timeout_ms", 90_000);
    return toolbox.call(
        "interact", call.put("baseline", baseline).put("preview", preview), progress::add);
  }

  private Report clean(PreviewRequest request) {
    requests.add(request);
    request.progress().accept("Exploring /");
    return new Report(
        Verdict.CLEAN,
        request.baseline(),
        request.preview(),
        FailOn.ERROR,
        0,
        0,
        null,
        List.of(),
        List.of(),
        Coverage.NONE,
        List.of());
  }

  private Report endless(PreviewRequest request) {
    begun.countDown();
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      stopped.countDown();
    }
    return clean(request);
  }

  private static String error(Reply reply) {
    return reply.json().path("error").asText();
  }

  @Test
  void tellsOfItsProgressAndWritesTheReports() {
    Reply reply = preview(toolbox(PilotLimits.NONE, this::clean), "main", LOCAL);

    assertThat(reply.json().path("verdict").asText()).isEqualTo("clean");
    assertThat(Path.of(reply.json().path("report").asText(), "summary.md")).isNotEmptyFile();
    assertThat(progress).containsExactly("Exploring /");
    assertThat(requests.get(0).bounds().time()).isEqualTo(Duration.ofSeconds(90));
  }

  @Test
  void checksOnlyTheOriginsThatThePilotAllows() {
    Toolbox toolbox = toolbox(PilotLimits.NONE.onlyOn(LOCAL), this::clean);

    assertThat(error(preview(toolbox, REMOTE, LOCAL))).isEqualTo("origin_not_allowed");
    assertThat(error(preview(toolbox, LOCAL, REMOTE))).isEqualTo("origin_not_allowed");
    assertThat(error(preview(toolbox, LOCAL, "file:///notes"))).isEqualTo("invalid_url");
    assertThat(requests).isEmpty();
  }

  @Test
  void givesTheProjectsSecretsOnlyToLoopbackAndToOriginsThatTheOwnerNamed() throws IOException {
    preview(toolbox(PilotLimits.NONE, this::clean), LOCAL, REMOTE);
    Files.writeString(
        project.resolve("gasoline.json"),
        "{\"preview\": {\"auth\": {\"preview\": {\"headers\": {\"x-bypass\": \"${BYPASS}\"}}}}}");

    Reply refused = preview(toolbox(PilotLimits.NONE, this::clean), LOCAL, REMOTE);
    preview(toolbox(PilotLimits.NONE, this::clean), LOCAL, LOCAL);
    preview(toolbox(PilotLimits.NONE.onlyOn(LOCAL, REMOTE), this::clean), LOCAL, REMOTE);

    assertThat(refused.text()).contains("origin_not_allowed", "credentials of gasoline.json");
    assertThat(requests)
        .extracting(PreviewRequest::readsSecrets)
        .containsExactly(false, true, true);
  }

  @Test
  void endsWhenThePilotGoesOff() throws InterruptedException {
    Toolbox toolbox = toolbox(PilotLimits.NONE, this::endless);
    CompletableFuture<Reply> reply =
        CompletableFuture.supplyAsync(() -> preview(toolbox, LOCAL, LOCAL));
    begun.await();

    pilot.turnOff();

    assertThat(error(reply.join())).isEqualTo("pilot_disabled");
    stopped.await();
    assertThat(project.resolve(".gasoline/out/preview")).doesNotExist();
  }

  @Test
  void endsWhenItsCallIsCancelled() throws InterruptedException {
    Toolbox toolbox = toolbox(PilotLimits.NONE, this::endless);
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    Thread caller = new Thread(() -> reply.complete(preview(toolbox, LOCAL, LOCAL)));
    caller.start();
    begun.await();

    caller.interrupt();

    assertThat(error(reply.join())).isEqualTo("cancelled");
    stopped.await();
  }
}
