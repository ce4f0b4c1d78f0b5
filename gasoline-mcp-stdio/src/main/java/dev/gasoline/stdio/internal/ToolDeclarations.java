package dev.gasoline.stdio.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.mcp.ToolService;
import dev.gasoline.internal.project.Settings;

/** The list of tools, for when there is nothing to run them on. */
final class ToolDeclarations {
  private ToolDeclarations() {}

  static ArrayNode list() {
    try (Gasoline empty = Gasoline.builder().settings(Settings.DEFAULT).build()) {
      return ToolService.of(empty::tools).list();
    }
  }
}
