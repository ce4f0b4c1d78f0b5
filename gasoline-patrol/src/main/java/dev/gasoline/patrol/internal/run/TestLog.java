package dev.gasoline.patrol.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.patrol.internal.Tail;
import dev.gasoline.patrol.internal.actions.TypedText;
import dev.gasoline.report.TestFailure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the end of what one visit captured, and tells Patrol's steps as they happen. It gets events
 * that are already redacted, and masks what the test has typed. Thread-safe.
 */
public final class TestLog {
  public static final String PATROL_LOG = "PATROL_LOG ";

  private static final int ITEMS_KEPT = 15;
  private static final int CONSOLE_KEPT = 50;
  private static final int FRAMES_KEPT = 5;

  /** A step. Its state is what to say after it, and changes when it ends. */
  private static final class Step {
    final int number;
    final String action;
    String state = " (not finished)";

    Step(int number, String action) {
      this.number = number;
      this.action = action;
    }

    String line(String suffix) {
      return number + ". " + action + suffix;
    }
  }

  private final TypedText typed;
  private final Consumer<String> live;
  private final Tail<Step> steps = new Tail<>(ITEMS_KEPT);
  private final Tail<String> errors = new Tail<>(ITEMS_KEPT);
  private final Tail<String> console = new Tail<>(CONSOLE_KEPT);
  private final Tail<String> loggedErrors = new Tail<>(ITEMS_KEPT);
  private final Map<String, String> requests = new LinkedHashMap<>();
  private int stepCount;

  TestLog(TypedText typed, Consumer<String> live) {
    this.typed = typed;
    this.live = line -> live.accept(typed.mask(line));
  }

  synchronized void add(Event event) {
    if (event instanceof ConsoleEvent line) {
      JsonNode entry =
          Json.parseOrMissing(
              line.text().startsWith(PATROL_LOG) ? line.text().substring(PATROL_LOG.length()) : "");
      if (entry.has("type")) {
        addEntry(entry);
      } else if (line.text().startsWith(PATROL_LOG)) {
        // An entry that was too long has been cut, so the end of what it types cannot be found.
        console.add(line.text().replaceFirst("(?s)(?<=enterText).*", " " + Text.MASK));
      } else {
        console.add(line.text());
      }
    } else if (event instanceof ErrorEvent error) {
      Thrown thrown = error.error();
      List<Frame> top = thrown.stack().stream().limit(FRAMES_KEPT).toList();
      errors.add(new Thrown(thrown.type(), thrown.message(), top).trace());
    } else if (event instanceof RequestEvent hop) {
      addRequest(hop);
    } else if (event instanceof GapEvent gap) {
      console.add("(Something may be missing here: " + gap.reason() + ".)");
    }
  }

  /** The other kinds repeat at every load, or say what the test's result says. */
  private void addEntry(JsonNode entry) {
    switch (entry.path("type").asText()) {
      case "step" ->
          addStep(typed.takeFromStep(entry.path("action").asText()), entry.path("status").asText());
      case "log", "warning" -> {
        console.add(entry.path("message").asText());
        live.accept(entry.path("message").asText());
      }
      case "error" -> loggedErrors.add(entry.path("message").asText());
      default -> {}
    }
  }

  private void addStep(String action, String status) {
    // More may be masked at a step's end than was at its start.
    String masked = typed.mask(action);
    Step step =
        steps.items().stream()
            .filter(known -> !status.equals("start") && typed.mask(known.action).equals(masked))
            .reduce((earlier, later) -> later)
            .orElseGet(() -> begin(action));
    if (status.equals("success")) {
      step.state = "";
    } else if (status.equals("failure")) {
      step.state = " (failed)";
      live.accept(step.line(step.state));
    }
  }

  private Step begin(String action) {
    Step step = new Step(++stepCount, action);
    steps.add(step);
    live.accept(step.line(""));
    return step;
  }

  /** A request that hangs is recorded again when it ends, and then it may have been fine. */
  private void addRequest(RequestEvent hop) {
    String request = hop.request().method() + " " + hop.request().url();
    requests.remove(request, "no answer yet");
    if (hop.failed() || hop.hangs()) {
      requests.put(
          request,
          hop.status() >= 400
              ? String.valueOf(hop.status())
              : hop.failure() == null ? "no answer yet" : hop.failure().reason());
    }
    if (requests.size() > ITEMS_KEPT) {
      requests.remove(requests.keySet().iterator().next());
    }
  }

  synchronized TestFailure failure(
      String message,
      UnaryOperator<String> withSources,
      @Nullable String screenshot,
      @Nullable String screenshotFile,
      @Nullable String traceFile) {
    String reported = typed.mask(message);
    return new TestFailure(
        typed.mask(withSources.apply(message)),
        masked(steps.items().stream().map(step -> step.line(step.state))),
        // Patrol logs a failure's details once more, line by line.
        masked(
            Stream.concat(
                errors.items().stream(),
                loggedErrors.items().stream()
                    .filter(line -> !reported.contains(typed.mask(line))))),
        masked(requests.entrySet().stream().map(each -> each.getKey() + ": " + each.getValue())),
        masked(console.items().stream()),
        screenshot,
        screenshotFile,
        traceFile);
  }

  private List<String> masked(Stream<String> lines) {
    return lines.map(typed::mask).toList();
  }
}
