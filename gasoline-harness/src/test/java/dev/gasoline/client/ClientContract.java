package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.GasolineException;
import dev.gasoline.browser.Dialog;
import dev.gasoline.diff.Comparison;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.install.DriverCache;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.Resources;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Verdict;
import dev.gasoline.results.ActionEntry;
import dev.gasoline.results.ActionResult;
import dev.gasoline.results.LogEntry;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import dev.gasoline.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What {@link GasolineClient} and the tools do, whatever the browser and the transport. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
public abstract class ClientContract
    implements InputContract,
        OverrideContract,
        DownloadContract,
        ReplyContract,
        PreviewContract,
        ObservationContract,
        ElementContract {
  Gasoline gasoline;
  GasolineClient client;
  Site site;
  private Path project;

  protected abstract GasolineClient connect(Gasoline to);

  /** Ends what {@link #connect} has started. */
  protected void disconnect() throws Exception {}

  @BeforeAll
  void start(@TempDir Path folder) {
    new DriverCache(Machine.current()).useInThisJvm();
    project = folder;
    Gasoline.Builder builder = Gasoline.builder().project(project).secret(SECRET);
    if (!isExtension()) {
      builder.browser(BrowserOptions.defaults()).pilot();
    }
    gasoline = builder.build();
    client = connect(gasoline).within(Duration.ofSeconds(30));
  }

  @BeforeEach
  void openATab() {
    gasoline.captured().clear();
    site = new Site();
    client.mcp("interact", Map.of("action", "new_tab"));
  }

  @AfterEach
  void closeIt() {
    client.closeTab();
    site.close();
  }

  @AfterAll
  void stop() throws Exception {
    disconnect();
    gasoline.close();
  }

  @Override
  public GasolineClient client() {
    return client;
  }

  @Override
  public Site site() {
    return site;
  }

  @Override
  public Path project() {
    return project;
  }

  @Override
  public boolean isExtension() {
    return false;
  }

  @Override
  public boolean isLocal() {
    return this instanceof LocalClientTest;
  }

  @Test
  void anActionSaysWhatItCausedAndNothingEarlier() {
    site.json("/api/save", 500, "{}").json("/api/draft", 200, "{}");
    site.script(
        "/app.js",
        """
        save.onclick = async () => {
          await fetch('/api/draft');
          const reply = await fetch('/api/save', {method: 'POST'});
          (await reply.json()).order.id;
        };
        console.error('old trouble');
        """);
    ActionResult loaded = open("<button id=save>Save</button><script src=/app.js></script>");
    assertThat(loaded.navigated()).isTrue();
    assertThat(loaded.status()).isEqualTo(200);
    assertThat(loaded.errors()).extracting(PageError::message).containsExactly("old trouble");

    ActionResult clicked = client.click("text=Save");

    assertThat(clicked.navigated()).isFalse();
    assertThat(clicked.element()).startsWith("button \"Save\"");
    assertThat(clicked.requests()).containsExactly("GET /api/draft 200");
    assertThat(clicked.failedRequests())
        .extracting(NetworkEntry::method, NetworkEntry::status)
        .containsExactly(tuple("POST", 500));
    assertThat(clicked.errors())
        .extracting(PageError::source, PageError::line)
        .containsExactly(tuple(site.url("/app.js"), 4));
    assertThat(client.errors()).hasSize(2);
    assertThat(client.errors().get(1).action().type()).isEqualTo("click");
    assertThat(client.network()).extracting(NetworkEntry::url).contains(site.url("/api/save"));
  }

  @Test
  void fillsInAFormAndFollowsWhereItLeads() throws IOException {
    Path file = Files.writeString(project.resolve("note.txt"), "hello");
    site.page("/done", "<h1>Thanks</h1>");
    open(
        """
        <form action=/done><label>Name <input name=n value=old></label>
        <label>Size <select name=s><option>Small<option value=l>Large</select></label>
        <label>File <input type=file name=f></label></form>
        """);

    client.type("label=Name", "Zoë");
    client.select("label=Size", "Large");
    client.upload("label=File", file);
    ActionResult sent = client.press("label=Name", "Enter");

    assertThat(sent.url()).isEqualTo(site.url("/done?n=Zo%C3%AB&s=l&f=note.txt"));
    assertThat(client.outline()).contains("Thanks");
    assertThat(client.back().url()).isEqualTo(site.url("/"));
    assertThat(client.forward().navigated()).isTrue();
    assertThat(client.url()).isEqualTo(sent.url());
    assertThat(client.actions()).extracting(ActionEntry::type).contains("input", "navigate");
    assertThat(client.screenshot()).startsWith((byte) 0xff, (byte) 0xd8);
  }

  @Test
  void aDialogIsNamedAndAnswered() {
    open("<button onclick=\"document.title = prompt('Who?')\">Ask</button>");

    assertThat(client.click("button").dialog()).isEqualTo(new Dialog("prompt", "Who?"));
    assertThat(client.acceptDialog("Ada").dialog()).isNull();
    assertThat(client.title()).isEqualTo("Ada");
  }

  @Test
  void scriptsReturnValuesAndAgentsAndFailuresGetNoSecrets() {
    open("<title>" + SECRET + "</title>");

    assertThat(client.evaluate("6 * 7").asInt()).isEqualTo(42);
    assertThat(client.evaluate("const a = 1;").isNull()).isTrue();
    String script = "({password: 'hunter2!', a: ['" + SECRET + "']})";
    assertThat(client.mcp("execute_javascript", Map.of("script", script)).path("result"))
        .hasToString("{\"password\":\"[redacted]\",\"a\":[\"[redacted]\"]}");
    assertThatThrownBy(() -> client.evaluate("throw new Error('" + SECRET + "')"))
        .isInstanceOf(GasolineException.ScriptFailed.class)
        .hasMessageContaining("[redacted]")
        .hasMessageNotContaining(SECRET);
  }

  @Test
  void aWeakPasswordIsMaskedAsAValueAndDamagesNoText() {
    open(
        """
        <input id=password type=password aria-label=password><a href=/reset-password>Forgot your password?</a>
        <label>API token <input id=t></label>
        <button onclick="console.log(password.value); console.log('Wrong password')">Go</button>
        """);
    client.type("#password", "password");
    client.type("#t", "plainwords");
    client.click("button");

    assertThat(client.mcp("observe", Map.of("what", "snapshot")).toString())
        .contains("Forgot your password?", "/reset-password", "textbox \\\"password\\\"")
        .doesNotContain("plainwords");
    assertThat(client.logs())
        .extracting(LogEntry::message)
        .containsSubsequence("[redacted]", "Wrong password");
    assertThat(client.actions().toString()).contains("#password").doesNotContain("plainwords");
  }

  @Test
  void aFloodOfErrorsIsCountedInAReplyAndWholeInTheList() {
    open("");

    JsonNode reply =
        client.mcp(
            "execute_javascript",
            Map.of(
                "script",
                "for (let i = 0; i < 80; i++) console.error(i + ' x'.repeat(4000))",
                "timeout_ms",
                30_000));

    assertThat(reply.toString()).hasSizeLessThan(20_000);
    assertThat(reply.path("errors").size() + reply.path("omitted").asInt()).isEqualTo(80);
    assertThat(client.logs())
        .extracting(line -> line.message().split(" ", 2)[0])
        .containsExactlyElementsOf(IntStream.range(0, 80).mapToObj(String::valueOf).toList());
  }

  @Test
  void aSavedStateBringsBackALoginAndStaysOutOfGit() throws IOException {
    open("<input id=note>");
    client.evaluate("document.cookie = 'who=ada'; localStorage.cart = '3'");
    client.type("#note", "draft");
    assertThat(state("save", "Signed-In").toString()).doesNotContain("ada", "draft");
    client.evaluate("document.cookie = 'who=; max-age=0'; localStorage.clear(); note.value = ''");

    state("load", "signed-in");

    assertThat(client.evaluate("[document.cookie, localStorage.cart, note.value].join()").asText())
        .isEqualTo("who=ada,3,draft");
    assertThat(project.resolve(".gasoline/states/.gitignore")).hasContent("*");
    assertThat(state("list", "").path("states")).hasToString("[\"signed-in\"]");
    assertThatThrownBy(() -> state("load", "other")).hasMessageContaining("There are: signed-in.");
    assertThatThrownBy(() -> state("save", "../up")).hasMessageContaining("cannot name a state");
    assertThat(state("delete", "signed-in").path("states")).isEmpty();

    Path newer = Files.writeString(project.resolve(".gasoline/states/next.json"), "{\"format\":2}");
    assertThatThrownBy(() -> state("save", "next")).hasMessageContaining("has format 2");
    assertThat(newer).hasContent("{\"format\":2}");
  }

  private JsonNode state(String operation, String name) {
    return client.mcp(
        "interact", Map.of("action", "state", "state_action", operation, "name", name));
  }

  @Test
  void comparesSnapshotsAndBaselines() {
    open("<h1>Cart</h1>");
    client.snapshot("before");
    client.saveBaseline("main");
    client.refresh();
    assertThat(client.compareBaseline("main").verdict()).isEqualTo(Verdict.CLEAN);

    open("<h1>Cart</h1><script>cart.total()</script>");
    client.snapshot("after");

    for (Comparison result :
        List.of(client.compare("before", "after"), client.compareBaseline("main"))) {
      assertThat(result.verdict()).isEqualTo(Verdict.REGRESSED);
      assertThat(result.findings().stream().filter(Finding::isRegression))
          .extracting(Finding::title)
          .containsExactly("ReferenceError: cart is not defined");
    }
  }

  @Test
  void readsCapturesAndDiagnostics() {
    open("<script>console.log('one'); console.log('two')</script>");

    JsonNode last = client.captured("logs", Map.of("limit", 1));

    assertThat(last.at("/entries/0/message").asText()).isEqualTo("two");
    assertThat(last.path("truncated").asBoolean()).isTrue();
    assertThat(
            client
                .captured("logs", Map.of("since", last.get("newest_ts").asLong()))
                .path("entries"))
        .isEmpty();
    assertThat(client.diagnostics().path("version").asText()).isEqualTo(Resources.version());
  }

  @Test
  void failuresAreTyped() {
    open("<button>Save</button>");
    GasolineClient brisk = client.within(Duration.ofMillis(200));

    assertThatThrownBy(() -> brisk.click("text=Saev"))
        .isInstanceOf(GasolineException.NoElement.class)
        .hasMessageContaining("Save");
    assertThatThrownBy(() -> brisk.waitUntilGone("button"))
        .isInstanceOf(GasolineException.TimedOut.class);
    assertThatThrownBy(() -> client.inSession("nobody").click("button"))
        .isInstanceOf(GasolineException.NotAllowed.class);
    assertThatThrownBy(() -> client.mcp("interact", Map.of("action", "click", "selecter", "a")))
        .isInstanceOf(GasolineException.InvalidCall.class)
        .hasMessageContaining("Did you mean \"selector\"?")
        .hasMessageContaining("Usage: interact {action: \"click\", selector?: string");
    for (Runnable wrong :
        List.<Runnable>of(
            () -> client.navigate("file:///notes.txt"),
            () -> client.mcp("obsreve", Map.of()),
            () -> client.captured("log"),
            () -> client.captured("logs", Map.of("limit", "many")))) {
      assertThatThrownBy(wrong::run).isInstanceOf(GasolineException.InvalidCall.class);
    }
  }
}
