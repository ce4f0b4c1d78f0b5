package dev.gasoline.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.microsoft.playwright.Page;
import dev.gasoline.Gasoline;
import dev.gasoline.report.Finding;
import io.undertow.util.Headers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkCaptureTest extends CaptureFixture {
  private static final String JSON = "application/json";

  @Test
  void linksTheHopsOfARedirectAndGivesEachItsOwnCookies() {
    serve("/hop/a", 302, JSON, "{}", "Location", "/hop/b", "Set-Cookie", "a=1; Path=/");
    serve("/hop/b", 307, JSON, "{}", "Location", "/hop/c", "Set-Cookie", "b=2; Path=/; HttpOnly");
    serve("/hop/c", 200, JSON, "{\"done\":true}", "Set-Cookie", "c=3; Path=/");
    run("fetch('/hop/a', {method: 'POST', body: 'n=1'}).then(reply => reply.json())");

    List<RequestEvent> hops = await(3, () -> requests("/hop/"));
    assertThat(hops).extracting(RequestEvent::id).containsOnly(hops.get(0).id());
    assertThat(hops)
        .extracting(
            RequestEvent::hop,
            hop -> hop.request().method(),
            RequestEvent::status,
            hop -> hop.response().redirectTo())
        .containsExactly(
            tuple(0, "POST", 302, site.url("/hop/b")),
            tuple(1, "GET", 307, site.url("/hop/c")),
            tuple(2, "GET", 200, null));
    assertThat(hops)
        .extracting(
            hop -> Header.valueOf(hop.request().headers(), "cookie").replaceAll("=[^;]*", ""),
            hop -> hop.facts().cookies().get(0).name())
        .containsExactly(tuple("", "a"), tuple("a", "b"), tuple("a; b", "c"));
    List<RequestEvent> kept = bodies("/hop/");
    assertThat(kept).extracting(RequestEvent::hop).containsExactly(0, 2);
    assertThat(kept.get(0).request().body().text()).isEqualTo("n=1");
    assertThat(kept.get(0).response().body()).isNull();
    assertThat(kept.get(1).response().body().text()).isEqualTo("{\"done\":true}");
  }

  @Test
  void pairsHeadersAfterARedirectFromTheCache() {
    serve("/old", 301, JSON, "", "Location", "/new", "Cache-Control", "max-age=600");
    serve("/new", 200, JSON, "{}", "Set-Cookie", "fresh=1");
    run("fetch('/old').then(reply => reply.json()).then(() => fetch('/old'))");

    assertThat(await(2, () -> requests("/new"))).allMatch(hop -> hop.facts().cookies().size() == 1);
    assertThat(await(2, () -> requests("/old")))
        .extracting(hop -> hop.response().servedBy(), hop -> hop.facts().cookies())
        .containsExactly(
            tuple(Response.ServedBy.NETWORK, List.of()), tuple(Response.ServedBy.CACHE, List.of()));
  }

  @Test
  void takesAnEmptyReplyOrAnAbortForNoFailure() {
    site.json("/api/empty", 204, "")
        .json("/api/head", 200, "{}")
        .handle("/api/slow", exchange -> testEnded.await());
    run(
        """
        fetch('/api/empty');
        fetch('/api/head', {method: 'HEAD'});
        fetch('/api/slow', {signal: AbortSignal.timeout(50)}).catch(() => {});
        """);

    assertThat(await(3, () -> requests("/api/"))).noneMatch(RequestEvent::failed);
    assertThat(requests("/api/empty"))
        .extracting(RequestEvent::status, RequestEvent::failure)
        .containsExactly(tuple(204, null));
    assertThat(findings()).isEmpty();
  }

  @Test
  void givesTimingSizeAndTheReasonForAFailure() {
    site.file("/text", "text/plain", "x".repeat(5000))
        .handle("/cut", exchange -> exchange.getConnection().close());
    run("fetch('/text').then(reply => reply.text()); fetch('/cut').catch(() => {})");

    RequestEvent text = await(1, () -> requests("/text")).get(0);
    assertThat(text.response().decodedBytes()).isEqualTo(5000);
    assertThat(text.response().wireBytes()).isBetween(5000L, 5500L);
    assertThat(text.timing().durationMs())
        .isPositive()
        .isGreaterThanOrEqualTo(text.timing().waitMs());
    assertThat(await(1, () -> requests("/cut")).get(0).failure())
        .isEqualTo(
            new RequestEvent.Failure(RequestEvent.Failure.Kind.NETWORK, "net::ERR_EMPTY_RESPONSE"));
  }

  @Test
  void makesOneFindingOfACallThatCorsBlocks() {
    callAnotherOrigin(200, "GET");

    assertThat(await(2, this::errors))
        .extracting(ErrorEvent::kind)
        .containsExactlyInAnyOrder(ErrorEvent.Kind.CORS, ErrorEvent.Kind.REJECTION);
    assertThat(findings())
        .singleElement()
        .extracting(Finding::title)
        .asString()
        .endsWith("was blocked by CORS: MissingAllowOriginHeader (the server answered 200)");
  }

  @Test
  void linksARefusedPreflightToItsCall() {
    callAnotherOrigin(403, "PUT");

    await(2, this::errors);
    List<RequestEvent> both = await(2, () -> requests("/prices"));
    RequestEvent call =
        both.stream().filter(hop -> hop.request().method().equals("PUT")).findFirst().orElseThrow();
    assertThat(both)
        .extracting(hop -> hop.request().preflightFor(), RequestEvent::status)
        .contains(tuple(call.id(), 403));
    assertThat(findings())
        .singleElement()
        .extracting(Finding::title)
        .asString()
        .startsWith("PUT")
        .contains("blocked by CORS: PreflightMissingAllowOriginHeader");
  }

  @Test
  void decodesCompressedBodiesUnderALimit() throws IOException {
    byte[] bomb = gzip("[" + "0,".repeat(10_000_000) + "0]");
    site.handle(
        "/zipped",
        exchange -> {
          exchange
              .getResponseHeaders()
              .put(Headers.CONTENT_TYPE, JSON)
              .put(Headers.CONTENT_ENCODING, "gzip");
          exchange.getOutputStream().write(bomb);
        });
    run(
        """
        const json = JSON.stringify({token: 'dummy-token-4711', note: 'n'.repeat(1000)});
        new Response(new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer()
            .then(body => fetch('/zipped', {method: 'POST', body, headers: {'content-encoding': 'gzip'}}))
            .then(reply => reply.text());
        """);

    RequestEvent call = await(1, () -> bodies("/zipped")).get(0);
    Body sent = call.request().body();
    assertThat(sent.text()).startsWith("{\"token\":\"[redacted]\",\"note\":\"nnn");
    assertThat(sent.decodedBytes()).isEqualTo(1038);
    assertThat(sent.wireBytes()).isBetween(20L, 200L);
    Body got = call.response().body();
    assertThat(got.omitted()).isEqualTo("it is larger than 2 MB");
    assertThat(got.decodedBytes()).isEqualTo(20_000_003);
    assertThat(got.wireBytes()).isBetween((long) bomb.length, bomb.length + 500L);
  }

  @Test
  void readsAnUploadUnlessItIsLargeOrBinary() {
    site.handle(
        "/upload",
        exchange -> exchange.getInputStream().transferTo(OutputStream.nullOutputStream()));
    run(
        """
        (async () => {
          for (const part of ['small', new Uint8Array(9), 'x'.repeat(3e6)]) await fetch('/upload', {method: 'POST', body: new Blob([part])});
        })();
        """);

    assertThat(await(3, () -> bodies("/upload")))
        .extracting(call -> call.request().body())
        .extracting(Body::text, Body::wireBytes, Body::omitted)
        .containsExactlyInAnyOrder(
            tuple("small", 5L, null),
            tuple(null, 9L, "it is binary"),
            tuple(null, 3_000_000L, "it is larger than 2 MB"));
  }

  @Test
  void marksWhatAServiceWorkerServedAndCountsItOnce() {
    site.json("/api/stock", 200, "{}")
        .script(
            "/worker.js",
            """
        oninstall = event => event.waitUntil(caches.open('v1').then(cache =>
            cache.put('/cached.js', new Response('', {headers: {'content-type': 'text/javascript'}}))));
        onfetch = event => event.respondWith(caches.match(event.request).then(hit => hit ?? fetch(event.request)));
        """);
    run("navigator.serviceWorker.register('/worker.js')");
    until("navigator.serviceWorker.ready");
    site.page(
        "/",
        "<script src=/cached.js></script><script>fetch('/api/stock').then(reply => reply.json())</script>");
    drive(Page::reload);

    for (String path : List.of("/cached.js", "/api/stock")) {
      assertThat(await(1, () -> requests(path)))
          .extracting(RequestEvent::status, hop -> hop.response().servedBy())
          .containsExactly(tuple(200, Response.ServedBy.SERVICE_WORKER));
    }
    assertThat(site.requests()).containsOnlyOnce("GET /api/stock").doesNotContain("GET /cached.js");
  }

  /** A page or worker tells of its request only when the script that made it has ended. */
  @ParameterizedTest
  @CsvSource({"300, 0", "0, 300"})
  void listsAForwardedRequestOnceWhoeverTellsFirst(int pageBusyMs, int workerBusyMs) {
    String busy = "for (const end = Date.now() + %d; Date.now() < end; );";
    site.json("/api/*", 200, "{}")
        .handle("/cut", exchange -> exchange.getConnection().close())
        .script(
            "/worker.js",
            """
        onmessage = event => event.waitUntil(fetch('/api/own').then(reply => reply.json()));
        onfetch = event => {
          if (event.request.mode === 'navigate') return;
          event.respondWith(fetch(event.request));
          %s
        }"""
                .formatted(busy.formatted(workerBusyMs)));
    run("navigator.serviceWorker.register('/worker.js')");
    until("navigator.serviceWorker.ready");
    show("");

    for (String path : List.of("/api/stock", "/cut")) {
      evaluate(
          "() => { const done = fetch('%s').then(reply => reply.json(), () => 0); %s return done }"
              .formatted(path, busy.formatted(pageBusyMs)));

      assertThat(await(1, () -> requests(path)).get(0).stamp().source())
          .isEqualTo(Stamp.Source.PAGE);
    }
    evaluate("navigator.serviceWorker.controller.postMessage(0)");
    assertThat(await(1, () -> requests("/api/own")).get(0).stamp().source())
        .isEqualTo(Stamp.Source.SERVICE_WORKER);
  }

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1, reply.json()",
    "other.test, reply.json()",
    "127.0.0.1, reply",
    "other.test, reply"
  })
  void savesAnErrorBodyBeforeThePageMovesOn(String host, String read) {
    String next =
        site.json("/order", 500, "{\"error\":\"out of stock\"}")
            .page("/next", "Next")
            .urlOn(host, "/next");
    run("fetch('/order').then(reply => " + read + ").then(() => location.href = '" + next + "')");
    drive(tab -> tab.waitForURL(next));

    RequestEvent call = await(1, () -> bodies("/order")).get(0);
    assertThat(call.response().body())
        .extracting(Body::text, Body::omitted)
        .containsExactly("{\"error\":\"out of stock\"}", null);
    assertThat(call.stamp().page()).isEqualTo(site.url("/"));
  }

  @Test
  void saysWhyABodyIsMissing() {
    site.page("/next", "Next")
        .handle(
            "/order",
            exchange -> {
              exchange.setStatusCode(500).getResponseHeaders().put(Headers.CONTENT_TYPE, JSON);
              exchange.getOutputStream().write("{\"error\":".getBytes(UTF_8));
              exchange.getOutputStream().flush();
              testEnded.await();
            });
    run("fetch('/order').then(() => location.href = '/next')");
    drive(tab -> tab.waitForURL("**/next"));

    RequestEvent call = await(1, () -> bodies("/order")).get(0);
    assertThat(call.status()).isEqualTo(500);
    assertThat(call.response().body().omitted()).startsWith("the browser no longer had it");
  }

  @Test
  void followsAnOpenRequestFromNoAnswerToAnErrorStatus() {
    CountDownLatch listed = new CountDownLatch(1);
    site.handle(
        "/slow",
        exchange -> {
          listed.await();
          exchange.setStatusCode(503).getResponseHeaders().put(Headers.CONTENT_TYPE, JSON);
          exchange.getOutputStream().flush();
          testEnded.await();
        });
    run("fetch('/slow').then(reply => window.reply = reply)");
    Supplier<List<RequestEvent>> open =
        () ->
            gasoline.captured().requests().events().stream()
                .filter(hop -> !hop.timing().finished())
                .toList();
    assertThat(await(1, open).get(0).status()).isZero();

    listed.countDown();
    until("window.reply");

    assertThat(open.get()).extracting(RequestEvent::status).containsExactly(503);
  }

  @Test
  void learnsFactsButKeepsNoBodyUnlessAsked() {
    watch(Gasoline.builder());
    site.json("/graphql", 200, "{\"errors\":[{\"message\":\"No cart\"}]}");
    run(
        "fetch('/graphql', {method: 'POST', body: JSON.stringify({query: 'query Cart { cart }'})})");

    assertThat(await(1, () -> requests("/graphql")).get(0).facts().graphQl())
        .isEqualTo(new Facts.GraphQl("Cart", true, List.of("No cart")));
    assertThat(gasoline.captured().bodies().events()).isEmpty();
  }

  private void callAnotherOrigin(int status, String method) {
    String api = site.json("/prices", status, "{}").urlOn("api.shop.test", "/prices");
    site.page("/", "<script>fetch('" + api + "', {method: '" + method + "'})</script>");
    visit(site.urlOn("shop.test", "/"));
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
