package dev.gasoline.internal.tools.observe;

import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.PageText;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import java.util.List;

/** {@code observe snapshot}. */
final class SnapshotMode extends Mode {
  static final Param<String> SELECTOR = Param.text("selector", "");

  SnapshotMode() {
    super(
        "snapshot",
        "Page outline with refs for interact.",
        SELECTOR,
        ListParams.LIMIT,
        ListParams.CURSOR,
        ListParams.SEARCH,
        Call.TAB_ID);
  }

  @Override
  protected Reply run(Call first) {
    StoreRead reading = StoreRead.of(first, name());
    Call call = reading.call();
    String selector = call.find(SELECTOR).filter(given -> !given.isBlank()).orElse(null);
    // Searching comes second, or it would tell which guesses at a secret are right.
    List<String> lines =
        call.session().view().outline(call.tab(), selector).stream()
            .map(new PageText(call)::outlineLine)
            .filter(reading::finds)
            .toList();
    return new ListReply(reading, "outline")
        .entries(
            lines,
            lines.size(),
            call.find(ListParams.LIMIT).map(Long::intValue).orElse(Integer.MAX_VALUE));
  }
}
