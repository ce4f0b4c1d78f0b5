package dev.gasoline.http;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.MemoryBudget;
import dev.gasoline.internal.Nearest;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.Threads;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Takes each request through the guards and the limits to its route. */
final class Router implements HttpHandler, AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Router.class.getName());

  private record Path(Map<String, RouteHandler> methods, RateLimiter allowance) {}

  private final Guards guards;
  private final RouteLimits limits;
  private final MemoryBudget memory;
  private final Map<String, Path> paths = new TreeMap<>();
  private final List<Runnable> closers = new ArrayList<>();

  /** Not a fixed pool: tool calls that wait for an extension must leave room for its answer. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Threads.named("gasoline-http"));

  Router(Guards guards, RouteLimits limits, MemoryBudget memory) {
    this.memory = memory;
    this.guards = guards;
    this.limits = limits;
  }

  void get(String path, RouteHandler route) {
    mount("GET", path, route);
    mount("HEAD", path, route);
  }

  void post(String path, RouteHandler route) {
    mount("POST", path, route);
  }

  void mount(String method, String path, RouteHandler route) {
    paths
        .computeIfAbsent(path, unused -> new Path(new TreeMap<>(), new RateLimiter(limits)))
        .methods()
        .put(method, route);
  }

  /** Runs this when the server closes. */
  void onClose(Runnable closer) {
    closers.add(closer);
  }

  @Override
  public void handleRequest(HttpServerExchange exchange) {
    Upload.watch(exchange, limits);
    try {
      if (guards.pass(exchange)) {
        RouteHandler route = admit(exchange);
        MemoryBudget.Reservation reserved = reserve(exchange);
        Upload.read(
            exchange,
            limits,
            reserved,
            body -> exchange.dispatch(threads, same -> run(route, same, body, reserved)));
      }
    } catch (Rejection e) {
      Replies.error(exchange, e);
    }
  }

  private RouteHandler admit(HttpServerExchange exchange) {
    String name = exchange.getRequestPath();
    Path path = paths.get(name);
    if (path == null) {
      throw new Rejection(
          StatusCodes.NOT_FOUND,
          "not_found",
          "There is nothing at \"" + Text.clip(name, 100) + "\".",
          Nearest.to(name, paths.keySet())
              .map(near -> "Did you mean " + near + "?")
              .orElse("The paths are " + String.join(", ", paths.keySet()) + "."));
    }
    String method = exchange.getRequestMethod().toString();
    RouteHandler route = path.methods().get(method);
    if (route == null) {
      String allowed = String.join(", ", path.methods().keySet());
      exchange.getResponseHeaders().put(Headers.ALLOW, allowed);
      throw new Rejection(
          StatusCodes.METHOD_NOT_ALLOWED,
          "method_not_allowed",
          name + " does not take " + Text.clip(method, 20) + ".",
          "It takes " + allowed + ".");
    }
    path.allowance().admit(exchange);
    return route;
  }

  /**
   * The memory is given back before a whole reply is sent, so that the client's next request finds
   * it free. A stream of events begins while its route is still at work, and so keeps it.
   */
  private MemoryBudget.Reservation reserve(HttpServerExchange exchange) {
    MemoryBudget.Reservation reserved = memory.open();
    exchange.addResponseCommitListener(
        replying -> {
          if (!replying.isBlocking()) {
            reserved.close();
          }
        });
    exchange.addExchangeCompleteListener(
        (ended, next) -> {
          reserved.close();
          next.proceed();
        });
    return reserved;
  }

  private static void run(
      RouteHandler route,
      HttpServerExchange exchange,
      byte[] body,
      MemoryBudget.Reservation reserved) {
    try {
      if (!reserved.admits(body)) {
        throw Upload.busy(exchange);
      }
      route.handle(exchange, body);
      // A route that has dispatched its exchange, as a held sync has, still keeps the body.
      if (!exchange.isDispatched()) {
        reserved.close();
      }
    } catch (Rejection e) {
      Replies.error(exchange, e);
    } catch (InvalidJsonException e) {
      Replies.error(exchange, e);
    } catch (BrowserException e) {
      Replies.error(exchange, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      LOG.log(System.Logger.Level.DEBUG, "A client went away.", e);
    } catch (Exception e) {
      LOG.log(System.Logger.Level.ERROR, exchange.getRequestPath() + " failed.", e);
      if (!exchange.isResponseStarted()) {
        Replies.error(
            exchange,
            new Rejection(
                StatusCodes.INTERNAL_SERVER_ERROR,
                "internal_error",
                "The request could not be answered.",
                "This is a fault in Gasoline. Its log has the stack."));
      }
    }
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
    threads.shutdownNow();
  }
}
