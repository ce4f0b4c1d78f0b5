package dev.gasoline.tools.interact;

import dev.gasoline.browser.Command;
import dev.gasoline.tools.Call;
import dev.gasoline.tools.Param;
import dev.gasoline.tools.ToolException;

/** Waits for something to show or to go. */
final class WaitMode extends ActionMode {
  private static final Param<String> URL_PART = URL.described("A part of the address.");
  private static final Param<Boolean> GONE = Param.flag("gone", "Wait until it is gone instead.");

  WaitMode() {
    super(
        "wait_for",
        "Wait for a selector, text or part of the url.",
        BRIEFLY,
        SELECTOR,
        TEXT,
        URL_PART,
        GONE);
  }

  @Override
  Command command(Call call) {
    String selector = given(call, SELECTOR);
    String text = given(call, TEXT);
    String url = given(call, URL_PART);
    if (selector == null && text == null && url == null) {
      throw ToolException.invalid("There is nothing to wait for. Give selector, text or url.");
    }
    return new Command.WaitFor(selector, text, url, call.get(GONE));
  }
}
