package dev.gasoline.http;

import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;

/** What is left of one path's limits. A flood on one path leaves the others alone. Thread-safe. */
final class RateLimiter {
  private final RouteLimits limits;
  private double tokens;
  private long filledAt = System.nanoTime();
  private int running;

  RateLimiter(RouteLimits limits) {
    this.limits = limits;
    tokens = limits.perSecond();
  }

  /**
   * Counts a request until its exchange ends.
   *
   * @throws Rejection if it is one too many
   */
  synchronized void admit(HttpServerExchange exchange) {
    long now = System.nanoTime();
    tokens = Math.min(limits.perSecond(), tokens + (now - filledAt) / 1e9 * limits.perSecond());
    filledAt = now;
    if (limits.perSecond() > 0 && tokens < 1) {
      throw tooMany(exchange, limits.perSecond() + " a second");
    } else if (running >= limits.atOnce()) {
      throw tooMany(exchange, limits.atOnce() + " at once");
    }
    tokens--;
    running++;
    exchange.addExchangeCompleteListener(
        (ended, next) -> {
          release();
          next.proceed();
        });
  }

  private synchronized void release() {
    running--;
  }

  private static Rejection tooMany(HttpServerExchange exchange, String limit) {
    exchange.getResponseHeaders().put(Headers.RETRY_AFTER, 1);
    return new Rejection(
        StatusCodes.TOO_MANY_REQUESTS,
        "rate_limited",
        "There are too many requests to " + exchange.getRequestPath() + "; it takes " + limit + ".",
        "Nothing was done. Send it again in a second.");
  }
}
