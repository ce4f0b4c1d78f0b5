package dev.gasoline.http;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.ingest.Ingest;
import dev.gasoline.internal.status.Captured;
import dev.gasoline.internal.status.Diagnostics;
import dev.gasoline.internal.status.Health;
import dev.gasoline.internal.sync.Sync;
import dev.gasoline.internal.tools.Workspace;

/** Every route of the server. */
final class Routes {
  private Routes() {}

  static void mount(Router router, Gasoline gasoline) {
    Workspace workspace = gasoline.workspace();
    router.post("/mcp", new McpRoute(gasoline));
    router.get("/health", (exchange, body) -> Replies.json(exchange, Health.of(workspace)));
    router.get(
        "/diagnostics", (exchange, body) -> Replies.json(exchange, Diagnostics.of(workspace)));
    for (String type : Captured.TYPES) {
      router.get("/captured/" + type, new CapturedRoute(gasoline, type));
    }
    Ingest ingest = new Ingest(workspace);
    IngestRoutes.mount(router, ingest, workspace.store());
    Sync sync = new Sync(workspace, ingest);
    router.post("/sync", new SyncRoute(sync));
    router.post("/devtools", (exchange, body) -> Replies.json(exchange, sync.deliver(body)));
    router.onClose(sync::close);
  }
}
