package dev.gasoline.internal.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.internal.Json;
import dev.gasoline.testing.Site;
import io.undertow.websockets.core.WebSockets;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ObserveInBrowserTest {
  private static final String SECRET = "plum-orchard-4711";

  private final Site site = new Site();
  private final Gasoline gasoline =
      Gasoline.builder()
          .browser(BrowserOptions.defaults())
          .pilot()
          .captureBodies(true)
          .secret(SECRET)
          .build();

  /** Each test reads only what it caused. */
  private String mine = "";

  @BeforeEach
  void begin() {
    mine = "'since_cursor': " + observe("errors", "").get("since_cursor");
  }

  @AfterAll
  void close() {
    gasoline.close();
    site.close();
  }

  private Reply call(String tool, String mode, String arguments) {
    ObjectNode given = (ObjectNode) Json.parseOrMissing("{" + arguments.replace('\'', '"') + "}");
    Reply reply = gasoline.tools().call(tool, given.put("what", mode), Progress.NONE);
    assertThat(reply.isError()).as(reply.text()).isFalse();
    return reply;
  }

  private JsonNode observe(String mode, String arguments) {
    return call("observe", mode, arguments).json();
  }

  private void open(String path, String body) {
    site.page(path, body);
    call("interact", "navigate", "'url': '" + site.url(path) + "'");
  }

  private static List<String> each(JsonNode entries, String field) {
    return entries.valueStream().map(entry -> entry.at(field).asText()).toList();
  }

  @Test
  void leadsFromABrokenButtonToTheClickTheRequestAndTheSourceLine() {
    site.json("/api/save", 500, "{\"why\":\"disk full\"}");
    site.script(
        "/save.js",
        "document.forms[0].onsubmit = async e => { e.preventDefault();"
            + " (await (await fetch('/api/save', {method: 'POST'})).json()).order.id };\n"
            + "//# sourceMappingURL=save.js.map");
    site.json(
        "/save.js.map",
        200,
        "{\"version\":3,\"sources\":[\"src/save.ts\"],\"names\":[],\"mappings\":\"AAWA\"}");
    open("/form", "<form><button>Save</button></form><script src=/save.js></script>");
    call("interact", "click", "'selector': 'text=Save'");

    JsonNode reply = observe("errors", mine);

    JsonNode error = reply.at("/errors/0");
    assertThat(reply.get("capture").asText()).isEqualTo("on");
    assertThat(error.get("source").asText() + ":" + error.get("line")).endsWith("src/save.ts:12");
    assertThat(error.at("/action/type").asText()).isEqualTo("click");
    assertThat(error.at("/action/selectors/role/name").asText()).isEqualTo("Save");
    assertThat(error.at("/request/response_body").asText()).contains("disk full");
  }

  @Test
  void aFixedPageReadsCleanAfterAReload() {
    open("/fix", "<script>throw new Error('first line')</script>");
    JsonNode broken = observe("errors", mine);
    assertThat(each(broken.get("errors"), "/message")).containsExactly("Error: first line");
    assertThat(broken.at("/errors/0").has("earlier_document")).isFalse();

    site.page("/fix", "<p>Mended");
    call("interact", "refresh", "");

    assertThat(observe("errors", "'since_cursor': " + broken.get("since_cursor")).get("errors"))
        .isEmpty();
    assertThat(each(observe("errors", mine).get("errors"), "/earlier_document"))
        .containsExactly("true");
  }

  @Test
  void aPageThatFailedToLoadIsNotClean() {
    site.handle("/down", exchange -> Site.reply(exchange, 503, "text/html", "<p>Down"));
    call("interact", "navigate", "'url': '" + site.url("/down") + "'");

    assertThat(each(observe("errors", mine).get("failed_requests"), "/status"))
        .containsExactly("503");
  }

  @Test
  void aFloodOfLinesStaysWithinTheCapWithTheErrorFirst() {
    open(
        "/flood",
        """
        <script>
          console.error('the real one');
          for (let i = 0; i < 3000; i++) console.log('drew row ' + i);
          console.log('big ' + 'x'.repeat(5_000_000));
        </script>""");

    JsonNode reply = observe("logs", mine);

    assertThat(reply.toString()).hasSizeLessThan(5000);
    assertThat(reply.at("/logs/0/message").asText()).isEqualTo("the real one");
    assertThat(reply.at("/logs/1/message").asText()).startsWith("big x");
    assertThat(reply.at("/logs/2/similar").asInt()).isEqualTo(994);
    assertThat(reply.at("/omitted/dropped").asInt()).isGreaterThanOrEqualTo(2001);
    assertThat(observe("logs", "'cursor': " + reply.get("cursor")).at("/logs/0/message").asText())
        .isEqualTo("drew row 2994");
  }

  @Test
  void noReplyHoldsASecret() {
    site.json("/api/echo", 500, "{\"echo\":\"" + SECRET + "\"}");
    site.socket(
        "/live",
        (exchange, channel) -> {
          WebSockets.sendText(SECRET, channel, null);
          channel.resumeReceives();
        });
    site.page(
        "/secret",
        """
        <meta name=csrf-token content=unlisted-dummy-value>
        <a href="/next?q=SECRET" data-x="SECRET">Go SECRET</a><input aria-label=Note value=SECRET><img src=data:, id=SECRET>
        <script>
          document.title = 'SECRET';
          console.error('SECRET');
          fetch('/api/echo?q=SECRET', {method: 'POST', headers: {'x-note': 'SECRET'}, body: 'SECRET'}).then(r => r.text());
          new WebSocket('ws://' + location.host + '/live').onmessage = () => document.body.append('Heard');
        </script>"""
            .replace("SECRET", SECRET));
    call("interact", "navigate", "'url': '" + site.url("/secret?q=" + SECRET) + "'");
    call("interact", "wait_for", "'selector': 'text=Heard'");
    String full = mine + ", 'detail': 'full'";

    List<Reply> replies = new ArrayList<>();
    for (String mode :
        List.of(
            "errors",
            "logs",
            "network",
            "network_bodies",
            "websocket_events",
            "actions",
            "timeline",
            "performance",
            "security_audit")) {
      replies.add(call("observe", mode, full));
    }
    Stream.of("page", "tabs", "snapshot", "accessibility")
        .forEach(mode -> replies.add(call("observe", mode, "")));
    Stream.of("errors", "api", "changes").forEach(mode -> replies.add(call("analyze", mode, full)));
    replies.add(call("analyze", "dom", "'selector': 'a, input, meta'"));

    assertThat(replies)
        .map(Reply::text)
        .allSatisfy(
            text ->
                assertThat(text)
                    .containsIgnoringCase("redacted")
                    .doesNotContain(SECRET, "unlisted-dummy-value"));
  }

  @Test
  void readsThePageItsOutlineAndItsElements() {
    open(
        "/list",
        IntStream.range(0, 120)
            .mapToObj(i -> "<button>Item " + i + "</button>")
            .collect(Collectors.joining()));

    JsonNode page = observe("page", "");
    assertThat(
            List.of(
                page.get("url").asText(),
                page.get("title").asText(),
                page.get("ready_state").asText()))
        .containsExactly(site.url("/list"), "Test", "complete");
    assertThat(page.at("/viewport/width").asInt()).isPositive();
    assertThat(each(observe("tabs", "").get("tabs"), "/tab_id"))
        .containsExactly(page.get("tab_id").asText());

    List<JsonNode> paged = new ArrayList<>();
    JsonNode part = observe("snapshot", "'max_chars': 2000");
    assertThat(part.get("truncated").asBoolean()).isTrue();
    part.get("outline").forEach(paged::add);
    observe("snapshot", "'cursor': " + part.get("cursor")).get("outline").forEach(paged::add);
    assertThat(paged).containsExactlyElementsOf(observe("snapshot", "").get("outline"));
    assertThat(observe("snapshot", "'search': 'item 117'").at("/outline/0").asText())
        .contains("Item 117", "[ref=");

    JsonNode first = call("analyze", "dom", "'selector': 'button', 'limit': 2").json();
    JsonNode next = call("analyze", "dom", "'limit': 2, 'cursor': " + first.get("cursor")).json();
    assertThat(first.get("total").asInt()).isEqualTo(120);
    assertThat(each(next.get("elements"), "/name")).containsExactly("Item 2", "Item 3");
    assertThat(next.has("note")).isFalse();
  }

  @Test
  void aControlKeepsItsRefWhenItsLabelNamesASecret() {
    open(
        "/login",
        "<label>Password: <input type=password value=unlisted-dummy></label><button>Show \"token\":</button>");

    assertThat(
            observe("snapshot", "")
                .get("outline")
                .valueStream()
                .map(JsonNode::asText)
                .filter(line -> line.matches(".*(textbox|button).*")))
        .hasSize(2)
        .allMatch(line -> line.contains("[ref=e") && !line.contains("unlisted-dummy"));
  }

  @Test
  void namesAnOpenDialog() {
    open("/ask", "<button onclick=\"confirm('Sure? " + SECRET + "')\">Ask</button>");
    call("interact", "click", "'selector': 'text=Ask'");

    JsonNode page = observe("page", "");
    call("interact", "dialog", "'accept': false");

    assertThat(page.at("/dialog/message").asText()).startsWith("Sure?").doesNotContain(SECRET);
  }

  @Test
  void takesAScreenshot() throws IOException {
    open("/red", "<div id=box style='width: 80px; height: 40px; background: red'></div>");

    byte[] jpeg =
        Base64.getDecoder()
            .decode(call("observe", "screenshot", "'selector': '#box'").jpegs().get(0));

    BufferedImage image = ImageIO.read(new ByteArrayInputStream(jpeg));
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(80, 40);
    assertThat(image.getRGB(40, 20) & 0xE0E0E0).isEqualTo(0xE00000);
  }

  @Test
  void auditsAccessibilityByRuleAndWithinAScope() {
    open("/audit", "<main><button></button><button></button></main><footer><input></footer>");

    JsonNode all = observe("accessibility", "").get("violations");

    assertThat(each(all, "/rule")).containsExactly("button-name", "label");
    assertThat(each(all, "/count")).containsExactly("2", "1");
    assertThat(each(observe("accessibility", "'scope': 'footer'").get("violations"), "/rule"))
        .containsExactly("label");
    assertThat(observe("performance", mine).at("/snapshots/0/ratings").has("time_to_first_byte"))
        .isTrue();
  }
}
