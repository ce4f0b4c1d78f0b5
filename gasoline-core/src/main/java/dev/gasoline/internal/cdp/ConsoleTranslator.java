package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Console calls, uncaught errors, and the reports of the browser and of a dev server. */
final class ConsoleTranslator {
  private static final int MAX_ARGUMENTS = 30;
  private static final int MAX_FRAMES = 30;
  private static final int MAX_WAITING = 500;

  /** How long a rejected promise has to get a handler, as when it is awaited after another. */
  private static final Duration GRACE = Duration.ofMillis(500);

  private final EventEmitter outbox;
  private final ValueReader values;
  private final ViteTranslator vite;
  private final SourceMaps sourceMaps;

  /** For each line that is not recorded yet, what the next line waits for. */
  private final Deque<CompletableFuture<?>> waiting = new ArrayDeque<>();

  /** The rejections that may still get a handler. */
  private final Map<String, CompletableFuture<Boolean>> rejections = new HashMap<>();

  ConsoleTranslator(DevTools devTools, EventEmitter outbox, PageScripts scripts) {
    this.outbox = outbox;
    values = new ValueReader(devTools, outbox, scripts);
    vite = new ViteTranslator(devTools, outbox);
    sourceMaps = new SourceMaps(devTools, outbox, vite);
  }

  void translate(Target target, Message message) {
    vite.translate(target, message);
    JsonNode params = message.params();
    switch (message.method()) {
      case "Runtime.consoleAPICalled" -> consoleCall(target, params);
      case "Runtime.exceptionThrown" -> exception(target, params);
      case "Runtime.exceptionRevoked" ->
          Optional.ofNullable(rejections.get(rejection(target, params)))
              .ifPresent(handled -> handled.complete(true));
      case "Log.entryAdded" -> browserReport(target, params.path("entry"));
      case "Inspector.targetCrashed" -> {
        if (target.hasDocument()) {
          outbox.record(
              ErrorEvent.of(
                  outbox.stamp(target, target.id), ErrorEvent.Kind.CRASH, "The page crashed"));
        }
      }
      default -> {}
    }
  }

  private void consoleCall(Target target, JsonNode params) {
    String type = vite.isEcho(target, params) ? "warning" : params.path("type").asText();
    if (type.equals("endGroup") || type.equals("clear")) {
      return;
    }
    Stamp stamp = outbox.stamp(target, target.frameOf(params), params.path("timestamp").asLong());
    List<Frame> callers = frames(params.path("stackTrace"));
    List<CompletableFuture<RemoteValue>> reading = new ArrayList<>();
    for (int i = 0; i < Math.min(params.path("args").size(), MAX_ARGUMENTS); i++) {
      reading.add(values.read(target, params.path("args").get(i)));
    }
    if (params.path("args").size() > MAX_ARGUMENTS) {
      reading.add(CompletableFuture.completedFuture(RemoteValue.of("…")));
    }
    boolean formats = params.at("/args/0/type").asText().equals("string");
    inOrder(
        EventEmitter.all(reading)
            .thenCompose(
                arguments -> {
                  ConsoleFormat line =
                      ConsoleFormat.of(arguments.stream().map(RemoteValue::text).toList(), formats);
                  if (!type.equals("error") && !type.equals("assert")) {
                    String text = withStacks(line.text(), arguments);
                    return sourceMaps
                        .mapCaller(target, stamp.navigation(), callers)
                        .<Event>thenApply(
                            caller ->
                                new ConsoleEvent(
                                    stamp,
                                    level(type),
                                    text,
                                    line.template(),
                                    caller.orElse(null)));
                  }
                  List<Thrown> chain =
                      new ArrayList<>(
                          arguments.stream()
                              .map(RemoteValue::errors)
                              .filter(errors -> !errors.isEmpty())
                              .findFirst()
                              .orElse(List.of()));
                  String text = (type.equals("assert") ? "Assertion failed: " : "") + line.text();
                  if (chain.isEmpty()) {
                    chain.add(new Thrown("", text, callers));
                  } else if (arguments.size() > 1) {
                    chain.set(0, new Thrown("", text, chain.get(0).stack()));
                  }
                  return error(
                      target, stamp, ErrorEvent.Kind.CONSOLE, chain, line.template(), null);
                }));
  }

  private static String withStacks(String text, List<RemoteValue> arguments) {
    return text
        + arguments.stream()
            .flatMap(value -> value.errors().stream().limit(1))
            .flatMap(error -> error.stack().stream())
            .map(frame -> "\n    at " + frame)
            .collect(Collectors.joining());
  }

