package dev.gasoline.tools.analyze;

import dev.gasoline.browser.ElementQuery;
import dev.gasoline.browser.Matches;
import dev.gasoline.tools.Call;
import dev.gasoline.tools.ListParams;
import dev.gasoline.tools.ListReply;
import dev.gasoline.tools.Mode;
import dev.gasoline.tools.PageText;
import dev.gasoline.tools.Param;
import dev.gasoline.tools.Reading;
import dev.gasoline.tools.Reply;

/** {@code analyze dom}. */
final class DomMode extends Mode {
  /** Not declared as required, since a cursor holds it. */
  private static final Param<String> SELECTOR = Param.text("selector", "");

  DomMode() {
    super(
        "dom",
        "Elements that match selector.",
        SELECTOR,
        ListParams.LIMIT,
        ListParams.CURSOR,
        Call.TAB_ID);
  }

  @Override
  protected Reply run(Call first) {
    Reading reading = Reading.of(first, name());
    Call call = reading.call();
    ListReply reply = new ListReply(reading, "elements");
    int upTo = (int) Math.min(Integer.MAX_VALUE, (long) reply.offset() + reading.limit());
    Matches matches =
        call.session().view().query(call.tab(), ElementQuery.first(upTo, call.get(SELECTOR)));
    if (matches.total() == 0) {
      reading.note("Nothing matches. observe snapshot shows what the page has.");
    }
    return reply.entries(
        matches.elements().stream().map(new PageText(call)::element).toList(),
        matches.total(),
        reading.limit());
  }
}
