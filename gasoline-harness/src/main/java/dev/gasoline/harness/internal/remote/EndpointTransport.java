package dev.gasoline.harness.internal.remote;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.options.Endpoint;
import dev.gasoline.internal.cdp.Transport;
import dev.gasoline.internal.cdp.WebSocketTransport;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;

/** A DevTools connection to a remote browser. It needs no Playwright. */
public final class EndpointTransport implements Transport {
  private static final Duration DEADLINE = Duration.ofSeconds(15);

  public final URI socketAddress;
  private final Transport socket;
  private final Runnable release;

  public EndpointTransport(Endpoint endpoint) {
    this(
        endpoint.address().getScheme().startsWith("ws") ? endpoint.address() : discover(endpoint),
        () -> {});
  }

  /** {@code release} runs once the connection is closed. */
  EndpointTransport(URI socketAddress, Runnable release) {
    this.socketAddress = socketAddress;
    this.release = release;
    socket = new WebSocketTransport(socketAddress);
  }

  /**
   * Asks a debugging port for its socket. Only the path is taken from the answer: behind a proxy or
   * in a container the browser does not know its own address, and the login goes nowhere else.
   */
  private static URI discover(Endpoint endpoint) {
    URI given = endpoint.address();
    String root = given.getScheme() + "://" + given.getRawAuthority();
    String folder = given.getRawPath().replaceFirst("(/json/version)?/*$", "");
    String query = given.getRawQuery() == null ? "" : "?" + given.getRawQuery();
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(root + folder + "/json/version" + query));
    EndpointReply reply = EndpointReply.to(request, endpoint, DEADLINE, "answer");
    if (reply.status() != 200) {
      throw notDevTools(endpoint, "has status " + reply.status());
    }
    String named = reply.body().path("webSocketDebuggerUrl").asText();
    try {
      if (named.startsWith("ws")) {
        URI socket = URI.create(named);
        return URI.create(
            root.replaceFirst("http", "ws")
                + requireNonNullElse(socket.getRawPath(), "")
                + (socket.getRawQuery() == null ? query : "?" + socket.getRawQuery()));
      }
    } catch (IllegalArgumentException malformed) {
      // Told below.
    }
    throw notDevTools(endpoint, "names no DevTools socket");
  }

  private static BrowserException notDevTools(Endpoint endpoint, String fault) {
    return endpoint.unreachable(
        "its /json/version "
            + fault
            + ". Give a debugging port, which answers only to an IP address or localhost, or a"
            + " ws:// address, such as the se:cdp of a Selenium Grid session.");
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
    release.run();
  }
}
