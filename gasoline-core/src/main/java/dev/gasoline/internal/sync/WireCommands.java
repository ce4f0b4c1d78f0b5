package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.browser.MouseButton;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Command;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The four basic commands: how they are written, and what their failures mean. */
final class WireCommands {
  static final String MOVE = "browser_action";
  private static final int MAX_MESSAGE = 10_000;

  /** A command's type and parameters. */
  record Written(String type, ObjectNode params) {}

  private WireCommands() {}

  static Written write(Command command, Duration timeout) {
    if (command instanceof Command.Navigate navigate) {
      return move("navigate", navigate.url());
    } else if (command instanceof Command.NewTab tab) {
      require(!tab.isolated(), "give a tab cookies of its own", "Leave out isolated.");
      return move("new_tab", tab.url());
    } else if (command instanceof Command.Refresh) {
      return move("refresh", null);
    } else if (command instanceof Command.Back) {
      return move("back", null);
    } else if (command instanceof Command.Forward) {
      return move("forward", null);
    } else if (command instanceof Command.Execute execute) {
      return new Written(
          "execute",
          Json.object()
              .put("script", execute.script())
              .put("timeout_ms", timeout.toMillis())
              .put("world", execute.isolated() ? "isolated" : "auto"));
    } else if (command instanceof Command.Highlight highlight) {
      return new Written(
          "highlight",
          Json.object()
              .put("selector", highlight.selector())
              .put("duration_ms", highlight.duration().toMillis()));
    }
    return new Written("dom_action", input(command).put("timeout_ms", timeout.toMillis()));
  }

  private static ObjectNode input(Command command) {
    if (command instanceof Command.Click click) {
      require(click.count() == 1, "click several times at once", "Leave out count.");
      require(
          click.button() == MouseButton.LEFT && click.at() == null,
          "click with another button, or at a point",
          "Leave out button, x and y.");
      return on("click", click.selector());
    } else if (command instanceof Command.Type type) {
      require(!type.submit(), "type and submit at once", "Type, then press Enter with key_press.");
      return on("type", type.selector()).put("text", type.text()).put("clear", type.clear());
    } else if (command instanceof Command.KeyPress press) {
      return on("key_press", press.selector()).put("text", press.key());
    }
    String words = command.getClass().getSimpleName().replaceAll("(?<=.)([A-Z])", " $1");
    throw unsupported(words.toLowerCase(Locale.ROOT));
  }

  private static Written move(String action, @Nullable String url) {
    ObjectNode params = Json.object().put("action", action);
    return new Written(MOVE, url == null ? params : params.put("url", url));
  }

  private static ObjectNode on(String action, @Nullable String selector) {
    ObjectNode params = Json.object().put("action", action);
    return selector == null ? params : params.put("selector", selector);
  }

  private static void require(boolean possible, String what, String hint) {
    if (!possible) {
      throw new BrowserException(Reason.UNSUPPORTED, cannot(what), hint);
    }
  }

  static BrowserException unsupported(String what) {
    return new BrowserException(
        Reason.UNSUPPORTED,
        cannot(what),
        "It can navigate, new_tab, refresh, back, forward, click, type, key_press, highlight and"
            + " execute_js. For the rest, ask the user to start Gasoline with --pilot.");
  }

  private static String cannot(String what) {
    return "This browser's extension speaks only the basic commands, and cannot " + what + ".";
  }

  /**
   * The result of a command that worked.
   *
   * @throws BrowserException if the status, the error or the result says that it did not
   */
  static JsonNode result(Written command, CommandResult answer) {
    JsonNode result = answer.result();
    boolean complete = answer.status().equals("complete") || answer.status().isEmpty();
    if (complete && answer.error().isEmpty() && result.path("success").asBoolean(true)) {
      return result;
    }
    String said =
        Stream.of(
                answer.error(), result.path("error").asText(""), result.path("message").asText(""))
            .filter(part -> !part.isEmpty())
            .distinct()
            .collect(Collectors.joining(": "));
    String message =
        "The extension could not do it: "
            + (said.isEmpty() && complete ? "no reason was given" : "")
            + Text.clip(said.isEmpty() && !complete ? answer.status() : said, MAX_MESSAGE);
    throw switch (said.split(":", 2)[0]) {
      case "ai_web_pilot_disabled", "pilot_disabled" ->
          new BrowserException(
              Reason.PILOT_DISABLED, message, "Ask the user to turn the pilot on in the popup.");
      case "element_not_found" ->
          new BrowserException(Reason.ELEMENT_NOT_FOUND, message, "Try another selector.");
      case "execution_timeout" ->
          new BrowserException(Reason.EXECUTION_TIMEOUT, message, "Give a larger timeout_ms.");
      case "csp_blocked" ->
          new BrowserException(Reason.EXECUTION_ERROR, message, "Try world \"isolated\".");
      default -> new BrowserException(reason(command, answer), message, "");
    };
  }

  private static Reason reason(Written command, CommandResult answer) {
    if (answer.status().equals("timeout")) {
      return Reason.TIMEOUT;
    } else if (answer.status().equals("cancelled")) {
      return Reason.BROWSER_ERROR;
    }
    return switch (command.type()) {
      case MOVE -> Reason.NAVIGATION_FAILED;
      case "execute" -> Reason.EXECUTION_ERROR;
      default -> Reason.BROWSER_ERROR;
    };
  }
}
