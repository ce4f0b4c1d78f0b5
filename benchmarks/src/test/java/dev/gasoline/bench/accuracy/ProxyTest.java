package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.internal.Json;
import io.undertow.server.HttpHandler;
import io.undertow.server.handlers.sse.ServerSentEventHandler;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ProxyTest {
  /** Answers with the body that it was sent, and tells in headers what else it saw. */
  private static final class Echo implements Backend {
    @Override
    public Reply answer(Request request) {
      return new Reply(
          200,
          Map.of(
              "content-type",
              request.type(),
              "set-cookie",
              "one=1\ntwo=2",
              "saw",
              request.sentPath() + "?" + request.query() + " " + request.headers().get("cookie")),
          ByteBuffer.wrap(request.bytes()));
    }

    @Override
    public HttpHandler stream(Reply reply) {
      HttpHandler events = new ServerSentEventHandler((stream, lastId) -> stream.send("hello"));
      return exchange ->
          (exchange.getRequestPath().equals("/events") ? events : LiveFeed.handler(LiveFeed.TALK))
              .handleRequest(exchange);
    }
  }

  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private final Site application = new Site(new Echo());
  private final Release release =
      new Release(
          new Proxy(new Upstream(URI.create(application.origin())), () -> {}),
          read("{}", App.class),
          List.of(
              read(
                  """
                  [{"path": "/save", "request": true, "find": "&town=[^&]*"},
                   {"path": "/page", "find": "7 open", "with": "8 open"},
                   {"path": "/closed", "status": 503}]
                  """,
                  Edit[].class)),
          null,
          false);
  private final Site front = new Site(release);

  @AfterEach
  void stop() {
    front.close();
    application.close();
  }

  @Test
  void passesOnCookiesBytesAndAHashedPath() throws Exception {
    byte[] picture = {(byte) 0xff, (byte) 0xd8, 0, (byte) 0x80};

    HttpResponse<byte[]> response = post("/a%20b.0123abcd.js?v=1", "image/jpeg", picture);

    assertThat(response.headers().allValues("saw")).containsExactly("/a%20b.0123abcd.js?v=1 id=7");
    assertThat(response.headers().allValues("set-cookie")).containsExactly("one=1", "two=2");
    assertThat(response.body()).isEqualTo(picture);
  }

  @Test
  void editsTheQueryAndBodyOfARequestAndKeepsItsOtherBytes() throws Exception {
    byte[] form = "name=Zoë&town=Ashby".getBytes(UTF_8);

    HttpResponse<byte[]> response = post("/save?page=2&town=Ashby", "text/plain", form);

    assertThat(response.headers().allValues("saw")).containsExactly("/save?page=2 id=7");
    assertThat(response.body()).asString(UTF_8).isEqualTo("name=Zoë");
    assertThat(release.idleEdits()).map(Edit::path).containsExactly("/page", "/closed");
  }

  @Test
  void editsAReplyAndLeavesThePagesOwnAddressInIt() throws Exception {
    String picture = "<img src=\"" + front.origin() + "/avatar\">";

    HttpResponse<byte[]> response =
        post("/page", "text/html", (picture + "7 open").getBytes(UTF_8));

    assertThat(response.body()).asString(UTF_8).isEqualTo(picture + "8 open");
  }

  @Test
  void relaysEventsWhileTheirStreamIsOpenUnlessAnEditRefusesIt() throws Exception {
    try (Stream<String> lines = events("/events").body()) {
      assertThat(lines.findFirst()).contains("data:hello");
    }
    assertThat(events("/closed").statusCode()).isEqualTo(503);
  }

  @Test
  void relaysAWebSocket() throws Exception {
    CompletableFuture<String> message = new CompletableFuture<>();
    WebSocket.Listener listener =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            message.complete(text.toString());
            return message;
          }
        };

    WebSocket socket =
        client
            .newWebSocketBuilder()
            .buildAsync(URI.create("ws://127.0.0.1:" + front.port() + "/live"), listener)
            .get();

    assertThat(message.get()).startsWith("{\"waiting\":");
    socket.abort();
  }

  @Test
  void makesTheCaseUnsoundWhenTheApplicationHasStopped() throws Exception {
    application.close();

    assertThat(post("/page", "text/plain", new byte[0]).statusCode()).isEqualTo(500);
    assertThatThrownBy(front::requireSound).hasMessageEndingWith("The application has stopped.");
  }

  private HttpResponse<byte[]> post(String target, String type, byte[] body) throws Exception {
    return client.send(
        HttpRequest.newBuilder(URI.create(front.origin() + target))
            .headers("content-type", type, "cookie", "id=7")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
            .build(),
        HttpResponse.BodyHandlers.ofByteArray());
  }

  private HttpResponse<Stream<String>> events(String path) throws Exception {
    return client.send(
        HttpRequest.newBuilder(URI.create(front.origin() + path))
            .header("accept", "text/event-stream")
            .build(),
        HttpResponse.BodyHandlers.ofLines());
  }

  private static <T> T read(String json, Class<T> type) {
    try {
      return Json.bind(Json.parseOrMissing(json), type);
    } catch (IOException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
