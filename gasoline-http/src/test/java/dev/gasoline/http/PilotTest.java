package dev.gasoline.http;

import static dev.gasoline.http.Served.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.TabInfo;
import dev.gasoline.http.Served.Got;
import dev.gasoline.http.Served.Running;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Browser;
import dev.gasoline.internal.browser.Command;
import dev.gasoline.internal.browser.Outcome;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.pilot.PilotLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.ArgumentCaptor;

class PilotTest {
  private static final String NAVIGATE = "{'action':'navigate','url':'https://shop.test/done'}";
  private static final String SCRIPT = "{'action':'execute_js','script':'2+2'}";
  private static final String HIGHLIGHT = "{'action':'highlight','selector':'body'}";
  private static final String CLICK = "{'action':'click','selector':'button'}";
  private static final String TYPE = "{'action':'type','selector':'input','text':'hello'}";
  private static final String KEY = "{'action':'key_press','key':'Enter'}";
  private static final List<String> ACTIONS =
      List.of(NAVIGATE, CLICK, SCRIPT, TYPE, HIGHLIGHT, KEY);

  @TempDir Path project;
  private Served served;
  private StandIn extension;

  @BeforeEach
  void start() {
    served = new Served(project);
    extension = new StandIn(served, "s1");
  }

  @AfterEach
  void stop() {
    served.close();
  }

  @Test
  void isOffBeforeAnySync() {
    ACTIONS.forEach(this::assertOff);
    assertOff("{'action':'refresh','session_id':'never-synced'}");
  }

  @Test
  void isOffInASessionThatHasSentNoSettings() {
    extension.sync("");

    assertOff(NAVIGATE);
  }

  @Test
  void refusesEveryActionWhileOffAndSendsNothing() {
    extension.off();

    ACTIONS.forEach(this::assertOff);
    assertThat(served.call("execute_javascript", "{'script':'1'}").text())
        .contains("pilot_disabled");
    assertThat(served.call("highlight_element", "{'selector':'a'}").text())
        .contains("pilot_disabled");
    assertThat(extension.sync("")).isEmpty();
  }

  @Test
  void aRefusalOverMcpIsAToolErrorThatSaysWhoCanHelp() {
    extension.off();
    Got got =
        served.post(
            "/mcp",
            "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'interact','arguments':"
                + SCRIPT
                + "}}");

    assertThat(got.at("/result/isError")).isEqualTo("true");
    assertThat(got.at("/result/content/0/text"))
        .contains("pilot_disabled", "is not enabled", "switch in the extension's popup");
  }

  @Test
  void fiftyRefusalsAtOnceAreAlikeAndLeaveNothingInWhatIsCaptured() {
    extension.off();
    List<Running> calls = Stream.generate(() -> served.interact(NAVIGATE)).limit(50).toList();

    assertThat(calls.stream().map(call -> call.end().text()).distinct())
        .singleElement()
        .asString()
        .contains("pilot_disabled");
    assertThat(served.gasoline.captured().cursor()).isZero();
    assertThat(audit()).filteredOn(line -> line.startsWith("refusal")).hasSize(50);
  }

  @Test
  void navigatesWhileOnAndCapturesWhatThatCaused() {
    extension.on();
    Running call = served.interact(NAVIGATE);
    JsonNode command = extension.take();
    served.post("/logs", "{'entries':[{'level':'error','message':'no receipt'}]}");
    extension.answer(command, "'result':{'success':true,'url':'https://shop.test/thanks'}");
    JsonNode reply = call.end().json();

    assertThat(reply.get("url").asText()).isEqualTo("https://shop.test/thanks");
    assertThat(reply.get("navigated").asBoolean()).isTrue();
    assertThat(reply.at("/errors/0/message").asText()).isEqualTo("no receipt");
    assertThat(served.get("/captured/actions").at("/entries/0/type")).isEqualTo("navigate");
  }

  @Test
  void returnsAScriptsResultWhileOn() {
    extension.on();
    Running call = served.interact(SCRIPT);
    extension.answer(extension.take(), "'status':'complete','result':{'success':true,'result':4}");

    assertThat(call.end().json().get("result")).isEqualTo(json("4"));
  }

  @Test
  void returnsAHighlightsBoundsWhileOn() {
    extension.on();
    Running call = served.interact(HIGHLIGHT);
    extension.answer(
        extension.take(),
        "'result':{'success':true,'bounds':{'x':1.6,'y':2,'width':30,'height':4}}");

    assertThat(call.end().json().get("bounds"))
        .isEqualTo(json("{'x':2,'y':2,'width':30,'height':4}"));
  }

  @Test
  void runsOneActionAfterAnother() {
    extension.on();

    ACTIONS.forEach(action -> assertRuns(extension, action));
  }

  @Test
  void followsEveryTurnOfTheSwitchAtOnce() {
    for (int turns = 0; turns < 10; turns++) {
      extension.off();
      assertOff(NAVIGATE);
      extension.on();
      assertRuns(extension, NAVIGATE);
    }
  }

