package dev.gasoline.tools.configure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.store.Notes;
import dev.gasoline.tools.Call;
import dev.gasoline.tools.Mode;
import dev.gasoline.tools.Pages;
import dev.gasoline.tools.Reply;
import dev.gasoline.tools.Workspace;

/** Says what the project has stored, or reads one note. */
final class LoadMode extends Mode {
  LoadMode() {
    super(
        "load",
        "What is stored, or one key's data.",
        StoreMode.NAMESPACE,
        StoreMode.KEY,
        Pages.CURSOR);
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
    return Reply.of(Pages.add(call, reply, "notes", new Notes(workspace.project()).list()));
  }
}
