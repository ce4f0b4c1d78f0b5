package dev.gasoline.internal.drive.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.drive.page.CommandRun;
import dev.gasoline.internal.drive.page.DriverScripts;
import dev.gasoline.internal.drive.page.Failures;
import dev.gasoline.internal.drive.page.Page;
import dev.gasoline.internal.drive.page.PageFrame;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Runs a user's script in the top document. DevTools evaluates it, so no CSP applies. */
public final class ScriptRunner {
  private static final int MAX_SCRIPT = 1_000_000;
  private static final int TRIAL_MS = 50;
  private static final Duration LATE_REPLY = Duration.ofSeconds(5);
  private static final String GROUP = "gasoline-script";

  private final CommandRun turn;
  private final Page page;
  private final DriverScripts agent;

  public ScriptRunner(CommandRun turn) {
    this.turn = turn;
    page = turn.page();
    agent = page.connection.agent;
  }

  public void run(Command.Execute execute) {
    if (execute.script().length() > MAX_SCRIPT) {
      throw error("The script is longer than " + MAX_SCRIPT + " characters.");
    }
    PageFrame frame = turn.mainFrame();
    turn.requireAllowed(frame);
    ObjectNode where =
        execute.isolated()
            ? isolatedWorld(frame)
            : Json.object().put("uniqueContextId", frame.pageWorld());
    if (frame.world().gone) {
      throw new Failures.Gone();
    }
    String source = execute.script().strip();
    while (source.endsWith(";")) {
      source = source.substring(0, source.length() - 1).strip();
    }
    Optional<JsonNode> read = read(frame, where, source);
    turn.hasEffects = read.isEmpty();
    JsonNode json =
        read.isPresent() ? read.get() : evaluate(frame, where, source, execute.script());
    turn.value = Json.parseOrMissing(json.asText("null"));
  }

  /** Not capture's world, from which a script could forge events. */
  private static ObjectNode isolatedWorld(PageFrame frame) {
    JsonNode world =
        frame.send(
            "Page.createIsolatedWorld",
            Json.object().put("frameId", frame.world().frameId).put("worldName", GROUP));
    return Json.object().set("contextId", world.path("executionContextId"));
  }

  /**
   * The value of an expression that only reads, after which there is nothing to wait for. The
   * engine gives up on any other before its first effect.
   */
  private Optional<JsonNode> read(PageFrame frame, ObjectNode where, String source) {
    try {
      JsonNode reply =
          frame.send(
              "Runtime.evaluate",
              where
                  .deepCopy()
                  .put("expression", "(" + source + "\n)")
                  .put("throwOnSideEffect", true)
                  .put("timeout", TRIAL_MS)
                  .put("silent", true)
                  .put("objectGroup", GROUP));
      JsonNode value = reply.path("result");
      if (reply.has("exceptionDetails")
          || value.path("type").asText().equals("function")
          || value.path("subtype").asText().equals("promise")) {
        return Optional.empty();
      }
      ObjectNode call =
          Json.object().put("functionDeclaration", agent.result).put("returnByValue", true);
      call.set("uniqueContextId", where.get("uniqueContextId"));
      call.set("executionContextId", where.get("contextId"));
      call.removeNulls();
      ObjectNode argument = call.putArray("arguments").addObject();
      Stream.of("value", "unserializableValue", "objectId")
          .filter(value::has)
          .forEach(key -> argument.set(key, value.get(key)));
      return Optional.of(frame.send("Runtime.callFunctionOn", call).at("/result/value"));
    } catch (Failures.Silent | Failures.Gone e) {
      throw e;
    } catch (BrowserException tookTooLong) {
      page.requireAlive();
      return Optional.empty();
    } finally {
      page.tell("Runtime.releaseObjectGroup", Json.object().put("objectGroup", GROUP));
    }
  }

  private JsonNode evaluate(PageFrame frame, ObjectNode where, String source, String script) {
    String function = "async () => (" + source + "\n)";
    if (syntaxError(frame, function).isPresent()) {
      function = "async () => {" + script + "\n}";
      Optional<String> fault = syntaxError(frame, function);
      if (fault.isPresent()) {
        throw error(fault.get());
      }
    }
    String expression =
        "%s(%s, %s, %s)".formatted(agent.execute, function, Json.tree(source), agent.result);
    where
        .put("expression", expression)
        .put("awaitPromise", true)
        .put("returnByValue", true)
        .put("userGesture", true);
    Duration left = turn.deadline.remaining();
    if (page.connection.capture.isRelayed()) {
      // Only the engine's own limit stops it there, and only until it first waits for something.
      where.put("timeout", Math.max(TRIAL_MS, left.toMillis()));
    }
    announce(frame, true);
    CompletableFuture<JsonNode> coming =
        page.start(page.session, "Runtime.evaluate", where, left.plus(LATE_REPLY));
    JsonNode reply;
    try {
      reply = page.await(coming, left);
    } catch (Failures.Silent e) {
      throw timedOut(coming);
    } catch (BrowserException e) {
      page.requireAlive();
      if (wasStopped(coming)) {
        throw timedOut(coming);
      } else if (!String.valueOf(e.getMessage()).matches("(?is).*(navigated|destroyed).*")) {
        throw e;
      }
      throw error("The page navigated before the script had ended.");
    } finally {
      announce(frame, false);
    }
    JsonNode outcome = reply.at("/result/value");
    if (!outcome.has("json")) {
      throw error(outcome.path("thrown").asText(reply.at("/result/description").asText()));
    }
    return outcome.get("json");
  }

  /** While the script runs, capture takes the clicks and inputs that it makes for actions. */
  private void announce(PageFrame frame, boolean runs) {
    page.tell(
        "Runtime.evaluate",
        Json.object()
            .put("expression", announcement(runs))
            .put("uniqueContextId", frame.world().uniqueId)
            .put("silent", true));
  }

  public static String announcement(boolean runs) {
    return "globalThis.gasolineScriptRuns?.(" + runs + ")";
  }

  private static Optional<String> syntaxError(PageFrame frame, String function) {
    JsonNode fault =
        frame
            .send(
                "Runtime.compileScript",
                Json.object()
                    .put("expression", function)
                    .put("sourceURL", "")
                    .put("persistScript", false))
            .path("exceptionDetails");
    return fault.isMissingNode()
        ? Optional.empty()
        : Optional.of(
            Text.firstLine(fault.at("/exception/description").asText(fault.path("text").asText())));
  }

  private static boolean wasStopped(CompletableFuture<JsonNode> reply) {
    return reply
        .handle(
            (value, failure) ->
                String.valueOf(failure).matches("(?s).*(was terminated|Internal error).*"))
        .getNow(false);
  }

  private BrowserException timedOut(CompletableFuture<JsonNode> reply) {
    String late = "The script did not end " + turn.deadline.within();
    boolean stopped = page.thaw() || wasStopped(reply);
    if (!stopped && page.isFrozen()) {
      return new BrowserException(
          Reason.EXECUTION_TIMEOUT, late + ", and could not be stopped.", "Close the tab.");
    }
    // The engine's limit leaves no trace where it strikes after an await.
    String otherwise =
        page.connection.capture.isRelayed()
            ? ": it was stopped, or what it awaits has not come."
            : ": what it awaits has not come.";
    return new BrowserException(
        Reason.EXECUTION_TIMEOUT,
        late + (stopped ? ", and was stopped." : otherwise),
        "The page keeps its state. Allow more time, or mend the script.");
  }

  private static BrowserException error(String message) {
    return new BrowserException(Reason.EXECUTION_ERROR, Text.clip(message, 2000), "");
  }
}
