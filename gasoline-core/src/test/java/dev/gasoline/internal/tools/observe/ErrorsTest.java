package dev.gasoline.internal.tools.observe;

import static dev.gasoline.internal.tools.Reader.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Selectors;
import dev.gasoline.internal.tools.Reader;
import dev.gasoline.internal.tools.Story;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ErrorsTest {
  private static final Instant NOW = Instant.ofEpochMilli(1_700_000_100_000L);

  private final Gasoline gasoline =
      Gasoline.builder().clock(Clock.fixed(NOW, ZoneOffset.UTC)).build();
  private final Story story = new Story(gasoline.workspace());
  private final Reader agent = new Reader(gasoline);

  @AfterEach
  void close() {
    gasoline.close();
  }

  @Test
  void namesTheClickTheFailingRequestAndTheSourceLine() {
    story.click("Save");
    story.record(
        new ActionEvent(
            story.stamp(), ActionEvent.Kind.SUBMIT, new Selectors("", "", "form", "", "form"), ""));
    story.fetch("/api/save", 500).fetch("/api/poll", 200).fail("no id");

    JsonNode error = agent.observe("errors").at("/errors/0");

    assertThat(error.get("source").asText() + ":" + error.get("line")).isEqualTo("src/save.ts:12");
    assertThat(error.at("/action/selectors/role/name").asText()).isEqualTo("Save");
    assertThat(error.at("/request/url").asText()).endsWith("/api/save");
  }

  @Test
  void doesNotBlameARequestThatEndedBeforeTheAction() {
    story.click("Load").fetch("/api/load", 500).pass(100).click("Sort").fail("no rows");

    JsonNode error = agent.observe("errors").at("/errors/0");

    assertThat(error.at("/action/selectors/role/name").asText()).isEqualTo("Sort");
    assertThat(error.has("request")).isFalse();
  }

  @Test
  void doesNotBlameAnotherDocumentOrTabOrTheDistantPast() {
    story.click("Save").fetch("/api/save", 500).load("/next").fail("after a load");
    story.click("Save").pass(31_000).fail("much later");
    story.click("Save").fetch("/api/save", 500).inTab("2").fail("elsewhere");

    assertThat(agent.observe("errors").get("errors"))
        .hasSize(3)
        .noneMatch(error -> error.has("action") || error.has("request"));
  }

  @Test
  void showsAFailureThatThePageSwallowed() {
    story.click("Save").fetch("/api/save", 500);

    JsonNode reply = agent.observe("errors");

    assertThat(reply.get("errors")).isEmpty();
    assertThat(reply.at("/failed_requests/0/status").asInt()).isEqualTo(500);
    assertThat(reply.at("/failed_requests/0/action/type").asText()).isEqualTo("click");
  }

  @Test
  void raisesAnAlertOnABurstButNotOnASteadyRate() {
    IntStream.range(0, 100).forEach(i -> story.pass(999).fail("steady"));
    assertThat(agent.observe("logs").get("alerts").toString()).isEqualTo("[]");

    IntStream.range(0, 20).forEach(i -> story.fail("burst"));
    assertThat(agent.observe("logs").get("alerts")).isEmpty();
    story.fail("one too many");
    assertThat(each(agent.observe("network").get("alerts"), "message"))
        .containsExactly("31 errors within 10 s, against 10.0 before.");

    story.load("/");
    assertThat(agent.observe("logs").get("alerts")).isEmpty();
  }

  @Test
  void groupsErrorsThatDifferOnlyInTheirValues() {
    story
        .fail("rare")
        .click("Open")
        .fail("order 1017 is gone")
        .click("Next")
        .fail("order 2018 is gone");

    JsonNode errors = agent.analyze("errors", "").get("errors");

    assertThat(each(errors, "count")).containsExactly("2", "1");
    assertThat(errors.at("/0/variants").asInt()).isEqualTo(2);
    assertThat(errors.at("/0/steps").valueStream().map(JsonNode::asText))
        .containsExactly("click button \"Open\"", "click button \"Next\"");
    assertThat(errors.at("/0/action/selectors/role/name").asText()).isEqualTo("Next");
  }
}
