package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.Toolbox;
import java.util.function.Supplier;

/** The tools behind a dispatcher, in the protocol's own shapes. Calls may run at the same time. */
public interface ToolService {

  /** The {@code tools} of a {@code tools/list} result. */
  ArrayNode list();

  /**
   * Runs a tool on this thread, which is interrupted to cancel it.
   *
   * @return {@code content} and {@code isError}
   * @throws RpcError if there is no such tool
   */
  ObjectNode call(String name, ObjectNode arguments, Progress progress);

  /** The tools of a toolbox, which is not asked for until a request needs it. */
  static ToolService of(Supplier<Toolbox> toolbox) {
    return new LocalTools(toolbox);
  }

  /** A reply as the result of a call: its JSON as text, then its images. */
  static ObjectNode result(Reply reply) {
    ObjectNode result = Json.object();
    ArrayNode content = result.putArray("content");
    content.addObject().put("type", "text").put("text", reply.text());
    for (String jpeg : reply.jpegs()) {
      content.addObject().put("type", "image").put("data", jpeg).put("mimeType", "image/jpeg");
    }
    return result.put("isError", reply.isError());
  }
}
