package dev.gasoline.internal.tools.configure;

import static dev.gasoline.internal.tools.Agent.MAIN;
import static dev.gasoline.internal.tools.Agent.PREVIEW;
import static dev.gasoline.internal.tools.Agent.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.AccessibilityEvent;
import dev.gasoline.capture.ActionEvent;
import dev.gasoline.capture.Metric;
import dev.gasoline.capture.Selectors;
import dev.gasoline.capture.VitalEvent;
import dev.gasoline.internal.plan.Control;
import dev.gasoline.internal.plan.Plan;
import dev.gasoline.internal.plan.Step;
import dev.gasoline.internal.project.Baseline;
import dev.gasoline.internal.tools.Agent;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparingTest {
  @TempDir Path project;
  private Agent agent;

  @BeforeEach
  void start() {
    agent = new Agent(project);
  }

  @Test
  void anErrorBehindAClickMadeOnBothSidesIsNewAndHasItsSteps() {
    agent.open("/cart").fail("old");
    agent.act(ActionEvent.Kind.INPUT, "textbox", "Coupon", "TEN");
    agent.click("Save");
    agent.capture("main");
    agent.open(PREVIEW + "/");
    agent.open(PREVIEW + "/cart").fail("old");
    agent.act(ActionEvent.Kind.INPUT, "textbox", "Coupon", "TEN");
    agent.click("Save").pass(2500).fail("total is not a function");
    agent.click("Close");
    agent.capture("pr");

    JsonNode result = agent.compare("main", "pr");

    assertThat(result.has("untrusted")).isTrue();
    assertThat(outcome(result))
        .containsExactly(
            "regressed", "new TypeError: total is not a function", "existing TypeError: old");
    assertThat(texts(result.at("/findings/0/steps")))
        .containsExactly(
            "Open /cart",
            "Type \"TEN\" into textbox \"Coupon\"",
            "Click button \"Save\"",
            "Wait 3 seconds");
    assertThat(agent.generate("format:'pr_summary'").path("summary").asText())
        .contains(
            "Regressed: 1 new error",
            "total is not a function",
            "Click button \"Save\"",
            "2 pages",
            "3 actions");
  }

  @Test
  void anErrorBehindAClickThatTheBaselineNeverHadIsNeitherNewNorClean() {
    agent.capture("main");
    agent.open(PREVIEW + "/");
    agent.click("Save").fail("perhaps old");

    JsonNode result = agent.compare("main", "current");

    assertThat(outcome(result)).containsExactly("partial", "uncompared TypeError: perhaps old");
    assertThat(result.path("fault").asText())
        .contains("the step 'Click button \"Save\"' on / was not made");
  }

  @Test
  void soIsOneOnAPageThatTheBaselineNeverVisited() {
    agent.capture("main");
    agent.open(PREVIEW + "/");
    agent.open(PREVIEW + "/help").fail("perhaps old");
    assertThat(outcome(agent.compare("main", "current")))
        .containsExactly("partial", "uncompared TypeError: perhaps old");

    agent.open(PREVIEW + "/").fail("perhaps old");
    assertThat(outcome(agent.compare("main", "current")))
        .containsExactly("regressed", "new TypeError: perhaps old");
  }

  @Test
  void anEndpointThatWorkedAndNowBreaksIsNewWhateverWasClicked() {
    agent.story.fetch("/api/cart", 200).fetch("/api/login", 200);
    agent.capture("main");
    agent.open(PREVIEW + "/");
    agent.click("Reload").fetch(PREVIEW + "/api/cart", 500).fetch(PREVIEW + "/api/login", 422);

    assertThat(outcome(agent.compare("main", "current")))
        .containsExactly(
            "regressed",
            "new GET /api/cart answered 500",
            "uncompared GET /api/login answered 422");
  }

  @Test
  void anErrorIsNotFixedByLeavingItsClickOut() {
    agent.click("Save").fail("broken");
    agent.capture("main");
    agent.open(PREVIEW + "/");

    JsonNode result = agent.compare("main", "current");
    assertThat(outcome(result)).containsExactly("clean", "uncompared TypeError: broken");
    assertThat(result.at("/coverage/skipped/0/control").asText())
        .isEqualTo("Click button \"Save\"");

    agent.click("Save");
    assertThat(outcome(agent.compare("main", "current")))
        .containsExactly("clean", "fixed TypeError: broken");
  }

  @Test
  void aViolationIsNewOnlyWhereTheBaselineWasAudited() {
    var nameless =
        List.of(
            new AccessibilityEvent.Violation("button-name", "critical", "Name it", "button", "#x"));
    agent.open("/cart");
    agent.capture("unaudited");
    agent.open("/cart");
    agent.open("/").record(new AccessibilityEvent(agent.story.stamp(), List.of()));
    agent.capture("home");
    agent.open("/cart").record(new AccessibilityEvent(agent.story.stamp(), List.of()));
    agent.capture("cart");
    agent.open(PREVIEW + "/cart").record(new AccessibilityEvent(agent.story.stamp(), nameless));

    JsonNode oneSided = agent.compare("unaudited", "current");
    assertThat(outcome(oneSided)).containsExactly("clean", "uncompared Name it (button-name)");
    assertThat(oneSided.path("notices").toString()).contains("the baseline was not audited");
    assertThat(outcome(agent.compare("home", "current")))
        .containsExactly("clean", "uncompared Name it (button-name)");
    assertThat(outcome(agent.compare("cart", "current")))
        .containsExactly("regressed", "new Name it (button-name)");
  }

  @Test
  void oneSlowLoadIsOnlyANote() {
    agent.story.record(new VitalEvent(agent.story.stamp(), Metric.LCP, 300));
    agent.capture("main");
    agent.open(PREVIEW + "/").record(new VitalEvent(agent.story.stamp(), Metric.LCP, 4000));

    JsonNode result = agent.compare("main", "current");

    assertThat(result.path("verdict").asText()).isEqualTo("clean");
    assertThat(result.at("/findings/0/severity").asText()).isEqualTo("note");
    assertThat(agent.generate("format:'pr_summary'").path("summary").asText())
        .contains("Vitals", "300 ms → 4");
  }

  @Test
  void nothingOrNoPageInCommonIsPartial() {
    agent.capture("main");
    assertThat(agent.compare("main", "current").path("fault").asText())
        .isEqualTo("No page was captured.");
    assertThat(agent.capture("empty").path("warning").asText()).contains("partial");

    // The baseline's page may still speak as it is left.
    agent.story.fetch("/beacon", 200);
    agent.open(PREVIEW + "/login");
    JsonNode result = agent.compare("main", "current");
    assertThat(outcome(result)).containsExactly("partial");
    assertThat(result.path("fault").asText()).contains("no page in common");
  }

  @Test
  void aBaselineFromTheOpenWindowIsNotComparedWithItself() {
    agent.story.fail("mended").fail("stays");
    agent.configure("action:'save_baseline', name:'Before'");
    assertThat(outcome(agent.configure("action:'compare_baseline', name:'before'")))
        .containsExactlyInAnyOrder(
            "clean", "existing TypeError: mended", "existing TypeError: stays");

    agent.open("/").fail("stays").fail("added");

    assertThat(outcome(agent.configure("action:'compare_baseline', name:'before'")))
        .containsExactly(
            "regressed",
            "new TypeError: added",
            "existing TypeError: stays",
            "fixed TypeError: mended");
  }

  @Test
  void theCallsOfAPreviewExplorationWorkAsWritten() {
    agent.click("Save");
    agent.capture("main-baseline");
    assertThat(agent.configure("action:'save_baseline'").path("name").asText())
        .isEqualTo("main-baseline");
    agent.open(PREVIEW + "/");
    agent.click("Save").fail("new");
    agent.configure("action:'diff_sessions', verif_session_action:'capture', name:'preview-pr-42'");

    assertThat(outcome(agent.configure("action:'compare_baseline'")))
        .containsExactly("regressed", "new TypeError: new");
    assertThat(agent.gasoline.workspace().baselines().load("main-baseline").plan().flows().get(0))
        .flatMap(visit -> visit.step().describe())
        .containsExactly("Open /", "Click button \"Save\"");
    agent.configure("action:'diff_sessions', session_action:'delete', name:'main-baseline'");
    assertThat(
            agent
                .configure("action:'diff_sessions', session_action:'list'")
                .findValuesAsText("name"))
        .containsExactly("preview-pr-42");
    assertThat(
            agent.failure(
                "configure",
                "action:'diff_sessions', session_action:'compare', compare_a:'main-baseline', compare_b:'current'"))
        .contains("not_found", "use compare_baseline");
  }

  @Test
  void anOldBaselineOfThePreviewCheckIsUsedWithAWarning() {
    Control save =
        new Control(
            Control.Kind.BUTTON, new Selectors("", "", "button", "Save", "#s"), "", "", "button");
    Plan plan =
        new Plan(List.of(List.of(new Plan.Visit(new Step.Use(List.of(), save), false))), List.of());
    long savedAt = Instant.now().minus(Duration.ofDays(3)).toEpochMilli();
    agent
        .gasoline
        .workspace()
        .baselines()
        .save(new Baseline("main", savedAt, MAIN + "/", plan, agent.gasoline.snapshot()));
    agent.open(PREVIEW + "/");
    agent.click("Save").fail("new");

    JsonNode result = agent.configure("action:'compare_baseline', name:'main'");

    assertThat(outcome(result)).containsExactly("regressed", "new TypeError: new");
    assertThat(result.at("/notices/0").asText()).contains("3 days old");
    assertThat(agent.failure("configure", "action:'compare_baseline', name:'mian'"))
        .contains("There are: main.");
    assertThat(agent.failure("configure", "action:'save_baseline', name:'../x'"))
        .contains("cannot name a baseline");
  }

  @Test
  void aLongResultComesInPagesThatFit() {
    agent.capture("main");
    agent.open(PREVIEW + "/");
    IntStream.range(0, 26)
        .forEach(
            i ->
                agent
                    .story
                    .pass(2000)
                    .fail("no " + String.valueOf((char) ('a' + i)).repeat(5) + "zz here"));
    Set<String> ids = new HashSet<>();

    for (String cursor = "0"; !cursor.isEmpty(); ) {
      JsonNode page =
          agent.configure(
              "action:'diff_sessions', session_action:'compare', compare_a:'main', compare_b:'current', max_chars:3000, cursor:'"
                  + cursor
                  + "'");
      assertThat(page.toString()).hasSizeLessThan(3001).doesNotContain("cut_to_fit");
      ids.addAll(page.findValuesAsText("id"));
      cursor = page.path("cursor").asText();
    }

    assertThat(ids).hasSize(26);
  }

  @Test
  void aReportSaysWhenErrorsHaveComeSinceItsComparison() {
    agent.capture("main");
    agent.open("/");
    agent.compare("main", "current");
    assertThat(agent.generate("format:'pr_summary'").toString()).doesNotContain("Errors have come");

    agent.story.fail("late");

    assertThat(agent.generate("format:'pr_summary'").toString()).contains("Errors have come since");
  }

  @Test
  void clearingForgetsEventsAndTheLastComparisonButNoSnapshot() {
    agent.capture("main");
    agent.open("/").fail("gone");
    agent.compare("main", "current");

    agent.configure("action:'clear'");
    agent.open("/");

    assertThat(agent.gasoline.captured().errors().events()).isEmpty();
    assertThat(agent.generate("format:'pr_summary'").path("verdict").asText())
        .isEqualTo("no_baseline");
    assertThat(outcome(agent.compare("main", "current"))).containsExactly("clean");
  }

  /** The verdict, then each finding's status and title. */
  private static List<String> outcome(JsonNode result) {
    return Stream.concat(
            Stream.of(result.path("verdict").asText()),
            result
                .path("findings")
                .valueStream()
                .map(one -> one.path("status").asText() + " " + one.path("title").asText()))
        .toList();
  }
}
