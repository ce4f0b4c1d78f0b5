package dev.gasoline.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.project.Settings;
import dev.gasoline.internal.tools.Call;
import dev.gasoline.internal.tools.Mode;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.internal.tools.Tool;
import dev.gasoline.internal.tools.Toolbox;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Messages are written with single quotes, and META stands for a modern request's fields. */
@Timeout(60)
class DispatcherTest {
  private static final String META =
      "'io.modelcontextprotocol/protocolVersion':'2026-07-28','io.modelcontextprotocol/clientCapabilities':{}";
  private static final String SLOW = "'name':'t','arguments':{'what':'slow'}";
  private static final String SKILL = "'name':'gasoline-preview'";
  private static final String PICTURE = "'name':'t','arguments':{'what':'picture'}";

  private final Semaphore started = new Semaphore(0);
  private final CountDownLatch release = new CountDownLatch(1);
  private final CountDownLatch interrupted = new CountDownLatch(1);
  private final List<JsonNode> notifications = new CopyOnWriteArrayList<>();
  private final Caller stream = Caller.onStream();
  private final Gasoline gasoline = Gasoline.builder().settings(Settings.DEFAULT).build();
  private final Dispatcher dispatcher =
      new Dispatcher(ToolService.of(this::toolbox), Duration.ofMillis(50));

  @AfterEach
  void close() {
    dispatcher.close();
    gasoline.close();
  }

  @ParameterizedTest
  @CsvSource({
    "2024-11-05, 2024-11-05",
    "2025-03-26, 2025-03-26",
    "2025-06-18, 2025-06-18",
    "2025-11-25, 2025-11-25",
    "2026-07-28, 2025-11-25",
    "1999-01-01, 2025-11-25"
  })
  void initializeEchoesAKnownRevisionAndOtherwiseOffersTheNewest(String asked, String given) {
    Exchange exchange =
        accept(
            request("initialize", "'protocolVersion':'" + asked + "'"),
            http("MCP-Protocol-Version=" + asked));
    JsonNode result = answer(exchange).path("result");

    assertThat(exchange.opensSession()).isTrue();
    assertThat(result.path("protocolVersion").asText()).isEqualTo(given);
    assertThat(result.path("capabilities")).isEqualTo(json("{'tools':{},'prompts':{}}"));
    assertThat(result.at("/serverInfo/name").asText()).isEqualTo("gasoline");
    assertThat(result.path("instructions").asText())
        .contains("interact", "analyze", "untrusted")
        .hasSizeLessThan(1024);
  }

  @Test
  void theOpeningRequestsNeverAskForTheTools() {
    Dispatcher broken =
        new Dispatcher(
            ToolService.of(
                () -> {
                  throw new IllegalStateException("asked for the tools");
                }));
    for (String opening :
        List.of(
            request("initialize", ""),
            request("ping", ""),
            request("server/discover", "'_meta':{META}"))) {
      Exchange exchange = broken.accept(bytes(opening), stream);
      assertThat(exchange.takesWork()).isFalse();
      assertThat(answer(exchange).has("result")).isTrue();
    }
    assertThat(
            answer(broken.accept(bytes(request("tools/list", "")), stream))
                .at("/error/code")
                .asInt())
        .isEqualTo(-32603);
  }

