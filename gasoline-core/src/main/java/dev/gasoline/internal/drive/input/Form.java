package dev.gasoline.internal.drive.input;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.FormField;
import dev.gasoline.internal.Deadline;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.ElementHandle;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Polling;
import java.util.List;
import java.util.stream.Stream;

/** Sets several fields, each of whatever kind it turns out to be. */
public final class Form {
  private static final int MAX_RADIO_BUTTONS = 200;
  private static final long RECHECK_MS = 25;

  private final CommandRun turn;
  private final Runnable settle;

  /** The page settles after each field, since that may clear, fill or replace the next one. */
  public Form(CommandRun turn, Runnable settle) {
    this.turn = turn;
    this.settle = settle;
  }

  /** Each field gets the command's whole time. */
  public void fill(List<FormField> fields) {
    for (int number = 1; number <= fields.size(); number++) {
      String place = "That is field %d of %d".formatted(number, fields.size());
      turn.deadline = Deadline.after(turn.terms.timeout());
      turn.workLeft = number < fields.size() ? place + "; those after it are not filled in." : null;
      try {
        fill(fields.get(number - 1));
      } catch (BrowserException e) {
        if (number == 1 || e instanceof Failures.Silent) {
          throw e;
        }
        throw new BrowserException(
            e.reason(),
            e.getMessage() + " " + place + "; those before it are filled in.",
            e.hint());
      }
    }
    turn.hasEffects = false;
  }

  private void fill(FormField field) {
    String selector = field.selector();
    List<String> values = field.values();
    JsonNode found = turn.on(selector, element -> element.call("kindOfField", values.size()));
    switch (found.path("kind").asText()) {
      case "select" -> new Fields(turn).select(new Command.Select(selector, values));
      case "text" -> new Fields(turn).type(new Command.Type(selector, values.get(0), true, false));
      default -> {
        toggle(selector, values.get(0));
        return;
      }
    }
    settle.run();
  }

  /**
   * Clicks a checkbox, switch or radio button unless it is as wanted, and sees that it stays so.
   */
  private void toggle(String selector, String value) {
    boolean clicks =
        turn.on(
            selector,
            element -> {
              JsonNode toggle = toggleFor(element, selector, value);
              if (toggle.path("isAsWanted").asBoolean()) {
                return false;
              }
              new Mouse(turn).click(element.frame().element(toggle.get("id")));
              return true;
            });
    if (!clicks) {
      return;
    }
    settle.run();
    try {
      while (!toggleFor(requireNonNull(turn.target), selector, value)
          .path("isAsWanted")
          .asBoolean()) {
        if (turn.deadline.hasPassed()) {
          throw new BrowserException(
              Reason.ELEMENT_NOT_USABLE,
              "The element \"" + selector + "\" was clicked, but did not change its state.",
              "observe errors may say why.");
        }
        Polling.pause(RECHECK_MS);
      }
    } catch (Failures.Gone e) {
      // The page has acted on the click by removing the element, as a list of tasks does.
    }
  }

  private JsonNode toggleFor(ElementHandle element, String selector, String value) {
    Stream<ElementHandle> matches =
        turn.ambiguous().containsKey(selector)
            ? turn.finder().list(selector, MAX_RADIO_BUTTONS).first().stream()
                .filter(other -> other.frame().world() == element.frame().world())
            : Stream.empty();
    return element.call("toggleFor", Stream.concat(Stream.of(value), matches).toArray());
  }
}
