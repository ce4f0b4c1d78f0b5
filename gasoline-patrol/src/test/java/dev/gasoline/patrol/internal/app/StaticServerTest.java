package dev.gasoline.patrol.internal.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticServerTest {
  @TempDir Path folder;
  private StaticServer server;

  @BeforeEach
  void serve() throws IOException {
    Path web = Files.createDirectory(folder.resolve("web"));
    Files.writeString(
        web.resolve("index.html"), "<!-- <base href='/no/'> --><BASE href=\"/shop/\">");
    Files.writeString(web.resolve("main é.wasm"), "wasm");
    Files.writeString(folder.resolve("private.txt"), "private");
    server = StaticServer.start(web, 0);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @ParameterizedTest
  @CsvSource({
    "GET /shop/, localhost, */*, 200, text/html",
    "GET /shop/main%20%C3%A9.wasm, 127.0.0.1:1, */*, 200, application/wasm",
    "GET /shop/cart/42, localhost, text/html, 200, <BASE",
    "GET /shop/missing.js, localhost, */*, 404, Not Found",
    "GET /shop/../private.txt, localhost, */*, 404, Not Found",
    "GET /shop/%2e%2e%2fprivate.txt, localhost, */*, 404, Not Found",
    "GET /shop/, shop.example, */*, 403, Forbidden",
    "POST /shop/, localhost, */*, 405, Not Allowed",
  })
  void servesTheBuildAndNothingElse(
      String request, String host, String accept, int status, String words) throws IOException {
    URI url = URI.create(server.url());
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), url.getPort())) {
      String head =
          "%s HTTP/1.1\r\nHost: %s\r\nAccept: %s\r\nConnection: close\r\n\r\n"
              .formatted(request, host, accept);
      socket.getOutputStream().write(head.getBytes(UTF_8));

      assertThat(url).hasPath("/shop/");
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status)
          .contains(words);
    }
  }

  @Test
  void aTakenPortIsNamed() {
    int port = URI.create(server.url()).getPort();

    assertThatThrownBy(() -> StaticServer.start(folder.resolve("web"), port))
        .hasMessageStartingWith("Port " + port + " cannot be used");
  }
}
