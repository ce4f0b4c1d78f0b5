package dev.gasoline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.status.Captured;
import dev.gasoline.internal.status.Diagnostics;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Reply;

/** Calls a Gasoline in this JVM. */
record LocalChannel(Gasoline gasoline) implements Channel {

  @Override
  public Reply call(String tool, ObjectNode arguments) {
    return gasoline.tools().call(tool, arguments, Progress.NONE);
  }

  @Override
  public Reply callUnmasked(String tool, ObjectNode arguments) {
    return gasoline.tools().callUnmasked(tool, arguments);
  }

  @Override
  public boolean isInProcess() {
    return true;
  }

  @Override
  public String masked(String text) {
    return gasoline.workspace().redactor().value(text);
  }

  @Override
  public JsonNode captured(String type, Captured.Query query) {
    return Json.tree(Captured.of(type, gasoline.captured(), query));
  }

  @Override
  public JsonNode diagnostics() {
    return Json.tree(Diagnostics.of(gasoline.workspace()));
  }
}
