package dev.gasoline.patrol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves the stand-in app. Under count/ it counts requests, so that a test outlives its page. */
public final class StandIn implements AutoCloseable {
  static final Path FILES = Path.of("src/test/resources/dev/gasoline/patrol/app");

  private final HttpServer server;
  private final Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private final AtomicInteger refusals = new AtomicInteger();

  public StandIn() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::answer);
    server.start();
  }

  public String url(String query) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/?" + query;
  }

  /** The names of the tests that the runner has asked for. */
  public List<String> asked() {
    return asked;
  }

  /** Answers the next requests with 503, as a server does that is still starting. */
  public void refuse(int requests) {
    refusals.set(requests);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().substring(1);
      Path file = FILES.resolve(path.isEmpty() ? "index.html" : path);
      if (refusals.getAndDecrement() > 0) {
        send(exchange, 503, "text/plain", "starting");
      } else if (path.startsWith("count/") || path.startsWith("peek/")) {
        if (path.equals("count/asked")) {
          asked.add(exchange.getRequestURI().getQuery());
        }
        AtomicInteger count =
            counts.computeIfAbsent(path.split("/", 2)[1], n -> new AtomicInteger());
        send(exchange, 200, "text/plain", "" + count.addAndGet(path.startsWith("count") ? 1 : 0));
      } else if (Files.isRegularFile(file)) {
        send(
            exchange,
            200,
            path.endsWith(".js") ? "text/javascript" : "text/html",
            Files.readString(file));
      } else {
        send(exchange, 404, "text/plain", "not here");
      }
    }
  }

  private static void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    byte[] body = text.getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.getResponseHeaders().set("Cache-Control", "no-store");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
