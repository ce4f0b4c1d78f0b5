package dev.gasoline.stdio;

import static dev.gasoline.stdio.Client.call;
import static dev.gasoline.stdio.Client.cancel;
import static dev.gasoline.stdio.Client.request;
import static dev.gasoline.stdio.StuckBrowser.CLICK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.stdio.internal.LazyGasoline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class StdioServerTest {
  private static final Duration LONG = Duration.ofMinutes(5);

  private final StuckBrowser browser = new StuckBrowser();
  private final LazyGasoline tools = new LazyGasoline(browser::gasoline);

  @AfterEach
  void close() {
    tools.close();
  }

  @Test
  void readsByteOrderMarksCarriageReturnsBlankLinesAndAnUnendedLastLine() throws Exception {
    try (Client client = new Client(tools, LONG)) {
      client.write(
          "\uFEFF\r\n\uFEFF"
              + request(1, "ping")
              + "\r\n\n \t\r\n"
              + request(2, "größe☕")
              + "\n"
              + request(3, "ping"));
      client.toServer.sink().close();

      assertThat(client.read().toString())
          .isEqualTo("{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{}}");
      assertThat(client.read().at("/error/message").asText()).contains("größe☕");
      assertThat(client.read().path("id").asInt()).isEqualTo(3);
      assertThat(client.read()).isNull();
    }
  }

  @Test
  void goesOnAfterALineThatIsTooLongOrNoJson() throws IOException {
    try (Client client = new Client(tools, LONG)) {
      client.write("x".repeat((10 << 20) + 1) + "\nhello\n" + request(1, "ping") + "\n");

      assertThat(client.read().at("/error/message").asText()).contains("over 10485760 bytes");
      assertThat(client.read().at("/error/code").asInt()).isEqualTo(-32700);
      assertThat(client.read().has("result")).isTrue();
    }
  }

  @Test
  void keepsReadingWhileAToolRunsAndNeverAnswersACancelledCall() throws Exception {
    try (Client client = new Client(tools, LONG)) {
      client.write(call(1, "interact", CLICK));
      browser.started.await();
      client.write(request(2, "tools/list") + "\n");
      assertThat(client.response().path("id").asInt()).isEqualTo(2);

      client.write(cancel(1));
      browser.interrupted.await();
      client.toServer.sink().close();
      assertThat(client.response()).isNull();
    }
  }

  @Test
  void answersWhatWasAskedBeforeTheInputEnded() throws Exception {
    try (Client client = new Client(tools, LONG)) {
      client.write(call(1, "interact", CLICK));
      client.toServer.sink().close();
      browser.started.await();
      browser.release.countDown();

      assertThat(client.response().at("/result/isError").asText()).isEqualTo("false");
      assertThat(client.read()).isNull();
    }
  }

  @Test
  void givesUpOnACallThatOutlastsTheGrace() throws Exception {
    try (Client client = new Client(tools, Duration.ofMillis(10))) {
      client.write(call(1, "interact", CLICK));
      browser.started.await();
      client.toServer.sink().close();

      assertThat(client.response()).isNull();
      browser.interrupted.await();
    }
  }

  @Test
  void endsAtOnceWhenNobodyReadsTheOutput() throws Exception {
    try (Client client = new Client(tools, LONG)) {
      client.write(call(1, "interact", CLICK));
      browser.started.await();
      assertThat(client.read().path("method").asText()).isEqualTo("notifications/progress");
      client.fromServer.source().close();
      client.write(request(2, "ping") + "\n");

      client.server.get();
      browser.interrupted.await();
    }
  }

  @Test
  void badSettingsAreAToolErrorUntilTheyAreMended(@TempDir Path project) throws IOException {
    Files.writeString(project.resolve("gasoline.json"), "{\"noize\": []}");
    try (LazyGasoline lazy = new LazyGasoline(Gasoline.builder().project(project)::build);
        Client client = new Client(lazy, LONG)) {
      client.write(request(1, "tools/list") + "\n");
      assertThat(client.response().at("/result/tools")).hasSize(5);
      JsonNode failure = client.ask("configure", "'action':'health'");
      assertThat(failure.path("error").asText()).isEqualTo("invalid_settings");
      assertThat(failure.path("message").asText()).contains("gasoline.json", "noize");

      Files.writeString(project.resolve("gasoline.json"), "{}");
      assertThat(client.ask("configure", "'action':'health'").has("version")).isTrue();
    }
  }
}
