package dev.gasoline.internal.explore.browser;

import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.FreshTab;
import dev.gasoline.internal.drive.page.ElementCoveredException;
import dev.gasoline.internal.explore.page.Obstacle;
import dev.gasoline.internal.explore.page.PageControl;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Gesture;
import java.time.Duration;
import java.util.List;

/** Gives real input to the controls that a reading found. It does not wait for what follows. */
final class Input {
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
              .ifPresent(label -> act(field, new Command.Select(selector, List.of(label))));
      case FIELD -> act(field, new Command.Type(selector, value, true, false));
      case LINK, BUTTON, TOGGLE -> act(field, new Command.Click(selector, 1));
    }
  }

  void use(PageControl found, Gesture gesture) {
    String selector = reveal(found);
    boolean isField = found.control().kind() == Control.Kind.FIELD;
    switch (gesture) {
      case USE, MISUSE ->
          act(
              found,
              isField ? new Command.KeyPress(selector, "Enter") : new Command.Click(selector, 1));
      case ESCAPE -> act(found, new Command.KeyPress(isField ? selector : null, "Escape"));
      case DOUBLE_CLICK -> act(found, new Command.Click(selector, 2));
      case HOVER -> act(found, new Command.Hover(selector));
      case SCROLL ->
          act(found, new Command.Scroll(found.control().isPage() ? null : selector, 0, FAR));
      case TYPE -> {}
    }
  }

  private String reveal(PageControl found) {
    if (!found.revealer().isEmpty()) {
      act(found, new Command.Hover(found.revealer()));
    }
    return found.selector();
  }

  /** Gives input to something that need not be a control. */
  void give(Command command) {
    act(command, Obstacle.UNUSABLE);
  }

  private void act(PageControl control, Command command) {
    act(command, control.disabled() ? Obstacle.DISABLED : Obstacle.UNUSABLE);
  }

  private void act(Command command, Obstacle ifUnusable) {
    try {
      tab.act(command, PATIENCE);
    } catch (ElementCoveredException e) {
      throw new Obstructed(Obstacle.COVERED);
    } catch (BrowserException e) {
      throw switch (e.reason()) {
        case ELEMENT_NOT_USABLE, ELEMENT_NOT_FOUND -> new Obstructed(ifUnusable);
        default -> e;
      };
    }
  }
}
