package dev.gasoline.internal.tools.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.tools.Agent;
import dev.gasoline.internal.tools.Progress;
import dev.gasoline.internal.tools.Reply;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ErrorScreenshotsTest {
  private final Queue<String> pictures =
      new ConcurrentLinkedQueue<>(List.of("first", "second", "third"));
  private final Browser browser =
      (Browser)
          Proxy.newProxyInstance(
              Browser.class.getClassLoader(),
              new Class<?>[] {Browser.class},
              (proxy, method, arguments) ->
                  switch (method.getName()) {
                    case "screenshot" ->
                        Optional.ofNullable(pictures.poll())
                            .orElseThrow(() -> new BrowserException("A dialog is open."));
                    case "activeTab" -> Optional.of("1");
                    case "pendingRequests" -> 0;
                    default -> null;
                  });
  private final Agent agent =
      new Agent(Gasoline.builder().settings(Settings.DEFAULT).browser((id, recorder) -> browser));

  @BeforeEach
  void turnOn() {
    agent.configure("action:'capture', screenshot_on_error:true");
  }

  @AfterEach
  void close() {
    agent.gasoline.close();
  }

  @Test
  void aDocumentGetsOnePictureInFiveSeconds() {
    agent.story.fail("one").fail("two");
    Reply reply = errors("");
    assertThat(reply.jpegs()).containsExactly("first");
    assertThat(reply.json().at("/screenshot/sequence"))
        .isEqualTo(reply.json().at("/errors/1/sequence"));

    agent.story.pass(5000).fail("three");
    assertThat(errors("").jpegs()).containsExactly("second");
    agent.story.load("/next").fail("four");
    assertThat(errors("").jpegs()).containsExactly("third");
    assertThat(errors("three").jpegs()).containsExactly("second");
  }

  @Test
  void noiseGetsNoneAndHoldsUpNone() {
    agent.configure("action:'noise_rule', rules:[{message:'harmless'}]");
    agent.story.fail("harmless").fail("real");

    assertThat(errors("").jpegs()).containsExactly("first");
  }

  @Test
  void itStaysOnUntilItIsTurnedOff() {
    assertThat(
            agent.configure("action:'capture', bodies:[]").path("screenshot_on_error").asBoolean())
        .isTrue();
    agent.configure("action:'capture', screenshot_on_error:false");
    agent.story.fail("unseen");

    assertThat(errors("").jpegs()).isEmpty();
  }

  @Test
  void theErrorIsStillListedWhenNoPictureCanBeTaken() {
    pictures.clear();
    agent.story.fail("blocked");

    Reply reply = errors("");
    assertThat(reply.json().path("errors")).hasSize(1);
    assertThat(reply.json().path("note").asText())
        .contains("No screenshot could be taken: A dialog is open.");
  }

  private Reply errors(String search) {
    return agent
        .gasoline
        .tools()
        .call("observe", Json.object().put("what", "errors").put("search", search), Progress.NONE);
  }
}
