package dev.gasoline.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.ingest.Ingest;
import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.ingest.Receipt;
import io.undertow.server.HttpServerExchange;
import java.util.function.Function;

/** The routes that take events, each with the reply that its clients expect. */
final class IngestRoutes {
  private IngestRoutes() {}

  static void mount(Router router, Ingest ingest, CaptureStore store) {
    router.post(
        "/logs",
        (exchange, body) -> {
          Receipt receipt = ingest.logs(Payload.parse(body));
          ObjectNode reply =
              Json.object()
                  .put("received", receipt.accepted())
                  .put("rejected", receipt.rejected())
                  .put("entries", store.logCount());
          Replies.json(exchange, explained(reply, receipt));
        });
    router.mount(
        "DELETE",
        "/logs",
        (exchange, body) -> {
          store.clearLogs();
          Replies.json(exchange, Json.object().put("cleared", true));
        });
    router.post("/enhanced-actions", counting(ingest::actions));
    router.post("/network-bodies", counting(ingest::bodies));
    router.post("/network-waterfall", counting(ingest::waterfall));
    router.post("/performance-snapshots", counting(ingest::performance));
    router.post(
        "/websocket-events",
        (exchange, body) -> {
          Receipt receipt = ingest.sockets(Payload.parse(body));
          if (receipt.rejected() > 0) {
            count(exchange, receipt);
          }
        });
  }

  private static RouteHandler counting(Function<Payload, Receipt> take) {
    return (exchange, body) -> count(exchange, take.apply(Payload.parse(body)));
  }

  private static void count(HttpServerExchange exchange, Receipt receipt) {
    ObjectNode reply = Json.object().put("status", "ok").put("count", receipt.accepted());
    Replies.json(exchange, explained(reply, receipt));
  }

  private static ObjectNode explained(ObjectNode reply, Receipt receipt) {
    return receipt.rejected() == 0
        ? reply
        : reply.put("rejected", receipt.rejected()).set("problems", Json.tree(receipt.problems()));
  }
}
