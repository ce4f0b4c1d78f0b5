package dev.gasoline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An agent finds and mends three bugs of a React app on a Vite dev server, through MCP alone. */
@Tag("slow")
@Timeout(180)
class DevServerTest {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int CALLS_FOR_A_BUG = 3;

  @TempDir Path folder;
  private ViteProject app;
  private McpSyncClient client;
  private String url;
  private int callsSinceNavigating;

  @Test
  void findsEachBugInThreeCallsAndProvesEachFixAfterAHotUpdate() throws Exception {
    List<String> command =
        new ArrayList<>(Running.command(List.of(), "mcp --pilot --headless --project"));
    command.add(folder.toString());
    ServerParameters server = ServerParameters.builder(command.remove(0)).args(command).build();
    try (ViteProject project = new ViteProject(folder)) {
      app = project;
      client =
          McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
              .requestTimeout(PATIENCE)
              .initializationTimeout(PATIENCE)
              .build();
      try {
        client.initialize();
        url = app.awaitUrl();
        failedSave();
        renderCrash();
        phoneLayout();
        compileError();
      } finally {
        client.closeGracefully();
      }
    }
  }

  private void failedSave() throws IOException {
    navigate();
    JsonNode failed = click("Save").at("/failed_requests/0");
    JsonNode bodies =
        call("observe", "what: 'network_bodies', url: '" + failed.path("url").asText() + "'");

    assertThat(failed.path("status").asInt()).isEqualTo(422);
    assertThat(bodies.at("/entries/0/response_body").asText()).contains("email is required");
    assertThat(callsSinceNavigating).isLessThanOrEqualTo(CALLS_FOR_A_BUG);

    edit("src/NewContact.jsx", "{ mail:", "{ email:", "applied");

    assertThat(click("Save").get("failed_requests")).isEmpty();
    assertThat(call("observe", "what: 'snapshot'").toString()).contains("Contact saved");
    assertThat(errors().has("failed_requests")).isFalse();
    assertThat(errors().path("earlier_failed_request_count").asInt()).isEqualTo(1);
  }

  private void renderCrash() throws IOException {
    navigate();
    JsonNode crash = click("Grace").at("/errors/0");

    assertThat(crash.path("message").asText()).contains("TypeError", "city");
    assertThat(placeOf(crash)).isEqualTo("uncaught src/Detail.jsx:3");
    assertThat(crash.path("stack").asText()).contains("(node_modules/react-dom/");
    assertThat(callsSinceNavigating).isLessThanOrEqualTo(CALLS_FOR_A_BUG);

    edit("src/app.css", "gap: 8px", "gap: 9px", "styles_applied");
    assertThat(standing()).containsExactly("uncaught src/Detail.jsx:3");

    // This edit moves the line and mends nothing.
    edit("src/Detail.jsx", "  const city", "\n  const city", "applied");
    click("Grace");
    assertThat(standing()).containsExactly("uncaught src/Detail.jsx:4");

    edit("src/Detail.jsx", "address.city", "address?.city", "applied");

    assertThat(click("Grace").get("errors")).isEmpty();
    assertThat(call("observe", "what: 'snapshot'").toString()).contains("an unknown city");
    assertThat(standing()).isEmpty();
    assertThat(errors().path("from_earlier_documents").asInt()).isEqualTo(2);
  }

  private void phoneLayout() throws IOException {
    navigate();
    call("interact", "action: 'emulate', device: 'phone'");
    String widest = dom("body").at("/overflow/widest_content").asText();
    JsonNode form = dom(widest.replaceFirst(".*\\[ref=(\\w+)].*", "$1"));

    assertThat(form.path("tag").asText()).isEqualTo("form");
    assertThat(form.at("/overflow/past_viewport_right").asInt()).isPositive();
    assertThat(form.at("/styles/min-width").asText()).isEqualTo("600px");
    assertThat(callsSinceNavigating).isLessThanOrEqualTo(CALLS_FOR_A_BUG);

    edit("src/app.css", "min-width: 600px", "max-width: 600px", "styles_applied");

    assertThat(dom("body").has("overflow")).isFalse();
  }

