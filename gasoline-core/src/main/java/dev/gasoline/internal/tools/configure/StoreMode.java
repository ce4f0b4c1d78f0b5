package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.project.Notes;
import dev.gasoline.internal.redact.Redactor;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Keeps an agent's notes in the project. */
final class StoreMode extends Mode {
  enum Action {
    SAVE,
    LOAD,
    LIST,
    DELETE,
    STATS
  }

  static final Param<String> NAMESPACE = Param.text("namespace", "", 200);
  static final Param<String> KEY = Param.text("key", "", 200);

  private static final Param<Action> ACTION = Param.choice("store_action", "", Action.class);
  private static final Param<JsonNode> DATA =
      Param.of("data", "", Param.type("object"), "any JSON value", Optional::of);

  StoreMode() {
    super(
        "store",
        "Keep JSON under a key, across runs.",
        ACTION,
        NAMESPACE,
        KEY,
        DATA,
        Paging.CURSOR);
  }

  @Override
  protected Reply run(Call call) {
    Notes notes = new Notes(call.workspace().project());
    // A call that brings a key and data would lose them if it only listed.
    boolean hasData = call.find(DATA).isPresent() && !call.find(KEY).orElse("").isEmpty();
    return switch (call.find(ACTION).orElse(hasData ? Action.SAVE : Action.LIST)) {
      case SAVE -> save(call, notes);
      case LOAD -> load(call);
      case LIST -> list(call, notes);
      case DELETE -> {
        if (!notes.delete(namespace(call), call.get(KEY))) {
          throw missing(call);
        }
        yield Reply.of(address(call).put("deleted", true));
      }
      case STATS -> {
        List<Notes.Entry> all = notes.list();
        yield Reply.of(
            Json.object()
                .put("count", all.size())
                .put("bytes", all.stream().mapToLong(Notes.Entry::bytes).sum())
                .put("max_bytes", Notes.MAX_TOTAL_BYTES));
      }
    };
  }

  /** One at a time, so that two saves cannot pass the limit together. */
  private synchronized Reply save(Call call, Notes notes) {
    JsonNode given = call.get(DATA);
    Notes.checkSize(given);
    JsonNode value = redacted(call.get(KEY), given, call.workspace().redactor());
    Path file = notes.save(namespace(call), call.get(KEY), value);
    return Reply.of(
        address(call)
            .put("path", file.toAbsolutePath().toString())
            .put("redacted", !value.equals(given)));
  }

  /** A bare value is judged by its key, as a field is by its name. */
  private static JsonNode redacted(String key, JsonNode value, Redactor redactor) {
    String text = Json.object().set(value.isValueNode() ? key : "data", value).toString();
    String masked = redactor.body("application/json", text);
    if (masked.equals(text)) {
      return value;
    }
    // A mask may have swallowed a quotation mark.
    return Json.parseOrMissing(masked)
        .valueStream()
        .findFirst()
        .orElseGet(() -> TextNode.valueOf(masked));
  }

  static Reply load(Call call) {
    JsonNode value =
        new Notes(call.workspace().project())
            .load(namespace(call), call.get(KEY))
            .orElseThrow(() -> missing(call));
    return Reply.of(address(call).set("data", value));
  }

  private static Reply list(Call call, Notes notes) {
    String namespace = call.find(NAMESPACE).orElse("");
    List<Notes.Entry> all =
        notes.list().stream()
            .filter(entry -> namespace.isEmpty() || entry.namespace().equalsIgnoreCase(namespace))
            .toList();
    return Reply.of(Paging.add(call, Json.object().put("count", all.size()), "entries", all));
  }

  private static String namespace(Call call) {
    return call.find(NAMESPACE).filter(name -> !name.isEmpty()).orElse("default");
  }

  private static ObjectNode address(Call call) {
    return Json.object().put("namespace", namespace(call)).put("key", call.get(KEY));
  }

  private static ToolException missing(Call call) {
    return new ToolException(
        "not_found",
        "Nothing is stored as \"" + call.get(KEY) + "\" in \"" + namespace(call) + "\".",
        "store_action \"list\" shows what is.");
  }
}
