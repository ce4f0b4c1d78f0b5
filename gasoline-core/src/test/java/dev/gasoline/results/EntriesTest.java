package dev.gasoline.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Detail;
import dev.gasoline.internal.capture.Occurrences;
import dev.gasoline.internal.tools.NewProblems;
import dev.gasoline.internal.tools.ReadScope;
import dev.gasoline.internal.tools.Story;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EntriesTest {
  private final Gasoline gasoline = Gasoline.builder().captureBodies(true).build();
  private final CaptureStore store = gasoline.captured();
  private final Story story = new Story(gasoline.workspace());

  @AfterEach
  void close() {
    gasoline.close();
  }

  @ParameterizedTest
  @EnumSource
  void survivesTheWayThroughJson(Detail detail) throws JsonProcessingException {
    story.click("Save").fetch("/api/save", 500).log("saving").fail("no id");
    story.socket(SocketEvent.Kind.RECEIVED, "tick");
    ActionEntry action = ActionEntry.of(store.actions().events().get(0), detail);
    NetworkEntry request = NetworkEntry.of(store.bodies().events().get(0), detail);

    for (Object entry :
        List.of(
            action,
            request,
            ActionEntry.of(store.pageEvents().events().get(0), detail),
            LogEntry.of(store.logs().events().get(0), detail),
            LogEntry.of(store.logs().events().get(1), detail),
            SocketEntry.of(store.sockets().events().get(0), detail),
            PageError.of(store.errors().events().get(0), detail, new Occurrences(3, 2, true))
                .after(action, request))) {
      JsonNode sent = Json.parseOrMissing(Json.tree(entry).toString());
      assertThat(Json.bind(sent, entry.getClass())).isEqualTo(entry);
    }
    assertThat(Json.tree(action).get("selectors").toString())
        .contains("\"testId\":\"go\"", "\"cssPath\":\"form > button\"");
  }

  @Test
  void troubleIsWhatWentWrongInTheScopeAfterTheCursor() {
    story.fail("old");
    long cursor = store.cursor();
    story.fail("no id").fail("no id").fetch("/api/save", 500).fetch("/api/fine", 200);
    story.fetch("/favicon.ico", 404).inTab("2").fail("elsewhere");

    NewProblems trouble =
        NewProblems.after(cursor, new ReadScope("managed", "1"), gasoline.workspace());

    assertThat(trouble.errors())
        .map(
            error ->
                error.count() + " " + error.message() + " " + error.source() + ":" + error.line())
        .containsExactly("2 TypeError: no id src/save.ts:12");
    assertThat(trouble.failedRequests()).map(NetworkEntry::status).containsExactly(500);
    assertThat(trouble.hidden()).isEqualTo(1);
  }
}
