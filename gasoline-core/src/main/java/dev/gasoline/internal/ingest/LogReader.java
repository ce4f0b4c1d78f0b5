package dev.gasoline.internal.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Frame;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.sourcemap.Stacks;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a log entry: a console call, an exception, or a fetch that failed. */
final class LogReader {
  private static final int MAX_TEXT = 50_000;
  private static final Pattern UNCAUGHT =
      Pattern.compile(
          "(?i)(Uncaught \\(in promise\\) |Unhandled (?:Promise )?Rejection: )|Uncaught ");
  private static final Pattern TYPED = Pattern.compile("([\\w$]{0,60}(?:Error|Exception)): ");
  private static final Pattern POSITION = Pattern.compile(":(\\d{1,9})(?::(\\d{1,9}))?$");

  private enum Level {
    DEBUG,
    LOG,
    INFO,
    WARN,
    ERROR
  }

  private record Line(
      @Required Level level,
      String type,
      @Nullable JsonNode message,
      List<JsonNode> args,
      String url) {}

  private record Position(double lineno, double colno) {}

  private LogReader() {}

  static List<Event> read(Payload posted, Batch batch) {
    Line entry = posted.as(Line.class);
    Level level = entry.level();
    String type = entry.type();
    String text = Text.clip(text(entry), MAX_TEXT);
    if (type.equals("network") && !entry.url().isEmpty()) {
      RequestEvent request = NetworkReader.failedFetch(posted, batch);
      String line = text.isEmpty() ? headline(request) : text;
      return List.of(
          request,
          level == Level.ERROR
              ? error(request.stamp(), ErrorEvent.Kind.BROWSER, line, List.of(), request.id())
              : line(request.stamp(), level, line, null));
    } else if (level != Level.ERROR) {
      Frame caller = caller(posted);
      return List.of(line(batch.stamp(posted, entry.url()), level, text, caller));
    }
    List<Frame> stack = stack(posted, entry);
    ErrorEvent.Kind kind = ErrorEvent.Kind.CONSOLE;
    if (type.equals("exception")) {
      Matcher prefix = UNCAUGHT.matcher(text);
      boolean prefixed = prefix.lookingAt();
      kind =
          prefixed && prefix.group(1) != null
              ? ErrorEvent.Kind.REJECTION
              : ErrorEvent.Kind.UNCAUGHT;
      text = prefixed ? text.substring(prefix.end()) : text;
    }
    return List.of(error(batch.stamp(posted, entry.url()), kind, text, stack, null));
  }

  private static Event line(Stamp stamp, Level level, String text, @Nullable Frame caller) {
    return new ConsoleEvent(stamp, ConsoleEvent.Level.valueOf(level.name()), text, null, caller);
  }

  private static Event error(
      Stamp stamp, ErrorEvent.Kind kind, String text, List<Frame> stack, @Nullable String request) {
    Matcher typed = TYPED.matcher(text);
    Thrown thrown =
        typed.lookingAt() && typed.end() < text.length()
            ? new Thrown(typed.group(1), text.substring(typed.end()), stack)
            : new Thrown("", text, stack);
    return new ErrorEvent(stamp, kind, thrown, List.of(), null, request);
  }

  private static String headline(RequestEvent hop) {
    String outcome = hop.failure() == null ? "status " + hop.status() : hop.failure().reason();
    return hop.request().method() + " " + hop.request().url() + " failed: " + outcome;
  }

  /** The message is the first argument alone, so the line is made from them all. */
  private static String text(Line entry) {
    String message =
        entry.message() == null || entry.message().isNull() ? "" : shown(entry.message());
    List<JsonNode> args = entry.args();
    if (args.isEmpty()) {
      return message;
    }
    String first = shown(args.get(0));
    boolean more = args.get(0).isTextual() && !first.contains(message);
    StringBuilder line = new StringBuilder(more ? message + " " + first : first);
    for (int i = 1; i < args.size() && line.length() < MAX_TEXT; i++) {
      line.append(' ').append(shown(args.get(i)));
    }
    return line.toString();
  }

  private static String shown(JsonNode value) {
    if (value.path("stack").isTextual() && value.path("message").isTextual()) {
      return value.path("name").asText("Error") + ": " + value.path("message").asText();
    }
    return value.isContainerNode() ? value.toString() : value.asText();
  }

  private static List<Frame> stack(Payload posted, Line entry) {
    String text = posted.field("stack", String.class).orElse("");
    for (JsonNode argument : entry.args()) {
      text = text.isEmpty() ? argument.path("stack").asText() : text;
    }
    List<Frame> calls =
        Stacks.parse(Text.clip(text, MAX_TEXT)).stream()
            .map(call -> Frame.raw(call.function(), call.url(), call.line(), call.column()))
            .toList();
    Frame caller = calls.isEmpty() ? caller(posted) : null;
    return caller == null ? calls : List.of(caller);
  }

  private static @Nullable Frame caller(Payload posted) {
    String file = posted.field("filename", String.class).orElse("");
    if (!file.isEmpty()) {
      Position at = posted.as(Position.class);
      return Frame.raw(
          "",
          file,
          Math.max(1, Payload.amount(at.lineno())),
          Math.max(1, Payload.amount(at.colno())));
    }
    String source = posted.field("source", String.class).orElse("");
    if (source.isEmpty()) {
      return null;
    }
    Matcher at =
        POSITION.matcher(source).region(Math.max(0, source.length() - 20), source.length());
    return at.find()
        ? Frame.raw(
            "",
            source.substring(0, at.start()),
            Integer.parseInt(at.group(1)),
            at.group(2) == null ? 1 : Integer.parseInt(at.group(2)))
        : null;
  }
}
