package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.browser.Device;
import dev.gasoline.browser.Emulation;
import dev.gasoline.browser.Mock;
import dev.gasoline.diff.Comparison;
import dev.gasoline.report.Verdict;
import dev.gasoline.results.ActionResult;
import dev.gasoline.results.NetworkEntry;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Emulation and mocks. Both outlast a tab, so each test ends its own. */
public interface OverrideContract extends ContractFixture {
  String TRAITS =
      """
      [screen.width, devicePixelRatio, matchMedia('(pointer: coarse)').matches,
        /Chrome.\\d+.* Mobile/.test(navigator.userAgent),
        matchMedia('(prefers-color-scheme: dark)').matches].join()
      """;

  @Test
  default void imitatesAPhoneInEveryTabUntilThatIsCleared() throws IOException {
    open(
        """
        <meta name=viewport content="width=device-width, initial-scale=1">
        <div style="width: 900px; text-align: right"><button onclick="document.title = 'far'">Far</button></div>
        """);
    String usual = client().evaluate(TRAITS).asText();
    try {
      client().emulate(Emulation.NONE.withDevice(Device.PHONE));
      ActionResult dark =
          client().emulate(Emulation.NONE.withColorScheme(Emulation.ColorScheme.DARK));

      assertThat(dark.emulation().device()).isEqualTo(Device.PHONE);
      assertThat(client().evaluate(TRAITS).asText()).isEqualTo("390,3,true,true,true");
      client().newTab(site().url("/"));
      assertThat(client().evaluate(TRAITS).asText()).isEqualTo("390,3,true,true,true");
      assertThat(client().mcp("observe", Map.of("what", "page")).at("/viewport/width").asInt())
          .isEqualTo(390);
      BufferedImage picture = ImageIO.read(new ByteArrayInputStream(client().screenshot()));
      assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(390, 844);
      assertThat(client().click("text=Far").title()).isEqualTo("far");
      client().closeTab();

      client().emulate(Emulation.NONE.withDevice(Device.DESKTOP).withViewport(700, 500));
      assertThat(client().evaluate("[innerWidth, innerHeight].join()").asText())
          .isEqualTo("700,500");
    } finally {
      client().clearEmulation();
    }
    assertThat(client().evaluate(TRAITS).asText()).isEqualTo(usual);
  }

  @Test
  default void goesOfflineAndSlowsDown() {
    site().json("/api/items", 200, "[]");
    open("<button onclick=\"fetch('/api/items').catch(() => {})\">Load</button>");
    try {
      client().emulate(Emulation.NONE.withOffline(true));
      assertThat(client().evaluate("navigator.onLine").asBoolean()).isFalse();
      assertThat(client().click("button").failedRequests())
          .extracting(NetworkEntry::error)
          .containsExactly("net::ERR_INTERNET_DISCONNECTED");

      Emulation slow =
          Emulation.NONE.withOffline(false).withNetwork(Emulation.Network.FAST_4G).withCpu(2);
      assertThat(client().emulate(slow).emulation()).isEqualTo(slow);
      assertThat(client().click("button").requests()).containsExactly("GET /api/items 200");
      // The browser holds each reply back for the latency, however fast the machine is.
      assertThat(client().network().stream().filter(entry -> entry.url().endsWith("/items")))
          .anyMatch(entry -> entry.status() == 200 && entry.duration() >= 150);
    } finally {
      client().clearEmulation();
    }
  }

  @Test
  default void aComparisonIsNotCleanIfOnlyOneSideWasMocked() {
    site().json("/api/items", 200, "[]");
    open("<script>fetch('/api/items')</script>");
    client().snapshot("real");
    try {
      for (int status : List.of(200, 500)) {
        client().mock(Mock.of("/api/items").withStatus(status).withBody("[]"));
        client().refresh();
        client().snapshot("mocked");

        Comparison result = client().compare("real", "mocked");

        assertThat(result.verdict()).isEqualTo(Verdict.PARTIAL);
        assertThat(result.fault()).startsWith("A mock answered GET /api/items with " + status);
      }
    } finally {
      client().clearMocks();
    }
  }

  @Test
  default void aMockAnswersInPlaceOfTheServerAndIsMarked() {
    site().json("/api/save", 200, "{\"by\": \"server\"}");
    String elsewhere = site().urlOn("localhost", "/api/items?page=2");
    open(
        """
        <script>const show = async (...call) => document.title = (await (await fetch(...call)).json()).by</script>
        <button onclick="show('/api/save', {method: 'POST'})">Save</button>
        <button onclick="show('/api/save')">Load</button>
        <button onclick="show('%s', {method: 'PUT', headers: {'x-mine': '1'}})">List</button>
        """
            .formatted(elsewhere));
    try {
      client()
          .mock(
              Mock.of("/api/save")
                  .withMethod("post")
                  .withStatus(503)
                  .withBody("{\"by\": \"mock\"}"));
      Mock late =
          Mock.of("/api/*?page=").withBody("{\"by\": \"late\"}").withDelay(Duration.ofMillis(200));
      assertThat(client().mock(late).mocks())
          .containsExactly("/api/*?page= 200", "POST /api/save 503");

      ActionResult saved = client().click("text=Save");
      assertThat(saved.title()).isEqualTo("mock");
      assertThat(saved.failedRequests())
          .extracting(NetworkEntry::status, NetworkEntry::mocked)
          .containsExactly(tuple(503, true));
      assertThat(client().click("text=Load").requests()).containsExactly("GET /api/save 200");
      ActionResult listed = client().click("text=List");
      assertThat(listed.title()).isEqualTo("late");
      assertThat(listed.requests()).containsExactly("PUT " + elsewhere + " 200 (mocked)");

      client().newTab(site().url("/"));
      assertThat(client().click("text=Save").title()).isEqualTo("mock");
      client().closeTab();
      assertThat(site().requests())
          .filteredOn(line -> line.contains("/api/"))
          .containsExactly("GET /api/save");
    } finally {
      assertThat(client().clearMocks().mocks()).isEmpty();
    }
    assertThat(client().click("text=Save").requests()).containsExactly("POST /api/save 200");
  }
}
