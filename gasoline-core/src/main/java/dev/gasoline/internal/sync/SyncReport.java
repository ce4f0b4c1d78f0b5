package dev.gasoline.internal.sync;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.ingest.PostedId;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One sync, read whole before any of it is applied.
 *
 * @param run names this run of a worker that relays DevTools messages; empty for any other client
 */
record SyncReport(
    String version,
    String run,
    @Nullable OwnerSettings settings,
    String acknowledged,
    Map<String, CommandResult> answers,
    @Nullable Set<String> running,
    Duration hold) {
  static final String RUN = "devtools_run";

  /** The reply leaves within 2.5 s, because some extensions give up after three. */
  private static final int MAX_HOLD_MILLIS = 2400;

  private record Posted(
      @Nullable JsonNode extensionVersion,
      @Nullable PostedId devtoolsRun,
      @Nullable JsonNode lastCommandAck,
      @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.FAIL)
          List<CommandState> commandResults,
      @JsonSetter(nulls = Nulls.SET, contentNulls = Nulls.FAIL)
          @Nullable List<CommandState> inProgress,
      @Nullable Double waitMs) {}

  /** It takes any types, so that an odd answer fails its own call and not the whole sync. */
  private record CommandState(
      @Nullable JsonNode id,
      @Nullable JsonNode correlationId,
      @Nullable JsonNode status,
      @Nullable JsonNode result,
      @Nullable JsonNode error) {
    String command() {
      return Payload.textOf(Payload.textOf(id).isEmpty() ? correlationId : id);
    }

    CommandResult answer() {
      return new CommandResult(
          status == null || status.isNull() ? "complete" : status.asText(),
          result == null || result.isNull() ? MissingNode.getInstance() : result,
          Payload.textOf(error));
    }
  }

  static SyncReport of(Payload body) {
    Posted posted = body.as(Posted.class);
    Map<String, CommandResult> answers = new LinkedHashMap<>();
    posted
        .commandResults()
        .forEach(result -> answers.putIfAbsent(result.command(), result.answer()));
    return new SyncReport(
        Text.clip(Payload.textOf(posted.extensionVersion()), 50),
        PostedId.text(posted.devtoolsRun()),
        body.json().hasNonNull("settings")
            ? OwnerSettings.of(new Payload(body.json().get("settings"), "settings"))
            : null,
        Payload.textOf(posted.lastCommandAck()),
        answers,
        posted.inProgress() == null
            ? null
            : posted.inProgress().stream().map(CommandState::command).collect(Collectors.toSet()),
        Duration.ofMillis(
            posted.waitMs() == null
                ? MAX_HOLD_MILLIS
                : Math.min(Payload.amount(posted.waitMs()), MAX_HOLD_MILLIS)));
  }
}
