package dev.gasoline.internal.tools.observe;

import static dev.gasoline.internal.tools.Reader.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.pilot.Pilot;
import dev.gasoline.internal.tools.Reader;
import dev.gasoline.internal.tools.Story;
import dev.gasoline.pilot.PilotLimits;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CaptureStateTest {
  private Instant now = Instant.ofEpochMilli(1_700_000_000_000L);
  private final InstantSource time = () -> now;
  private final Gasoline gasoline = Gasoline.builder().clock(time.withZone(ZoneOffset.UTC)).build();
  private final Reader agent = new Reader(gasoline);
  private Optional<String> activeTab = Optional.empty();

  @AfterEach
  void close() {
    gasoline.close();
  }

  private Pilot connect(String id) {
    Browser browser =
        (Browser)
            Proxy.newProxyInstance(
                Browser.class.getClassLoader(),
                new Class<?>[] {Browser.class},
                (self, method, arguments) ->
                    method.getName().equals("activeTab") ? activeTab : null);
    Pilot pilot = gasoline.workspace().sessions().join(id, () -> browser);
    pilot.heard();
    return pilot;
  }

  private String state() {
    JsonNode reply = agent.observe("errors");
    assertThat(reply.path("note").asText().startsWith("Not capturing"))
        .isEqualTo(reply.at("/metadata/is_stale").asBoolean());
    return reply.get("capture").asText();
  }

  @Test
  void silenceDiffersFromNotCapturing() {
    assertThat(state()).isEqualTo("no_browser");
    connect("managed-by-a-person");
    assertThat(state()).isEqualTo("not_started");
    activeTab = Optional.of("1");
    assertThat(state()).isEqualTo("on");
    now = now.plusSeconds(11);
    assertThat(state()).isEqualTo("disconnected");
  }

  @Test
  void reportsAGapUntilAReadHasPassedIt() {
    Story story = new Story(gasoline.workspace());
    story.record(new GapEvent(story.stamp(), "the worker slept"));

    JsonNode reply = agent.observe("errors");

    assertThat(each(reply.get("gaps"), "reason")).containsExactly("the worker slept");
    assertThat(agent.observe("errors", Reader.handBack(reply, "since_cursor")).has("gaps"))
        .isFalse();
  }

  @Test
  void thePilotIsShownHoweverManyBrowsersThereAre() {
    assertThat(agent.observe("pilot").get("enabled").asBoolean()).isFalse();
    connect("a");
    connect("b").turnOn(PilotLimits.NONE);

    JsonNode reply = agent.observe("pilot");

    assertThat(each(reply.get("sessions"), "enabled")).containsExactly("false", "true");
    assertThat(reply.get("note").asText()).contains("session_id");
    assertThat(agent.observe("pilot", "'session_id': 'a'").get("enabled").asBoolean()).isFalse();
    assertThat(agent.observe("pilot", "'session_id': 'b'").get("enabled").asBoolean()).isTrue();
    assertThat(agent.call("observe", "errors", "").text()).contains("ambiguous_session");
  }
}
