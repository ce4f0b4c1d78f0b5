package dev.gasoline.internal.tools.configure;

import dev.gasoline.internal.Json;
import dev.gasoline.internal.diff.Recording;
import dev.gasoline.internal.diff.Window;
import dev.gasoline.internal.plan.Flow;
import dev.gasoline.internal.project.Journeys;
import dev.gasoline.internal.project.UploadPaths;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import java.nio.file.Path;

/** Stores what was done in a tab, for every preview check to make again. */
final class SaveJourneyMode extends Mode {
  SaveJourneyMode() {
    super("save_journey", "Keep the tab's steps.", DiffSessionsMode.NAME, Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    Path project = call.workspace().project();
    ReadScope scope = call.scope();
    Window window = call.workspace().windows().latest(scope.session(), scope.tab());
    String name = Journeys.checkName(call.find(DiffSessionsMode.NAME).orElse(""));
    Flow journey =
        Recording.of(name, window, file -> UploadPaths.pathOf(project, file))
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
