package dev.gasoline.bench.accuracy;

import dev.gasoline.internal.Text;
import io.undertow.server.HttpHandler;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One side of a case: an app's backend with that side's edits and fault. */
final class Release implements Backend {
  private static final Pattern OUTSIDE =
      Pattern.compile(
          "(<link\\b[^>]*?href=\"|<(?:script|img|iframe)\\b[^>]*?src=\"|@import url\\(\"?)(?:https?:)?//(?![\\w.]*localhost|127\\.0\\.0\\.1:)");

  private final Backend backend;
  private final List<Edit> common;
  private final List<Edit> edits;
  private final @Nullable Case fault;
  private final boolean witnessed;
  private final String build;
  private final Set<Edit> applied = ConcurrentHashMap.newKeySet();
  private final Map<String, String> served = new ConcurrentHashMap<>();

  /** {@code fault} is the case whose mutation to plant, if it has one. */
  Release(Backend backend, App app, List<Edit> edits, @Nullable Case fault, boolean witnessed) {
    this.backend = backend;
    this.common = app.edits();
    this.edits = edits;
    this.fault = fault;
    this.witnessed = witnessed;
    build = Text.hash(edits + " " + (fault == null ? null : fault.mutation())).substring(0, 8);
  }

  @Override
  public Reply answer(Request request) throws IOException, InterruptedException {
    String path = request.path();
    Reply reply = backend.answer(edited(request));
    if (reply.isText() && !path.matches(".*\\.(js|map)")) {
      // A browser changes the line ends of inline scripts, and their offsets with them.
      reply =
          reply.with(
              OUTSIDE
                  .matcher(reply.text().replace("\r\n", "\n"))
                  .replaceAll("$1" + Mounts.OUTSIDE));
    }
    for (Edit edit : common) {
      reply = edit.apply(path, reply);
    }
    if (fault != null
        && fault.mutation() != null
        && fault.mutation().file().equals(path)
        && reply.status() == 200) {
      reply = reply.with(fault.mutation().plant(reply.text(), fault.kind(), witnessed));
    }
    for (Edit edit : edits) {
      Reply edited = edit.apply(path, reply);
      if (!edited.equals(reply) || (edit.delay() != null && path.matches(edit.path()))) {
        applied.add(edit);
      }
      reply = edited;
    }
    if (!reply.isText()) {
      return reply;
    }
    String text = reply.text().replace("{{build}}", build);
    served.put(path, text);
    return reply.with(text);
  }

  private Request edited(Request sent) {
    Request request = sent;
    for (Edit edit : common) {
      request = edit.apply(request);
    }
    for (Edit edit : edits) {
      Request edited = edit.apply(request);
      if (!edited.equals(request)) {
        applied.add(edit);
      }
      request = edited;
    }
    return request;
  }

  @Override
  public HttpHandler stream(Reply reply) {
    return backend.stream(reply);
  }

  /** The edits that have changed nothing, even when a page that they add is asked for. */
  List<Edit> idleEdits() {
    for (Edit edit : edits) {
      if (edit.body() != null && edit.path().endsWith(".html")) {
        get(edit.path());
      }
    }
    return edits.stream().filter(edit -> !applied.contains(edit)).toList();
  }

  Reply get(String path) {
    try {
      return answer(new Request("GET", path, "", "text/plain", ""));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("Could not read " + path + ": " + e, e);
    }
  }

  /** The text that was last served at a path. */
  Optional<String> served(String path) {
    return Optional.ofNullable(served.get(path));
  }

  @Override
  public void close() {
    backend.close();
  }
}
