package dev.gasoline;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.diff.Comparison;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.browser.FileContent;
import dev.gasoline.internal.status.Captured;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Verdict;
import dev.gasoline.results.ActionResult;
import dev.gasoline.results.PreviewResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns a client's methods into tool calls, and their replies into values or exceptions.
 *
 * @param session the browser that calls go to, unless they name one
 * @param timeout how long actions wait, in place of each one's default
 */
record ToolCalls(Channel channel, @Nullable String session, @Nullable Duration timeout) {
  /** A program has no context window to spare, so it takes the largest reply. */
  private static final int MAX_CHARS = 500_000;

  private static final List<String> CAPTURE_OPTIONS =
      List.of("limit", "since", "session_id", "tab_id");

  /** Arguments from names and values in turn. A null value is left out. */
  static ObjectNode arguments(@Nullable Object... pairs) {
    ObjectNode arguments = Json.object().put("max_chars", MAX_CHARS);
    for (int i = 0; i < pairs.length; i += 2) {
      Object value = pairs[i + 1];
      if (value != null) {
        arguments.set(String.valueOf(pairs[i]), Json.tree(value));
      }
    }
    return arguments;
  }

  static <T> T bind(JsonNode json, Class<T> type) {
    try {
      return Json.bindKnown(json, type);
    } catch (JsonProcessingException e) {
      throw new GasolineException(
          "unexpected_reply",
          "A reply is no " + type.getSimpleName() + ": " + e.getOriginalMessage(),
          "Use a client of the server's version.");
    }
  }

  /** A call whose reply is the one that an agent would get. */
  Reply call(String tool, ObjectNode arguments) {
    return send(arguments, given -> channel.call(tool, given));
  }

  /** A call whose reply has the page's true values, where the channel allows that. */
  Reply read(String tool, ObjectNode arguments) {
    return send(arguments, given -> channel.callUnmasked(tool, given));
  }

  private Reply send(ObjectNode arguments, Function<ObjectNode, Reply> route) {
    if (session != null && !arguments.hasNonNull("session_id")) {
      arguments.put("session_id", session);
    }
    Reply reply = route.apply(arguments);
    if (reply.isError()) {
      throw GasolineException.of(reply.json());
    }
    return reply;
  }

  ActionResult act(String action, @Nullable Object... pairs) {
    return bind(interact(action, pairs), ActionResult.class);
  }

  JsonNode interact(String action, @Nullable Object... pairs) {
    ObjectNode arguments = arguments(pairs).put("action", action);
    if (timeout != null) {
      arguments.put("timeout_ms", timeout.toMillis());
    }
    return read("interact", arguments).json();
  }

  /** A server gets the contents of files that are here and small enough, and otherwise paths. */
  ActionResult upload(String selector, List<Path> files) {
    List<String> paths = files.stream().map(Path::toString).toList();
    if (channel.isInProcess() || !files.stream().allMatch(Files::isRegularFile)) {
      return act("upload", "selector", selector, "files", paths);
    }
    long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
    if (bytes <= FileContent.MAX_MEGABYTES << 20) {
      return act(
          "upload",
          "selector",
          selector,
          "contents",
          files.stream().map(ToolCalls::content).toList());
    }
    try {
      return act("upload", "selector", selector, "files", paths);
    } catch (GasolineException e) {
      if (!e.code().equals("file_not_allowed")) {
        throw e;
      }
      throw new GasolineException(
          e.code(),
          "A server takes %d MB of files from outside its project, and these have %d bytes."
              .formatted(FileContent.MAX_MEGABYTES, bytes),
          e.hint());
    }
  }

  private static FileContent content(Path file) {
    try {
      return FileContent.of(file);
    } catch (IOException e) {
      throw new GasolineException.InvalidCall(
          ToolException.INVALID_ARGUMENT, "\"" + file + "\" could not be read: " + e + ".", "");
    }
  }

  /** Every event of an {@code observe} list, ungrouped and oldest first. */
  <T> List<T> events(String what, String key, Class<T> type) {
    return events(arguments("what", what), key, type);
  }

  <T> List<T> events(ObjectNode query, String key, Class<T> type) {
    return pages("observe", query.put("detail", "full").put("limit", 1000)).stream()
        .flatMap(page -> page.path(key).valueStream())
        .sorted(Comparator.comparingLong(entry -> entry.path("sequence").asLong()))
        .map(entry -> bind(entry, type))
        .toList();
  }

  Comparison comparison(@Nullable Object... pairs) {
    return comparisonIn(pages("configure", arguments(pairs)));
  }

  PreviewResult preview(String baseline, String preview) {
    List<JsonNode> pages =
        pages("interact", arguments("action", "preview", "baseline", baseline, "preview", preview));
    Comparison found = comparisonIn(pages);
    return new PreviewResult(
        found.verdict(),
        found.findings(),
        found.fault(),
        Path.of(pages.get(0).path("report").asText()));
  }

  private static Comparison comparisonIn(List<JsonNode> pages) {
    JsonNode first = pages.get(0);
    return new Comparison(
        bind(first.path("verdict"), Verdict.class),
        pages.stream()
            .flatMap(page -> page.path("findings").valueStream())
            .map(finding -> bind(finding, Finding.class))
            .toList(),
        first.path("fault").textValue(),
        first.at("/coverage/hidden_by_noise_rules").asLong());
  }

  /** A reply, and those that its cursor leads to. */
  List<JsonNode> pages(String tool, ObjectNode arguments) {
    List<JsonNode> pages = new ArrayList<>();
    while (true) {
      JsonNode page = read(tool, arguments).json();
      pages.add(page);
      if (!page.path("truncated").asBoolean() || !page.has("cursor")) {
        return pages;
      }
      arguments.set("cursor", page.get("cursor"));
    }
  }

  JsonNode captured(String type, Map<String, ?> options) {
    if (!Captured.TYPES.contains(type)) {
      throw invalid("\"" + Text.clip(type, 100) + "\" is not a type of capture.", Captured.TYPES);
    }
    for (String name : options.keySet()) {
      if (!CAPTURE_OPTIONS.contains(name)) {
        throw invalid("\"" + Text.clip(name, 100) + "\" is not an option.", CAPTURE_OPTIONS);
      }
    }
    Function<String, Optional<String>> option =
        name -> Optional.ofNullable(options.get(name)).map(String::valueOf);
    Captured.Query query;
    try {
      query =
          new Captured.Query(
              option.apply("limit").map(Integer::valueOf).orElse(Captured.Query.DEFAULT.limit()),
              option.apply("since").map(Long::valueOf).orElse(0L),
              option.apply("session_id").orElse(session),
              option.apply("tab_id").orElse(null));
    } catch (IllegalArgumentException e) {
      throw new GasolineException.InvalidCall(
          ToolException.INVALID_ARGUMENT,
          "The options " + Text.clip(options.toString(), 200) + " cannot be used.",
          "Give limit as a whole number from 1, and since as epoch milliseconds.");
    }
    return channel.captured(type, query);
  }

  private static GasolineException invalid(String message, List<String> choices) {
    return new GasolineException.InvalidCall(
        ToolException.INVALID_ARGUMENT, message, "Give one of " + String.join(", ", choices) + ".");
  }
}
