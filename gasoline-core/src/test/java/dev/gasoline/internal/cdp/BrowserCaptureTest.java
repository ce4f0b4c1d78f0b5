package dev.gasoline.internal.cdp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.NavigationEvent;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.redact.Redactor;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserCaptureTest {
  private static final String NEW_TAB =
      """
      {"method": "Target.attachedToTarget",
       "params": {"sessionId": "tab", "waitingForDebugger": true,
                  "targetInfo": {"targetId": "1", "type": "page", "url": ""}}}
      """;

  @ParameterizedTest
  @ValueSource(strings = {"Network.enable", "Page.enable", "Target.setAutoAttach", "holdWrites"})
  void aTabIsArmedOnlyOnceEveryCommandIsAnswered(String answeredLast) {
    ScriptedBrowser browser = new ScriptedBrowser();
    try (DevTools devTools = DevTools.open(browser)) {
      BrowserCapture capture = new BrowserCapture(devTools, "test");
      capture.runFirst("() => {}", "holdWrites");
      Watch watch =
          capture.watchAll(
              new Recorder(new Redactor(List.of(), List.of()), url -> false, event -> {}));
      browser.tell(NEW_TAB);
      Tab tab = watch.tabs().get(0);

      browser.commands.stream()
          .filter(command -> !command.toString().contains(answeredLast))
          .forEach(browser::answer);
      assertThat(tab.armed).isNotDone();

      browser.commands.forEach(browser::answer);
      assertThat(tab.armed).isCompleted();
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 1"})
  void aDocumentThatBeganUnheardIsAGapAlthoughItsRequestWasSeen(boolean heard, int gaps) {
    String tree =
        "{\"frame\": {\"id\": \"1\", \"loaderId\": \"L\", \"url\": \"http://shop.test/\"}}";
    ScriptedBrowser browser = new ScriptedBrowser();
    List<Event> events = new CopyOnWriteArrayList<>();
    try (DevTools devTools = DevTools.open(browser)) {
      new BrowserCapture(devTools, "test")
          .watchAll(new Recorder(new Redactor(List.of(), List.of()), url -> false, events::add));
      browser.tell(NEW_TAB);
      browser.tell(
          """
          {"method": "Network.requestWillBeSent", "sessionId": "tab",
           "params": {"requestId": "L", "loaderId": "L", "frameId": "1", "type": "Document",
                      "request": {"method": "GET", "url": "http://shop.test/"}}}
          """);
      if (heard) {
        browser.tell(
            "{\"method\": \"Page.frameNavigated\", \"sessionId\": \"tab\", \"params\": %s}"
                .formatted(tree));
      }

      browser.commands.stream()
          .filter(command -> command.path("method").asText().equals("Page.getFrameTree"))
          .forEach(command -> browser.answer(command, "{\"frameTree\": " + tree + "}"));

      assertThat(events).filteredOn(NavigationEvent.class::isInstance).hasSize(1);
      assertThat(events).filteredOn(GapEvent.class::isInstance).hasSize(gaps);
    }
  }

  private static final class ScriptedBrowser implements Transport {
    final List<JsonNode> commands = new CopyOnWriteArrayList<>();
    private Receiver receiver;

    void tell(String message) {
      receiver.receive(message).toCompletableFuture().join();
    }

    void answer(JsonNode command) {
      answer(command, "{}");
    }

    void answer(JsonNode command, String result) {
      tell("{\"id\": %s, \"result\": %s}".formatted(command.path("id"), result));
    }

    @Override
    public void open(Receiver receiver) {
      this.receiver = receiver;
    }

    @Override
    public void send(String message) {
      commands.add(Json.parseOrMissing(message));
    }

    @Override
    public void close() {}
  }
}
