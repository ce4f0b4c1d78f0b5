package dev.gasoline.internal.tools.observe;

import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.PageText;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;

/** {@code observe tabs}. */
final class TabsMode extends Mode {
  TabsMode() {
    super("tabs", "Open tabs.", ListParams.LIMIT, ListParams.CURSOR, ListParams.SEARCH);
  }

  @Override
  protected Reply run(Call call) {
    StoreRead reading = StoreRead.of(call, name());
    PageText safe = new PageText(call);
    return new ListReply(reading, "tabs")
        .entries(
            reading.call().session().view().tabs().stream()
                .map(safe::tab)
                .filter(
                    tab -> reading.finds(tab.get("url").asText() + " " + tab.get("title").asText()))
                .toList());
  }
}
