package dev.gasoline.http;

import static dev.gasoline.http.Served.json;
import static dev.gasoline.http.Served.until;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.http.Served.Got;
import dev.gasoline.http.Served.Running;
import dev.gasoline.internal.Resources;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyncTest {
  private static final String CLICK = "{'action':'click','selector':'#pay'}";

  @TempDir Path project;
  private Served served;
  private StandIn extension;

  @BeforeEach
  void start() {
    served = new Served(project);
    extension = new StandIn(served, "s1").on();
  }

  @AfterEach
  void stop() {
    served.close();
  }

  @Test
  void answersAnIdlePollWithAnEmptyList() {
    assertThat(served.post("/sync", "{'session_id':'s1','wait_ms':999999}").json())
        .isEqualTo(
            json(
                "{'ack':true,'commands':[],'next_poll_ms':1000,'server_time':'2026-02-16T10:00:00Z',"
                    + "'server_version':'%s','capture_overrides':{}}"
                        .formatted(Resources.version())));
  }

  @Test
  void aNewCommandWakesAHeldPoll() {
    CompletableFuture<Got> poll = hold();
    Running call = served.interact(CLICK);

    assertThat(poll.join().at("/commands/0/type")).isEqualTo("dom_action");
    assertThat(poll.join().at("/next_poll_ms")).isEqualTo("200");
    extension.succeed(poll.join().json().at("/commands/0"));
    assertThat(call.end().isError()).isFalse();
  }

  @Test
  void aNewerPollTakesOverFromAHeldOne() {
    CompletableFuture<Got> older = hold();
    extension.sync("");
    served.interact(CLICK).queued();

    assertThat(older.join().json().get("commands")).isEmpty();
    assertThat(extension.sync("")).hasSize(1);
  }

  @Test
  void takesASessionUnderEitherNameOrNone() {
    served.post("/sync", "{'ext_session_id':'s2','wait_ms':0,'later_field':1}");
    served.post("/sync", "{'wait_ms':0}");

    assertThat(served.get("/health").json().get("sessions").findValuesAsText("id"))
        .containsExactly("s1", "s2", "extension");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5.7.0", "5.9.0", "next"})
  void worksWithAnyVersionOfTheExtension(String version) {
    extension.sync("'extension_version':'" + version + "'");

    assertThat(served.get("/diagnostics").at("/extension/version")).isEqualTo(version);
    assertThat(extension.obey(CLICK).isError()).isFalse();
  }

  @Test
  void followsWhatIsTracked() {
    assertThat(served.get("/health").at("/sessions/0/active_tab")).isEqualTo("7");
    assertThat(
            served.gasoline.workspace().sessions().toInspect("s1").view().page(null).tab().title())
        .isEqualTo("Cart");

    extension.sync("'settings':{'tracking_enabled':false,'tracked_tab_id':7}");
    assertThat(served.get("/health").at("/sessions/0/active_tab")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'settings':{'pilot_enabled':'no'}                               | settings.pilot_enabled
          'settings':true                                                 | settings
          'settings':{'pilot_enabled':false,'tracked_tab_url':1}          | settings.tracked_tab_url
          'settings':{'pilot_enabled':true,'pilot_expiry_s':0}            | settings.pilot_expiry_s
          'settings':{'pilot_enabled':true,'pilot_allowed_origins':['*']} | settings.pilot_allowed_origins
          'settings':{'pilot_enabled':true,'pilot_expiry_s':' '}          | settings.pilot_expiry_s
          'settings':{'pilot_enabled':true,'pilot_scripts':' '}           | settings.pilot_scripts
          'command_results':{}                                            | command_results
          """)
  void namesABadFieldAndTurnsThePilotOff(String fields, String field) {
    Got got = served.post("/sync", "{'session_id':'s1'," + fields + "}");

    assertThat(got.status()).isEqualTo(400);
    assertThat(got.at("/field")).isEqualTo(field);
    assertThat(got.at("/message")).startsWith(field);
    assertThat(served.interact(CLICK).error()).isEqualTo("pilot_disabled");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'navigate','url':'https://a.test/'     | browser_action | {'action':'navigate','url':'https://a.test/'}
          'new_tab','url':'https://a.test/'      | browser_action | {'action':'new_tab','url':'https://a.test/'}
          'refresh'                              | browser_action | {'action':'refresh'}
          'back'                                 | browser_action | {'action':'back'}
          'forward'                              | browser_action | {'action':'forward'}
          'execute_js','script':'2+2'            | execute        | {'script':'2+2','timeout_ms':5000,'world':'auto'}
          'highlight','selector':'h1'            | highlight      | {'selector':'h1','duration_ms':5000}
          'click','selector':'a'                 | dom_action     | {'action':'click','selector':'a','timeout_ms':5000}
          'type','selector':'a','text':'hi'      | dom_action     | {'action':'type','selector':'a','text':'hi','clear':true,'timeout_ms':5000}
          'key_press','selector':'a','key':'Tab' | dom_action     | {'action':'key_press','selector':'a','text':'Tab','timeout_ms':5000}
          """)
  void writesEachActionAsItsCommand(String action, String type, String params) {
    served.interact("{'action':" + action + "}");
    JsonNode command = extension.take();

    assertThat(command.get("type").asText()).isEqualTo(type);
    assertThat(command.get("params")).isEqualTo(json(params));
  }

  @Test
  void saysWhatThisKindOfSessionCannotDo() {
    for (String action :
        List.of(
            "'hover','selector':'a'",
            "'wait_for','text':'a'",
            "'click','selector':'a','count':2",
            "'type','selector':'a','text':'a','submit':true",
            "'new_tab','isolated':true")) {
      JsonNode reply = served.interact("{'action':" + action + "}").end().json();

      assertThat(reply.get("error").asText()).isEqualTo("unsupported");
      assertThat(reply.get("hint").asText()).containsPattern("Leave out|key_press");
    }
    assertThat(extension.sync("")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'result':{'success':false,'error':'execution_error','message':'x is 1'} | execution_error   | x is 1
          'result':{'success':false,'error':'execution_timeout'}                  | execution_timeout | execution_timeout
          'result':{'success':false,'error':'element_not_found'}                  | element_not_found | element_not_found
          'result':{'success':false}                                              | execution_error   | no reason
          'status':'complete','error':'ai_web_pilot_disabled'                     | pilot_disabled    | pilot_disabled
          'status':'error','error':'csp_blocked'                                  | execution_error   | isolated
          'status':'error','error':{'code':3}                                     | execution_error   | code
          'status':'timeout'                                                      | timeout           | timeout
          'status':'cancelled'                                                    | browser_error     | cancelled
          """)
  void readsAFailureWhereverTheAnswerPutsIt(String answer, String error, String said) {
    Running call = served.interact("{'action':'execute_js','script':'x()'}");
    extension.answer(extension.take(), answer);

    assertThat(call.error()).isEqualTo(error);
    assertThat(call.end().text()).contains(said);
  }

  @Test
  void repeatsACommandUnderOneIdUntilItIsAcknowledged() {
    Running call = served.interact(CLICK);
    JsonNode command = extension.take();

    assertThat(extension.sync("'last_command_ack':'q-1'")).containsExactly(command);
    assertThat(extension.sync("'last_command_ack':" + command.get("id"))).isEmpty();
    assertThat(call.reply()).isNotDone();
    extension.sync("'command_results':[{'correlation_id':" + command.get("correlation_id") + "}]");
    assertThat(call.end().isError()).isFalse();
  }

  @Test
  void takesAnAnswerOnlyFromTheSessionThatWasAsked() {
    Running call = served.interact(CLICK);
    JsonNode command = extension.take();
    new StandIn(served, "s2").answer(command, "'error':'from elsewhere'");
    extension.succeed(command);
    extension.answer(command, "'error':'once more'");

    assertThat(call.end().isError()).isFalse();
  }

  @Test
  void neverReusesAnIdEvenAfterARestart() {
    Set<String> ids = new HashSet<>();
    for (int run = 0; run < 2; run++) {
      for (int calls = 0; calls < 2; calls++) {
        served.interact(CLICK);
        JsonNode command = extension.take();
        ids.add(command.get("id").asText());
        extension.succeed(command);
      }
      stop();
      start();
    }

    assertThat(ids).hasSize(4);
  }

  @Test
  void sendsOneCommandAtATimeInOrder() {
    served.interact("{'action':'back'}").queued();
    served.interact("{'action':'forward'}").queued();
    JsonNode first = extension.take();

    assertThat(first.at("/params/action").asText()).isEqualTo("back");
    assertThat(extension.sync("'last_command_ack':" + first.get("id"))).isEmpty();
    extension.succeed(first);
    assertThat(extension.take().at("/params/action").asText()).isEqualTo("forward");
  }

  @Test
  void refusesACommandPastTheQueuesBoundAndKeepsThoseThatWait() {
    List<Running> waiting =
        Stream.generate(() -> served.interact("{'action':'refresh'}").queued()).limit(32).toList();

    assertThat(served.interact(CLICK).end().text()).contains("32 commands are waiting");
    assertThat(waiting).noneMatch(call -> call.reply().isDone());
  }

  @Test
  void withdrawsACommandThatTimedOut() {
    Running call = served.interact("{'action':'click','selector':'a','timeout_ms':1}");

    assertThat(call.error()).isEqualTo("timeout");
    assertThat(call.end().text()).contains("withdrawn before it was sent");
    assertThat(extension.sync("")).isEmpty();
  }

  @Test
  void withdrawsACancelledCommandAndSaysIfItMayHaveRun() {
    Running sent = served.interact(CLICK);
    extension.take();
    Running unsent = served.interact(CLICK).queued();
    unsent.thread().interrupt();
    assertThat(unsent.end().text()).contains("cancelled", "Nothing was done");

    sent.thread().interrupt();
    assertThat(sent.end().text()).contains("cancelled", "It may have run");
    assertThat(extension.sync("")).isEmpty();
  }

  @Test
  void endsACallWhoseExtensionFallsSilent() {
    Running call = served.interact("{'action':'refresh','timeout_ms':300000}");
    extension.take();
    served.pass(Duration.ofSeconds(10));

    assertThat(call.error()).isEqualTo("disconnected");
    assertThat(call.end().text()).contains("silent for 10 s", "It may have run");
    assertThat(extension.sync("")).isEmpty();
    assertThat(served.get("/diagnostics").at("/gaps/0/reason"))
        .isEqualTo("the extension was silent for 10 s");
  }

  @Test
  void endsACallThatTheExtensionHasLost() {
    Running call = served.interact(CLICK);
    String running = "'in_progress':[{'id':" + extension.take().get("id") + "}]";
    for (String list : List.of(running, "'in_progress':[]", running, "'in_progress':[]")) {
      assertThat(extension.sync(list)).isEmpty();
    }
    assertThat(call.reply()).isNotDone();

    extension.sync("'in_progress':[]");
    assertThat(call.end().text()).contains("disconnected", "lost the command");
  }

  @Test
  void endsACallWhenTheServerStops() {
    Running call = served.interact(CLICK).queued();
    served.server.close();

    assertThat(call.error()).isEqualTo("disconnected");
  }

  @Test
  void forgetsASilentSessionToMakeRoomButNeverALiveOne() {
    IntStream.range(1, 64).forEach(n -> new StandIn(served, "other-" + n).sync(""));
    assertThat(served.post("/sync", "{'session_id':'late'}").at("/message"))
        .contains("64 sessions are connected");

    served.pass(Duration.ofSeconds(10));
    extension.sync("");
    new StandIn(served, "late").sync("");
    assertThat(served.get("/health").json().get("sessions").findValuesAsText("id"))
        .hasSize(64)
        .contains("s1", "late")
        .doesNotContain("other-1");
  }

  /** Returns once the server holds the poll, which the version that came with it shows. */
  private CompletableFuture<Got> hold() {
    served.call("interact", "{'action':'hover','selector':'loads the tools first'}");
    CompletableFuture<Got> poll =
        served.postLater("/sync", "{'session_id':'s1','extension_version':'held'}");
    until(() -> served.get("/health").at("/sessions/0/version").equals("held"));
    return poll;
  }
}
