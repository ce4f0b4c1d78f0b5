package dev.gasoline.preview;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.Command;
import dev.gasoline.drive.FreshTab;
import dev.gasoline.plan.Control;
import dev.gasoline.plan.Gesture;
import java.time.Duration;
import java.util.List;

/** Gives real input to the controls that a page found. It does not wait for what follows. */
final class Input {
  static final String COVERED = "something covers it";
  static final String DISABLED = "it is disabled";
  static final String UNUSABLE = "it did not become usable";

  /** The page is at rest before each input, so a control that is not usable seldom becomes so. */
  private static final Duration PATIENCE = Duration.ofMillis(300);

  private static final int FAR = 100_000;

  private final FreshTab tab;

  Input(FreshTab tab) {
    this.tab = tab;
  }

  /** Types or chooses a value, or ticks a box. */
  void enter(PageControl field, String value) {
    String selector = reveal(field);
    switch (field.control().kind()) {
      case SELECT ->
          field
              .optionFor(value)
              .ifPresent(label -> act(new Command.Select(selector, List.of(label))));
      case FIELD -> act(new Command.Type(selector, value, true, false));
      case LINK, BUTTON, TOGGLE -> act(new Command.Click(selector, 1));
    }
  }

  void use(PageControl found, Gesture gesture) {
    String selector = reveal(found);
    boolean isField = found.control().kind() == Control.Kind.FIELD;
    switch (gesture) {
      case USE, MISUSE ->
          act(isField ? new Command.KeyPress(selector, "Enter") : new Command.Click(selector, 1));
      case ESCAPE -> act(new Command.KeyPress(isField ? selector : null, "Escape"));
      case DOUBLE_CLICK -> act(new Command.Click(selector, 2));
      case HOVER -> act(new Command.Hover(selector));
      case SCROLL -> act(new Command.Scroll(found.control().isPage() ? null : selector, 0, FAR));
      case TYPE -> {}
    }
  }

  private String reveal(PageControl found) {
    if (!found.revealer().isEmpty()) {
      act(new Command.Hover(found.revealer()));
    }
    return found.selector();
  }

  private void act(Command command) {
    try {
      tab.act(command, PATIENCE);
    } catch (BrowserException e) {
      throw List.of(
                  BrowserException.Reason.ELEMENT_NOT_USABLE,
                  BrowserException.Reason.ELEMENT_NOT_FOUND)
              .contains(e.reason())
          ? new BrowserException(obstacle(String.valueOf(e.getMessage())), e)
          : e;
    }
  }

  private static String obstacle(String message) {
    if (message.contains("\" is covered by ")) {
      return COVERED;
    }
    return message.contains("\" is disabled") ? DISABLED : UNUSABLE;
  }
}
