package dev.gasoline.internal.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;

/** Writes {@code report.json}: the model as it is, after the format's version. */
public final class JsonWriter {
  private JsonWriter() {}

  /** The fields that every report starts with, then those of {@code head}, then the model's. */
  public static String render(
      int format, String verdict, int exitCode, ObjectNode head, Object model) {
    ObjectNode json =
        Json.object().put("format", format).put("verdict", verdict).put("exit_code", exitCode);
    json.setAll(head);
    json.setAll((ObjectNode) Json.tree(model));
    return Json.pretty(json);
  }
}
