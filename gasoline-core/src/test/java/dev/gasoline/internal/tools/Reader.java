package dev.gasoline.internal.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import java.util.List;

/** Calls the tools as a client does, with arguments in JSON whose quotes may be single. */
public record Reader(Gasoline gasoline) {
  public JsonNode observe(String what) {
    return observe(what, "");
  }

  public JsonNode observe(String what, String arguments) {
    return succeeded(call("observe", what, arguments));
  }

  public JsonNode analyze(String what, String arguments) {
    return succeeded(call("analyze", what, arguments));
  }

  public Reply call(String tool, String what, String arguments) {
    ObjectNode given = (ObjectNode) Json.parseOrMissing("{" + arguments.replace('\'', '"') + "}");
    return gasoline.tools().call(tool, given.put("what", what), Progress.NONE);
  }

  /** One field of each entry of a list. */
  public static List<String> each(JsonNode entries, String field) {
    return entries.valueStream().map(entry -> entry.path(field).asText()).toList();
  }

  /** The argument that hands a reply's {@code cursor} or {@code since_cursor} back. */
  public static String handBack(JsonNode reply, String cursor) {
    return "'" + cursor + "': '" + reply.get(cursor).asText() + "'";
  }

  private static JsonNode succeeded(Reply reply) {
    assertThat(reply.isError()).as(reply.text()).isFalse();
    return reply.json();
  }
}
