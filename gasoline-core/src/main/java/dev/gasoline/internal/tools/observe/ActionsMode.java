package dev.gasoline.internal.tools.observe;

import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import dev.gasoline.results.ActionEntry;

/** {@code observe actions}. */
final class ActionsMode extends Mode {
  ActionsMode() {
    super("actions", "Clicks, typing and navigation.", ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    return new ListReply(reading, "entries")
        .events(
            reading.steps(),
            ListReply.Order.AS_IT_HAPPENED,
            (event, tally) -> ActionEntry.of(event, reading.detail(), tally));
  }
}
