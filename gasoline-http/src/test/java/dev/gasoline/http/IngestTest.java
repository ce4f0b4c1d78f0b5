package dev.gasoline.http;

import static dev.gasoline.http.Served.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Metric;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.http.Served.Got;
import dev.gasoline.internal.Json;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IngestTest {
  private static final String PAGE = "'url':'https://shop.test/cart'";

  @TempDir Path project;
  private Served served;

  @BeforeEach
  void start() {
    served = new Served(project);
  }

  @AfterEach
  void stop() {
    served.close();
  }

  @Test
  void makesAConsoleLineFromAllItsArguments() {
    Got got =
        logs(
            "{'level':'warn','type':'console','ts':'2026-02-16T09:00:00.120Z','message':'cart',"
                + "'args':['cart',3,{'open':true}],'source':'https://shop.test/a.js:12','tabId':7,"
                + PAGE
                + "}");

    assertThat(got.json()).isEqualTo(json("{'received':1,'rejected':0,'entries':1}"));
    assertHolds(
        "logs",
        "{'level':'warn','source':'https://shop.test/a.js','line':12,'tab_id':'7',"
            + "'timestamp':1771232400120,"
            + PAGE
            + "}");
    assertThat(first("logs").path("message").asText()).isEqualTo("cart 3 {\"open\":true}");
    assertThat(served.get("/captured/errors").at("/count")).isEqualTo("0");
  }

  @Test
  void readsAnExceptionWithItsStack() {
    logs(
        "{'level':'error','type':'exception','message':'Uncaught TypeError: no total',"
            + "'stack':'TypeError: no total\\n    at pay (https://shop.test/a.js:4:9)'}");

    assertHolds(
        "errors",
        "{'message':'TypeError: no total','kind':'uncaught','line':4,'column':9,"
            + "'stack':'at pay (https://shop.test/a.js:4:9)'}");
    assertHolds("logs", "{'level':'error'}");
  }

  @Test
  void readsARejectionThatHasOnlyAPosition() {
    logs(
        "{'level':'error','type':'exception','message':'Unhandled Promise Rejection: gone',"
            + "'filename':'https://shop.test/b.js','lineno':2,'colno':5}");

    assertHolds(
        "errors",
        "{'message':'gone','kind':'rejection','source':'https://shop.test/b.js','line':2}");
  }

  @Test
  void readsAFailedFetchAsARequestAndALine() {
    logs(
        "{'level':'error','type':'network','method':'post','url':'https://shop.test/api/pay',"
            + "'duration':84,'error':'Failed to fetch'}");

    assertHolds(
        "network", "{'method':'POST','failed':true,'error':'Failed to fetch','duration':84}");
    assertHolds("errors", "{'message':'POST https://shop.test/api/pay failed: Failed to fetch'}");
  }

  @Test
  void takesAnyTypeInAFieldThatSuchAnEntryDoesNotUse() {
    Got lines =
        logs(
            "{'level':'warn','message':'a','stack':['x']},{'level':'error','message':'b','lineno':''},"
                + "{'level':'log','message':'c','ts':1700000000000,'timestamp':'09:00:01'}");
    Got actions =
        served.post(
            "/enhanced-actions",
            "{'actions':[{'type':'navigate','to_url':'/a','selectors':''},{'type':'click','key':13}]}");

    assertThat(lines.at("/received")).isEqualTo("3");
    assertThat(actions.at("/count")).isEqualTo("2");
  }

  @Test
  void refusesAStatusThatIsNoNumber() {
    Got got = served.post("/network-bodies", "{'bodies':[{'url':'/a','status':'NaN'}]}");

    assertThat(got.at("/problems/0")).isEqualTo("bodies[0].status is \"NaN\"; give a number.");
  }

  @Test
  void keepsTheGoodEntriesOfABatchAndExplainsTheOthers() {
    Got got =
        logs(
            "{'level':'log','message':'a'},{'level':'loud'},null,{'level':'log','ts':'noon'},"
                + "{'level':'log','url':[]},{'level':'error','message':'b'}");

    assertThat(got.status()).isEqualTo(200);
    assertThat(got.at("/received") + " " + got.at("/rejected")).isEqualTo("2 4");
    assertThat(got.json().get("problems").valueStream().map(JsonNode::asText))
        .containsExactly(
            "entries[1].level is \"loud\"; give one of debug, log, info, warn, error.",
            "entries[2] is null; give an object.",
            "entries[3].ts: give a time like 2026-02-16T09:00:00.120Z, or epoch milliseconds.",
            "entries[4].url is a list; give a string.");
    assertThat(served.get("/captured/logs").json().findValuesAsText("message"))
        .containsExactly("a", "b");
    assertThat(served.get("/diagnostics").at("/gaps/0/reason"))
        .startsWith("4 posted events could not be read: entries[1].level");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /logs                  | {}                            | entries    | entries is missing; give a list.
          /logs                  | {'entries':{}}                | entries    | entries is an object; give a list.
          /logs                  | {'entries':[],'session_id':[]}| session_id | session_id: give a whole number
          /logs                  | []                            | ``         | The JSON is a list; give an object.
          /logs                  | ``                            | ``         | The body is not JSON
          /logs                  | {'entries':[]} x              | ``         | The body is not JSON
          /enhanced-actions      | {'entries':[]}                | actions    | actions is missing
          /network-bodies        | {'bodies':3}                  | bodies     | bodies is a number; give a list.
          /network-waterfall     | {'page_url':1}                | page_url   | page_url is a number; give a string.
          /performance-snapshots | {'snapshots':                 | ``         | see line 1, column 14
          /websocket-events      | {'events':'open'}             | events     | give a list.
          """)
  void namesWhatIsWrongWithAnEnvelope(String path, String body, String field, String message) {
    Got got = served.post(path, body);

    assertThat(got.status()).isEqualTo(400);
    assertThat(got.at("/field")).isEqualTo(field);
    assertThat(got.at("/message")).contains(message);
  }

  @Test
  void readsABodyThatStartsWithAByteOrderMark() {
    assertThat(served.post("/logs", "\uFEFF{'entries':[{'level':'LOG'}]}\r\n").at("/received"))
        .isEqualTo("1");
  }

  @Test
  void readsEveryKindOfAction() {
    Got got =
        served.post(
            "/enhanced-actions",
            """
            {'actions':[
              {'type':'click','timestamp':1771232400120,'url':'https://shop.test/cart',
               'selectors':{'id':'pay','cssPath':'#pay','role':{'role':'button','name':'Pay'}}},
              {'type':'input','value':'Ann'}, {'type':'keypress','key':'Enter'},
              {'type':'select','selected_value':'de'}, {'type':'scroll','scroll_y':300},
              {'type':'navigate','from_url':'https://shop.test/cart','to_url':'https://shop.test/done'}]}""");

    assertThat(got.json()).isEqualTo(json("{'status':'ok','count':6}"));
    assertHolds(
        "actions",
        "{'selectors':{'id':'pay','role':{'role':'button','name':'Pay'},'cssPath':'#pay'}}");
    Got all = served.get("/captured/actions");
    assertThat(all.json().findValuesAsText("type"))
        .containsExactly("click", "input", "keypress", "select", "scroll", "navigate");
    assertThat(all.json().findValuesAsText("value")).containsExactly("Ann", "Enter", "de", "300");
    assertThat(all.at("/entries/5/url")).isEqualTo("https://shop.test/done");
  }

  @Test
  void keepsBodiesOnlyIfTheOwnerOptedIn() {
    String call =
        "{'bodies':[{'method':'POST','url':'https://shop.test/api/pay','status':502,"
            + "'content_type':'text/plain','request_body':'{}','response_body':'down'}]}";
    served.post("/network-bodies", call);
    assertHolds("network", "{'status':502,'failed':true,'content_type':'text/plain'}");
    assertThat(served.get("/captured/network").text()).doesNotContain("down", "_body");

    keepBodies();
    served.post("/network-bodies", call);
    assertHolds("network", "{'request_body':'{}','response_body':'down'}");
  }

  @Test
  void neverKeepsTheTextOfAScript() {
    keepBodies();
    served.post(
        "/network-bodies",
        "{'bodies':[{'url':'/a.js','content_type':'text/javascript','response_body':'run()'}]}");

    assertHolds("network", "{'body_omitted':'scripts are never stored'}");
  }

  @Test
  void readsResourceTimingsAsRequestsThatDidNotFail() {
    served.post(
        "/network-waterfall",
        "{'page_url':'https://shop.test/','entries':[{'name':'a.css','initiator_type':'link',"
            + "'duration':40.6,'transfer_size':900}]}");

    assertHolds(
        "network",
        "{'url':'https://shop.test/a.css','initiator_type':'stylesheet','duration':41,"
            + "'transfer_size':900,'page_url':'https://shop.test/'}");
    assertThat(first("network").has("failed")).isFalse();
  }

  @Test
  void keepsTheVitalsOfEachPageApart() {
    new StandIn(served, "s1").off();
    served.post(
        "/performance-snapshots",
        """
        {'snapshots':[
          {'url':'/cart','timing':{'load':640,'first_contentful_paint':null},'cumulative_layout_shift':0.02},
          {'url':'/done','timing':{'largest_contentful_paint':510}}]}""");

    assertThat(served.gasoline.snapshot().loads())
        .extracting(Snapshot.PageLoad::url, Snapshot.PageLoad::vitals)
        .containsExactlyInAnyOrder(
            tuple("https://shop.test/cart", Map.of(Metric.LOAD, 640.0, Metric.CLS, 0.02)),
            tuple("https://shop.test/done", Map.of(Metric.LCP, 510.0)));
  }

  @Test
  void followsWebSocketsFromOpenToClose() {
    Got got =
        served.post(
            "/websocket-events",
            """
            {'events':[
              {'event':'message','id':'c1','url':'wss://shop.test/live','direction':'outgoing','data':'tick'},
              {'event':'open','id':'c2','url':'wss://shop.test/chat'},
              {'event':'close','id':'c1','code':1006}]}""");

    assertThat(got.status() + got.text()).isEqualTo("200");
    assertHolds("websocket", "{'event':'message','direction':'outgoing','data':'tick','size':4}");
    assertThat(served.get("/diagnostics").json().get("websocket_connections"))
        .isEqualTo(json("[{'id':'c2','url':'wss://shop.test/chat'}]"));
    assertThat(served.post("/websocket-events", "{'events':[{}]}").at("/problems/0"))
        .startsWith("events[0].event is missing");
  }

  @Test
  void givesEventsThatNameNoPlaceToTheActiveSessionAndTab() {
    new StandIn(served, "s1").off();
    served.post("/network-bodies", "{'bodies':[{'url':'/api/pay','status':200}]}");
    logs("{'level':'log'},{'level':'log','tabId':8},{'level':'log','ext_session_id':'s2'}");

    assertHolds("network", "{'url':'https://shop.test/api/pay','tab_id':'7'}");
    assertThat(served.gasoline.captured().logs().events())
        .extracting(event -> event.stamp().session(), event -> event.stamp().tab())
        .containsExactly(tuple("s1", "7"), tuple("s1", "8"), tuple("s2", ""));
  }

  @Test
  void numbersDocumentsSoThatALateEventStaysWithTheEarlierPage() {
    logs(
        "{'level':'log','ts':1000,'url':'https://shop.test/a'},"
            + "{'level':'log','ts':3000,'url':'https://shop.test/b'},"
            + "{'level':'log','ts':2000,'url':'https://shop.test/a'},"
            + "{'level':'log','ts':4000,'url':'https://shop.test/b#top'}");

    List<Long> numbers =
        served.gasoline.captured().logs().events().stream()
            .map(event -> event.stamp().navigation())
            .toList();
    assertThat(numbers.get(1))
        .isEqualTo(numbers.get(3))
        .isGreaterThan(numbers.get(0))
        .isGreaterThan(numbers.get(2));
  }

  @Test
  void storesNoSecretWhereverItWasPosted() {
    keepBodies();
    String url = "'https://shop.test/a?token=dummy-secret-1'";
    logs(
        "{'level':'error','message':'password=dummy-secret-2','url':%s},".formatted(url)
            + "{'level':'warn','type':'network','url':%s,'error':'lost api_key=dummy-secret-3',"
                .formatted(url)
            + "'headers':{'Authorization':'Bearer dummy-secret-4'}},"
            + "{'level':'token=dummy-secret-5'}");
    served.post(
        "/network-bodies",
        "{'bodies':[{'url':%s,'request_body':'{\\'password\\':\\'dummy-secret-6\\'}',"
                .formatted(url)
            + "'response_headers':{'Set-Cookie':'sid=dummy-secret-7'}}]}");
    served.post(
        "/websocket-events",
        "{'events':[{'event':'message','url':%s,'data':'{\\'token\\':\\'dummy-secret-8\\'}'}]}"
            .formatted(url));
    served.post(
        "/enhanced-actions",
        "{'actions':[{'type':'input','input_type':'password','value':'dummy-secret-9'},"
            + "{'type':'input','selectors':{'id':'api-key'},'value':'dummy-secret-10'}]}");

    for (String type : List.of("actions", "network", "websocket", "logs", "errors")) {
      assertThat(served.get("/captured/" + type).text())
          .contains("[redacted]")
          .doesNotContain("dummy-secret");
    }
    assertThat(served.get("/diagnostics").text()).doesNotContain("dummy-secret");
    assertThat(Json.pretty(served.gasoline.snapshot())).doesNotContain("dummy-secret");
  }

  @Test
  void clearsTheConsoleAndNothingElse() {
    logs(
        "{'level':'log'},{'level':'error','type':'network','url':'https://shop.test/','status':500}");

    assertThat(served.send("DELETE", "/logs", BodyPublishers.noBody()).json())
        .isEqualTo(json("{'cleared':true}"));
    assertThat(served.get("/captured/logs").at("/count")).isEqualTo("0");
    assertHolds("network", "{'status':500}");
  }

  private void keepBodies() {
    served.close();
    served = new Served(project, core -> core.captureBodies(true), http -> http);
  }

  private Got logs(String entries) {
    return served.post("/logs", "{'entries':[" + entries + "]}");
  }

  private JsonNode first(String type) {
    return served.get("/captured/" + type).json().at("/entries/0");
  }

  private void assertHolds(String type, String fields) {
    assertThat(first(type).properties()).containsAll(json(fields).properties());
  }
}
