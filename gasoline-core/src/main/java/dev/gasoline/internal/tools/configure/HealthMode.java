package dev.gasoline.internal.tools.configure;

import dev.gasoline.internal.status.Health;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;

/** Says whether Gasoline is up, and who is connected. */
final class HealthMode extends Mode {
  HealthMode() {
    super("health", "Version and browsers.");
  }

  @Override
  protected Reply run(Call call) {
    return Reply.of(Health.of(call.workspace()));
  }
}
