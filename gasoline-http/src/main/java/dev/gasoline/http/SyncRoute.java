package dev.gasoline.http;

import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.sync.Sync;
import dev.gasoline.internal.sync.SyncReply;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.SameThreadExecutor;
import java.util.concurrent.CompletableFuture;

/** {@code POST /sync}. The thread is free while the reply is held. */
final class SyncRoute implements RouteHandler {
  private final Sync sync;

  SyncRoute(Sync sync) {
    this.sync = sync;
  }

  @Override
  public void handle(HttpServerExchange exchange, byte[] body) {
    CompletableFuture<SyncReply> coming = sync.exchange(Payload.parse(body));
    exchange.dispatch(
        SameThreadExecutor.INSTANCE,
        () -> {
          var unused =
              coming.thenAcceptAsync(
                  reply -> Replies.json(exchange, reply), exchange.getIoThread());
        });
  }
}