  private void compileError() throws IOException {
    edit("src/Detail.jsx", "?.city;", "?.city +;", "failed");
    assertThat(standing()).containsExactly("compile src/Detail.jsx:4");

    edit("src/Detail.jsx", "?.city +;\n", "?.city;\n  import('./gone.js');\n", "failed");
    assertThat(standing()).containsExactly("compile src/Detail.jsx:5");

    // The server tells the first tab of the error, before the second one is connected.
    JsonNode loaded = call("interact", "action: 'new_tab', url: '" + url + "'");
    assertThat(loaded.get("errors"))
        .map(DevServerTest::placeOf)
        .containsExactly("compile src/Detail.jsx:5");
    assertThat(loaded.toString()).contains("gone.js").doesNotContain(folder.toString());

    app.edit("src/Detail.jsx", "import('./gone.js');", "");
    await(this::errors, reply -> reply.has("from_earlier_documents"));
    assertThat(click("Ada").get("errors")).isEmpty();
    assertThat(standing()).isEmpty();
  }

  private void edit(String file, String old, String replacement, String outcome)
      throws IOException {
    long before = errors().at("/hot_updates/0/sequence").asLong();
    int refreshesBefore = refreshes();
    app.edit(file, old, replacement);
    JsonNode update =
        await(this::errors, reply -> reply.at("/hot_updates/0/sequence").asLong() > before)
            .at("/hot_updates/0");
    assertThat(update.path("file").asText()).isEqualTo(file);
    assertThat(update.path("outcome").asText()).isEqualTo(outcome);
    if (outcome.equals("applied")) {
      await(this::refreshes, count -> count > refreshesBefore);
    }
  }

  private int refreshes() {
    return call("interact", "action: 'execute_js', script: 'refreshes'").required("result").asInt();
  }

  private static <T> T await(Supplier<T> reading, Predicate<T> condition) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    T value = reading.get();
    while (!condition.test(value) && System.nanoTime() < end) {
      value = reading.get();
    }
    assertThat(condition).accepts(value);
    return value;
  }

  /** The errors that are not marked as older. */
  private List<String> standing() {
    return errors()
        .get("errors")
        .valueStream()
        .filter(error -> !error.has("earlier_document"))
        .map(DevServerTest::placeOf)
        .toList();
  }

  private static String placeOf(JsonNode error) {
    return error.path("kind").asText()
        + " "
        + error.path("source").asText()
        + ":"
        + error.get("line");
  }

  private void navigate() {
    call("interact", "action: 'navigate', url: '" + url + "'");
    callsSinceNavigating = 0;
  }

  private JsonNode click(String button) {
    return call("interact", "action: 'click', selector: 'text=" + button + "'");
  }

  private JsonNode errors() {
    return call("observe", "what: 'errors'");
  }

  private JsonNode dom(String selector) {
    return call(
            "analyze", "what: 'dom', styles: ['width', 'min-width'], selector: '" + selector + "'")
        .requiredAt("/elements/0");
  }

  /** The arguments are JSON with bare names and single quotes. */
  private JsonNode call(String tool, String arguments) {
    callsSinceNavigating++;
    String json = "{" + arguments.replaceAll("(\\w+): ", "'$1': ").replace('\'', '"') + "}";
    McpSchema.CallToolResult result =
        client.callTool(
            McpSchema.CallToolRequest.builder(tool)
                .arguments(McpJsonDefaults.getMapper(), json)
                .build());
    String text = ((McpSchema.TextContent) result.content().get(0)).text();
    assertThat(result.isError()).as("%s %s: %s", tool, json, text).isFalse();
    return Json.parseOrMissing(text);
  }
}