  @Test
  void callsThatRaceTheSwitchEitherRunOnceOrAreRefused() {
    List<Running> calls = new ArrayList<>();
    Set<JsonNode> received = new HashSet<>();
    for (int turn = 0; turn < 20; turn++) {
      calls.add(served.interact(CLICK));
      JsonNode commands = extension.sync("'settings':{'pilot_enabled':" + (turn % 2 == 0) + "}");
      assertThat(turn % 2 == 0 || commands.isEmpty()).as("nothing is sent while off").isTrue();
      commands.forEach(received::add);
      for (JsonNode next = commands; !next.isEmpty(); next.forEach(received::add)) {
        next = extension.sync("'command_results':[{'id':" + next.at("/0/id") + "}]");
      }
    }

    assertThat(calls).map(Running::error).isSubsetOf("", "pilot_disabled");
    assertThat(calls).filteredOn(call -> !call.end().isError()).hasSize(received.size());
  }

  @Test
  void staysAsItIsUntilSettingsComeAgain() {
    extension.on();
    extension.sync("");
    assertRuns(extension, CLICK);

    extension.sync("'settings':{'tracking_enabled':true}");
    assertOff(CLICK);
  }

  @Test
  void letsAStartedActionEndAfterThePilotGoesOff() {
    extension.on();
    Running slow = served.interact(NAVIGATE);
    JsonNode command = extension.take();

    assertThat(extension.sync("'settings':{'pilot_enabled':false}")).isEmpty();
    assertOff(CLICK);
    extension.succeed(command);
    assertThat(slow.end().isError()).isFalse();
  }

  @Test
  void refusesAnActionThatHadNotBeenSentWhenThePilotWentOff() {
    extension.on();
    Running call = served.interact(NAVIGATE).queued();

    assertThat(extension.sync("'settings':{'pilot_enabled':false}")).isEmpty();
    assertThat(extension.sync("'settings':{'pilot_enabled':true}")).isEmpty();
    assertThat(call.error()).isEqualTo("pilot_disabled");
  }

  @Test
  void refusesAnActionThatHadNotBeenSentWhenTheLimitsTightened() {
    extension.on();
    Running call = served.interact(SCRIPT).queued();

    assertThat(extension.sync("'settings':{'pilot_enabled':true,'pilot_scripts':false}")).isEmpty();
    assertThat(call.error()).isEqualTo("scripts_not_allowed");
  }

  @Test
  void keepsEachSessionsSwitchApart() {
    extension.on();
    StandIn other = new StandIn(served, "s2").off();

    assertRuns(extension, "{'action':'refresh','session_id':'s1'}");
    assertOff("{'action':'refresh','session_id':'s2'}");
    assertThat(other.sync("")).isEmpty();
  }

  @Test
  void neverGuessesAmongSeveralSessions() {
    extension.off();
    StandIn other = new StandIn(served, "s2").off();
    assertOff(CLICK);

    other.on();
    assertThat(served.interact(CLICK).end().text())
        .contains("ambiguous_session", "s1\\\" (pilot off)", "s2\\\" (pilot on)");

    served.pass(Duration.ofSeconds(10));
    other.sync("");
    assertRuns(other, CLICK);
  }

  @Test
  void isOffAfterTenSecondsOfSilenceUntilTheExtensionSyncsAgain() {
    extension.on();
    served.pass(Duration.ofMillis(9999));
    assertRuns(extension, CLICK);

    served.pass(Duration.ofSeconds(10));
    assertOff(CLICK);
    assertThat(served.interact("{'action':'back','session_id':'s1'}").end().text())
        .contains("pilot_disabled", "silent for 10 s");

    extension.off();
    assertOff(CLICK);
    extension.on();
    assertRuns(extension, CLICK);
  }

  @Test
  void expiresThoughTheExtensionKeepsSayingOnUntilItIsSwitchedAgain() {
    extension.on("'pilot_expiry_s':8");
    served.pass(Duration.ofSeconds(7));
    assertRuns(extension.on("'pilot_expiry_s':8"), CLICK);
    Running waiting = served.interact(CLICK).queued();

    served.pass(Duration.ofSeconds(1));
    assertThat(waiting.end().text()).contains("pilot_disabled", "has expired");
    extension.on("'pilot_expiry_s':8");
    assertOff(CLICK);

    assertRuns(extension.off().on("'pilot_expiry_s':8"), CLICK);
  }

  @Test
  void staysOnTheAllowedOrigins() {
    extension.on("'pilot_allowed_origins':['https://SHOP.test:443/']");
    assertRuns(extension, NAVIGATE);
    assertRuns(extension, CLICK);
    for (String url :
        List.of(
            "http://shop.test/",
            "https://shop.test:8443/",
            "https://shop.test.other.test/",
            "https://shop.test@other.test/")) {
      assertThat(served.interact("{'action':'navigate','url':'" + url + "'}").error())
          .isEqualTo("origin_not_allowed");
      assertThat(served.interact("{'action':'new_tab','url':'" + url + "'}").error())
          .isEqualTo("origin_not_allowed");
    }
  }

