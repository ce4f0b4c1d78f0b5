package dev.gasoline.http;

import static dev.gasoline.http.Served.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import dev.gasoline.capture.Capacity;
import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.http.Served.Got;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Resources;
import dev.gasoline.internal.browser.Browser;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapturedTest {
  private static final String LINES =
      """
      {'entries':[
        {'level':'log','message':'a','ts':1000,'tabId':1,'session_id':'s1'},
        {'level':'log','message':'b','ts':2000,'tabId':2,'session_id':'s1'},
        {'level':'error','message':'c\\nd','ts':3000,'tabId':1,'session_id':'s2'}]}""";

  @TempDir Path project;

  @Test
  void hasTheSameShapeWhenThereIsNothing() {
    try (Served served = new Served(project)) {
      for (String type : List.of("actions", "network", "websocket", "logs", "errors")) {
        assertThat(served.get("/captured/" + type).json())
            .isEqualTo(
                json(
                    "{'entries':[],'count':0,'oldest_ts':0,'newest_ts':0,'truncated':false,'dropped':0}"));
      }
    }
  }

  @Test
  void givesTheNewestThatMatchInOrder() {
    try (Served served = new Served(project)) {
      served.post("/logs", LINES);

      assertThat(read(served, "")).isEqualTo("[a, b, c\nd] 1000-3000 false");
      assertThat(read(served, "?limit=3&tab_id=all&since=")).isEqualTo(read(served, ""));
      assertThat(read(served, "?limit=2")).isEqualTo("[b, c\nd] 2000-3000 true");
      assertThat(read(served, "?since=2000")).isEqualTo("[c\nd] 3000-3000 false");
      assertThat(read(served, "?tab_id=1")).isEqualTo("[a, c\nd] 1000-3000 false");
      assertThat(read(served, "?tab_id=1&session_id=s1")).isEqualTo("[a] 1000-1000 false");
    }
  }

  @Test
  void writesOneEntryToALine() {
    try (Served served = new Served(project)) {
      served.post("/logs", LINES);
      Got got = served.get("/captured/logs?format=jsonl");

      assertThat(got.header("Content-Type")).isEqualTo("application/x-ndjson");
      assertThat(got.text().lines().map(line -> Json.parseOrMissing(line).get("message").asText()))
          .containsExactly("a", "b", "c\nd");
    }
  }

  @Test
  void namesAParameterThatItCannotRead() {
    try (Served served = new Served(project)) {
      for (String query :
          List.of("limit=0", "limit=ten", "limit=-1", "since=today", "format=xml")) {
        String[] parts = query.split("=", 2);
        Got got = served.get("/captured/logs?" + query);

        assertThat(got.status()).isEqualTo(400);
        assertThat(got.at("/field")).isEqualTo(parts[0]);
        assertThat(got.at("/message")).startsWith(parts[0] + " is \"" + parts[1] + "\"; give ");
      }
    }
  }

  @Test
  void bringsCaptureUpToDateFirst() {
    Browser browser = mock();
    try (Served served =
        new Served(project, core -> core.browser((id, recorder) -> browser), http -> http)) {
      Stamp stamp = new Stamp(0, 1, "managed", "t1", 1, "", Stamp.Source.PAGE, null);
      doAnswer(
              drain -> {
                served
                    .gasoline
                    .workspace()
                    .recorder()
                    .record(ErrorEvent.of(stamp, ErrorEvent.Kind.CONSOLE, "on its way"));
                return null;
              })
          .when(browser)
          .drain();

      assertThat(served.get("/captured/errors").at("/entries/0/message")).isEqualTo("on its way");
    }
  }

  @Test
  void healthAndDiagnosticsCountWhatIsHeldAndWhatWasDropped() {
    try (Served served =
        new Served(project, core -> core.capacity(Capacity.DEFAULT.withLogs(1)), http -> http)) {
      served.post("/logs", LINES);
      served.pass(Duration.ofMinutes(1));
      Got health = served.get("/health");
      Got diagnostics = served.get("/diagnostics");

      assertThat(health.at("/status") + " " + health.at("/service-name")).isEqualTo("ok gasoline");
      assertThat(health.at("/version")).isEqualTo(Resources.version());
      assertThat(health.json().get("logs"))
          .isEqualTo(json("{'entries':2,'max_entries':1001,'dropped_count':1}"));
      assertThat(served.get("/captured/logs").at("/dropped")).isEqualTo("1");
      assertThat(diagnostics.at("/uptime_seconds")).isEqualTo("60");
      assertThat(Stream.of("/buffers/logs", "/buffers/errors", "/dropped/logs", "/dropped/errors"))
          .map(diagnostics::at)
          .containsExactly("1", "1", "1", "0");
      assertThat(diagnostics.json().at("/last_events/console"))
          .isEqualTo(json("{'level':'error','message':'c\\nd','ts':'1970-01-01T00:00:03Z'}"));
    }
  }

  @Test
  void healthAndDiagnosticsFollowTheLiveLink() {
    try (Served served = new Served(project)) {
      new StandIn(served, "s1").on().sync("'extension_version':'0.7.2'");
      assertThat(served.get("/diagnostics").json().get("extension"))
          .isEqualTo(
              json(
                  "{'polling':true,'last_poll_at':'2026-02-16T10:00:00Z','session':'s1',"
                      + "'version':'0.7.2','pilot_enabled':true}"));

      served.pass(Duration.ofSeconds(10));
      Got health = served.get("/health");
      assertThat(health.json().get("capture"))
          .isEqualTo(
              json(
                  "{'available':false,'pilot_enabled':false,'extension_connected':false,"
                      + "'extension_last_seen':'2026-02-16T10:00:00Z'}"));
      assertThat(health.at("/sessions/0/pilot/reason")).isEqualTo("disconnected");
    }
  }

  private static String read(Served served, String query) {
    Got got = served.get("/captured/logs" + query);
    List<String> messages = got.json().findValuesAsText("message");
    assertThat(got.json().get("count").asInt()).isEqualTo(messages.size());
    return "%s %s-%s %s"
        .formatted(messages, got.at("/oldest_ts"), got.at("/newest_ts"), got.at("/truncated"));
  }
}
