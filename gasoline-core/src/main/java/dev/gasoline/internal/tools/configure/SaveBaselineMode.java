package dev.gasoline.internal.tools.configure;

import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.project.Baselines;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.internal.tools.Workspace;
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
    ReadScope scope = call.scope();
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
