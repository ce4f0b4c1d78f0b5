package dev.gasoline.tools.configure;

import dev.gasoline.diff.Window;
import dev.gasoline.store.Baseline;
import dev.gasoline.store.Baselines;
import dev.gasoline.tools.Call;
import dev.gasoline.tools.Mode;
import dev.gasoline.tools.Reply;
import dev.gasoline.tools.Scope;
import dev.gasoline.tools.ToolException;
import dev.gasoline.tools.Workspace;
import java.nio.file.Path;
import java.util.Map;

/** Stores a tab's snapshot in the project. */
final class SaveBaselineMode extends Mode {
  private static final String USUAL = "main";

  SaveBaselineMode() {
    super("save_baseline", "Store the tab's snapshot.", DiffSessionsMode.NAME, Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    Workspace workspace = call.workspace();
    Scope scope = call.scope();
    Window window = workspace.windows().latest(scope.session(), scope.tab());
    String name =
        Baselines.checkName(
            call.find(DiffSessionsMode.NAME)
                .filter(given -> !given.isEmpty())
                .orElseGet(() -> unnamed(workspace, window)));
    if (window.pages().isEmpty()) {
      throw new ToolException(
          "nothing_captured",
          "The tab has shown no page, so the baseline \"" + name + "\" was not saved.",
          "Load and use the app first.");
    }
    Path file =
        workspace
            .baselines()
            .save(
                new Baseline(
                    name,
                    workspace.clock().millis(),
                    window.url(),
                    window.plan(),
                    window.snapshot()));
    return Reply.fromPage(
        Outline.of(name, window).json().put("path", file.toAbsolutePath().toString()));
  }

  /** A capture keeps its name as a baseline. */
  private static String unnamed(Workspace workspace, Window window) {
    return workspace.captures().all().entrySet().stream()
        .filter(capture -> capture.getValue().equals(window))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(USUAL);
  }
}
