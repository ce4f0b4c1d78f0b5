package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.results.NetworkEntry;
import dev.gasoline.results.PageError;
import io.undertow.websockets.WebSocketProtocolHandshakeHandler;
import io.undertow.websockets.core.WebSocketChannel;
import io.undertow.websockets.core.WebSockets;
import io.undertow.websockets.core.protocol.version13.Hybi13Handshake;
import io.undertow.websockets.spi.WebSocketHttpExchange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What is read of errors, requests and screenshots. */
public interface ObservationContract extends ContractFixture {
  @Test
  default void networkCountsTheStaticFilesThatLoadedAndListsThemWhenAsked() {
    site()
        .script("/app.js", "fetch('/api/items').then(reply => reply.json())")
        .json("/api/items", 200, "[]");
    open("<link rel=icon href=data:,><script src=/app.js></script><script src=/gone.js></script>");

    JsonNode brief = client().mcp("observe", Map.of("what", "network"));
    JsonNode asked = client().mcp("observe", Map.of("what", "network", "url", "app.js"));

    assertThat(brief.get("entries").findValuesAsText("url"))
        .containsExactlyInAnyOrder(
            site().url("/"), site().url("/gone.js"), site().url("/api/items"));
    assertThat(brief.at("/omitted/static_files").asInt()).isEqualTo(1);
    assertThat(asked.get("entries").findValuesAsText("url")).containsExactly(site().url("/app.js"));
    assertThat(client().network()).map(NetworkEntry::url).contains(site().url("/app.js"));
  }

  @Test
  default void aScreenshotGoesToAFileAndReplacesOnlyAnEarlierScreenshot() throws IOException {
    open("<div style='width: 120px; height: 40px; background: teal'></div>");
    Path photo = Files.write(project().resolve("photo.jpg"), client().screenshot());

    saveScreenshot("shots/box.jpg", "body");
    Path saved = Path.of(saveScreenshot("shots/box.jpg", "div").path("path").asText());

    assertThat(saved).isEqualTo(project().toRealPath().resolve("shots/box.jpg"));
    assertThat(ImageIO.read(saved.toFile()).getWidth()).isEqualTo(120);
    assertThatThrownBy(() -> saveScreenshot(photo.toString(), "div"))
        .hasMessageContaining("exists");
    assertThatThrownBy(() -> saveScreenshot("../box.jpg", "div")).hasMessageContaining("outside");
  }

  /** The site says what Vite says. A test of the command runs Vite itself. */
  @Test
  default void aCompileErrorStandsThroughAHotUpdateThatMarksOtherErrorsAsOlder() {
    String error =
        """
        {"type": "error", "err": {"message": "Bad %s", "id": "/home/app/src/B.js", "loc": {"line": 3}}}
        """
            .formatted(SECRET);
    site()
        .handle(
            "/",
            new WebSocketProtocolHandshakeHandler(
                List.of(new Hybi13Handshake(Set.of("vite-hmr"), false)),
                (WebSocketHttpExchange exchange, WebSocketChannel channel) ->
                    WebSockets.sendText(error, channel, null)))
        .script("/src/A.js", "")
        .json("/src/B.js", 500, "")
        .script(
            "/@vite/client",
            """
            import('/src/B.js').catch(() => {
              new WebSocket('/', 'vite-hmr').onmessage = () => {
                console.error('Before the update');
                document.body.innerHTML = '<button>Update</button>';
                document.body.onclick = () =>
                  import('/src/A.js?t=1').then(() => console.debug('[vite]', 'hot updated: /src/A.js'));
              };
            });
            """)
        .page("/app", "<script type=module src=/@vite/client></script>");
    client().navigate(site().url("/app"));

    client().click("text=Update");

    assertThat(client().errors())
        .extracting(PageError::kind, PageError::message, PageError::earlierDocument)
        .containsExactlyInAnyOrder(
            tuple(ErrorEvent.Kind.COMPILE, "Bad [redacted]", false),
            tuple(ErrorEvent.Kind.CONSOLE, "Before the update", true));
    assertThat(client().errors()).map(PageError::stack).contains("at src/B.js:3:1");
  }

  private JsonNode saveScreenshot(String path, String selector) {
    return client()
        .mcp("observe", Map.of("what", "screenshot", "selector", selector, "save_to", path));
  }
}
