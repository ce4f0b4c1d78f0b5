package dev.gasoline.http;

import io.undertow.server.HttpServerExchange;

/** Answers one method on one path. Mount it in {@link Routes}. */
@FunctionalInterface
interface RouteHandler {

  /**
   * Answers a request that has passed every guard. It runs on a thread of its own, and may block;
   * the thread is interrupted when the server closes. Answer through {@link Replies}, or throw a
   * {@link Rejection}. The exchange ends on return, unless the route has dispatched it.
   *
   * @param body all of it, within the size limit; empty if there is none
   */
  void handle(HttpServerExchange exchange, byte[] body) throws Exception;
}
