package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;

/** Runs a script in the page. */
final class ScriptMode extends ActionMode {
  /** Where a script runs. Both of the first two mean the page's own world, whatever its CSP. */
  enum World {
    AUTO,
    MAIN,
    ISOLATED
  }

  private static final Param<String> SCRIPT =
      Param.text("script", "An expression, or a function body with return.", 200_000).required();
  private static final Param<World> WORLD =
      Param.choice("world", "", World.class).orElse(World.AUTO);

  ScriptMode() {
    super("execute_js", "Run JavaScript and return its result.", BRIEFLY, SCRIPT, WORLD);
  }

  @Override
  Command command(Call call) {
    ReadScope scope = call.scope();
    if (scope.session() != null && scope.tab() != null) {
      call.workspace().windows().script(scope.session(), scope.tab());
    }
    return new Command.Execute(call.get(SCRIPT), call.get(WORLD) == World.ISOLATED);
  }
}
