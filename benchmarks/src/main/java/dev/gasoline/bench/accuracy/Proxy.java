package dev.gasoline.bench.accuracy;

import io.undertow.server.HttpHandler;
import io.undertow.server.handlers.proxy.LoadBalancingProxyClient;
import io.undertow.server.handlers.proxy.ProxyHandler;
import java.io.IOException;
import java.net.ConnectException;
import java.util.Map;
import java.util.TreeMap;

/** Passes requests on to a server on loopback. */
final class Proxy implements Backend {
  private final Upstream server;
  private final Runnable stop;
  private final HttpHandler relay;

  /** {@code stop} ends the server. */
  Proxy(Upstream server, Runnable stop) {
    this.server = server;
    this.stop = stop;
    relay =
        ProxyHandler.builder()
            .setProxyClient(
                new LoadBalancingProxyClient()
                    .setConnectionsPerThread(1000)
                    .addHost(server.address()))
            .build();
  }

  @Override
  public Reply answer(Request request) throws IOException, InterruptedException {
    if (request.opensStream()) {
      // A stream has no end to wait for. An edit can still delay or refuse it.
      return Reply.of("stream.bin", new byte[0]);
    }
    Map<String, String> headers = new TreeMap<>(request.headers());
    if (headers.containsKey("host")) {
      headers.put("x-forwarded-host", headers.get("host"));
    }
    String query = request.query().isEmpty() ? "" : "?" + request.query();
    try {
      return server.call(request.method(), request.sentPath() + query, headers, request.bytes());
    } catch (ConnectException e) {
      throw new IllegalStateException("The application has stopped.", e);
    }
  }

  @Override
  public HttpHandler stream(Reply reply) {
    return relay;
  }

  @Override
  public void close() {
    stop.run();
  }
}
