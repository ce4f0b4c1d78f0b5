package dev.gasoline.internal.tools.configure;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.pilot.AuditLog;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Paging;
import dev.gasoline.internal.tools.Param;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ReplyBudget;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Lists pilot changes, calls and refusals, newest first. */
final class AuditLogMode extends Mode {
  private static final Param<Long> LIMIT = Param.integer("limit", "", 1, 10_000).orElse(100L);
  private static final Param<Long> SINCE = Param.integer("since", "", 0, Long.MAX_VALUE).orElse(0L);
  private static final Param<String> SEARCH = Param.text("search", "").orElse("");

  AuditLogMode() {
    super("audit_log", "Pilot changes and calls.", LIMIT, SINCE, SEARCH, Paging.CURSOR);
  }

  @Override
  protected Reply run(Call call) {
    call.workspace().sessions().logChanges();
    AuditLog log = call.workspace().audit();
    // The cursor is a sequence number, since each call adds an entry at the top.
    long before = call.get(Paging.CURSOR) == 0 ? Long.MAX_VALUE : call.get(Paging.CURSOR);
    long since = call.get(SINCE);
    String search = call.get(SEARCH).toLowerCase(Locale.ROOT);
    List<AuditLog.Entry> matches =
        log.entries().stream()
            .filter(entry -> entry.sequence() < before && entry.timestamp() >= since)
            .filter(
                entry ->
                    search.isEmpty()
                        || Json.tree(entry)
                            .valueStream()
                            .anyMatch(
                                value -> value.asText().toLowerCase(Locale.ROOT).contains(search)))
            .sorted(Comparator.comparingLong(AuditLog.Entry::sequence).reversed())
            .toList();
    ObjectNode reply = Json.object().put("dropped", log.dropped());
    ArrayNode shown = ReplyBudget.fit(call, reply, matches.stream().limit(call.get(LIMIT)));
    reply.put("count", shown.size()).set("entries", shown);
    if (shown.size() < matches.size()) {
      reply
          .put("truncated", true)
          .put("omitted", matches.size() - shown.size())
          .put("cursor", String.valueOf(matches.get(shown.size() - 1).sequence()));
    }
    return Reply.of(reply);
  }
}
