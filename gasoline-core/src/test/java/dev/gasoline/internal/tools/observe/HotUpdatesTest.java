package dev.gasoline.internal.tools.observe;

import static dev.gasoline.internal.tools.Reader.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.HotUpdateEvent;
import dev.gasoline.capture.HotUpdateEvent.Outcome;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.Stamp;
import dev.gasoline.capture.Thrown;
import dev.gasoline.internal.tools.Reader;
import dev.gasoline.internal.tools.Story;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HotUpdatesTest {
  private final Gasoline gasoline = Gasoline.builder().build();
  private final Story story = new Story(gasoline.workspace());
  private final Reader agent = new Reader(gasoline);

  @AfterEach
  void close() {
    gasoline.close();
  }

  @Test
  void marksAndCountsWhatCameBeforeAnUpdate() {
    story.fetch("/api/save", 500).fail("no id");
    update("src/save.ts", Outcome.APPLIED);

    for (JsonNode reply : List.of(agent.observe("errors"), agent.analyze("errors", ""))) {
      assertThat(each(reply.get("errors"), "earlier_document")).containsExactly("true");
      assertThat(reply.path("from_earlier_documents").asInt()).isEqualTo(1);
      assertThat(reply.path("earlier_failed_request_count").asInt()).isEqualTo(1);
      assertThat(reply.has("failed_requests")).isFalse();
      assertThat(each(reply.get("hot_updates"), "file")).containsExactly("src/save.ts");
      assertThat(reply.path("note").asText()).contains("before a hot update", "repeat the steps");
    }
    assertThat(each(agent.observe("network").get("entries"), "earlier_document"))
        .containsExactly("true");
  }

  @Test
  void anErrorThatComesAgainIsNotMarkedOrPutDownToAnOlderClick() {
    story.click("Save").fail("no id");
    update("src/save.ts", Outcome.APPLIED).fail("no id");

    JsonNode reply = agent.observe("errors");

    assertThat(each(reply.get("errors"), "earlier_document")).containsExactly("", "true");
    assertThat(reply.get("errors")).map(error -> error.has("action")).containsExactly(false, true);
    assertThat(reply.path("note").asText()).doesNotContain("All of these");
  }

  @Test
  void anErrorOfTheNewCodeIsNotMarkedThoughTheUpdateIsRecordedAfterIt() {
    Stamp began = story.stamp();
    story.fail("no id").record(new HotUpdateEvent(began, "src/save.ts", "", Outcome.APPLIED));

    assertThat(marks()).containsExactly("");
  }

  @ParameterizedTest
  @EnumSource(names = "APPLIED", mode = EnumSource.Mode.EXCLUDE)
  void anUpdateThatRunsNoNewCodeLeavesACrashStanding(Outcome outcome) {
    story.fail("no id");
    update("src/save.ts", outcome);

    assertThat(marks()).containsExactly("");
  }

  @Test
  void anUpdateOfOneTabSaysNothingOfAnother() {
    story.fail("no id").inTab("2");
    update("src/save.ts", Outcome.APPLIED);

    JsonNode first = agent.observe("errors", "'tab_id': '1'");

    assertThat(each(first.get("errors"), "earlier_document")).containsExactly("");
    assertThat(first.has("hot_updates")).isFalse();
  }

  @Test
  void aCompileErrorStandsUntilItsOwnFileIsLoadedAgain() {
    failToCompile("src/save.ts");
    update("src/other.ts", Outcome.APPLIED);
    assertThat(marks()).containsExactly("");

    story.request("GET", "/src/save.ts?t=2", Request.Type.SCRIPT, 200, "");
    assertThat(marks()).containsExactly("true");
  }

  @ParameterizedTest
  @EnumSource(names = {"STYLES_APPLIED", "REMOVED"})
  void aCompileErrorEndsWhenItsFileIsMendedOrNoLongerUsed(Outcome outcome) {
    failToCompile("src/app.css");
    update("src/app.css", outcome);

    assertThat(marks()).containsExactly("true");
    assertThat(agent.observe("errors").has("failed_requests")).isFalse();
  }

  private void failToCompile(String file) {
    story.request("GET", "/" + file + "?t=1", Request.Type.SCRIPT, 500, "");
    String request = gasoline.captured().requests().events().get(0).id();
    Thrown error = new Thrown("", "Unexpected token", List.of());
    story.record(
        new ErrorEvent(story.stamp(), ErrorEvent.Kind.COMPILE, error, List.of(), null, request));
  }

  private Story update(String file, Outcome outcome) {
    return story.record(new HotUpdateEvent(story.stamp(), file, Story.SITE + "/" + file, outcome));
  }

  private List<String> marks() {
    return each(agent.observe("errors").get("errors"), "earlier_document");
  }
}
