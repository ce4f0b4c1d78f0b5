package dev.gasoline.harness.internal.borrow;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.Transport;
import dev.gasoline.internal.cdp.WebSocketTransport;
import dev.gasoline.testing.Site;
import io.undertow.websockets.core.AbstractReceiveListener;
import io.undertow.websockets.core.BufferedTextMessage;
import io.undertow.websockets.core.WebSocketChannel;
import io.undertow.websockets.core.WebSockets;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** As much of a Selenium Grid as opens one session and passes on its DevTools socket. */
final class StandInGrid implements AutoCloseable {
  static final String SOCKET = "/session/5e551041d/se/cdp";

  final Site site = new Site();

  /** Takes commands under this prefix, and gives this address as the session's {@code se:cdp}. */
  StandInGrid reporting(String prefix, String address) {
    Map<String, Object> session =
        Map.of(
            "sessionId",
            "5e551041d",
            "capabilities",
            Map.of("browserName", "chrome", "se:cdp", address));
    for (String root : List.of(prefix, prefix + "/wd/hub")) {
      site.json(root + "/session", 200, Json.tree(Map.of("value", session)).toString())
          .json(root + "/session/5e551041d", 200, "{\"value\":null}");
    }
    return this;
  }

  /** Serves a browser's DevTools socket under this prefix. */
  StandInGrid forwarding(String prefix, URI browser) {
    site.socket(
        prefix + SOCKET, (handshake, client) -> forward(client, new WebSocketTransport(browser)));
    return this;
  }

  String socketUrl() {
    return site.url(SOCKET).replaceFirst("http", "ws");
  }

  private static void forward(WebSocketChannel client, Transport browser) {
    browser.open(
        new Transport.Receiver() {
          @Override
          public CompletionStage<?> receive(String message) {
            WebSockets.sendText(message, client, null);
            return CompletableFuture.completedFuture(true);
          }

          @Override
          public void closed(String reason) {}
        });
    client.addCloseTask(closed -> browser.close());
    client
        .getReceiveSetter()
        .set(
            new AbstractReceiveListener() {
              @Override
              protected void onFullTextMessage(WebSocketChannel from, BufferedTextMessage message) {
                browser.send(message.getData());
              }
            });
    client.resumeReceives();
  }

  @Override
  public void close() {
    site.close();
  }
}
