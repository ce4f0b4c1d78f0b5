package dev.gasoline.internal.drive.commands;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Polling;
import java.util.Optional;

/** Waits for an element, a text or a URL to show, or to go. */
public final class ConditionWaiter {
  private static final long RETRY_MS = 25;

  private final CommandRun turn;
  private final Command.WaitFor condition;

  public ConditionWaiter(CommandRun turn, Command.WaitFor condition) {
    this.turn = turn;
    this.condition = condition;
  }

  public void run() {
    turn.isWaiting = true;
    for (Optional<String> unmet = unmet(); unmet.isPresent(); unmet = unmet()) {
      if (turn.deadline.hasPassed()) {
        String selector = condition.selector();
        throw new BrowserException(
            Reason.TIMEOUT,
            "%s did not %s %s."
                .formatted(unmet.get(), condition.gone() ? "go" : "show", turn.deadline.within()),
            selector == null || condition.gone()
                ? "The tab is at " + turn.page().tab.url()
                : turn.finder().nearest(selector));
      }
      Polling.pause(RETRY_MS);
    }
    turn.isWaiting = false;
  }

  private Optional<String> unmet() {
    String url = condition.url();
    String selector = condition.selector();
    String text = condition.text();
    turn.page().requireAlive();
    try {
      if (url != null && turn.page().tab.url().contains(url) == condition.gone()) {
        return Optional.of("A URL with \"" + url + "\"");
      } else if (selector != null && showsElement(selector) == condition.gone()) {
        return Optional.of("The element \"" + selector + "\"");
      } else if (text != null && showsText(text) == condition.gone()) {
        return Optional.of("The text \"" + text + "\"");
      }
      return Optional.empty();
    } catch (Failures.Gone e) {
      return Optional.of("The awaited page");
    }
  }

  private boolean showsElement(String selector) {
    try {
      Optional<ElementHandle> element =
          turn.finder().best(selector).filter(ElementHandle::isVisible);
      turn.target = element.orElse(null);
      return element.isPresent();
    } catch (BrowserException e) {
      if (condition.gone() && e.reason() == Reason.ELEMENT_NOT_FOUND) {
        return false;
      }
      throw e;
    }
  }

  private boolean showsText(String text) {
    return turn.mainFrame()
        .everywhere(frame -> frame.call("shows", text).asBoolean())
        .contains(true);
  }
}
