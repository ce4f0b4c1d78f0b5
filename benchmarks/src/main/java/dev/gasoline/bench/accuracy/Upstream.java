package dev.gasoline.bench.accuracy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Makes HTTP calls to one server on loopback. */
final class Upstream {
  /** These headers belong to one connection, or would get a body that no edit can read. */
  private static final Set<String> NOT_PASSED_ON =
      Set.of(
          "accept-encoding",
          "connection",
          "content-length",
          "expect",
          "host",
          "keep-alive",
          "transfer-encoding",
          "upgrade");

  /** A browser sends these characters as they are, and {@link URI} refuses them. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\[\\]{}|\\\\^`\"<> ]|%(?!\\p{XDigit}{2})");

  private final URI address;
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  Upstream(URI address) {
    this.address = address;
  }

  URI address() {
    return address;
  }

  /** {@code target} is a path with its query. A redirect is not followed. */
  Reply call(String method, String target, Map<String, String> headers, byte[] body)
      throws IOException, InterruptedException {
    if (!target.startsWith("/")) {
      return Reply.failure(400);
    }
    String escaped =
        UNSAFE.matcher(target).replaceAll(it -> "%%%02X".formatted((int) it.group().charAt(0)));
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(address + escaped))
            .timeout(Duration.ofMinutes(2))
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
    headers.forEach(
        (name, value) -> {
          if (!NOT_PASSED_ON.contains(name)) {
            request.header(name, value);
          }
        });
    HttpResponse<byte[]> response =
        client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    Map<String, String> answered = new TreeMap<>();
    response
        .headers()
        .map()
        .forEach(
            (name, values) ->
                answered.put(name.toLowerCase(Locale.ROOT), String.join("\n", values)));
    answered.keySet().removeAll(NOT_PASSED_ON);
    return new Reply(response.statusCode(), answered, ByteBuffer.wrap(response.body()));
  }

  /** Whether the server is there, and has a page at this path. */
  boolean serves(String path) throws IOException, InterruptedException {
    try {
      return call("GET", path, Map.of(), new byte[0]).status() == 200;
    } catch (ConnectException e) {
      return false;
    }
  }
}
