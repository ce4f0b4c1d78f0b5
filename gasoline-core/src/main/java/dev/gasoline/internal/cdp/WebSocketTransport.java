package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.HttpClients;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A DevTools connection over the JDK's WebSocket client. */
public final class WebSocketTransport implements Transport {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(15);

  private final URI endpoint;
  private CompletableFuture<WebSocket> lastSend = new CompletableFuture<>();
  private @Nullable WebSocket socket;

  /** Connects to a browser's {@code ws://…/devtools/browser/…} address once it is opened. */
  public WebSocketTransport(URI endpoint) {
    if (!"ws".equals(endpoint.getScheme()) && !"wss".equals(endpoint.getScheme())) {
      throw new IllegalArgumentException(
          "\""
              + endpoint
              + "\" is not a DevTools address. Give the ws:// URL that the browser prints when it starts with --remote-debugging-port.");
    }
    this.endpoint = endpoint;
  }

  @Override
  public synchronized void open(Receiver receiver) {
    HttpClient client = HttpClients.direct().executor(Runnable::run).build();
    WebSocket.Builder handshake = client.newWebSocketBuilder().connectTimeout(CONNECT_TIMEOUT);
    basicAuthorization(endpoint).ifPresent(value -> handshake.header("Authorization", value));
    try {
      lastSend = handshake.buildAsync(endpoint, new Listener(receiver));
      socket = lastSend.join();
    } catch (CompletionException e) {
      throw new BrowserException(
          "Could not connect to the browser at "
              + endpoint.getHost()
              + (endpoint.getPort() < 0 ? "" : ":" + endpoint.getPort())
              + (e.getCause() instanceof WebSocketHandshakeException refusal
                  ? " (status "
                      + refusal.getResponse().statusCode()
                      + "). Check the rest of the address, and its token or password."
                  : " (" + e.getCause() + "). Check that it is running."),
          e);
    }
  }

  /** The {@code Authorization} header for an address that holds a user and a password. */
  public static Optional<String> basicAuthorization(URI address) {
    return Optional.ofNullable(address.getUserInfo())
        .map(login -> "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
  }

  @Override
  public synchronized void send(String message) {
    // The JDK refuses half a surrogate pair, which page text can hold, and then fails for good.
    String wellFormed = new String(message.getBytes(UTF_8), UTF_8);
    lastSend = lastSend.thenCompose(open -> open.sendText(wellFormed, true));
  }

  @Override
  public synchronized void close() {
    if (socket != null) {
      socket.abort();
    }
  }

  private static final class Listener implements WebSocket.Listener {
    private final Receiver receiver;
    private StringBuilder parts = new StringBuilder();

    Listener(Receiver receiver) {
      this.receiver = receiver;
    }

    /** The JDK can miss the end of a connection that comes while no message is asked for. */
    @Override
    public void onOpen(WebSocket socket) {
      socket.request(Long.MAX_VALUE);
    }

    /**
     * Holds up the reading thread, which is this connection's alone, until a message is handled.
     */
    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      parts.append(part);
      if (last) {
        String message = parts.toString();
        parts = new StringBuilder();
        receiver.receive(message).toCompletableFuture().join();
      }
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
      receiver.closed("the browser closed its DevTools connection");
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
      receiver.closed("the DevTools connection to the browser was lost");
    }
  }
}
