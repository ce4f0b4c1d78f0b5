package dev.gasoline.tools.observe;

import dev.gasoline.results.ActionEntry;
import dev.gasoline.tools.Call;
import dev.gasoline.tools.ListParams;
import dev.gasoline.tools.ListReply;
import dev.gasoline.tools.Mode;
import dev.gasoline.tools.Reading;
import dev.gasoline.tools.Reply;

/** {@code observe actions}. */
final class ActionsMode extends Mode {
  ActionsMode() {
    super("actions", "Clicks, typing and navigation.", ListParams.ALL);
  }

  @Override
  protected Reply run(Call call) {
    Reading reading = Reading.of(call, name());
    return new ListReply(reading, "entries")
        .events(
            reading.steps(),
            ListReply.Order.AS_IT_HAPPENED,
            (event, tally) -> ActionEntry.of(event, reading.detail(), tally));
  }
}
