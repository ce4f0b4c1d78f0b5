package dev.gasoline.bench.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.internal.InvalidJsonException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.ingest.Ingest;
import dev.gasoline.internal.ingest.Payload;
import dev.gasoline.internal.ingest.Receipt;
import dev.gasoline.internal.mcp.Caller;
import dev.gasoline.internal.mcp.Dispatcher;
import dev.gasoline.internal.mcp.ToolService;
import dev.gasoline.internal.sourcemap.SourceMap;
import dev.gasoline.internal.sourcemap.Stacks;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What is fuzzed. A parser may refuse input in its own way, and must not fail in any other. */
enum Parser {
  SOURCE_MAPS {
    @Override
    List<String> seeds() {
      String map =
          json(
              "{'version':3,'sourceRoot':'src','sources':['a.js'],'names':['f'],'mappings':'AAAAA,SAASA;;IACT'}");
      return List.of(
          map,
          json("{'version':3,'sections':[{'offset':{'line':0,'column':4},'map':") + map + "}]}",
          "function f(){/[/]/;`${g(`}`)}`;const f=async(a)=>{x}}\n//# sourceMappingURL=a.js.map");
    }

    @Override
    void read(byte[] input, Gasoline gasoline) {
      String text = new String(input, UTF_8);
      var unused = SourceMap.urlIn(text);
      SourceMap map;
      try {
        map = SourceMap.parse(text);
      } catch (IllegalArgumentException refused) {
        map = SourceMap.parse(seeds().get(0));
      }
      for (int line = 1; line <= 3; line++) {
        var unusedPosition = map.lookup(line, input.length % 60);
        var unusedName = map.functionName(text, "f", line, input.length % 60);
      }
    }
  },

  STACKS {
    @Override
    List<String> seeds() {
      return List.of(
          "TypeError: x\n    at f (http://a.test/a.js:1:20)\n    at async new G.h [as i] (eval at j (http://a.test/b.js:2:3), <anonymous>:4:5)",
          "f@http://a.test/a.js?token=abc:1:20\nglobal code@http://a.test/:7:1\n@debugger eval code:1:1");
    }

    @Override
    void read(byte[] input, Gasoline gasoline) {
      var unused = Stacks.parse(new String(input, UTF_8));
    }
  },

  JSON_RPC {
    @Override
    List<String> seeds() {
      return Stream.of(
              "'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'a'}}",
              "'prompts/get','params':{'name':'preview','arguments':{'a':'b'}}",
              "'notifications/cancelled','params':{'requestId':1}",
              "'tools/call','params':{'name':'observe','arguments':{'what':'logs','limit':5,'since':1,'cursor':'a','search':'b'},'_meta':{'progressToken':1}}",
              "'tools/call','params':{'name':'interact','arguments':{'action':'click','selector':'a','count':2}}",
              "'tools/call','params':{'name':'generate','arguments':{'format':'har','max_chars':2000}}",
              "'tools/call','params':{'name':'configure','arguments':{'action':'diff_sessions','session_action':'capture','name':'a'}}")
          .map(call -> json("{'jsonrpc':'2.0','id':1,'method':" + call + "}"))
          .toList();
    }

    @Override
    void read(byte[] input, Gasoline gasoline) {
      try (Dispatcher dispatcher = new Dispatcher(ToolService.of(gasoline::tools))) {
        dispatcher
            .accept(input, Caller.onStream())
            .answer(progress -> {})
            .map(reply -> new String(reply, UTF_8))
            .ifPresent(Parser::requireSound);
      }
    }
  },

  INGEST {
    @Override
    List<String> seeds() {
      return Stream.of(
              "{'entries':[{'level':'error','type':'exception','message':'a','args':[1,{'password':'b'}],'stack':'at f (http://a.test/a.js:1:2)','url':'http://a.test/?token=c','ts':'2026-01-01T00:00:00Z','tabId':1}]}",
              "{'actions':[{'type':'input','timestamp':1,'url':'http://a.test/','selectors':{'id':'a','role':{'role':'textbox','name':'b'}},'value':'c'}]}",
              "{'bodies':[{'method':'POST','url':'http://a.test/graphql','status':500,'requestBody':'{}','responseBody':'[1]','contentType':'application/json','duration':5}]}",
              "{'page_url':'http://a.test/','entries':[{'name':'http://a.test/a.js','initiatorType':'script','duration':1.5,'transferSize':9}]}",
              "{'snapshots':[{'url':'/','timing':{'load':1,'largestContentfulPaint':2},'cls':0.1}]}",
              "{'events':[{'id':'a','event':'message','direction':'incoming','url':'ws://a.test/','data':'b','size':1,'code':1006}]}")
          .map(Parser::json)
          .toList();
    }

    @Override
    void read(byte[] input, Gasoline gasoline) {
      Ingest ingest = new Ingest(gasoline.workspace());
      List<Function<Payload, Receipt>> routes =
          List.of(
              ingest::logs,
              ingest::actions,
              ingest::bodies,
              ingest::waterfall,
              ingest::performance,
              ingest::sockets);
      for (Function<Payload, Receipt> route : routes) {
        try {
          var unused = route.apply(Payload.parse(input));
        } catch (InvalidJsonException refused) {
          // As it should be.
        }
      }
      // What was taken in must not break what reads it.
      var unused = gasoline.judge(gasoline.snapshot());
    }
  };

  /** Valid inputs to start from. */
  abstract List<String> seeds();

  abstract void read(byte[] input, Gasoline gasoline);

  private static void requireSound(String reply) {
    JsonNode json = Json.parseOrMissing(reply);
    String text = json.at("/result/content/0/text").asText();
    if (!json.isContainerNode()
        || json.at("/error/code").asInt() == -32603
        || Json.parseOrMissing(text).path("error").asText().equals("internal_error")) {
      throw new IllegalStateException("The reply tells of a fault: " + reply);
    }
  }

  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }
}
