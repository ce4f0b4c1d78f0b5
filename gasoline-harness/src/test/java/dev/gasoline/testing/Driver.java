package dev.gasoline.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Reply;
import java.nio.file.Path;

/** Calls the tools on a browser of its own. */
public final class Driver implements AutoCloseable {
  public final Gasoline gasoline;

  public Driver(Path project) {
    gasoline =
        Gasoline.builder().project(project).browser(BrowserOptions.defaults()).pilot().build();
  }

  /** Makes a call that must succeed. The arguments are names and values in turn. */
  public JsonNode call(String tool, String mode, Object... arguments) {
    ObjectNode json = Json.object().put(tool.equals("generate") ? "format" : "action", mode);
    for (int i = 0; i < arguments.length; i += 2) {
      json.set((String) arguments[i], Json.tree(arguments[i + 1]));
    }
    Reply reply = gasoline.tools().call(tool, json, Progress.NONE);
    assertThat(reply.isError()).as(reply::text).isFalse();
    return reply.json();
  }

  public void open(String url) {
    call("interact", "navigate", "url", url);
  }

  public JsonNode run(String script) {
    return call("interact", "execute_js", "script", script, "timeout_ms", 30_000).path("result");
  }

  @Override
  public void close() {
    gasoline.close();
  }
}
