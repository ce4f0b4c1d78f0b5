package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import dev.gasoline.GasolineException;
import dev.gasoline.http.GasolineServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class HttpClientTest extends ClientContract {
  private GasolineServer server;

  @Override
  protected GasolineClient connect(Gasoline to) {
    server = GasolineServer.builder(to).port(0).apiKey("dummy-key-for-tests").start();
    return GasolineClient.connect(server.url().toString(), "dummy-key-for-tests");
  }

  @Override
  protected void disconnect() {
    server.close();
  }

  @Test
  void aServerGivesNoSecrets() {
    client.navigate(site.page("/", "<h1>" + SECRET + "</h1>").url("/?token=abc123"));

    assertThat(client.evaluate("'" + SECRET + "'").asText()).isEqualTo("[redacted]");
    assertThat(client.url()).isEqualTo(site.url("/?token=[redacted]"));
    assertThat(client.outline()).contains("[redacted]").doesNotContain(SECRET);
  }

  @Test
  void saysWhyAServerIsOfNoUse() {
    GasolineServer stopped = GasolineServer.builder(gasoline).port(0).start();
    stopped.close();

    assertThat(failureAt(server.url().toString())).isEqualTo("unauthorized");
    assertThat(failureAt(site.url("/"))).isEqualTo("unexpected_reply");
    assertThat(failureAt(stopped.url().toString())).isEqualTo("server_unreachable");
    assertThatThrownBy(() -> GasolineClient.connect("localhost:7777"))
        .hasMessageContaining("like http://localhost:7777");
  }

  private static String failureAt(String url) {
    return catchThrowableOfType(
            GasolineException.ServerFailed.class, GasolineClient.connect(url)::errors)
        .code();
  }
}
