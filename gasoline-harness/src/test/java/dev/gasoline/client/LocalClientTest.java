package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.Gasoline;
import dev.gasoline.GasolineClient;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LocalClientTest extends ClientContract {
  @Override
  protected GasolineClient connect(Gasoline to) {
    return to.client();
  }

  @Test
  void aTestGetsTrueValuesWhileAllThatIsKeptStaysMasked() {
    String path = "/reset-password/rst0a1b2c3d4e5f60718293";
    String url = site.page(path, "<h1>" + SECRET + "</h1>").url(path) + "?token=abc123";

    assertThat(client.navigate(url).url()).isEqualTo(url);
    assertThat(client.evaluate("document.title = '" + SECRET + "'").asText()).isEqualTo(SECRET);
    assertThat(client.url()).isEqualTo(url);
    assertThat(client.title()).isEqualTo(SECRET);
    assertThat(client.outline()).contains(SECRET);
    assertThat(
            List.of(
                client.mcp("observe", Map.of("what", "page")),
                client.mcp("configure", Map.of("action", "audit_log")),
                client.network(),
                client.actions()))
        .allSatisfy(
            kept ->
                assertThat(kept.toString())
                    .contains("/reset-password/[redacted]")
                    .doesNotContain(SECRET, "rst0a1b2", "abc123"));
  }
}