  @Test
  void thePromptIsTheSkillAndThenWhatWasAskedFor() {
    String arguments = ",'arguments':{'preview':' 42 ','baseline':''}";

    assertThat(
            ask(request("prompts/get", SKILL + arguments))
                .at("/result/messages/0/content/text")
                .asText())
        .startsWith("# Check a preview")
        .endsWith("\nThe preview to check: 42\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'name':'review' | Use "gasoline-preview"
      'name':'gasoline-preview','arguments':{'pr':'42'} | Use baseline or preview
      'name':'gasoline-preview','arguments':{'preview':42} | one line of text
      """)
  void aWrongRequestForAPromptSaysWhatWouldWork(String params, String advice) {
    JsonNode error = ask(request("prompts/get", params)).path("error");

    assertThat(error.path("code").asInt()).isEqualTo(-32602);
    assertThat(error.path("message").asText()).contains(advice);
  }

  @Test
  void pingIsAnsweredWithExactlyAnEmptyObject() {
    assertThat(ask(request("ping", "'_meta':{'progressToken':1}")))
        .isEqualTo(json("{'jsonrpc':'2.0','id':1,'result':{}}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'a\\nü'", "''", "0", "-7", "9007199254740993", "123456789012345678901234567890"})
  void anIdComesBackAsItWasSent(String id) {
    assertThat(ask("{'jsonrpc':'2.0','id':" + id + ",'method':'ping'}").get("id"))
        .isEqualTo(json(id));
  }

  @Test
  void discoverListsEveryRevisionAndNamesTheServerInItsMeta() {
    JsonNode result = ask(request("server/discover", "'_meta':{META}")).path("result");

    assertThat(result.path("supportedVersions"))
        .isEqualTo(json("['2026-07-28','2025-11-25','2025-06-18','2025-03-26','2024-11-05']"));
    assertThat(result.has("serverInfo")).isFalse();
    assertThat(result.at("/_meta/io.modelcontextprotocol~1serverInfo/name").asText())
        .isEqualTo("gasoline");
  }

  @Test
  void bothErasGetOneListAndOnlyTheModernOneGetsItsFields() {
    JsonNode legacy = ask(request("tools/list", "")).path("result");
    JsonNode modern = ask(request("tools/list", "'_meta':{META}")).path("result");

    assertThat(legacy.fieldNames()).toIterable().containsExactly("tools");
    assertThat(modern.path("tools")).hasSize(1).isEqualTo(legacy.path("tools"));
    assertThat(modern.fieldNames())
        .toIterable()
        .containsOnly("tools", "ttlMs", "cacheScope", "resultType", "_meta");
  }

  @Test
  void aResultIsOneObjectAsTextAndThenItsImages() {
    assertThat(ask(request("tools/call", PICTURE)).path("result"))
        .isEqualTo(
            json(
                "{'content':[{'type':'text','text':'{\\'of\\':\\'Café ☕\\'}'},"
                    + "{'type':'image','data':'/9j/','mimeType':'image/jpeg'}],'isError':false}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", ",'arguments':null", ",'arguments':{'what':'picture','max_chars':1.5e999}"})
  void badArgumentsAreAToolError(String arguments) {
    Exchange exchange = accept(request("tools/call", "'name':'t'" + arguments), http(""));
    JsonNode result = answer(exchange).path("result");

    assertThat(exchange.httpStatus()).isEqualTo(200);
    assertThat(result.path("isError").asBoolean()).isTrue();
    assertThat(result.at("/content/0/text").asText()).contains("invalid_argument");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``                                              | -32700 |
      {'jsonrpc':'2.0','id':1,                        | -32700 |
      {'jsonrpc':'2.0','id':1,'method':'ping'} {}     | -32700 |
      42                                              | -32600 |
      null                                            | -32600 |
      []                                              | -32600 |
      {'jsonrpc':'2.0','id':null,'method':'ping'}     | -32600 |
      {'jsonrpc':'2.0','id':1.5,'method':'ping'}      | -32600 |
      {'jsonrpc':'2.0','id':{},'method':'ping'}       | -32600 |
      {'jsonrpc':'2.0','id':1}                        | -32600 | 1
      {'jsonrpc':'2.0','id':1,'method':7}             | -32600 | 1
      {'jsonrpc':'1.0','id':1,'method':'ping'}        | -32600 | 1
      {'jsonrpc':2.0,'id':1,'method':'ping'}          | -32600 | 1
      {'id':1,'method':'ping'}                        | -32600 | 1
      [{'jsonrpc':'2.0','id':1,'method':'tools/list','params':{'_meta':{META}}}] | -32600 |
      """)
  void whatIsNoRequestGets400AndAnIdOnlyIfItHadOne(String message, int code, String id) {
    Exchange exchange = accept(message, http(""));
    JsonNode response = answer(exchange);

    assertThat(exchange.httpStatus()).isEqualTo(400);
    assertThat(response.at("/error/code").asInt()).isEqualTo(code);
    assertThat(response.get("id")).isEqualTo(id == null ? null : json(id));
  }

  @Test
  void aMessagePastTheLimitsIsRefusedUnderItsIdWhereverThatStands() {
    String many = "'params':{'id':1,'list':[" + "{},".repeat(250_000) + "{}]}";
    String deep = "'params':" + "[".repeat(201) + "]".repeat(201);
    for (String fields : List.of("'id':'a'," + many, many + ",'id':'a'", deep + ",'id':'a'")) {
      Exchange exchange = accept("{'jsonrpc':'2.0','method':'ping'," + fields + "}", http(""));
      JsonNode response = answer(exchange);

      assertThat(exchange.httpStatus()).isEqualTo(413);
      assertThat(response.path("id").asText()).isEqualTo("a");
      assertThat(response.at("/error/message").asText()).contains("500000 tokens and 200 levels");
    }
    assertThat(ask("[".repeat(100_000)).at("/error/code").asInt()).isEqualTo(-32600);
  }

  @Test
  void brokenUtf8IsAParseError() {
    assertThat(
            answer(dispatcher.accept(new byte[] {'"', (byte) 0xFF, '"'}, stream))
                .at("/error/code")
                .asInt())
        .isEqualTo(-32700);
  }

  /** The headers' names are shortened: V is the version, M the method and N the name. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      tools/list      | ``                   | ``                                  | 0      | 200
      tools/list      | ``                   | V=2024-11-05                        | 0      | 200
      tools/list      | ``                   | V=2030-01-01                        | -32600 | 400
      tools/list      | 'cursor':'2'         | ``                                  | -32602 | 200
      tools/call      | ``                   | ``                                  | -32602 | 200
      tools/call      | 'name':'nope'        | ``                                  | -32602 | 200
      tools/call      | 'name':'t','arguments':[] | ``                             | -32602 | 200
      resources/list  | ``                   | ``                                  | -32601 | 200
      server/discover | ``                   | ``                                  | -32602 | 400
      tools/list      | ``                   | V=2026-07-28 M=tools/list           | -32602 | 400
      tools/list      | '_meta':{'io.modelcontextprotocol/protocolVersion':'2026-07-28'} | `` | -32602 | 400
      tools/list      | '_meta':{META}       | V=2026-07-28 M=tools/list           | 0      | 200
      tools/list      | '_meta':{META}       | M=tools/list                        | -32020 | 400
      tools/list      | '_meta':{META}       | V=2025-11-25 M=tools/list           | -32020 | 400
      tools/list      | '_meta':{META}       | V=2026-07-28                        | -32020 | 400
      tools/list      | '_meta':{META}       | V=2026-07-28 M=Tools/List           | -32020 | 400
      tools/call      | '_meta':{META},'name':'t' | V=2026-07-28 M=tools/call      | -32020 | 400
      tools/call      | '_meta':{META},'name':'t' | V=2026-07-28 M=tools/call N=u  | -32020 | 400
      tools/call      | '_meta':{META},'name':'t' | V=2026-07-28 M=tools/call N=t  | 0      | 200
      tools/call      | '_meta':{META},'name':'t' | V=2026-07-28 M=tools/call N==?base64?dA==?= | 0 | 200
      tools/call      | '_meta':{META},'name':'t' | V=2026-07-28 M=tools/call N==?base64?%?=    | -32020 | 400
      tools/call      | '_meta':{META},'name':'t' | V=2026-07-28 M=tools/call N==?base64?=      | -32020 | 400
      tools/call      | '_meta':{META},'name':'u' | V=2026-07-28 M=tools/call N=u  | -32602 | 200
      tools/list      | '_meta':{FUTURE}     | V=2026-07-28 M=tools/list           | -32020 | 400
      tools/list      | '_meta':{FUTURE}     | V=2030-01-01 M=tools/list           | -32022 | 400
      initialize      | '_meta':{META}       | V=2026-07-28 M=initialize           | -32601 | 404
      ping            | '_meta':{META}       | V=2026-07-28 M=ping                 | -32601 | 404
      logging/setLevel | '_meta':{META}      | V=2026-07-28 M=logging/setLevel     | -32601 | 404
      subscriptions/listen | '_meta':{META}  | V=2026-07-28 M=subscriptions/listen | -32601 | 404
      """)
  void eachRequestGetsTheCodeAndStatusOfItsEra(
      String method, String params, String headers, int code, int status) {
    String named =
        headers
            .replace("V=", "mcp-protocol-version=")
            .replace("M=", "MCP-METHOD=")
            .replace("N=", "Mcp-Name=");
    Exchange exchange = accept(request(method, params), http(named));
    JsonNode response = answer(exchange);

    assertThat(response.at("/error/code").asInt()).as("%s", response).isEqualTo(code);
    assertThat(response.has("result")).isEqualTo(code == 0);
    assertThat(response.path("id").asInt()).isEqualTo(1);
    assertThat(exchange.httpStatus()).isEqualTo(status);
  }

  @Test
  void anUnsupportedRevisionIsQuotedBesideTheSupportedOne() {
    assertThat(ask(request("tools/list", "'_meta':{FUTURE}")).at("/error/data"))
        .isEqualTo(json("{'requested':'2030-01-01','supported':['2026-07-28']}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'jsonrpc':'2.0','method':'notifications/initialized'}",
        "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':99}}",
        "{'jsonrpc':'2.0','method':'notifications/cancelled','params':7}",
        "{'jsonrpc':'2.0','method':'tools/call','params':{'_meta':{META}}}",
        "{'jsonrpc':'2.0','id':5,'result':{}}",
        "[{'jsonrpc':'2.0','method':'a'},{'jsonrpc':'2.0','method':'b'}]"
      })
  void notificationsAndResponsesGet202AndNoAnswer(String message) {
    Exchange exchange = accept(message, http(""));

    assertThat(exchange.httpStatus()).isEqualTo(202);
    assertThat(exchange.answer(this::note)).isEmpty();
  }

  @Test
  void aBatchGetsAnArrayOfItsResponses() {
    Exchange exchange =
        accept(
            """
            [{'jsonrpc':'2.0','id':1,'method':'tools/list'}, {'jsonrpc':'2.0','method':'a'}, 7,
             {'jsonrpc':'2.0','id':2,'method':'initialize'}, {'jsonrpc':'2.0','id':3,'method':'ping'}]""",
            http(""));

    assertThat(exchange.httpStatus()).isEqualTo(200);
    assertThat(answer(exchange))
        .map(one -> one.path("id").asText() + ":" + one.at("/error/code").asText())
        .containsExactly("1:", ":-32600", "2:-32600", "3:");
    assertThat(ask("[" + request("ping", "") + "]").isArray()).isTrue();
    assertThat(
            ask(Collections.nCopies(101, request("ping", "")).toString())
                .at("/error/message")
                .asText())
        .contains("101", "100");
  }

  @Test
  void aCancelledCallIsInterruptedAndNeverAnswered() throws Exception {
    CompletableFuture<Optional<byte[]>> call = start(request("tools/call", SLOW), stream);

    assertThat(ask("{'jsonrpc':'2.0','id':2,'method':'ping'}").has("result")).isTrue();
    assertThat(ask(request("tools/list", "")).at("/error/message").asText())
        .contains("still at work");
    cancel("1", stream);

    assertThat(call.get()).isEmpty();
    interrupted.await();
    assertThat(ask(request("tools/list", "")).has("result")).isTrue();
  }

  @Test
  void aCallThatIsCancelledBeforeItStartsNeverRuns() {
    Exchange exchange = accept(request("tools/call", SLOW), stream);
    cancel("1", stream);

    assertThat(exchange.answer(this::note)).isEmpty();
    assertThat(started.availablePermits()).isZero();
  }

  @Test
  void onlyItsOwnCallerCancelsACall() throws Exception {
    CompletableFuture<Optional<byte[]>> onStream = start(request("tools/call", SLOW), stream);
    CompletableFuture<Optional<byte[]>> bare = start(request("tools/call", SLOW), http(""));
    CompletableFuture<Optional<byte[]>> ofA =
        start(request("tools/call", SLOW), http("Mcp-Session-Id=a"));
    CompletableFuture<Optional<byte[]>> ofB =
        start(request("tools/call", SLOW), http("Mcp-Session-Id=b"));

    cancel("'1'", stream);
    cancel("1", Caller.onStream());
    cancel("1", http(""));
    cancel("1", http("Mcp-Session-Id=b"));
    release.countDown();

    assertThat(ofB.get()).isEmpty();
    assertThat(List.of(onStream.get(), bare.get(), ofA.get())).allMatch(Optional::isPresent);
  }

  @Test
  void hangingUpCancelsAModernCallButNoLegacyOne() {
    Exchange.Line dropped =
        new Exchange.Line() {
          @Override
          public void send(byte[] notification) {
            release.countDown();
          }

          @Override
          public boolean isDropped() {
            return true;
          }
        };

    assertThat(accept(request("tools/call", SLOW + ",'_meta':{META}"), stream).answer(dropped))
        .isEmpty();
    assertThat(
            accept(request("tools/call", SLOW + ",'_meta':{'progressToken':1}"), stream)
                .answer(dropped))
        .isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "'7'"})
  void progressRisesWithStepsAndThenWithHeartbeats(String token) {
    Exchange exchange =
        accept(request("tools/call", SLOW + ",'_meta':{'progressToken':" + token + "}"), stream);
    assertThat(exchange.wantsProgress()).isTrue();
    Optional<byte[]> response =
        exchange.answer(
            notification -> {
              note(notification);
              if (notifications.toString().matches(".*Waiting.*Still working.*")) {
                release.countDown();
              }
            });

    assertThat(response).isPresent();
    assertThat(notifications).allMatch(one -> one.at("/params/progressToken").equals(json(token)));
    assertThat(notifications)
        .map(one -> one.at("/params/progress").asInt())
        .isEqualTo(IntStream.rangeClosed(1, notifications.size()).boxed().toList());
  }

  @Test
  void withoutATokenThereIsNoProgress() {
    release.countDown();
    Exchange exchange = accept(request("tools/call", SLOW), stream);

    assertThat(exchange.wantsProgress()).isFalse();
    assertThat(answer(exchange).has("result")).isTrue();
    assertThat(notifications).isEmpty();
  }

  @Test
  void tooManyOpenRequestsAreRefusedUntilSomeEnd() {
    List<Exchange> open =
        IntStream.range(0, 256)
            .mapToObj(i -> accept(request("tools/call", SLOW), Caller.onStream()))
            .toList();

    assertThat(ask(request("tools/list", "")).at("/error/message").asText()).contains("256");
    open.get(0).cancel();
    assertThat(ask(request("tools/list", "")).has("result")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2025-11-25", "2026-07-28"})
  void repliesAreValidUnderThePublishedSchema(String revision) throws IOException {
    Schemas schema = Schemas.of(revision);
    boolean modern = revision.equals(Revisions.MODERN);
    String meta = "'_meta':{'progressToken':'p'" + (modern ? ",META}" : "}");
    Dispatcher real = new Dispatcher(ToolService.of(gasoline::tools));
    release.countDown();

    for (Map.Entry<String, JsonNode> reply :
        List.of(
            Map.entry(
                modern ? "DiscoverResult" : "InitializeResult",
                ask(request(modern ? "server/discover" : "initialize", meta))),
            Map.entry(
                "ListToolsResult", answer(real.accept(bytes(request("tools/list", meta)), stream))),
            Map.entry("ListPromptsResult", ask(request("prompts/list", meta))),
            Map.entry("GetPromptResult", ask(request("prompts/get", SKILL + "," + meta))),
            Map.entry("CallToolResult", ask(request("tools/call", PICTURE + "," + meta))),
            Map.entry("CallToolResult", ask(request("tools/call", SLOW + "," + meta))),
            Map.entry("CallToolResult", ask(request("tools/call", "'name':'t'," + meta))))) {
      assertThat(schema.faults("JSONRPCResultResponse", reply.getValue())).isEmpty();
      assertThat(schema.faults(reply.getKey(), reply.getValue().path("result"))).isEmpty();
      assertThat(schema.faults(reply.getKey(), Json.object())).isNotEmpty();
    }
    assertThat(schema.faults("ProgressNotification", notifications.get(0))).isEmpty();
    for (String bad :
        List.of("{", "[]", request("nope", meta), request("tools/call", "'name':'u'," + meta))) {
      assertThat(schema.faults("JSONRPCErrorResponse", ask(bad))).isEmpty();
    }
    if (modern) {
      assertThat(
              schema.faults(
                  "UnsupportedProtocolVersionError",
                  ask(request("tools/list", "'_meta':{FUTURE}"))))
          .isEmpty();
      assertThat(
              schema.faults(
                  "HeaderMismatchError", answer(accept(request("tools/list", meta), http("")))))
          .isEmpty();
    }
  }

  private Toolbox toolbox() {
    ObjectNode caption = Json.object().put("of", "Café ☕");
    List<Mode> modes =
        List.of(
            mode("picture", call -> Reply.of(caption).withImage("/9j/")), mode("slow", this::slow));
    return new Toolbox(
        List.of(new Tool("t", "T", "Tests.", "what", Tool.Effect.READS, modes)),
        List.of(),
        gasoline.workspace());
  }

  private Reply slow(Call call) {
    call.progress("Waiting");
    started.release();
    try {
      release.await();
    } catch (InterruptedException e) {
      interrupted.countDown();
    }
    return Reply.of(Json.object());
  }

  private static Mode mode(String name, Function<Call, Reply> work) {
    return new Mode(name, "A mode.") {
      @Override
      protected Reply run(Call call) {
        return work.apply(call);
      }
    };
  }

  private CompletableFuture<Optional<byte[]>> start(String message, Caller caller)
      throws InterruptedException {
    Exchange exchange = accept(message, caller);
    CompletableFuture<Optional<byte[]>> answer =
        CompletableFuture.supplyAsync(
            () -> exchange.answer(this::note), work -> new Thread(work).start());
    started.acquire();
    return answer;
  }

  private void cancel(String id, Caller caller) {
    accept(
        "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':" + id + "}}",
        caller);
  }

  private JsonNode ask(String message) {
    return answer(accept(message, stream));
  }

  private Exchange accept(String message, Caller caller) {
    return dispatcher.accept(bytes(message), caller);
  }

  private JsonNode answer(Exchange exchange) {
    String line = new String(exchange.answer(this::note).orElseThrow(), UTF_8);
    assertThat(line).doesNotContain("\n");
    return Json.parseOrMissing(line);
  }

  private void note(byte[] notification) {
    notifications.add(Json.parseOrMissing(new String(notification, UTF_8)));
  }

  private static Caller http(String headers) {
    Map<String, String> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String header : headers.split(" ", -1)) {
      String[] parts = header.split("=", 2);
      byName.put(parts[0], parts[parts.length - 1]);
    }
    return Caller.overHttp(name -> Optional.ofNullable(byName.get(name)));
  }

  private static String request(String method, String params) {
    return "{'jsonrpc':'2.0','id':1,'method':'" + method + "','params':{" + params + "}}";
  }

  private static byte[] bytes(String message) {
    return message
        .replace("META", META)
        .replace("FUTURE", META.replace("2026-07-28", "2030-01-01"))
        .replace('\'', '"')
        .getBytes(UTF_8);
  }

  private static JsonNode json(String text) {
    return Json.parseOrMissing(text.replace('\'', '"'));
  }
}
