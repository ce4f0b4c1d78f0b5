package dev.gasoline.internal.tools.analyze;

import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.ElementQuery;
import dev.gasoline.internal.browser.ElementQuery.Texts;
import dev.gasoline.internal.browser.Matches;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.ListParams;
import dev.gasoline.internal.tools.ListReply;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.PageText;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.StoreRead;
import java.util.List;

/** {@code analyze dom}. */
final class DomMode extends Mode {
  /** Not declared as required, since a cursor holds it. */
  private static final Param<String> SELECTOR = Param.text("selector", "");

  private static final Param<List<String>> STYLES =
      Param.texts("styles", "CSS property names.").orElse(List.of());
  private static final Param<Boolean> BEST = Param.flag("best", "Only the match a click uses.");

  DomMode() {
    super(
        "dom",
        "Elements that match selector: state, box, overflow.",
        SELECTOR,
        STYLES,
        BEST,
        ListParams.DETAIL,
        ListParams.LIMIT,
        ListParams.CURSOR,
        Call.TAB_ID);
  }

  @Override
  protected Reply run(Call first) {
    StoreRead reading = StoreRead.of(first, name());
    Call call = reading.call();
    ListReply reply = new ListReply(reading, "elements");
    int upTo = (int) Math.min(Integer.MAX_VALUE, (long) reply.offset() + reading.limit());
    ElementQuery query =
        new ElementQuery(call.get(SELECTOR), upTo, call.get(BEST), texts(call), call.get(STYLES));
    Matches matches = call.session().view().query(call.tab(), query);
    reply.with("viewport_width", matches.viewportWidth());
    if (matches.total() == 0) {
      reading.note(
          matches.nearest().isEmpty()
              ? "Nothing matches. observe snapshot shows what the page has."
              : "Nothing matches. " + call.workspace().redactor().text(matches.nearest()));
    }
    if (matches.silentFrames() > 0) {
      reply.with("silent_frames", matches.silentFrames());
      reading.note(
          Text.count(matches.silentFrames(), "frame") + " did not answer, and may hold a match.");
    }
    return reply.entries(
        matches.elements().stream().map(new PageText(call)::element).toList(),
        matches.total(),
        reading.limit());
  }

  private static Texts texts(Call call) {
    if (call.get(ListParams.DETAIL) == Detail.BRIEF) {
      return Texts.BRIEF;
    }
    return call.isMasked() ? Texts.WHOLE : Texts.UNMASKED;
  }
}
