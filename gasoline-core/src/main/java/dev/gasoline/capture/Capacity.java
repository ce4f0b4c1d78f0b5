package dev.gasoline.capture;

import dev.gasoline.internal.Ranges;

/**
 * How much a {@link CaptureStore} keeps. Each kind of event has its own buffer, which drops its
 * oldest events once it is over its count or over {@code bytes}.
 *
 * @param logs console lines below error level
 * @param errors errors of every kind
 * @param requests requests without their bodies
 * @param bodies requests with their bodies
 * @param messages WebSocket and stream events
 * @param actions user actions; page events such as navigations and vitals have as many again
 * @param bytes the approximate size of each buffer
 */
public record Capacity(
    int logs, int errors, int requests, int bodies, int messages, int actions, long bytes) {

  /** 1,000 of each, but 2,000 requests and 100 bodies; 8 MiB for each buffer. */
  public static final Capacity DEFAULT = new Capacity(1000, 1000, 2000, 100, 1000, 1000, 8 << 20);

  private static final int MAX_COUNT = 1_000_000;

  /** Checks the ranges. */
  public Capacity {
    Ranges.check("The capacity for logs", logs, 1, MAX_COUNT);
    Ranges.check("The capacity for errors", errors, 1, MAX_COUNT);
    Ranges.check("The capacity for requests", requests, 1, MAX_COUNT);
    Ranges.check("The capacity for bodies", bodies, 1, MAX_COUNT);
    Ranges.check("The capacity for messages", messages, 1, MAX_COUNT);
    Ranges.check("The capacity for actions", actions, 1, MAX_COUNT);
    Ranges.check("The capacity for bytes", bytes, 1 << 16, 1 << 30);
  }

  /** The same with another number of console lines. */
  public Capacity withLogs(int count) {
    return new Capacity(count, errors, requests, bodies, messages, actions, bytes);
  }

  /** The same with another number of bodies. */
  public Capacity withBodies(int count) {
    return new Capacity(logs, errors, requests, count, messages, actions, bytes);
  }
}
