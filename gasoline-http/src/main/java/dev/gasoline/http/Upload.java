package dev.gasoline.http;

import dev.gasoline.internal.MemoryBudget;
import io.undertow.io.Receiver;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.xnio.IoUtils;
import org.xnio.XnioExecutor;

/** Reads a request's body within a size, a time and a memory budget, without holding a thread. */
final class Upload {
  static final String SEND_LESS = "Nothing was done. Send it in smaller parts.";

  private Upload() {}

  /** Starts the clock. It runs for a refused request too, whose body is read and thrown away. */
  static void watch(HttpServerExchange exchange, RouteLimits limits) {
    if (exchange.isRequestComplete()) {
      return;
    }
    long millis = limits.arrival().toMillis();
    XnioExecutor.Key timer =
        exchange
            .getIoThread()
            .executeAfter(() -> giveUp(exchange, millis), millis, TimeUnit.MILLISECONDS);
    exchange.addExchangeCompleteListener(
        (ended, next) -> {
          timer.remove();
          next.proceed();
        });
  }

  /**
   * Hands on the whole body, or answers the request with an error.
   *
   * @throws Rejection if the length that the request gives is enough to refuse it
   */
  static void read(
      HttpServerExchange exchange,
      RouteLimits limits,
      MemoryBudget.Reservation memory,
      Consumer<byte[]> then) {
    long length = exchange.getRequestContentLength();
    if (length > limits.bodyBytes()) {
      throw tooLarge(limits);
    } else if (length > 0 && !memory.admitsSize(length)) {
      throw busy(exchange);
    } else if (length < 0 && !exchange.isRequestComplete()) {
      exchange.addRequestWrapper((body, same) -> new MeteredBody(body.create(), memory));
    }
    Receiver receiver = exchange.getRequestReceiver();
    receiver.setMaxBufferSize(limits.bodyBytes());
    receiver.receiveFullBytes(
        (same, body) -> then.accept(body),
        (same, failure) -> {
          if (failure instanceof Receiver.RequestToLargeException) {
            Replies.error(exchange, tooLarge(limits));
          } else if (MeteredBody.isRefusal(failure)) {
            Replies.error(exchange, busy(exchange));
          } else {
            IoUtils.safeClose(exchange.getConnection());
          }
        });
  }

  static Rejection busy(HttpServerExchange exchange) {
    exchange.getResponseHeaders().put(Headers.RETRY_AFTER, 1);
    return new Rejection(
        StatusCodes.TOO_MANY_REQUESTS,
        "busy",
        MemoryBudget.REFUSAL,
        "Nothing was done. Send it again in a second, and send large bodies one at a time.");
  }

  private static Rejection tooLarge(RouteLimits limits) {
    return new Rejection(
        StatusCodes.REQUEST_ENTITY_TOO_LARGE,
        "too_large",
        "The body is over " + limits.bodyBytes() + " bytes.",
        SEND_LESS);
  }

  private static void giveUp(HttpServerExchange exchange, long millis) {
    if (exchange.isRequestComplete()) {
      return;
    }
    if (!exchange.isResponseStarted()) {
      Replies.error(
          exchange.setPersistent(false),
          new Rejection(
              StatusCodes.REQUEST_TIME_OUT,
              "too_slow",
              "The body did not arrive within " + millis + " ms.",
              "Send as many bytes as Content-Length says."));
    }
    IoUtils.safeClose(exchange.getConnection());
  }
}
