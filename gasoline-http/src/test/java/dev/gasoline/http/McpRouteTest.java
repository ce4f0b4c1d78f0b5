package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.project.Settings;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Messages are written with single quotes. */
@Timeout(60)
class McpRouteTest {
  private static final String MODERN =
      "'io.modelcontextprotocol/protocolVersion':'2026-07-28','io.modelcontextprotocol/clientCapabilities':{}";
  private static final String INITIALIZE = "{'jsonrpc':'2.0','id':0,'method':'initialize'}";
  private static final String CANCEL =
      "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':1}}";
  private static final String SESSION = "Mcp-Session-Id";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Semaphore clicks = new Semaphore(0);
  private final CountDownLatch release = new CountDownLatch(1);
  private final CountDownLatch interrupted = new CountDownLatch(1);
  private final Browser stuck =
      (Browser)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Browser.class},
              (self, method, given) -> answer(method));
  private final Gasoline gasoline =
      Gasoline.builder()
          .settings(Settings.DEFAULT)
          .browser((id, recorder) -> stuck)
          .pilot()
          .build();
  private final GasolineServer server = GasolineServer.builder(gasoline).port(0).start();

  @AfterEach
  void close() {
    server.close();
    gasoline.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      */*                                 | 'progressToken':1 | application/json
      application/json                    | 'progressToken':1 | application/json
      application/json, text/event-stream | ``                | application/json
      application/json, text/event-stream | 'progressToken':1 | text/event-stream
      """)
  void streamsOnlyToAClientThatAcceptsItAndAskedForProgress(
      String accept, String meta, String type) {
    release.countDown();
    HttpResponse<String> response = post(click(meta), "Accept", accept).join();

    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(response.headers().firstValue("Content-Type")).hasValue(type);
    assertThat(response.body())
        .matches(
            type.equals("application/json")
                ? "\\{.*\"isError\":false.*}\n"
                : "(event: message\ndata: \\{.*notifications/progress.*}\n\n)+event: message\ndata: \\{.*\"isError\":false.*}\n\n");
  }

  @Test
  void eachFailureHasItsStatus() {
    HttpResponse<String> unknown =
        post(
                "{'jsonrpc':'2.0','id':1,'method':'ping','params':{'_meta':{" + MODERN + "}}}",
                "mcp-protocol-version",
                "2026-07-28",
                "mcp-method",
                "ping")
            .join();
    HttpResponse<String> notification = post(CANCEL).join();

    assertThat(unknown.statusCode()).isEqualTo(404);
    assertThat(Json.parseOrMissing(unknown.body()).at("/error/code").asInt()).isEqualTo(-32601);
    assertThat(notification.statusCode()).isEqualTo(202);
    assertThat(notification.body()).isEmpty();
    assertThat(post("{").join().statusCode()).isEqualTo(400);
    assertThat(post(click(MODERN)).join().statusCode()).isEqualTo(400);
    assertThat(post(INITIALIZE, "Origin", "http://localhost:1").join().statusCode()).isEqualTo(403);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET", "DELETE"})
  void thereIsNoStreamToOpenAndNoSessionToEnd(String method) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(server.url().resolve("/mcp"))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .build();

    assertThat(HTTP.send(request, HttpResponse.BodyHandlers.discarding()).statusCode())
        .isEqualTo(405);
  }

  @Test
  void aLegacyClientCancelsItsOwnCallOnly() throws InterruptedException {
    String mine = post(INITIALIZE).join().headers().firstValue(SESSION).orElseThrow();
    String theirs = post(INITIALIZE).join().headers().firstValue(SESSION).orElseThrow();
    CompletableFuture<HttpResponse<String>> myCall = post(click(""), SESSION, mine);
    CompletableFuture<HttpResponse<String>> theirCall = post(click(""), SESSION, theirs);
    clicks.acquire(2);

    post(CANCEL).join();
    post(CANCEL, SESSION, mine).join();
    interrupted.await();
    release.countDown();

    assertThat(myCall.join().body()).isEmpty();
    assertThat(theirCall.join().body()).contains("\"isError\":false");
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/json", "text/event-stream"})
  void hangingUpCancelsAModernCall(String accept) throws Exception {
    String body = click(MODERN + ",'progressToken':1").replace('\'', '"');
    String head =
        String.join(
            "\r\n",
            "POST /mcp HTTP/1.1",
            "Host: localhost",
            "Accept: " + accept,
            "MCP-Protocol-Version: 2026-07-28",
            "Mcp-Method: tools/call",
            "Mcp-Name: interact",
            "Content-Length: " + body.length());
    try (Socket socket = new Socket(server.url().getHost(), server.port())) {
      socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
      clicks.acquire();
      assertThat(interrupted.getCount()).isOne();
    }

    interrupted.await();
  }

  private Object answer(Method method) {
    if (!method.getName().equals("perform")) {
      return method.getReturnType() == List.class ? List.of() : Optional.empty();
    }
    clicks.release();
    try {
      release.await();
    } catch (InterruptedException e) {
      interrupted.countDown();
    }
    return Outcome.of(null, null, null);
  }

  private static String click(String meta) {
    return "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'interact','arguments':{'action':'click','selector':'a'},'_meta':{"
        + meta
        + "}}}";
  }

  private CompletableFuture<HttpResponse<String>> post(String message, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(server.url().resolve("/mcp"))
            .POST(HttpRequest.BodyPublishers.ofString(message.replace('\'', '"')));
    return HTTP.sendAsync(
        (headers.length == 0 ? request : request.headers(headers)).build(),
        HttpResponse.BodyHandlers.ofString());
  }
}
