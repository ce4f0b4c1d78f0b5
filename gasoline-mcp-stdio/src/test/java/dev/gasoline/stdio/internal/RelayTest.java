package dev.gasoline.stdio.internal;

import static dev.gasoline.stdio.Client.call;
import static dev.gasoline.stdio.Client.cancel;
import static dev.gasoline.stdio.Client.request;
import static dev.gasoline.stdio.StuckBrowser.CLICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.http.GasolineServer;
import dev.gasoline.stdio.Client;
import dev.gasoline.stdio.StuckBrowser;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class RelayTest {
  private static final String KEY = "relay-test-key";
  private static final String HEALTH = "'action':'health'";

  private final StuckBrowser browser = new StuckBrowser();
  private final Gasoline gasoline = browser.gasoline();
  private GasolineServer server = serve(0);

  @AfterEach
  void close() {
    server.close();
    gasoline.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/", "/mcp", "/mcp/"})
  void relaysACallWithItsProgress(String path) throws Exception {
    try (Client client = client(new Relay(server.url() + path, KEY))) {
      client.write(call(7, "interact", CLICK));
      assertThat(client.read().path("params").toString())
          .contains("Opening a tab", "\"progressToken\":\"p\"");
      browser.release.countDown();

      JsonNode response = client.response();
      assertThat(response.path("id").asInt()).isEqualTo(7);
      assertThat(response.path("result").fieldNames())
          .toIterable()
          .containsOnly("content", "isError");
      assertThat(response.at("/result/isError").asBoolean()).isFalse();
    }
  }

  @Test
  void aCancellationReachesTheServersTool() throws Exception {
    try (Client client = client()) {
      client.write(call(1, "interact", CLICK));
      browser.started.await();
      client.write(cancel(1));

      browser.interrupted.await();
      assertThat(client.ask("configure", HEALTH).has("version")).isTrue();
    }
  }

  @Test
  void outlivesItsServerAndFindsTheNextOne() throws Exception {
    try (Client client = client()) {
      client.write(request(1, "tools/list") + "\n");
      JsonNode list = client.response();
      client.write(call(2, "interact", CLICK));
      browser.started.await();
      server.close();
      assertThat(client.response().at("/result/content/0/text").asText())
          .contains("server_unreachable", "may have run");

      client.write(request(3, "initialize") + "\n");
      assertThat(client.response().at("/result/serverInfo/name").asText()).isEqualTo("gasoline");
      client.write(request(1, "tools/list") + "\n");
      assertThat(client.response()).isEqualTo(list);
      assertThat(client.ask("configure", HEALTH).toString())
          .contains(
              "server_unreachable", server.url().toString(), "Nothing was done", "gasoline serve");

      server = serve(server.port());
      assertThat(client.ask("configure", HEALTH).has("version")).isTrue();
    }
  }

  @Test
  void givesUpOnAServerThatFallsSilent() throws IOException {
    try (Client client = client(new Relay(server.url().toString(), KEY, Duration.ofMillis(200)))) {
      assertThat(client.ask("interact", CLICK).toString())
          .contains("server_unreachable", "nothing came");
    }
  }

  @Test
  void aWrongKeyIsAToolErrorThatNamesTheCure() throws IOException {
    try (Client client = client(new Relay(server.url().toString(), "another-key"))) {
      assertThat(client.ask("configure", HEALTH).toString())
          .contains("unauthorized", "GASOLINE_API_KEY")
          .doesNotContain(KEY, "another-key");
    }
  }

  @Test
  void anUnknownToolStaysAProtocolError() throws IOException {
    try (Client client = client()) {
      client.write(call(1, "obsérve", ""));
      assertThat(client.response().path("error").toString())
          .contains("-32602", "obsérve", "observe");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "7777",
        "localhost:7777",
        "ftp://a",
        "http://",
        "http://a b",
        "http://a:99999",
        "http://me:hunter2@a",
        "http://a/?key=hunter2"
      })
  void refusesWhatIsNoAddress(String url) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Relay(url, null))
        .withMessageContaining("is not a server's address")
        .withMessageNotContaining("hunter2");
  }

  private GasolineServer serve(int port) {
    return GasolineServer.builder(gasoline).port(port).apiKey(KEY).start();
  }

  private Client client() throws IOException {
    return client(new Relay(server.url().toString(), KEY));
  }

  private static Client client(Relay relay) throws IOException {
    return new Client(relay, Duration.ofSeconds(30));
  }
}
