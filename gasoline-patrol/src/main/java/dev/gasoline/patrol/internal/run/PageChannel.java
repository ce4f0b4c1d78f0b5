package dev.gasoline.patrol.internal.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Page;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.patrol.internal.actions.ActionQueue;
import dev.gasoline.report.TestOutcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runner's end of page.js. It answers each message at once, on Playwright's thread. */
final class PageChannel {
  private static final String BINDING = "__gasolinePatrol";
  private static final String HANDSHAKE = "__patrol__onInitialised";
  private static final List<String> RELEASED = List.of("__patrol__getTests", "__patrol__runTest");
  private static final List<String> PLAIN =
      List.of("__patrol_listDartTests", "__patrol_runDartTest");

  private final @Nullable String test;
  private final ActionQueue bridge;
  private final Map<Integer, CompletableFuture<JsonNode>> calls = new HashMap<>();
  private int callCount;
  private volatile List<String> hooks = List.of();
  private volatile @Nullable String listProblem;
  private volatile boolean ready;
  private volatile long startedAt;
  private volatile @Nullable AttemptOutcome ending;

  /** Asks the app that {@code page} loads next to run a test or, without one, to list them. */
  PageChannel(Page page, @Nullable String test, ActionQueue bridge) {
    this.test = test;
    this.bridge = bridge;
    page.exposeBinding(
        BINDING,
        (source, arguments) -> {
          boolean fromApp = page.mainFrame().equals(source.frame()) && arguments.length == 1;
          JsonNode message = Json.parseOrMissing(fromApp ? String.valueOf(arguments[0]) : "");
          return ascii(answer(message));
        });
    page.addInitScript(Resources.function(PageChannel.class, "page.js") + "('" + BINDING + "')");
    page.onCrash(crashed -> lose("The page crashed"));
    page.onClose(closed -> lose("The page was closed"));
  }

  /** Whether the test has been handed to the app. */
  boolean testStarted() {
    return ready && test != null;
  }

  Optional<AttemptOutcome> ending() {
    return Optional.ofNullable(ending);
  }

  /** What the app still owes, for when it does not get ready. */
  String missing() {
    if (ready) {
      return requireNonNullElse(listProblem, "Its hook for listing the tests did not answer.");
    }
    List<String> present = hooks;
    if (present.isEmpty()) {
      return "It has neither %s (Patrol 4) nor %s. It must be built from a test bundle, as gasoline patrol does in a Flutter project's folder."
          .formatted(names(RELEASED.stream()), names(PLAIN.stream()));
    }
    boolean released = present.contains(HANDSHAKE) || RELEASED.stream().anyMatch(present::contains);
    return "It has %s, but not %s."
        .formatted(
            names(present.stream()),
            names((released ? RELEASED : PLAIN).stream().filter(hook -> !present.contains(hook))));
  }

  private JsonNode answer(JsonNode message) {
    ObjectNode reply = Json.object();
    String text = message.path("text").asText();
    switch (message.path("type").asText()) {
      case "document" -> newDocument();
      case "hooks" -> hooks = message.path("present").valueStream().map(JsonNode::asText).toList();
      case "ready" -> {
        if (!ready) {
          startedAt = System.nanoTime();
          ready = true;
          reply.put("list", test == null).put("test", test);
        }
      }
      case "unlisted" -> listProblem = text;
      case "list" -> end(TestOutcome.PASSED, text);
      case "broken" -> end(TestOutcome.FAILED, text);
      case "result" -> result(message.path("result").asText(), message.path("details").asText());
      case "action" -> {
        calls.put(
            ++callCount, bridge.call(message.path("action").asText(), message.path("params")));
        reply.put("id", callCount);
      }
      case "reply" -> {
        return outcomeOf(message.path("id").asInt());
      }
      default -> {}
    }
    return reply;
  }

  /** An app may well load anew while it starts, but a test does not survive that. */
  private void newDocument() {
    if (testStarted()) {
      lose("The app's page was reloaded or left");
    } else {
      ready = false;
      hooks = List.of();
    }
  }

  private void result(String result, String details) {
    switch (result) {
      case "success" -> end(TestOutcome.PASSED, "");
      case "skipped" -> end(TestOutcome.SKIPPED, "");
      case "failure" ->
          end(
              TestOutcome.FAILED,
              details.isBlank() ? "The test failed, and the app gave no details." : details);
      default ->
          end(
              TestOutcome.FAILED,
              "The app gave the result \"" + result + "\", not success, failure or skipped.");
    }
  }

  private JsonNode outcomeOf(int id) {
    ObjectNode reply = Json.object();
    CompletableFuture<JsonNode> call = calls.get(id);
    if (call != null && call.isDone()) {
      calls.remove(id);
      try {
        JsonNode result = call.join();
        reply.put("done", true);
        if (!result.isMissingNode()) {
          reply.set("result", result);
        }
      } catch (CompletionException e) {
        reply.put("error", String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()));
      }
    }
    return reply;
  }

  private void lose(String event) {
    if (testStarted()) {
      end(TestOutcome.FAILED, event + " during the test.");
    } else {
      end(TestOutcome.NOT_RUN, event + " before the app was ready.");
    }
  }

  private void end(TestOutcome outcome, String text) {
    if (ending == null) {
      long nanos = ready ? System.nanoTime() - startedAt : 0;
      ending = new AttemptOutcome(outcome, text, TimeUnit.NANOSECONDS.toMillis(nanos));
    }
  }

  private static String names(Stream<String> hooks) {
    return hooks.map(hook -> "window." + hook).collect(joining(" and "));
  }

  /** Dart cuts long names in the middle of a character, and UTF-8 cannot carry half of one. */
  private static String ascii(JsonNode json) {
    StringBuilder out = new StringBuilder();
    json.toString()
        .chars()
        .forEach(c -> out.append(c < 0x80 ? Character.toString(c) : "\\u%04x".formatted(c)));
    return out.toString();
  }
}
