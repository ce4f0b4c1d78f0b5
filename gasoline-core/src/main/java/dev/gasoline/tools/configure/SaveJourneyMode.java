package dev.gasoline.tools.configure;

import dev.gasoline.diff.Recording;
import dev.gasoline.diff.Window;
import dev.gasoline.internal.Json;
import dev.gasoline.plan.Flow;
import dev.gasoline.store.Journeys;
import dev.gasoline.store.ProjectFiles;
import dev.gasoline.tools.Call;
import dev.gasoline.tools.Mode;
import dev.gasoline.tools.Reply;
import dev.gasoline.tools.Scope;
import dev.gasoline.tools.ToolException;
import java.nio.file.Path;

/** Stores what was done in a tab, for every preview check to make again. */
final class SaveJourneyMode extends Mode {
  SaveJourneyMode() {
    super("save_journey", "Keep the tab's steps.", DiffSessionsMode.NAME, Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    Path project = call.workspace().project();
    Scope scope = call.scope();
    Window window = call.workspace().windows().latest(scope.session(), scope.tab());
    String name = Journeys.checkName(call.find(DiffSessionsMode.NAME).orElse(""));
    Flow journey =
        Recording.of(name, window, file -> ProjectFiles.pathOf(project, file))
            .orElseThrow(
                () ->
                    new ToolException(
                        "nothing_captured",
                        "The tab has shown no page, so the journey \"" + name + "\" was not saved.",
                        "Load and use the app first."));
    Path file = new Journeys(project).save(name, journey);
    return Reply.fromPage(
        Json.object()
            .put("name", name)
            .put("steps", journey.signIn().size() + journey.steps().size())
            .put("path", file.toAbsolutePath().toString()));
  }
}
