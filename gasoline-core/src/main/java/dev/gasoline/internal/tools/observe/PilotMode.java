package dev.gasoline.internal.tools.observe;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.pilot.PilotState;
import dev.gasoline.internal.pilot.Session;
import dev.gasoline.internal.pilot.Sessions;
import dev.gasoline.internal.tools.Alerts;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.ReplyBudget;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code observe pilot}. It chooses no session, so it also answers when there are several. */
final class PilotMode extends Mode {
  private record Entry(
      String sessionId,
      boolean managed,
      boolean connected,
      boolean enabled,
      PilotState.@Nullable Off reason,
      @Nullable Long expiresAt,
      @JsonInclude(NON_EMPTY) List<String> allowedOrigins,
      boolean scripts,
      @Nullable Long lastSeen) {
    static Entry of(Session session) {
      PilotState state = session.pilot();
      return new Entry(
          session.id(),
          session.isManaged(),
          session.isLive(),
          state.enabled(),
          state.reason(),
          state.expiresAt(),
          state.allowedOrigins(),
          state.scripts(),
          session.isManaged() ? null : session.heardAt());
    }
  }

  PilotMode() {
    super("pilot", "Which browsers may be driven.");
  }

  @Override
  protected Reply run(Call call) {
    Sessions sessions = call.workspace().sessions();
    Optional<String> asked =
        Optional.ofNullable(call.sessionId()).or(() -> sessions.active().map(Session::id));
    List<Entry> entries =
        sessions.all().stream()
            .map(Entry::of)
            .sorted(Comparator.comparing(entry -> !entry.connected()))
            .toList();
    boolean enabled =
        entries.stream()
            .anyMatch(
                entry -> entry.enabled() && asked.map(entry.sessionId()::equals).orElse(true));
    ObjectNode json = Json.object().put("enabled", enabled);
    asked.ifPresent(id -> json.put("session_id", id));
    if (asked.isEmpty() && entries.stream().anyMatch(Entry::connected)) {
      json.put("note", "Several browsers are connected, so other calls need a session_id.");
    } else if (!enabled) {
      json.put(
          "note",
          "Only the user can turn the pilot on: in the extension's popup, or by starting Gasoline with --pilot.");
    }
    json.set("alerts", Alerts.raised(call.workspace(), new ReadScope(asked.orElse(null), null), 0));
    ArrayNode shown = ReplyBudget.fit(call, json, entries.stream());
    json.set("sessions", shown);
    return Reply.of(
        json.put("count", shown.size())
            .put("total", entries.size())
            .put("truncated", shown.size() < entries.size()));
  }
}
