package dev.gasoline.internal.tools.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.OutputFile;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import java.net.URL;

/** Writes a tab's traffic as an HTTP Archive. */
final class HarMode extends Mode {
  private static final Param<String> URL = Param.text("url", "").orElse("");
  private static final Param<Long> SINCE = Param.integer("since", "", 0, Long.MAX_VALUE).orElse(0L);
  private static final OutputFile FILE =
      new OutputFile("traffic.har", "har|json", "\"creator\": \\{\\s*\"name\": \"Gasoline\"");

  HarMode() {
    super("har", "Requests and WebSocket messages.", URL, SINCE, OutputFile.SAVE_TO, Call.TAB_ID);
  }

  @Override
  protected Reply run(Call call) {
    ReadScope scope = call.scope();
    String part = call.get(URL);
    long since = call.get(SINCE);
    ObjectNode har =
        new Har(
                call.workspace().store(),
                stamp -> scope.covers(stamp) && stamp.time() >= since,
                url -> url.contains(part))
            .write();
    ObjectNode reply = Json.object().put("entries", har.path("log").path("entries").size());
    if (har.path("log").has("comment")) {
      reply.set("warning", har.path("log").get("comment"));
    }
    return FILE.deliver(call, reply, "har", har);
  }
}
