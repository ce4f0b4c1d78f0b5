package dev.gasoline.internal.pilot;

import dev.gasoline.browser.TabInfo;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.BrowserView;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.CommandLimits;
import dev.gasoline.internal.keys.Urls;
import org.jspecify.annotations.Nullable;

/** The rules that a command must meet, and the words of each refusal. */
final class Gate {
  static final String HOW_TO_TURN_ON =
      "Only the browser's owner can turn the pilot on: ask them to use the switch in the extension's"
          + " popup, or to start Gasoline with --pilot for a browser of its own.";

  private Gate() {}

  static Refusal pilotOff(Session session, PilotState.Off reason) {
    String why =
        switch (reason) {
          case SWITCHED_OFF -> "is not enabled";
          case EXPIRED -> "has expired";
          case DISCONNECTED -> "is off, because its extension has been silent for 10 s";
        };
    return new Refusal(
        Refusal.Reason.PILOT_DISABLED,
        "The pilot of session \"" + session.id() + "\" " + why + ".",
        session.isManaged()
            ? "Only the browser's owner can turn it on again, by restarting Gasoline with --pilot."
            : HOW_TO_TURN_ON);
  }

  static void check(Command command, PilotState state, CommandLimits terms, BrowserView browser) {
    if (command instanceof Command.Execute && !state.scripts()) {
      throw new Refusal(
          Refusal.Reason.SCRIPTS_NOT_ALLOWED,
          "The browser's owner has not allowed scripts.",
          "Use click, type and the other actions, and analyze dom to read the page.");
    } else if (command instanceof Command.AddMock add
        && !add.mock().body().isEmpty()
        && !state.scripts()) {
      throw new Refusal(
          Refusal.Reason.SCRIPTS_NOT_ALLOWED,
          "The browser's owner has not allowed scripts, and a page can run a mock's body as one.",
          "Leave out body. A mock with a status and a delay is allowed.");
    }
    String destination = destination(command);
    if (destination != null) {
      requireWebUrl(destination);
      requireAllowed(destination, terms);
    } else if (!terms.origins().isEmpty() && touchesThePage(command)) {
      browser.tabs().stream()
          .filter(TabInfo::active)
          .forEach(tab -> requireAllowed(tab.url(), terms));
    }
  }

  private static @Nullable String destination(Command command) {
    if (command instanceof Command.Navigate navigate) {
      return navigate.url();
    } else if (command instanceof Command.NewTab tab) {
      return tab.url();
    }
    return command instanceof Command.RestoreState restore ? restore.state().url() : null;
  }

  /** The others are the ways out of a page that is not allowed, or are about no one page. */
  private static boolean touchesThePage(Command command) {
    return !(command instanceof Command.NewTab
        || command instanceof Command.SwitchTab
        || command instanceof Command.CloseTab
        || command instanceof Command.Back
        || command instanceof Command.Reconfigure
        || (command instanceof Command.AnswerDialog answer && !answer.accept()));
  }

  /** Browsers drop white space and read a backslash as a slash, so neither may be in the host. */
  private static void requireWebUrl(String url) {
    if (!url.matches("(?is)https?://[^\\\\/?#\\x00-\\x20]++(?:[/?#].*+)?")
        || Urls.origin(url).isEmpty()) {
      throw new Refusal(
          Refusal.Reason.INVALID_URL,
          "\"" + Text.clip(url, 200) + "\" is not an http or https URL.",
          "Give a whole address, like http://localhost:3000/cart.");
    }
  }

  private static void requireAllowed(String url, CommandLimits terms) {
    if (!terms.allows(url)) {
      throw new Refusal(
          Refusal.Reason.ORIGIN_NOT_ALLOWED,
          "The browser's owner has not allowed \"" + Text.clip(url, 200) + "\".",
          "Navigate to one of " + String.join(", ", terms.origins()) + ".");
    }
  }
}
