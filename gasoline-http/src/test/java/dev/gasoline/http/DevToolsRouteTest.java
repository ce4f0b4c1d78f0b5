package dev.gasoline.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.http.Served.Got;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server's half of the link to the extension, before a client that the test plays. */
class DevToolsRouteTest {
  private static final String SCENE =
      ",'scene':[{'method':'Target.attachedToTarget','params':{'sessionId':'tab-7','targetInfo':{'targetId':'T','type':'page','url':'about:blank','tabId':7}}}]";

  @TempDir Path project;
  private Served served;

  @BeforeEach
  void start() {
    served = new Served(project);
    assertThat(sync("a", "").at("/0/type").asText()).isEqualTo("devtools_scene");
    deliver("a", 0, SCENE);
  }

  @AfterEach
  void stop() {
    served.close();
  }

  @Test
  void takesARepeatedMessageOnce() {
    deliver("a", 0, "", line(1), line(2));

    assertThat(deliver("a", 1, "", line(2), line(3)).at("/next")).isEqualTo("3");

    assertThat(lines()).containsExactly("7: 1", "7: 2", "7: 3");
    assertThat(gaps()).isEmpty();
  }

  @Test
  void repeatsACommandUntilItIsAcknowledgedButNeverToAnotherRun() {
    String id = sync("a", "").at("/0/id").asText();
    assertThat(sync("a", "").at("/0/id").asText()).isEqualTo(id).isNotEmpty();
    assertThat(sync("a", id).findValuesAsText("id")).doesNotContain(id);

    assertThat(sync("b", "").findValuesAsText("type")).containsExactly("devtools_scene");

    assertThat(deliver("a", 0, SCENE, line(1)).at("/needs_scene")).isEqualTo("true");
    deliver("b", 0, SCENE);
    assertThat(sync("b", "").at("/0/id").asText()).isNotEqualTo(id).isNotEmpty();
    assertThat(lines()).isEmpty();
    assertThat(gaps()).singleElement().asString().contains("worker was stopped");
  }

  @Test
  void marksAGapForMissingAndUnreadableMessages() {
    assertThat(deliver("a", 5, ",'dropped':5", line(1)).at("/needs_scene")).isEqualTo("true");

    deliver("a", 5, ",'dropped':5" + SCENE, line(1), "{broken", line(2));

    assertThat(lines()).containsExactly("7: 1", "7: 2");
    assertThat(gaps().toString()).contains("dropped 5 messages", "malformed");
  }

  @Test
  void dropsAMessageOfTooManyTokensAndTakesTheRest() {
    String huge = line(2).replace("'args':", "'more':[" + "{},".repeat(250_000) + "{}],'args':");

    assertThat(deliver("a", 0, "", line(1), huge, line(3)).at("/next")).isEqualTo("3");

    assertThat(lines()).containsExactly("7: 1", "7: 3");
    assertThat(gaps()).singleElement().asString().contains("over 500000 JSON tokens");
  }

  @Test
  void marksAGapWhenTheExtensionFallsSilent() {
    served.pass(Duration.ofSeconds(10));

    Served.until(() -> gaps().contains("the extension was silent for 10 s"));
    assertThat(sync("a", "").at("/0/type").asText()).isEqualTo("devtools_scene");
  }

  @Test
  void refusesWhatItCannotRead() {
    assertThat(
            List.of(
                served.post("/devtools", ""),
                served.post("/devtools", "{'session_id':'s1'}"),
                deliver("a", -1, ""),
                deliver("a", 0, ",'scene':1"),
                deliver("a", 0, "", "{}\n".repeat(10_001)),
                served.post("/sync", "{'session_id':'s1'}")))
        .extracting(got -> got.status() + " " + got.at("/field"))
        .containsExactly("400 ", "400 run", "400 first", "400 scene", "400 ", "400 devtools_run");
  }

  private JsonNode sync(String run, String acknowledged) {
    String body = "{'session_id':'s1','wait_ms':0,'devtools_run':'%s','last_command_ack':'%s'}";
    return served.post("/sync", body.formatted(run, acknowledged)).json().path("commands");
  }

  private Got deliver(String run, int first, String more, String... messages) {
    String head = "{'session_id':'s1','run':'%s','first':%d%s}\n".formatted(run, first, more);
    return served.post("/devtools", head + String.join("\n", messages));
  }

  private static String line(int number) {
    return "{'sessionId':'tab-7','method':'Runtime.consoleAPICalled','params':{'type':'log','timestamp':%d,'args':[{'type':'number','value':%d}]}}"
        .formatted(number, number);
  }

  private List<String> lines() {
    return served.gasoline.workspace().store().logs().events().stream()
        .map(line -> line.stamp().tab() + ": " + ((ConsoleEvent) line).text())
        .toList();
  }

  private List<String> gaps() {
    return served.gasoline.workspace().store().pageEvents().events().stream()
        .map(gap -> ((GapEvent) gap).reason())
        .toList();
  }
}
