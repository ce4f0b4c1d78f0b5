package dev.gasoline.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.undertow.Handlers;
import io.undertow.Undertow;
import io.undertow.UndertowOptions;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.server.handlers.BlockingHandler;
import io.undertow.util.Headers;
import io.undertow.websockets.WebSocketConnectionCallback;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** A web server on loopback whose pages a test sets up. */
public final class Site implements AutoCloseable {
  private static final List<Logger> SERVER_LOGS =
      Stream.of("io.undertow", "org.xnio", "org.jboss").map(Logger::getLogger).toList();

  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final AtomicBoolean closed = new AtomicBoolean();
  private final Undertow server;
  private final int port;

  public Site() {
    SERVER_LOGS.forEach(log -> log.setLevel(Level.WARNING));
    server =
        Undertow.builder()
            // Undertow caches the date for the whole JVM, and a server that stops can freeze it.
            .setServerOption(UndertowOptions.ALWAYS_SET_DATE, false)
            // A failed test may leave a handler waiting, which must not hang the run.
            .setServerOption(UndertowOptions.SHUTDOWN_TIMEOUT, 10_000)
            .addHttpListener(0, "127.0.0.1")
            .setIoThreads(1)
            .setWorkerThreads(8)
            .setHandler(this::route)
            .build();
    server.start();
    port = ((InetSocketAddress) server.getListenerInfo().get(0).getAddress()).getPort();
  }

  public String url(String path) {
    return urlOn("127.0.0.1", path);
  }

  /** The same server under another name, which the browser takes for another site. */
  public String urlOn(String host, String path) {
    return "http://" + host + ":" + port + path;
  }

  /** Serves a whole, accessible document around this body. */
  public Site page(String path, String body) {
    return file(path, "text/html; charset=utf-8", document(body));
  }

  public static String document(String body) {
    return "<!doctype html><html lang=en><head><title>Test</title><style>a, button, input, select { display: inline-block; min-height: 24px; min-width: 24px; margin: 4px }</style></head><body>"
        + body
        + "</body></html>";
  }

  public Site script(String path, String source) {
    return file(path, "text/javascript", source);
  }

  public Site json(String path, int status, String json) {
    return handle(path, exchange -> reply(exchange, status, "application/json", json));
  }

  public Site file(String path, String type, String content) {
    return handle(path, exchange -> reply(exchange, 200, type, content));
  }

  /** The handler may block. A path that ends in "*" stands for all that begin with it. */
  public Site handle(String path, HttpHandler handler) {
    routes.put(path, new BlockingHandler(handler));
    return this;
  }

  public Site socket(String path, WebSocketConnectionCallback onConnect) {
    routes.put(path, Handlers.websocket(onConnect));
    return this;
  }

  public static void reply(HttpServerExchange exchange, int status, String type, String content) {
    exchange.setStatusCode(status).getResponseHeaders().put(Headers.CONTENT_TYPE, type);
    exchange.getResponseSender().send(content, UTF_8);
  }

  /** Each request so far, as {@code POST /orders}. */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  private void route(HttpServerExchange exchange) throws Exception {
    String path = exchange.getRequestPath();
    requests.add(exchange.getRequestMethod() + " " + path);
    HttpHandler handler = routes.get(path);
    for (Map.Entry<String, HttpHandler> route : routes.entrySet()) {
      String key = route.getKey();
      if (handler == null
          && key.endsWith("*")
          && path.startsWith(key.substring(0, key.length() - 1))) {
        handler = route.getValue();
      }
    }
    if (handler == null) {
      reply(exchange, 404, "text/html", document("<h1>Not found</h1>"));
    } else {
      handler.handleRequest(exchange);
    }
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      server.stop();
    }
  }
}
