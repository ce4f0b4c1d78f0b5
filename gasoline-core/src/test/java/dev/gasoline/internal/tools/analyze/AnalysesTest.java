package dev.gasoline.internal.tools.analyze;

import static dev.gasoline.internal.tools.Reader.each;
import static dev.gasoline.internal.tools.Reader.handBack;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.Capacity;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.tools.Reader;
import dev.gasoline.internal.tools.Story;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AnalysesTest {
  private final Gasoline gasoline = Gasoline.builder().build();
  private final Story story = new Story(gasoline.workspace());
  private final Reader agent = new Reader(gasoline);

  @AfterEach
  void close() {
    gasoline.close();
  }

  @Test
  void infersEndpointsWithTheFailingOnesFirst() {
    story.request("GET", "/api/orders/17", Request.Type.FETCH, 200, "{\"total\":3}");
    story.request("GET", "/api/orders/18", Request.Type.XHR, 404, "{\"oops\":true}");
    story.fetch("/api/me", 200).fetch("/api/me", 200).fetch("/api/me", 200);
    story.request("GET", "/app.js", Request.Type.SCRIPT, 200, "");

    JsonNode first = agent.analyze("api", "'limit': 1");
    story.fetch("/api/later", 500);
    JsonNode rest = agent.analyze("api", handBack(first, "cursor"));

    JsonNode orders = first.at("/endpoints/0");
    assertThat(orders.get("endpoint").asText()).isEqualTo("GET /api/orders/{id}");
    assertThat(orders.get("statuses").toString()).isEqualTo("{\"200\":1,\"404\":1}");
    assertThat(orders.at("/latency/median").asInt()).isEqualTo(20);
    assertThat(orders.get("shape").toString()).contains("$.total:number").doesNotContain("oops");
    assertThat(each(rest.get("endpoints"), "endpoint")).containsExactly("GET /api/me");
    assertThat(rest.has("note")).isFalse();
  }

  @Test
  void ranksThirdPartiesByWhatTheyCanDo() {
    story.request("GET", "https://images.test/big.png", Request.Type.IMAGE, 200, "x".repeat(5000));
    story.request("POST", "https://stats.test/hit", Request.Type.PING, 204, "");
    story.request("GET", "https://cdn.test/lib.js", Request.Type.SCRIPT, 200, "1");
    story.fetch("http://localhost:4000/own", 200);

    JsonNode parties = agent.analyze("third_parties", "").get("third_parties");

    assertThat(each(parties, "origin"))
        .containsExactly("https://cdn.test", "https://stats.test", "https://images.test");
    assertThat(each(parties, "risk")).containsExactly("high", "medium", "low");
  }

  @Test
  void tellsWhatChangedSinceThePreviousCallOrATime() {
    story.fail("known").fetch("/api/save", 500).fetch("/api/me", 200);
    assertThat(agent.analyze("changes", "").at("/summary/new_error").asInt()).isEqualTo(1);
    assertThat(agent.analyze("changes", "").get("changes")).isEmpty();
    long checkpoint = story.now() + 1;
    story
        .fail("known")
        .fail("fresh")
        .fetch("/api/save", 200)
        .fetch("/api/me", 200)
        .fetch("/api/new", 200);
    String[] expected = {"new_error", "repeated_error", "new_endpoint", "recovered_endpoint"};

    assertThat(agent.analyze("changes", "'search': 'fresh'").get("changes")).hasSize(1);
    assertThat(each(agent.analyze("changes", "").get("changes"), "change"))
        .containsExactly(expected);
    assertThat(each(agent.analyze("changes", "'since': " + checkpoint).get("changes"), "change"))
        .containsExactly(expected);
  }

  @Test
  void ratesTheLatestValueOfEachVital() {
    story.record(new VitalEvent(story.stamp(), Metric.LCP, 100));
    story.record(new VitalEvent(story.stamp(), Metric.LCP, 2500.4));
    story.record(new VitalEvent(story.stamp(), Metric.FCP, 1800));
    story.record(new VitalEvent(story.stamp(), Metric.CLS, 0.26));
    story.fetch("/api/me", 200).load("/next");
    story.record(new VitalEvent(story.stamp(), Metric.LOAD, 30));

    JsonNode loads = agent.analyze("performance", "").get("snapshots");

    assertThat(each(loads, "url")).containsExactly(Story.SITE + "/next", Story.SITE + "/");
    assertThat(loads.at("/1/ratings").toString())
        .isEqualTo(
            "{\"largest_contentful_paint\":\"needs_improvement\",\"first_contentful_paint\":\"good\",\"cumulative_layout_shift\":\"poor\"}");
    assertThat(loads.at("/1/network/request_count").asInt()).isEqualTo(1);
  }

  @Test
  void theSecurityAuditKeepsFindingsThatTheStoreHasDropped() {
    story.request(
        "GET",
        "/",
        Request.Type.DOCUMENT,
        200,
        "",
        new Header("set-cookie", "session=dummy-cookie-value"));
    story.fetch("/api/me?password=dummy-pass-value", 200);
    IntStream.range(0, Capacity.DEFAULT.requests())
        .forEach(i -> story.request("GET", "/dot.png", Request.Type.IMAGE, 200, ""));
    assertThat(agent.observe("network", "'url': '/api/me'").get("entries")).isEmpty();

    JsonNode reply = agent.analyze("security_audit", "");

    assertThat(each(reply.get("findings"), "check"))
        .startsWith("credentials")
        .contains("cookies", "headers");
    assertThat(reply.toString()).doesNotContain("dummy-");
    assertThat(
            each(
                agent.observe("security_audit", "'severity_min': 'high'").get("findings"), "check"))
        .containsOnly("credentials");
    assertThat(
            each(agent.observe("security_audit", "'checks': ['cookies']").get("findings"), "check"))
        .containsOnly("cookies");
  }

  @Test
  void anAuditThatCheckedNothingSaysSo() {
    assertThat(agent.analyze("security_audit", "'checks': ['pii']").get("note").asText())
        .contains("Not checked", "No traffic");
    assertThat(agent.call("analyze", "security_audit", "'checks': ['header']").text())
        .contains("There is no check", "headers");
  }
}
