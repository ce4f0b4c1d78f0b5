package dev.gasoline.harness.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.cdp.Transport;
import dev.gasoline.cdp.WebSocketTransport;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;

/** A Chrome session that Gasoline has opened on a Selenium Grid, reached over DevTools. */
public final class GridSession implements Transport {
  /** A Grid keeps a request in its queue until a slot is free. */
  private static final Duration OPEN_DEADLINE = Duration.ofSeconds(90);

  private static final Duration CLOSE_DEADLINE = Duration.ofSeconds(10);

  private final HttpClient client =
      HttpClient.newBuilder()
          .proxy(HttpClient.Builder.NO_PROXY)
          .version(HttpClient.Version.HTTP_1_1)
          .build();
  private final Endpoint grid;
  private final String id;
  private final Transport socket;

  /**
   * Opens a session whose browser gets the flags of the options.
   *
   * @throws BrowserException if the Grid gives none, or one without DevTools
   */
  public GridSession(Endpoint grid, LaunchOptions options) {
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
    // A Grid in a container names the socket by an address of its own, and serves none under
    // /wd/hub.
    socket =
        new WebSocketTransport(
            URI.create(
                root().replaceFirst("^http", "ws").replaceFirst("/wd/hub$", "")
                    + "/session/"
                    + id
                    + "/se/cdp"));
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
            .timeout(deadline)
            .header("Content-Type", "application/json; charset=utf-8")
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    WebSocketTransport.basicAuthorization(grid.address())
        .ifPresent(value -> request.header("Authorization", value));
    try {
      HttpResponse<String> reply =
          client.send(request.build(), HttpResponse.BodyHandlers.ofString());
      JsonNode value = Json.parseOrMissing(reply.body()).path("value");
      if (reply.statusCode() != 200) {
        throw grid.unreachable(
            "it answered "
                + reply.statusCode()
                + ". "
                + Text.clip(Text.firstLine(value.path("message").asText()), 400));
      }
      return value;
    } catch (HttpTimeoutException e) {
      throw grid.unreachable("it had no free Chrome within " + Durations.describe(deadline) + ".");
    } catch (IOException e) {
      throw grid.unreachable(e + ". Check that it is running.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw grid.unreachable("interrupted.");
    }
  }

  @Override
  public void open(Receiver receiver) {
    socket.open(receiver);
  }

  @Override
  public void send(String message) {
    socket.send(message);
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public void close() {
    socket.close();
    end();
  }

  private void end() {
    try {
      call("DELETE", "/session/" + id, "", CLOSE_DEADLINE);
    } catch (BrowserException lost) {
      // A Grid ends a session by itself once its node is gone, or it has been idle for a while.
    }
  }
}
