package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.project.Notes;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.Workspace;

/** Says what the project has stored, or reads one note. */
final class LoadMode extends Mode {
  LoadMode() {
    super(
        "load",
        "What is stored, or one key's data.",
        StoreMode.NAMESPACE,
        StoreMode.KEY,
        Paging.CURSOR);
  }

  @Override
  protected Reply run(Call call) {
    if (!call.find(StoreMode.KEY).orElse("").isEmpty()) {
      return StoreMode.load(call);
    }
    Workspace workspace = call.workspace();
    ObjectNode reply =
        Json.object()
            .put("project_id", workspace.project().toAbsolutePath().normalize().toString())
            .put("session_count", workspace.sessions().all().size())
            .put("noise_rules", workspace.noise().size());
    workspace.baselines().names().forEach(reply.putArray("baselines")::add);
    workspace.captures().all().keySet().forEach(reply.putArray("snapshots")::add);
    return Reply.of(Paging.add(call, reply, "notes", new Notes(workspace.project()).list()));
  }
}