  private void exception(Target target, JsonNode params) {
    JsonNode details = params.path("exceptionDetails");
    // An error that bubbles from one worker to another is reported there again, as null.
    if (target.hasWorkers && !target.hasDocument() && details.at("/exception/value").isNull()) {
      return;
    }
    Stamp stamp = outbox.stamp(target, target.frameOf(details), params.path("timestamp").asLong());
    String text = details.path("text").asText();
    ErrorEvent.Kind kind =
        text.startsWith("Uncaught (in promise)")
            ? ErrorEvent.Kind.REJECTION
            : ErrorEvent.Kind.UNCAUGHT;
    List<Frame> site = frames(details.path("stackTrace"));
    List<Frame> thrownAt = site.isEmpty() && details.has("url") ? List.of(frame(details)) : site;
    CompletableFuture<RemoteValue> value =
        details.has("exception")
            ? values.read(target, details.get("exception"))
            : CompletableFuture.completedFuture(
                RemoteValue.of(text.replaceFirst("^Uncaught (\\(in promise\\) )?", "")));
    CompletableFuture<Event> error =
        value.thenCompose(
            thrown -> {
              List<Thrown> chain =
                  new ArrayList<>(
                      thrown.errors().isEmpty()
                          ? List.of(new Thrown("", thrown.text(), List.of()))
                          : thrown.errors());
              if (chain.get(0).stack().isEmpty()) {
                chain.set(0, new Thrown(chain.get(0).type(), chain.get(0).message(), thrownAt));
              }
              return error(
                  target,
                  stamp,
                  kind,
                  chain,
                  null,
                  details.at("/exceptionMetaData/requestId").textValue());
            });
    inOrder(
        kind == ErrorEvent.Kind.REJECTION
            ? unlessHandled(rejection(target, details), error)
            : error);
  }

  private CompletableFuture<Event> unlessHandled(String rejection, CompletableFuture<Event> error) {
    CompletableFuture<Boolean> handler = new CompletableFuture<>();
    rejections.put(rejection, handler);
    return outbox
        .within(GRACE, handler, none -> false)
        .whenComplete((handled, failure) -> rejections.remove(rejection, handler))
        .thenCombine(
            error,
            (handled, event) ->
                handled && event instanceof ErrorEvent late
                    ? new ConsoleEvent(
                        late.stamp(),
                        ConsoleEvent.Level.WARN,
                        "A rejection was handled late: " + late.error().headline(),
                        null,
                        late.error().stack().stream().findFirst().orElse(null))
                    : event);
  }

  private static String rejection(Target target, JsonNode details) {
    return target.session + " " + details.path("exceptionId").asText();
  }

  private CompletableFuture<Event> error(
      Target target,
      Stamp stamp,
      ErrorEvent.Kind kind,
      List<Thrown> chain,
      @Nullable String template,
      @Nullable String requestId) {
    return EventEmitter.all(
            chain.stream()
                .map(thrown -> sourceMaps.map(target, stamp.navigation(), thrown))
                .toList())
        .thenApply(
            mapped ->
                new ErrorEvent(
                    stamp,
                    kind,
                    mapped.get(0),
                    mapped.subList(1, mapped.size()),
                    template,
                    requestId));
  }

  private void browserReport(Target target, JsonNode entry) {
    String source = entry.path("source").asText();
    String text = entry.path("text").asText();
    // Requests, sockets and workers are heard directly, so their echo here would count them twice.
    // So would the second report on a fetch that the policy blocked.
    if (source.equals("network")
        || source.equals("worker")
        || (text.startsWith("Fetch API cannot load") && text.contains("Content Security Policy"))) {
      return;
    }
    Stamp stamp = outbox.stamp(target, target.id, entry.path("timestamp").asLong());
    List<Frame> stack = frames(entry.path("stackTrace"));
    Event event;
    if (entry.path("level").asText().equals("error") && !text.startsWith("[Report Only]")) {
      boolean cors = entry.path("category").asText().equals("cors");
      event =
          new ErrorEvent(
              stamp,
              cors ? ErrorEvent.Kind.CORS : ErrorEvent.Kind.BROWSER,
              new Thrown("", text, stack),
              List.of(),
              null,
              null);
    } else {
      event =
          new ConsoleEvent(
              stamp,
              level(entry.path("level").asText()),
              text,
              null,
              stack.isEmpty() ? null : stack.get(0));
    }
    inOrder(CompletableFuture.completedFuture(event));
  }

  /**
   * A line may wait for a value, a source map or a handler. Later lines queue behind it to keep
   * their order, and pass it once there are too many of them to hold.
   */
  private void inOrder(CompletableFuture<Event> line) {
    CompletableFuture<?> before = waiting.peekLast();
    CompletableFuture<?> recorded =
        outbox.record(before == null ? line : before.thenCompose(turn -> line));
    if (!recorded.isDone()) {
      CompletableFuture<?> turn = recorded.copy();
      waiting.add(turn);
      var unused = turn.thenRun(waiting::removeFirst);
    }
    if (waiting.size() > MAX_WAITING) {
      waiting.getFirst().complete(null);
    }
  }

  private static ConsoleEvent.Level level(String name) {
    return switch (name) {
      case "debug", "verbose" -> ConsoleEvent.Level.DEBUG;
      case "info" -> ConsoleEvent.Level.INFO;
      case "warning", "error" -> ConsoleEvent.Level.WARN;
      default -> ConsoleEvent.Level.LOG;
    };
  }

  private static List<Frame> frames(JsonNode stackTrace) {
    List<Frame> frames = new ArrayList<>();
    for (JsonNode call : stackTrace.path("callFrames")) {
      if (!call.path("url").asText().isEmpty() && frames.size() < MAX_FRAMES) {
        frames.add(frame(call));
      }
    }
    return frames;
  }

  private static Frame frame(JsonNode call) {
    return Frame.raw(
        call.path("functionName").asText(),
        call.path("url").asText(),
        call.path("lineNumber").asInt() + 1,
        call.path("columnNumber").asInt() + 1);
  }
}
