package dev.gasoline.harness.internal.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.ChromiumFlags;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.harness.internal.options.LaunchOptions;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.cdp.Transport;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;

/** A Chrome session that Gasoline has opened on a Selenium Grid, reached over DevTools. */
public final class GridSession {
  /** A Grid keeps a request in its queue until a slot is free. */
  private static final Duration OPEN_DEADLINE = Duration.ofSeconds(90);

  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(10);

  private final Endpoint grid;
  private final String id;

  /**
   * Opens a session whose browser gets the flags of the options. Closing the connection ends it.
   *
   * @throws BrowserException if the Grid gives none, or one without DevTools
   */
  public static Transport open(Endpoint grid, LaunchOptions options) {
    GridSession session = new GridSession(grid, options);
    return new EndpointTransport(session.socket(), session::end);
  }

  private GridSession(Endpoint grid, LaunchOptions options) {
    this.grid = grid;
    ObjectNode request = Json.object();
    request
        .withObject("/capabilities/alwaysMatch")
        .put("browserName", "chrome")
        .put("se:name", "Gasoline")
        .putObject("goog:chromeOptions")
        .set("args", Json.tree(ChromiumFlags.forGrid(options)));
    JsonNode session = call("POST", "/session", request.toString(), OPEN_DEADLINE);
    id = session.path("sessionId").asText();
    if (!id.matches("[\\w-]{1,200}")) {
      throw grid.unreachable("it gave no session. Give the address of a Selenium Grid 4.");
    } else if (!session.at("/capabilities/se:cdp").isTextual()) {
      end();
      throw grid.unreachable("its session has no DevTools socket (se:cdp).");
    }
  }

  /**
   * A Grid in a container names the socket by an address of its own, and serves none under /wd/hub.
   */
  private URI socket() {
    String root = root().replaceFirst("^http", "ws").replaceFirst("/wd/hub$", "");
    return URI.create(root + "/session/" + id + "/se/cdp");
  }

  private String root() {
    URI address = grid.address();
    return address.getScheme().replaceFirst("^ws", "http")
        + "://"
        + address.getRawAuthority()
        + address.getRawPath().replaceFirst("/+$", "");
  }

  /** Returns the reply's value. */
  private JsonNode call(String method, String path, String body, Duration deadline) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(root() + path))
            .header("Content-Type", "application/json; charset=utf-8")
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    EndpointReply reply = EndpointReply.to(request, grid, deadline, "free Chrome");
    JsonNode value = reply.body().path("value");
    if (reply.status() != 200) {
      String message = Text.clip(Text.firstLine(value.path("message").asText()), 400);
      throw grid.unreachable("it answered " + reply.status() + ". " + message);
    }
    return value;
  }

  private void end() {
    try {
      call("DELETE", "/session/" + id, "", CLOSE_DEADLINE);
    } catch (BrowserException lost) {
      // A Grid ends a session by itself once its node is gone, or it has been idle for a while.
    }
  }
}
