package dev.gasoline.http;

import java.time.Duration;

/**
 * How much one route takes.
 *
 * @param perSecond requests, on average and in one burst; 0 for any number
 * @param atOnce requests that are being read or answered
 * @param bodyBytes the size of a request's body
 * @param arrival how long the headers may take to arrive, and how long the body
 */
record RouteLimits(int perSecond, int atOnce, int bodyBytes, Duration arrival) {
  static final RouteLimits DEFAULT = new RouteLimits(1000, 256, 10 << 20, Duration.ofSeconds(30));

  RouteLimits withRate(int requests) {
    return new RouteLimits(requests, atOnce, bodyBytes, arrival);
  }
}
