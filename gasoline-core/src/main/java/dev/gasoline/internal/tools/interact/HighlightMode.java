package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import java.time.Duration;

/** Shows a person which element is meant. */
final class HighlightMode extends ActionMode {
  private static final Param<Long> DURATION =
      Param.integer("duration_ms", "Default 5000.", 1, 600_000).orElse(5000L);

  HighlightMode() {
    super("highlight", "Outline an element for the user.", BRIEFLY, TARGET, DURATION);
  }

  @Override
  Command command(Call call) {
    return new Command.Highlight(call.get(TARGET), Duration.ofMillis(call.get(DURATION)));
  }
}
