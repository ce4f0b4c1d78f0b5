package dev.gasoline.internal.tools.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gasoline.capture.Facts;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Agent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratingTest {
  @TempDir Path project;
  private Agent agent;

  @BeforeEach
  void start() {
    agent = new Agent(project);
  }

  @Test
  void withoutAComparisonTheFindingsAreAbsolute() {
    agent.click("Save").fail("broken");

    assertThat(agent.generate("format:'pr_summary'").path("summary").asText())
        .contains("No baseline: 1 error", "Click button \"Save\"");
    assertThat(agent.generate("format:'sarif'").at("/sarif/runs/0/results/0/message/text").asText())
        .contains("broken");
    assertThat(agent.generate("format:'junit'").path("junit").asText())
        .contains("<testsuite", "broken");
    assertThat(Path.of(agent.generate("format:'html'").path("path").asText()))
        .content(UTF_8)
        .contains("broken");
  }

  @Test
  void whatDoesNotFitGoesWholeToAFileThatGitIgnores() throws IOException {
    agent.story.fail("long ".repeat(400));

    JsonNode reply = agent.generate("format:'sarif', max_chars:1000");

    assertThat(reply.has("sarif")).isFalse();
    assertThat(
            Json.parseOrMissing(Files.readString(Path.of(reply.path("path").asText())))
                .at("/runs/0/results"))
        .hasSize(1);
    assertThat(project.resolve(".gasoline/out/.gitignore")).hasContent("*");
  }

  @ParameterizedTest
  @CsvSource({
    "pr_summary,a.md",
    "sarif,a.json",
    "junit,a.xml",
    "html,a.html",
    "har,a.json",
    "reproduction,ATest.java"
  })
  void onlyAnEarlierOutputIsOverwritten(String format, String name) throws IOException {
    String call = "format:'" + format + "', save_to:'out/" + name + "'";
    agent.generate(call);
    agent.generate(call);
    Path file = Files.writeString(project.resolve("out").resolve(name), "mine");

    assertThat(agent.failure("generate", call)).startsWith("file_exists");
    assertThat(file).hasContent("mine");
  }

  @Test
  void filesStayInTheOpenPartOfTheProject(@TempDir Path elsewhere) throws IOException {
    Files.createSymbolicLink(project.resolve("link"), elsewhere);

    for (String path : List.of("../a.md", "link/new/a.md", elsewhere.resolve("a.md").toString())) {
      assertThat(agent.failure("generate", "format:'pr_summary', save_to:'" + path + "'"))
          .contains("outside the project");
    }
    assertThat(agent.failure("generate", "format:'pr_summary', save_to:'.git/a.md'"))
        .contains("hidden");
    assertThat(agent.failure("generate", "format:'pr_summary', save_to:'run.sh'"))
        .contains("wrong ending");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void aHarHoldsRedirectsFailuresBodiesAndSocketMessages() {
    JsonNode entries = har().at("/log/entries");

    assertThat(entries.at("/0/response/redirectURL").asText()).isEqualTo(Agent.MAIN + "/new");
    assertThat(entries.at("/0/timings")).hasToString("{\"send\":0,\"wait\":20,\"receive\":0}");
    assertThat(entries.at("/1/response/status").asInt()).isZero();
    assertThat(entries.at("/1/response/_error").asText()).isEqualTo("net::ERR_FAILED");
    assertThat(entries.at("/2/request/url").asText())
        .endsWith("/api?q=a%20b&token=%5Bredacted%5D&p=100%25");
    assertThat(entries.at("/2/request/queryString").findValuesAsText("value"))
        .containsExactly("a b", "[redacted]", "100%");
    assertThat(entries.at("/2/response/content/text").asText()).isEqualTo("{}");
    assertThat(entries.at("/3/_webSocketMessages").findValuesAsText("type"))
        .containsExactly("send", "receive");
    assertThat(entries.at("/3/_webSocketMessages/0/time").asText()).matches("1700000000\\.\\d+");
  }

  @Test
  void aHarIsValidAgainstTheSchema() throws IOException {
    Path folder = Path.of(System.getProperty("gasoline.schemas", "schemas"), "har");
    assumeTrue(
        Files.isDirectory(folder), () -> "No " + folder + ": set gasoline.schemas to its parent.");
    ObjectNode whole = Json.object().put("$ref", "#/definitions/har");
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        ObjectNode part =
            (ObjectNode)
                Json.parseOrMissing(
                    Files.readString(file)
                        .replaceAll("\"(\\w+)\\.json#\"", "\"#/definitions/$1\""));
        whole
            .withObjectProperty("definitions")
            .set(
                file.getFileName().toString().replace(".json", ""),
                part.remove(List.of("$id", "$schema")));
      }
    }
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_6).getSchema(whole.toString());
    String har = har().toString();

    assertThat(schema.validate(har, InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(har.replace("redirectURL", "other"), InputFormat.JSON)).isNotEmpty();
  }

  @Test
  void aPolicyNamesWhatTheLastOriginLoadedLessWhatIsExcluded() {
    agent.story.request("GET", "https://old.example.net/a.js", Request.Type.SCRIPT, 200, "");
    agent
        .open(Agent.PREVIEW + "/")
        .request("GET", "https://cdn.example.net/a.js", Request.Type.SCRIPT, 200, "")
        .request("GET", "https://ads.example.net/a.png", Request.Type.IMAGE, 200, "")
        .socket(SocketEvent.Kind.OPENED, "");

    JsonNode reply =
        agent.generate(
            "format:'csp', mode:'report_only', exclude_origins:['https://ADS.example.net/']");

    assertThat(reply.path("header").asText()).isEqualTo("Content-Security-Policy-Report-Only");
    assertThat(reply.path("policy").asText())
        .contains(
            "script-src 'self' 'unsafe-inline' blob: data: https://cdn.example.net;",
            "ws://localhost:3000")
        .doesNotContain("ads.", "old.", "unsafe-eval");
    assertThat(reply.path("warnings").toString()).contains("https://ads.example.net");
  }

  @Test
  void theOptionsOfAReproductionAreOffAndIndependent() {
    agent.configure("action:'capture', bodies:['*']");
    agent.story.fetch("/api/list", 200).fetch("/api/save", 200);
    agent.click("Save").fetch("/api/save", 500);
    Map<String, String> signs =
        Map.of(
            "screenshots",
            "step-",
            "fixtures",
            "serve(\"GET\", \"/api/list\"",
            "visual_assertions",
            "expected.png");

    for (String language : List.of("java", "node")) {
      String call = "format:'reproduction', language:'" + language + "'";
      assertThat(agent.generate(call).path("script").asText()).doesNotContain(signs.values());
      for (String option : signs.keySet()) {
        String script = agent.generate(call + ", " + option + ":true").path("script").asText();
        signs.forEach(
            (other, sign) ->
                assertThat(script.contains(sign))
                    .as(option + " and " + other)
                    .isEqualTo(other.equals(option)));
        assertThat(script).doesNotContain("serve(\"GET\", \"/api/save\"");
      }
    }
  }

  @Test
  void aFindingOfAComparisonBecomesATestInItsPackage() throws IOException {
    agent.click("Save");
    agent.capture("main");
    agent.open(Agent.PREVIEW + "/");
    agent.click("Save").fetch(Agent.PREVIEW + "/api/items/12345?x=1", 500);
    agent.click("Later");
    String id = agent.compare("main", "current").at("/findings/0/id").asText();

    agent.generate(
        "format:'reproduction', finding_id:'"
            + id
            + "', save_to:'src/test/java/shop/web/SaveTest.java'");

    assertThat(Files.readString(project.resolve("src/test/java/shop/web/SaveTest.java")))
        .contains("package shop.web;", "class SaveTest", Agent.PREVIEW, "/api/items/[^/ ]+", "Save")
        .doesNotContain("Later");
    assertThat(agent.failure("generate", "format:'reproduction', finding_id:'nope'"))
        .startsWith("not_found");
  }

  private JsonNode har() {
    agent.configure("action:'capture', bodies:['/api']");
    Request old =
        new Request("GET", Agent.MAIN + "/old", Request.Type.FETCH, List.of(), null, null);
    Response moved =
        new Response(
            302,
            List.of(new Header("set-cookie", "a=1\nb=2")),
            Response.ServedBy.NETWORK,
            Agent.MAIN + "/new",
            0,
            0,
            null);
    RequestEvent.Timing timing = new RequestEvent.Timing(25, 20, true);
    RequestEvent.Failure failure =
        new RequestEvent.Failure(RequestEvent.Failure.Kind.NETWORK, "net::ERR_FAILED");
    agent
        .story
        .record(new RequestEvent(agent.story.stamp(), "x", 0, old, moved, null, timing, Facts.NONE))
        .record(
            new RequestEvent(agent.story.stamp(), "y", 0, old, null, failure, timing, Facts.NONE))
        .fetch("/api?q=a b&token=abcdef123456&p=100%#top", 200)
        .socket(SocketEvent.Kind.OPENED, "")
        .socket(SocketEvent.Kind.SENT, "ping")
        .socket(SocketEvent.Kind.RECEIVED, "pong");
    return agent.generate("format:'har'").path("har");
  }
}
