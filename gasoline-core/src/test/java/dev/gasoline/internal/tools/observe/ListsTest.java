package dev.gasoline.internal.tools.observe;

import static dev.gasoline.internal.tools.Reader.each;
import static dev.gasoline.internal.tools.Reader.handBack;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.internal.tools.Reader;
import dev.gasoline.internal.tools.Story;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListsTest {
  private final Gasoline gasoline = Gasoline.builder().build();
  private final Story story = new Story(gasoline.workspace());
  private final Reader agent = new Reader(gasoline);

  @AfterEach
  void close() {
    gasoline.close();
  }

  @Test
  void groupsRepeatsAndKeepsEveryDistinctLineWhileThereIsRoom() {
    IntStream.range(0, 50).forEach(i -> story.log("order " + i).log("tick"));

    JsonNode reply = agent.observe("logs");

    assertThat(each(reply.get("logs"), "message"))
        .hasSize(51)
        .startsWith("tick", "order 49")
        .contains("order 17");
    assertThat(reply.at("/logs/0/count").asInt()).isEqualTo(50);
    assertThat(reply.get("total").asInt()).isEqualTo(100);
    assertThat(reply.get("truncated").asBoolean()).isFalse();
    assertThat(reply.fieldNames().next()).isEqualTo("untrusted");
  }

  @Test
  void aFloodCrowdsOutNeitherAnErrorNorARareLine() {
    story.fail("real");
    IntStream.range(0, 2000).forEach(i -> story.log(i == 1100 ? "rare" : "row " + i + " drawn"));

    JsonNode reply = agent.observe("logs");

    assertThat(each(reply.get("logs"), "message"))
        .hasSize(7)
        .startsWith("TypeError: real", "row 1999 drawn")
        .endsWith("rare");
    assertThat(reply.at("/logs/1/similar").asInt()).isEqualTo(994);
    assertThat(reply.get("omitted").toString()).isEqualTo("{\"dropped\":1000,\"left_out\":994}");
    assertThat(agent.observe("logs", handBack(reply, "cursor")).at("/logs/0/message").asText())
        .isEqualTo("row 1994 drawn");
  }

  @ParameterizedTest
  @CsvSource({"brief, 7, 20000", "brief, 1000, 1000", "full, 1000, 3000", "full, 13, 500000"})
  void cursorsFetchExactlyTheRestWhileEventsArrive(String detail, int limit, int size) {
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      story.log("wanted " + i).fail("wanted " + i).log("same wanted").log("other");
      expected.addAll(List.of("wanted " + i, "TypeError: wanted " + i, "same wanted"));
    }
    String bounds = "'limit': " + limit + ", 'max_chars': " + size + ", ";

    List<String> seen = new ArrayList<>();
    JsonNode page =
        agent.observe("logs", bounds + "'search': 'WANTED', 'detail': '" + detail + "'");
    while (true) {
      assertThat(page.toString()).hasSizeLessThanOrEqualTo(size).doesNotContain("cut_to_fit");
      for (JsonNode entry : page.get("logs")) {
        assertThat(entry.get("count").asInt() == 1 || detail.equals("brief")).isTrue();
        seen.addAll(Collections.nCopies(entry.get("count").asInt(), entry.get("message").asText()));
      }
      assertThat(page.at("/omitted/left_out").asInt()).isEqualTo(expected.size() - seen.size());
      if (!page.get("truncated").asBoolean()) {
        break;
      }
      story.log("wanted 3").log("same wanted").fail("wanted later");
      page = agent.observe("logs", bounds + handBack(page, "cursor"));
    }

    assertThat(seen).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void anEntryLargerThanTheReplyIsShortenedAndTheListGoesOn() {
    story.log("small").log("big " + "\"quoted\" ".repeat(900));

    JsonNode reply = agent.observe("logs", "'detail': 'full', 'max_chars': 2000");

    assertThat(reply.toString()).hasSizeLessThanOrEqualTo(2000);
    assertThat(reply.at("/logs/0/message").asText()).startsWith("big ").endsWith("…");
    assertThat(each(agent.observe("logs", handBack(reply, "cursor")).get("logs"), "message"))
        .containsExactly("small");
  }

  @Test
  void aFixedPageDoesNotLookBroken() {
    story.fail("old");
    JsonNode before = agent.observe("errors");
    story.load("/");

    JsonNode after = agent.observe("errors");

    assertThat(before.at("/errors/0").has("earlier_document")).isFalse();
    assertThat(after.at("/errors/0/earlier_document").asBoolean()).isTrue();
    assertThat(after.get("note").asText()).contains("the present document has none");
    assertThat(agent.observe("errors", handBack(before, "since_cursor")).get("errors")).isEmpty();
    assertThat(agent.observe("errors", "'cursor': " + before.get("since_cursor")).get("errors"))
        .isEmpty();

    story.fail("old");
    JsonNode again = agent.observe("errors");
    assertThat(each(again.get("errors"), "earlier_document")).containsExactly("", "true");
    assertThat(again.has("note")).isFalse();
  }

  @Test
  void countsWhatNoiseRulesHideAndWhatOtherTabsHave() {
    story.fetch("/favicon.ico", 404).fetch("/a", 200).inTab("2").fetch("/b", 200).fetch("/c", 200);

    JsonNode reply = agent.observe("network", "'tab_id': 1");

    assertThat(each(reply.get("entries"), "url")).containsExactly(Story.SITE + "/a");
    assertThat(reply.get("omitted").toString()).isEqualTo("{\"noise\":1,\"other_tabs\":2}");
    assertThat(agent.observe("network", "'tab_id': 'all'").get("entries")).hasSize(3);
    assertThat(agent.observe("network", "'tab_id': '9'").get("note").asText())
        .contains("tab \"9\"");
  }

  @Test
  void eventsDroppedBeforeThePeriodAreNotReported() {
    IntStream.range(0, 1001).forEach(i -> story.log("row " + i));
    JsonNode first = agent.observe("logs");
    story.log("next");

    assertThat(first.at("/omitted/dropped").asInt()).isEqualTo(1);
    assertThat(agent.observe("logs", "'level': 'error'").has("omitted")).isFalse();
    assertThat(agent.observe("logs", handBack(first, "since_cursor")).has("omitted")).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'level': 'warn' | careful",
        "'min_level': 'warn' | TypeError: broken,careful",
        "'source': 'SAVE.ts' | TypeError: broken",
        "'url': '/cart' | TypeError: broken",
        "'search': 'hell' | hello",
        "'since': 1700000000003 | TypeError: broken,careful",
        "'limit': 1 | TypeError: broken"
      })
  void narrowsLogs(String arguments, String expected) {
    story.log("hello").log(ConsoleEvent.Level.WARN, "careful").load("/cart").fail("broken");

    assertThat(each(agent.observe("logs", arguments).get("logs"), "message"))
        .containsExactly(expected.split(",", -1));
  }

  @Test
  void refusesCursorsThatAreNotItsOwn() {
    story.log("a").log("b");
    String cursor = handBack(agent.observe("logs", "'limit': 1"), "cursor");

    assertThat(agent.call("observe", "errors", cursor).text())
        .contains("invalid_argument", "goes on with");
    assertThat(agent.call("observe", "logs", "'cursor': 'what?'").text())
        .contains("is not a cursor");
    assertThat(agent.call("observe", "logs", "'since_cursor': '1@abc'").text())
        .contains("cursor_expired");
    assertThat(agent.call("observe", "logs", "'since_cursor': 99").text())
        .contains("cursor_expired");
  }

  @Test
  void theTimelineTellsTheStoryInOrder() {
    story.click("Save").log("chatter").fetch("/api/save", 500).fail("no id");
    story.socket(SocketEvent.Kind.OPENED, "").socket(SocketEvent.Kind.RECEIVED, "tick");

    assertThat(each(agent.observe("timeline").get("entries"), "category"))
        .containsExactly("action", "action", "network", "error", "websocket");
    assertThat(agent.observe("timeline", "'detail': 'full'").get("entries")).hasSize(7);
    assertThat(each(agent.observe("actions").get("entries"), "type"))
        .containsExactly("navigate", "click");
    assertThat(each(agent.observe("websocket_events").get("entries"), "event"))
        .containsExactly("message", "open");
  }

  @Test
  void saysHowToTurnBodiesOnAndThatWayWorks() {
    story.fetch("/api/a", 200);
    assertThat(agent.observe("network_bodies").get("note").asText())
        .contains("is off", "configure {action: \"capture\", bodies: [\"/api/\"]}");

    assertThat(agent.call("configure", "capture", "'bodies': ['/api/']").isError()).isFalse();
    story.request("POST", "/api/a", Request.Type.FETCH, 502, "{\"why\":\"down\"}");

    assertThat(
            each(
                agent.observe("network_bodies", "'search': 'down'").get("entries"),
                "response_body"))
        .containsExactly("{\"why\":\"down\"}");
  }
}
