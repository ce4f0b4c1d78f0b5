package dev.gasoline.internal.tools.configure;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.capture.CaptureStore;
import dev.gasoline.capture.ConsoleEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.internal.tools.Agent;
import dev.gasoline.internal.tools.Noise;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfiguringTest {
  private static final String SAVE = "action:'store', store_action:'save', ";

  @TempDir Path project;
  private Agent agent;

  @BeforeEach
  void start() {
    agent = new Agent(project);
  }

  @Test
  void aNoteOutlivesTheRunSortedAndRedacted() throws IOException {
    agent.configure(
        SAVE
            + "namespace:'preview', key:'Login', data:{user:'ann', password:'hunter2222', at:[2, 1]}");
    agent.configure(SAVE + "key:'api_token', data:'abcdef123456'");

    Agent later = new Agent(project);
    assertThat(
            later
                .configure("action:'store', store_action:'load', namespace:'preview', key:'login'")
                .path("data"))
        .hasToString("{\"at\":[2,1],\"password\":\"[redacted]\",\"user\":\"ann\"}");
    assertThat(later.configure("action:'load', key:'api_token'").path("data").asText())
        .isEqualTo("[redacted]");
    assertThat(Files.readString(project.resolve(".gasoline/notes/preview/login.json")))
        .startsWith("{\n  \"format\": 1,")
        .doesNotContain("hunter");
    assertThat(later.configure("action:'load'").findValuesAsText("key"))
        .containsExactly("api_token", "login");

    later.configure("action:'store', store_action:'delete', key:'api_token'");
    assertThat(later.configure("action:'store', store_action:'stats'").path("count").asInt())
        .isOne();
    assertThat(later.failure("configure", "action:'load', key:'api_token'"))
        .startsWith("not_found");
  }

  @Test
  void aNoteStaysInItsFolderAndWithinItsLimits() throws IOException {
    assertThat(agent.failure("configure", SAVE + "key:'../../x', data:1"))
        .contains("cannot name a note");
    assertThat(agent.failure("configure", SAVE + "namespace:'..', key:'x', data:1"))
        .contains("cannot name a namespace");
    assertThat(agent.failure("configure", SAVE + "key:'big', data:'" + "a ".repeat(600_000) + "'"))
        .contains("the limit is 1 MiB");

    Path newer =
        Files.createDirectories(project.resolve(".gasoline/notes/default")).resolve("newer.json");
    Files.writeString(newer, "{\"format\": 2}");
    assertThat(agent.failure("configure", SAVE + "key:'newer', data:1")).contains("has format 2");
    assertThat(newer).hasContent("{\"format\": 2}");

    Files.write(newer.resolveSibling("full.json"), new byte[10 << 20]);
    assertThat(agent.failure("configure", SAVE + "key:'more', data:1")).contains("10 MiB");
  }

  @Test
  void rulesOfBothShapesHideUntilTheyAreRemoved() {
    agent
        .story
        .log("[HMR] connected")
        .log(ConsoleEvent.Level.WARN, "[HMR] lost")
        .fetch("/api/me", 401)
        .fetch("/api/me", 500);

    JsonNode added =
        agent.configure(
            "action:'noise_rule', noise_action:'add', rules:[{message:'HMR', level:'log'}, {category:'network', classification:'auth',"
                + " match_spec:{url_regex:'/api/me', status_min:400, status_max:499, message_regex:''}}]");

    assertThat(hidden()).containsExactly(true, false, true, false);
    assertThat(agent.configure("action:'noise_rule'").at("/rules/1"))
        .hasToString(
            "{\"id\":\"rule_2\",\"source\":\"added\",\"category\":\"network\",\"url\":\"/api/me\",\"status_min\":400,\"status_max\":499,\"reason\":\"auth\"}");
    agent.configure(
        "action:'noise_rule', noise_action:'remove', rule_id:'"
            + added.at("/added/0").asText()
            + "'");
    assertThat(hidden()).containsExactly(false, false, true, false);
    agent.configure("action:'noise_rule', noise_action:'reset'");
    assertThat(hidden()).containsOnly(false);
  }

  @Test
  void oneBadRuleAddsNone() {
    assertThat(
            agent.failure(
                "configure",
                "action:'noise_rule', noise_action:'add', rules:[{message:'ok'}, {match_spec:{url_regex:'('}}]"))
        .contains("rules[1].url", "not an RE2 regular expression");
    assertThat(
            agent.failure(
                "configure",
                "action:'noise_rule', noise_action:'add', rules:[{category:'console'}]"))
        .contains("needs a condition");
    assertThat(agent.gasoline.workspace().noise()).isEmpty();
  }

  @Test
  void aRuleRedactsLaterEventsAndIsNotShown() {
    agent.configure("action:'noise_rule', noise_action:'add', rules:[{redact:'ACME-[0-9]+'}]");
    agent.story.fail("no customer ACME-123");

    assertThat(agent.gasoline.captured().errors().events().get(0).error().message())
        .isEqualTo("no customer [redacted]");
    assertThat(agent.configure("action:'noise_rule'").toString()).doesNotContain("ACME");
  }

  @Test
  void detectionProposesRulesThatWorkAndAddsNone() {
    IntStream.range(0, 12).forEach(i -> agent.story.log("tick (" + i + ")").fail("a real fault"));
    agent.story.log("once").fetch("https://ads.example.net/p", 404).fetch("/api/own", 500);

    List<JsonNode> rules =
        agent.configure("action:'noise_rule', noise_action:'auto_detect'").findValues("rule");

    assertThat(rules).hasSize(2);
    assertThat(hidden()).containsOnly(false);
    agent.configure("action:'noise_rule', noise_action:'add', rules:" + rules);
    assertThat(hidden()).filteredOn(hides -> hides).hasSize(13);
  }

  @Test
  void bodiesAreKeptByPatternUnlessTheOwnerForbidsIt() {
    agent.configure("action:'capture', bodies:['/api/']");
    agent.story.fetch("/api/cart", 200).fetch("/other", 200);
    agent.configure("action:'capture', bodies:[]");
    agent.story.fetch("/api/later", 200);

    assertThat(agent.gasoline.captured().bodies().events())
        .map(hop -> hop.request().url())
        .containsExactly(Agent.MAIN + "/api/cart");
    assertThat(
            new Agent(Gasoline.builder().project(project).forbidBodies())
                .failure("configure", "action:'capture', bodies:['.*']"))
        .startsWith("bodies_forbidden");
  }

  @Test
  void theAuditLogIsReadNewestFirstInPages() {
    assertThat(agent.configure("action:'health'").path("status").asText()).isEqualTo("ok");
    agent.failure("interact", "action:'refresh'");

    JsonNode first = agent.configure("action:'audit_log', limit:1");
    JsonNode rest =
        agent.configure("action:'audit_log', cursor:'" + first.path("cursor").asText() + "'");

    assertThat(first.findValuesAsText("kind")).containsExactly("refusal");
    assertThat(rest.findValuesAsText("what")).containsExactly("configure health");
    assertThat(rest.has("truncated")).isFalse();
  }

  private List<Boolean> hidden() {
    CaptureStore store = agent.gasoline.captured();
    return Stream.<Event>concat(store.logs().events().stream(), store.requests().events().stream())
        .map(new Noise(agent.gasoline.workspace())::hides)
        .toList();
  }
}