  @Test
  void onlyLeavesAPageThatIsNotAllowedOrNotKnown() {
    extension.on("'pilot_allowed_origins':['https://app.test']");
    assertThat(served.interact(CLICK).error()).isEqualTo("origin_not_allowed");
    assertRuns(extension, "{'action':'back'}");

    extension.sync(
        "'settings':{'pilot_enabled':true,'pilot_allowed_origins':['https://app.test']}");
    assertThat(served.interact(SCRIPT).error()).isEqualTo("origin_not_allowed");
    assertRuns(extension, "{'action':'navigate','url':'https://app.test/'}");
  }

  @Test
  void runsNoScriptIfTheOwnerSaysSo() {
    extension.on("'pilot_scripts':false");

    assertThat(served.interact(SCRIPT).error()).isEqualTo("scripts_not_allowed");
    assertRuns(extension, CLICK);
  }

  @Test
  void goesToHttpAndHttpsOnly() {
    extension.on();
    for (String url :
        List.of(
            "javascript:void(0)",
            "file:///tmp/page.html",
            "data:text/html,a",
            "chrome://version",
            "view-source:https://shop.test/",
            "ws://shop.test/",
            "https://shop.test\\\\@other.test/",
            "shop.test")) {
      assertThat(served.interact("{'action':'navigate','url':'" + url + "'}").error())
          .as(url)
          .isEqualTo("invalid_url");
    }
    assertThat(extension.sync("")).isEmpty();
  }

  @Test
  void auditsChangesCallsAndRefusalsButNoTypedText() {
    extension.off();
    assertOff(SCRIPT);
    extension.on("'pilot_expiry_s':60,'pilot_scripts':false");
    assertRuns(extension, TYPE);
    assertRuns(extension, "{'action':'navigate','url':'https://shop.test/?token=dummy-secret'}");
    extension.off();

    assertThat(audit())
        .containsExactly(
            "refusal interact execute_js pilot_disabled",
            "state pilot_on until 2026-02-16T10:01:00Z, no scripts",
            "call interact type selector input",
            "call interact navigate url https://shop.test/?token=[redacted]",
            "state pilot_off switched_off");
  }

  @Test
  void auditsWhatTimeDidAtTheTimeThatItHappened() {
    extension.on("'pilot_expiry_s':5");
    new StandIn(served, "s2").on();
    served.pass(Duration.ofHours(1));
    JsonNode entries =
        served
            .call("configure", "{'action':'audit_log','search':'pilot_off'}")
            .json()
            .get("entries");

    assertThat(entries)
        .map(
            entry -> entry.get("detail").asText(),
            entry -> entry.get("timestamp").asLong() - Served.START.toEpochMilli())
        .containsExactly(tuple("disconnected", 10_000L), tuple("expired", 5000L));
  }

  @Test
  void syncCannotReachTheManagedBrowser() {
    Browser browser = browserWithOneTab();
    served.close();
    served = new Served(project, core -> core.browser((id, to) -> browser), http -> http);
    Got got = served.post("/sync", "{'session_id':'managed','settings':{'pilot_enabled':true}}");
    new StandIn(served, "s1").on();

    assertThat(got.status() + " " + got.at("/field")).isEqualTo("400 session_id");
    assertOff(CLICK);
    verify(browser, never()).perform(any(), any());
  }

  @Test
  void theManagedBrowserTakesCallsUntilItsOwnersExpiryWhateverSyncs() {
    Browser browser = browserWithOneTab();
    PilotLimits limits = PilotLimits.NONE.expiringAfter(Duration.ofHours(1));
    served.close();
    served =
        new Served(project, core -> core.browser((id, to) -> browser).pilot(limits), http -> http);
    served.post("/sync", "{'session_id':'managed','settings':false}");
    served.pass(Duration.ofMinutes(59));
    new StandIn(served, "s1").on();

    assertThat(served.interact(CLICK).end().isError()).isFalse();
    served.pass(Duration.ofMinutes(1));
    assertOff(CLICK);
    ArgumentCaptor<Command> command = ArgumentCaptor.captor();
    verify(browser).perform(command.capture(), any());
    assertThat(command.getValue()).isEqualTo(new Command.Click("button", 1));
  }

  private static Browser browserWithOneTab() {
    TabInfo tab = new TabInfo("t1", "http://localhost:3000/", "App", true);
    Browser browser = mock();
    when(browser.tabs()).thenReturn(List.of(tab));
    when(browser.activeTab()).thenReturn(Optional.of(tab.id()));
    when(browser.perform(any(), any())).thenReturn(Outcome.of(tab, null, null));
    return browser;
  }

  private void assertOff(String action) {
    Running call = served.interact(action);
    assertThat(call.error()).as(action).isEqualTo("pilot_disabled");
    assertThat(call.end().isError()).isTrue();
  }

  private static void assertRuns(StandIn browser, String action) {
    Reply reply = browser.obey(action);
    assertThat(reply.json().path("success").asBoolean()).as(reply.text()).isTrue();
  }

  private List<String> audit() {
    return served.gasoline.workspace().audit().entries().stream()
        .map(Json::tree)
        .map(
            entry ->
                Stream.of("kind", "what", "detail", "error")
                    .map(field -> entry.path(field).asText())
                    .filter(text -> !text.isEmpty())
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
