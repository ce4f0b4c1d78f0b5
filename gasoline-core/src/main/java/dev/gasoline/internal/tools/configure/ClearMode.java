package dev.gasoline.internal.tools.configure;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.Workspace;

/** Forgets what was captured. */
final class ClearMode extends Mode {
  ClearMode() {
    super("clear", "Forget all captured events.");
  }

  @Override
  protected Reply run(Call call) {
    Workspace workspace = call.workspace();
    // What is still on its way would turn up after the clearing.
    workspace.sessions().all().stream()
        .filter(Session::isLive)
        .forEach(session -> session.view().drain());
    workspace.store().clear();
    workspace.errorScreenshots().clear();
    workspace.windows().clear();
    workspace.captures().lastComparison(null, 0);
    return Reply.of(
        Json.object()
            .put("cleared", true)
            .put("kept", "Named snapshots, baselines, notes, noise rules and the audit log."));
  }
}
