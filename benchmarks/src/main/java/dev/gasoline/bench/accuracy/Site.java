package dev.gasoline.bench.accuracy;

import io.undertow.Undertow;
import io.undertow.UndertowOptions;
import io.undertow.server.HttpServerExchange;
import io.undertow.server.handlers.BlockingHandler;
import io.undertow.util.HeaderValues;
import io.undertow.util.HttpString;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A backend on a free loopback port. */
final class Site implements AutoCloseable {
  private static final String BUILD_HASH = "\\.[0-9a-f]{8}(?=\\.(js|css)$)";

  private volatile Backend backend;
  private final Undertow server;
  private final List<String> faults = new CopyOnWriteArrayList<>();
  private volatile Probe probe = new Probe(List.of(), Map.of());

  Site(Backend backend) {
    this.backend = backend;
    server =
        Undertow.builder()
            // Undertow caches the date for the whole JVM, and a server that stops can freeze it.
            .setServerOption(UndertowOptions.ALWAYS_SET_DATE, false)
            .addHttpListener(0, "127.0.0.1")
            .setIoThreads(1)
            .setWorkerThreads(24)
            .setHandler(new BlockingHandler(this::handle))
            .build();
    server.start();
  }

  static String withoutHash(String path) {
    return path.replaceFirst(BUILD_HASH, "");
  }

  /** Lets a probe hear the requests from now on, and add its script to the pages. */
  void attach(Probe probe) {
    this.probe = probe;
  }

  int port() {
    return ((InetSocketAddress) server.getListenerInfo().get(0).getAddress()).getPort();
  }

  String origin() {
    return "http://127.0.0.1:" + port();
  }

  /** Puts another backend in the place of the first, which must hold nothing to close. */
  void serve(Backend backend) {
    this.backend = backend;
  }

  /** Fails if the backend ever did, since the case is then not what it claims to be. */
  void requireSound() {
    if (!faults.isEmpty()) {
      throw new IllegalStateException("The benchmark's server failed: " + faults.get(0));
    }
  }

  private void handle(HttpServerExchange exchange) throws Exception {
    Map<String, String> headers = new TreeMap<>();
    for (HeaderValues values : exchange.getRequestHeaders()) {
      headers.put(
          values.getHeaderName().toString().toLowerCase(Locale.ROOT), String.join(", ", values));
    }
    Backend.Request request =
        new Backend.Request(
            exchange.getRequestMethod().toString(),
            withoutHash(exchange.getRequestPath()),
            exchange.getRequestURI(),
            exchange.getQueryString(),
            headers,
            ByteBuffer.wrap(exchange.getInputStream().readAllBytes()));
    Reply reply;
    try {
      reply = probe.answer(request, backend);
    } catch (IllegalStateException | IndexOutOfBoundsException e) {
      faults.add(request.path() + ": " + e.getMessage());
      throw e;
    }
    if (reply.status() == 200 && request.opensStream()) {
      backend.stream(reply).handleRequest(exchange);
      return;
    }
    exchange.setStatusCode(reply.status());
    reply
        .headers()
        .forEach(
            (name, value) ->
                exchange
                    .getResponseHeaders()
                    .putAll(new HttpString(name), List.of(value.split("\n"))));
    exchange.setResponseContentLength(reply.body().remaining());
    exchange.getResponseSender().send(reply.body().duplicate());
  }

  @Override
  public void close() {
    server.stop();
    backend.close();
  }
}
