package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ToolException;

/** Waits for something to show or to go. */
final class WaitMode extends ActionMode {
  private static final Param<String> URL_PART = URL.described("A part of the address.");
  private static final Param<Boolean> GONE = Param.flag("gone", "Wait until it is gone instead.");

  private static final Param<Boolean> DOWNLOAD = Param.flag("download", "");

  WaitMode() {
    super(
        "wait_for",
        "Wait for a selector, text, part of the url, or download.",
        BRIEFLY,
        SELECTOR,
        TEXT,
        URL_PART,
        GONE,
        DOWNLOAD);
  }

  @Override
  Command command(Call call) {
    String selector = given(call, SELECTOR);
    String text = given(call, TEXT);
    String url = given(call, URL_PART);
    boolean isAboutThePage = selector != null || text != null || url != null;
    if (call.get(DOWNLOAD)) {
      if (isAboutThePage) {
        throw ToolException.invalid("Wait for a download in a call of its own.");
      }
      return new Command.WaitForDownload();
    } else if (!isAboutThePage) {
      throw ToolException.invalid("There is nothing to wait for. Give selector, text or url.");
    }
    return new Command.WaitFor(selector, text, url, call.get(GONE));
  }
}
