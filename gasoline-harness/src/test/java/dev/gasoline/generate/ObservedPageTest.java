package dev.gasoline.generate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.preview.Preview;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Report;
import dev.gasoline.testing.Driver;
import dev.gasoline.testing.Site;
import io.undertow.util.HttpString;
import io.undertow.websockets.core.WebSockets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObservedPageTest {
  private static final String SVG =
      "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";

  /** Each feature settles a promise, and {@code results} names those that did not work. */
  private static final String RICH_PAGE =
      """
      <style>h1 { margin-left: 7px }</style><link rel=stylesheet href="CDN/a.css">
      <h1 style="margin-top: 9px">Rich</h1><button onclick="window.handled = true">Go</button>
      <script src="CDN/a.js"></script>
      <script>
      const blob = (text, type) => URL.createObjectURL(new Blob([text], {type}));
      const load = (tag, src) => new Promise((onload, onerror) =>
        document.body.append(Object.assign(document.createElement(tag), {src, onload, onerror})));
      const hear = source => new Promise((onmessage, onerror) => Object.assign(source, {onmessage, onerror}));
      const must = async holds => { if (!holds) throw 0 };
      const style = name => getComputedStyle(document.querySelector('h1'))[name];
      const framed = (src, word) => new Promise((done, fail) => {
        addEventListener('message', event => event.data == word && done());
        addEventListener('securitypolicyviolation', fail);
        load('iframe', src);
      });
      const features = {
        script: () => must(window.fromCdn),
        styles: () => must(style('marginLeft') + style('marginTop') + style('marginRight') == '7px9px5px'),
        handler: () => (document.querySelector('button').click(), must(window.handled)),
        image: () => load('img', 'CDN/a.svg'),
        dataImage: () => load('img', "data:image/svg+xml,SVG"),
        blobImage: () => load('img', blob("SVG", 'image/svg+xml')),
        blobScript: () => load('script', blob('0', 'text/javascript')),
        api: () => fetch('API/data', {mode: 'no-cors'}),
        socket: () => hear(new WebSocket('API/live'.replace('http', 'ws'))),
        worker: () => hear(new Worker('/worker.js')),
        blobWorker: () => hear(new Worker(blob("importScripts('LIB/lib.js'); postMessage(1)", 'text/javascript'))),
        frame: () => framed('FRAME/frame', 'foreign'),
        dataFrame: () => framed('data:text/html,<script>parent.postMessage("data", "*")<\\/script>', 'data'),
      };
      window.results = Promise.all(Object.entries(features).map(([name, use]) =>
        (async () => use())().then(() => [], () => [name]))).then(all => all.flat());
      </script>
      """;

  @TempDir static Path project;
  private static Driver pilot;

  @BeforeAll
  static void start() {
    pilot = new Driver(project);
  }

  @AfterAll
  static void stop() {
    pilot.close();
  }

  @BeforeEach
  void forget() {
    pilot.call("configure", "clear");
  }

  @ParameterizedTest
  @ValueSource(strings = {"strict", "moderate"})
  void thePageRunsUnderItsPolicyAndNoStrangerDoes(String mode) {
    try (Site app = new Site();
        Site cdn = new Site();
        Site other = new Site()) {
      cdn.script("/a.js", "window.fromCdn = true")
          .file("/a.css", "text/css", "h1 { margin-right: 5px }")
          .file("/a.svg", "image/svg+xml", SVG)
          .page(
              "/frame",
              "<script>parent.postMessage('foreign', '*')</script><script src='"
                  + other.url("/lib.js")
                  + "'></script>");
      other
          .script("/lib.js", "0")
          .json("/data", 200, "{}")
          .socket("/live", (exchange, channel) -> WebSockets.sendText("hi", channel, null));
      String page =
          RICH_PAGE
              .replace("CDN", cdn.url(""))
              .replace("FRAME", cdn.urlOn("localhost", ""))
              .replace("API", other.url(""))
              .replace("LIB", other.urlOn("localhost", ""))
              .replace("SVG", SVG);
      app.page("/", page).script("/worker.js", "postMessage(1)");
      pilot.open(app.url("/"));
      assertThat(pilot.run("results")).hasToString("[]");

      String policy = pilot.call("generate", "csp", "mode", mode).path("policy").asText();
      serve(app, page, policy);

      assertThat(pilot.run("results")).as(policy).hasToString("[]");
      assertThat(
              pilot
                  .run(
                      "load('script', '"
                          + other.url("/lib.js")
                          + "').then(() => 'ran', () => 'blocked')")
                  .asText())
          .as(policy)
          .isEqualTo("blocked");
    }
  }

  @Test
  void aStrictPolicyForbidsInlineScriptsWhereThereAreNone() {
    try (Site app = new Site()) {
      String page = "<script type='application/ld+json'>{}</script><script src=/a.js></script>";
      app.page("/", page).script("/a.js", "window.ran = ['file']");
      pilot.open(app.url("/"));

      serve(
          app,
          page + "<script>ran.push('injected')</script>",
          pilot.call("generate", "csp", "mode", "strict").path("policy").asText());

      assertThat(pilot.run("ran")).hasToString("[\"file\"]");
    }
  }

  @Test
  void whatAScriptDidIsAStepOfTheFindingAndWhatThePageDidIsNot() {
    String page =
        """
        <label>Name <input></label><button id=hidden hidden>Inner</button>
        <button id=save onclick="document.getElementById('hidden').click(); %s">Save</button>
        """;
    try (Site main = new Site();
        Site preview = new Site()) {
      for (Site side : List.of(main, preview)) {
        side.page("/", "<a href=/form>Form</a>")
            .page("/form", page.formatted(side == main ? "" : "missing()"));
        pilot.call("interact", "new_tab", "url", side.url("/"));
        pilot.call("interact", "click", "selector", "text=Form");
        pilot.run(
            "const field = document.querySelector('input'); field.value = 'Ann'; field.dispatchEvent(new Event('input')); save.click()");
        pilot.call(
            "configure",
            "diff_sessions",
            "session_action",
            "capture",
            "name",
            side == main ? "main" : "pr");
      }

      JsonNode result =
          pilot.call(
              "configure",
              "diff_sessions",
              "session_action",
              "compare",
              "compare_a",
              "main",
              "compare_b",
              "pr");

      assertThat(result.path("verdict").asText()).as(result.toString()).isEqualTo("regressed");
      assertThat(result.at("/findings/0/steps").valueStream().map(JsonNode::asText))
          .startsWith(
              "Open /",
              "Click link \"Form\"",
              "Type \"Ann\" into textbox \"Name\"",
              "Click button \"Save\"")
          .noneMatch(step -> step.contains("Inner"));
    }
  }

  @Test
  @Tag("slow")
  void aPreviewCheckRepeatsAnAgentsBaselineAndNoMore() {
    String page = "<button onclick='oldFault()'>Other</button><button onclick='%s'>Save</button>";
    try (Site main = new Site();
        Site preview = new Site()) {
      main.page("/", page.formatted(""));
      preview.page("/", page.formatted("newFault()"));
      pilot.open(main.url("/"));
      pilot.call("interact", "click", "selector", "text=Save");
      pilot.call("configure", "save_baseline", "name", "main");

      Report report = Preview.of(preview.url("/")).against("main").using(pilot.gasoline).run();

      assertThat(report.regressions())
          .map(Finding::title)
          .containsExactly("ReferenceError: newFault is not defined");
    }
  }

  private static void serve(Site app, String page, String policy) {
    app.handle(
        "/",
        exchange -> {
          exchange.getResponseHeaders().put(new HttpString("Content-Security-Policy"), policy);
          Site.reply(exchange, 200, "text/html", Site.document(page));
        });
    pilot.open(app.url("/"));
  }
}
