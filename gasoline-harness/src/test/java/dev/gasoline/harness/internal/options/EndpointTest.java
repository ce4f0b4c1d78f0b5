package dev.gasoline.harness.internal.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gasoline.harness.BrowserOptions;
import dev.gasoline.harness.internal.Transports;
import dev.gasoline.harness.internal.system.Machine;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.testing.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointTest {
  private static final BrowserOptions DEFAULTS = BrowserOptions.defaults();

  @ParameterizedTest
  @CsvSource({
    "localhost:9222?t=s3cret, does not begin with ws://",
    "ftp://localhost/s3cret, does not begin with ws://",
    "ws:///s3cret, has no valid host and port",
    "ws://localhost:99999/s3cret, has no valid host and port",
    "ws://localhost/a s3cret, is not a URL from character 17 on",
    "ws://localhost/?t=a#s3cret, must be written %23"
  })
  void refusesABadAddressWithoutRepeatingIt(String address, String fault) {
    assertThatThrownBy(() -> DEFAULTS.withCdpEndpoint(address))
        .hasMessageContaining(fault)
        .hasMessageNotContaining("s3cret")
        .hasNoCause();
  }

  @Test
  void concealsEveryPartButTheHostAndPort() {
    Endpoint server =
        Endpoint.Kind.PLAYWRIGHT.at(" WS://ann:s3cret-1@localhost:3000/s3cret-2?t=s3cret%2F3\r\n");

    assertThat(server.unreachable(server.address() + " refused s3cret-1, s3cret-2 and s3cret%2F3"))
        .hasMessage(
            "Could not use the Playwright server at localhost:3000: ws://localhost:3000 refused"
                + " [redacted], [redacted] and [redacted]");
  }

  @Test
  void takesTheLoginAndTheTokenToTheSocketOnTheSameHost() {
    List<String> seen = new CopyOnWriteArrayList<>();
    try (Site site = new Site()) {
      site.handle(
          "/*",
          exchange -> {
            seen.add(
                exchange.getQueryString()
                    + " "
                    + exchange.getRequestHeaders().getFirst("Authorization"));
            int status = exchange.getRequestPath().equals("/json/version") ? 200 : 401;
            Site.reply(
                exchange,
                status,
                "application/json",
                "{\"webSocketDebuggerUrl\": \"ws://localhost/inside\"}");
          });
      String url = site.urlOn("ann:s3cret@127.0.0.1", "/?t=s3cret");

      assertThatThrownBy(() -> DevTools.open(Transports.open(DEFAULTS.withCdpEndpoint(url))))
          .hasMessageContaining("(status 401)")
          .hasMessageNotContaining("s3cret");
      assertThat(site.requests()).containsExactly("GET /json/version", "GET /inside");
      assertThat(seen).containsOnly("t=s3cret Basic YW5uOnMzY3JldA==");
    }
  }

  @Test
  void saysWhatToGiveInPlaceOfAWebSite() {
    try (Site site = new Site()) {
      assertThatThrownBy(() -> Transports.open(DEFAULTS.withCdpEndpoint(site.url("/wd/hub"))))
          .hasMessageContainingAll("/json/version has status 404", "se:cdp");
    }
  }

  @Test
  void readsTheEnvironmentUnlessTheOptionsNameABrowser() {
    Machine machine = with(Map.of("GASOLINE_CDP_ENDPOINT", "http://localhost:9222"));

    assertThat(Endpoint.chosen(DEFAULTS, machine).orElseThrow())
        .hasToString("the CDP endpoint at localhost:9222");
    assertThat(Endpoint.chosen(DEFAULTS.withProfile("work"), machine)).isEmpty();
    assertThat(Endpoint.chosen(DEFAULTS.withExecutable(Path.of("chrome")), machine)).isEmpty();
    assertThatThrownBy(
            () -> Endpoint.chosen(DEFAULTS, with(Map.of("GASOLINE_PLAYWRIGHT_SERVER", "3000"))))
        .hasMessageStartingWith("GASOLINE_PLAYWRIGHT_SERVER is wrong.");
  }

  @Test
  void refusesLaunchOptionsForARemoteBrowser() {
    BrowserOptions remote = DEFAULTS.withCdpEndpoint("http://localhost:9222");

    assertThatThrownBy(() -> remote.withProfile("work"))
        .hasMessageEndingWith("Leave them out with the CDP endpoint at localhost:9222.");
    assertThatThrownBy(remote::withSharedLoopback)
        .hasMessageStartingWith("Only a Playwright server");
  }

  private static Machine with(Map<String, String> variables) {
    return new Machine(Machine.Os.LINUX, variables, Path.of("home"), Path.of("/"), false);
  }
}
