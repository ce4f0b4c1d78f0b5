package dev.gasoline.internal.mcp;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Tool;
import dev.gasoline.internal.tools.ToolListing;
import dev.gasoline.internal.tools.Toolbox;
import java.util.function.Supplier;

/** The tools of this process. */
record LocalTools(Supplier<Toolbox> toolbox) implements ToolService {
  @Override
  public ArrayNode list() {
    ArrayNode tools = Json.array();
    for (ToolListing tool : toolbox.get().list()) {
      tools
          .addObject()
          .put("name", tool.name())
          .put("description", tool.description())
          .<ObjectNode>set("inputSchema", tool.inputSchema())
          .set("annotations", annotations(tool));
    }
    return tools;
  }

  @Override
  public ObjectNode call(String name, ObjectNode arguments, Progress progress) {
    Toolbox tools = toolbox.get();
    if (!tools.has(name)) {
      throw RpcError.invalidParams(tools.unknown(name));
    }
    return ToolService.result(tools.call(name, arguments, progress));
  }

  /** A hint that is left out has its most careful value: destructive, and open to the world. */
  private static ObjectNode annotations(ToolListing tool) {
    ObjectNode hints =
        Json.object()
            .put("title", tool.title())
            .put("readOnlyHint", tool.effect() == Tool.Effect.READS);
    return tool.effect() == Tool.Effect.STORES ? hints.put("openWorldHint", false) : hints;
  }
}
