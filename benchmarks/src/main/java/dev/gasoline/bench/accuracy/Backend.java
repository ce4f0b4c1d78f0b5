package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.undertow.server.HttpHandler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What answers an app's requests, before any edit. */
interface Backend extends AutoCloseable {

  /**
   * A request. Header names are in lower case.
   *
   * @param path decoded, and without any build hash
   * @param sentPath as the browser wrote it
   */
  record Request(
      String method,
      String path,
      String sentPath,
      String query,
      Map<String, String> headers,
      ByteBuffer content) {

    Request(String method, String path, String query, String type, String body) {
      this(method, path, path, query, Map.of("content-type", type), UTF_8.encode(body));
    }

    String type() {
      return headers.getOrDefault("content-type", "text/plain");
    }

    String body() {
      return UTF_8.decode(content.duplicate()).toString();
    }

    byte[] bytes() {
      byte[] bytes = new byte[content.remaining()];
      content.duplicate().get(bytes);
      return bytes;
    }

    /** Changes the query and any body. Each byte is one character, so an upload stays whole. */
    Request edited(UnaryOperator<String> change) {
      String body = !content.hasRemaining() ? "" : change.apply(new String(bytes(), ISO_8859_1));
      return new Request(
          method, path, sentPath, change.apply(query), headers, ISO_8859_1.encode(body));
    }

    /** Whether it asks for a WebSocket or for server-sent events. */
    boolean opensStream() {
      return headers.containsKey("sec-websocket-key")
          || "text/event-stream".equals(headers.get("accept"));
    }
  }

  Reply answer(Request request) throws IOException, InterruptedException;

  /** What carries a stream on, once its request has been answered with 200. */
  default HttpHandler stream(Reply reply) {
    return LiveFeed.handler(reply.text());
  }

  @Override
  default void close() {}
}
