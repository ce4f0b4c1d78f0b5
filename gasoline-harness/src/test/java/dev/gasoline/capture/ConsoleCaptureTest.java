package dev.gasoline.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.Gasoline;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConsoleCaptureTest extends CaptureFixture {
  @Test
  void keepsLoggedValuesReadableAfterThePageIsGone() {
    site.page("/next", "Next");
    run(
        """
        const order = {customer: {address: {city: 'Oslo'}}};
        console.log(order);
        order.customer = null;
        console.info(new Map([['pears', {count: 2}]]));
        console.warn(function pay() { return new RangeError('too much'); }());
        console.debug({text: 'x '.repeat(1e6), list: Array(1e5).fill(1)});
        location.href = '/next';
        """);
    drive(tab -> tab.waitForURL("**/next"));

    List<ConsoleEvent> lines = lines();
    assertThat(lines)
        .extracting(line -> line.level().name())
        .containsExactly("LOG", "INFO", "WARN", "DEBUG");
    assertThat(lines.get(0).text()).isEqualTo("{customer: {address: {city: \"Oslo\"}}}");
    assertThat(lines.get(0).stamp().page()).isEqualTo(site.url("/"));
    assertThat(lines.get(1).text()).isEqualTo("Map(1) {\"pears\" => {count: 2}}");
    assertThat(lines.get(2).text())
        .startsWith("RangeError: too much\n    at pay (" + site.url("/"));
    assertThat(lines.get(3).text()).hasSizeLessThan(2500).endsWith("1, …]}");
  }

  @Test
  void fillsPlaceholdersAndKeepsTheTemplate() {
    run("console.log('%c%s has %d items', 'color: red', 'Cart', 3.7, {spare: true})");

    assertThat(lines())
        .extracting(ConsoleEvent::text, ConsoleEvent::template)
        .containsExactly(tuple("Cart has 3 items {spare: true}", "%c%s has %d items"));
  }

  @Test
  void marksCyclesAndCapsTheWorkOnLargeGraphs() {
    run(
        """
        const loop = {name: 'loop'};
        loop.self = loop;
        console.log(loop);
        let node = {};
        for (let i = 0; i < 1e5; i++) node = node.next = {previous: node};
        console.log(node);
        let wide = 1;
        for (let i = 0; i < 6; i++) wide = Array(50).fill(wide);
        console.log(wide);
        document.title = 'still running';
        """);

    assertThat(evaluate("document.title")).isEqualTo("still running");
    List<String> texts = texts();
    assertThat(texts).hasSize(3).allMatch(text -> text.length() < 2000);
    assertThat(texts.get(0)).isEqualTo("{name: \"loop\", self: [circular]}");
    assertThat(texts.get(1)).contains("[circular]", "{…}");
    assertThat(errors()).isEmpty();
  }

  @Test
  void showsValuesThatJsonCannotHoldAndAddsNoError() {
    run(
        """
        console.log(12345678901234567890n, {total: 7n});
        console.log(Symbol('s'), undefined, null, NaN, -0, Object.create(null));
        const revoked = Proxy.revocable({}, {});
        revoked.revoke();
        console.log({get price() { throw new Error('called'); }, proxy: revoked.proxy});
        console.log(revoked.proxy);
        """);

    assertThat(texts())
        .containsExactly(
            "12345678901234567890n {total: 7n}", "Symbol(s) undefined null NaN -0 {}",
            "{price: (getter), proxy: [unreadable]}", "[unreadable]");
    assertThat(errors()).isEmpty();
  }

  @Test
  void readsObjectsOnAPageThatRemovesTheFormatter() {
    run("window.devtoolsFormatters = []; console.log({a: {b: {c: 1}}}); console.log('after')");

    assertThat(texts()).containsExactly("{a: {b: {c: 1}}}", "after");
  }

  @Test
  void countsDroppedChatterAndKeepsTheErrorsAroundIt() {
    run(
        """
        console.error('before');
        function chatter() {
          for (let i = 0; i < 20000; i++) console.log('line ' + i);
          console.error('after');
        }
        """);
    evaluate(
        "new Promise(started => setTimeout(() => { started(); queueMicrotask(() => queueMicrotask(chatter)); }))");

    CaptureStore store = gasoline.captured();
    assertThat(store.errors().events())
        .extracting(error -> error.error().message())
        .as("the errors among %d events, beside %s", store.cursor(), pageEvents(GapEvent.class))
        .containsExactly("before", "after");
    assertThat(store.logs().dropped()).isEqualTo(19_000);
    assertThat(texts()).hasSize(1000).startsWith("line 19000").endsWith("line 19999");
  }

  @Test
  void keepsAsManyLinesAsAskedFor() {
    watch(Gasoline.builder().capacity(Capacity.DEFAULT.withLogs(2)));
    run("for (const n of [1, 2, 3]) console.log(n)");

    assertThat(texts()).containsExactly("2", "3");
  }

  @Test
  void letsAScriptFreeTheObjectsThatItLogged() {
    // Playwright holds on to what a page logs, and leaves shared workers alone.
    site.script(
        "/worker.js",
        """
        const logged = [];
        const log = () => {
          for (let i = 0; i < 2000; i++) {
            const state = {i};
            logged.push(new WeakRef(state));
            console.log(state);
          }
        };
        const alive = () => logged.filter(reference => reference.deref()).length;
        onconnect = ({ports: [port]}) => port.onmessage = ({data}) => { data ? log() : gc(); port.postMessage(alive()); };
        """);
    run("const {port} = new SharedWorker('/worker.js')");
    String alive =
        "new Promise(answer => { port.onmessage = ({data}) => answer(data); port.postMessage(0); })";
    // Playwright may let the worker start before capture is armed there, so it logs only when told.
    evaluate(alive);
    assertThat(texts()).isEmpty();
    evaluate(alive.replace("postMessage(0)", "postMessage(1)"));

    assertThat(texts()).endsWith("{i: 1999}");
    // The engine itself keeps the last 1,000 messages for a console that opens later.
    await(1, () -> (int) evaluate(alive) <= 1100 ? List.of("freed") : List.of());
  }

  @Test
  void leavesThePagesFunctionsAsTheyAre() {
    site.socket("/live", (exchange, channel) -> channel.resumeReceives());
    run("");

    assertThat(
            evaluate(
                """
        [console.log, console.error, fetch, XMLHttpRequest, XMLHttpRequest.prototype.open, EventSource, setTimeout, history.pushState]
            .filter(f => Function.prototype.toString.call(f) !== `function ${f.name}() { [native code] }` || !f.name).length
        """))
        .isEqualTo(0);
    assertThat(
            evaluate(
                "Reflect.ownKeys(window).map(String).filter(key => /gasoline|vitals/i.test(key))"))
        .isEqualTo(stage.globals());
    assertThat(
            evaluate(
                """
        async () => {
          class Feed extends WebSocket { topic() { return 'prices'; } }
          const feed = new Feed('/live');
          const plain = new WebSocket('/live');
          await new Promise(opened => feed.onopen = opened);
          return [feed instanceof Feed, feed instanceof WebSocket, feed.topic(), feed.readyState === WebSocket.OPEN,
              plain instanceof Feed, plain.constructor === WebSocket, WebSocket.name];
        }
        """))
        .isEqualTo(List.of(true, true, "prices", true, false, true, "WebSocket"));
  }
}
