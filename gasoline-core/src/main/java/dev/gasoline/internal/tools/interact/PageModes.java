package dev.gasoline.internal.tools.interact;

import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Param;

/** The modes that load pages and choose tabs. */
final class PageModes {
  private static final Param<String> TAB = Param.text("tab_id", "From observe tabs.", 100);

  private PageModes() {}

  static final class Navigate extends ActionMode {
    Navigate() {
      super("navigate", "Load a page.", FOR_A_PAGE, URL.required());
    }

    @Override
    Command command(Call call) {
      return new Command.Navigate(call.get(URL).strip());
    }
  }

  static final class NewTab extends ActionMode {
    private static final Param<Boolean> ISOLATED =
        Param.flag("isolated", "Give the new tab its own cookies.");

    NewTab() {
      super("new_tab", "Open a tab and make it active.", FOR_A_PAGE, URL, ISOLATED);
    }

    @Override
    Command command(Call call) {
      return new Command.NewTab(
          call.find(URL).map(String::strip).filter(url -> !url.isEmpty()).orElse(null),
          call.get(ISOLATED));
    }
  }

  static final class SwitchTab extends ActionMode {
    SwitchTab() {
      super("switch_tab", "Make a tab active.", BRIEFLY, TAB.required());
    }

    @Override
    Command command(Call call) {
      return new Command.SwitchTab(call.get(TAB));
    }
  }

  static final class CloseTab extends ActionMode {
    CloseTab() {
      super("close_tab", "Close tab_id or the active tab.", BRIEFLY, TAB);
    }

    @Override
    Command command(Call call) {
      return new Command.CloseTab(call.find(TAB).orElse(null));
    }
  }

  /** A move that takes no argument. */
  static final class Move extends ActionMode {
    private final Command command;

    Move(String name, String description, Command command) {
      super(name, description, FOR_A_PAGE);
      this.command = command;
    }

    @Override
    Command command(Call call) {
      return command;
    }
  }
}
