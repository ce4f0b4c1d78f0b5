package dev.gasoline.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.cdp.Settling;
import io.undertow.util.Headers;
import io.undertow.websockets.core.AbstractReceiveListener;
import io.undertow.websockets.core.BufferedTextMessage;
import io.undertow.websockets.core.WebSocketChannel;
import io.undertow.websockets.core.WebSockets;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageCaptureTest extends CaptureFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "new EventSource('/feed').addEventListener('price', ({data}) => seen += data)",
        "fetch('/feed').then(async ({body}) => { for await (const text of body.pipeThrough(new TextDecoderStream())) seen += text; })"
      })
  void keepsTheTailOfAnEndlessStreamWithoutHoldingItBack(String read) {
    watch(
        Gasoline.builder()
            .captureBodies(true)
            .capacity(new Capacity(10, 10, 10, 10, 3, 10, 1 << 20)));
    site.handle(
        "/feed",
        exchange -> {
          exchange.getResponseHeaders().put(Headers.CONTENT_TYPE, "text/event-stream");
          for (int i = 1; i <= 5; i++) {
            exchange
                .getOutputStream()
                .write(("event: price\ndata: " + i + " €\n\n").getBytes(UTF_8));
            exchange.getOutputStream().flush();
          }
          testEnded.await();
        });

    probe(
        (watch, tab) -> {
          Settling settling = watch.settling(tab);
          run("var seen = ''; " + read);
          until("seen.includes('5 €')");
          drive(page -> page.waitForCondition(() -> settling.activity() >= 0));
        });

    Entries<StreamEvent> tail = gasoline.captured().streams();
    assertThat(tail.events())
        .extracting(event -> event.name() + " " + event.data())
        .containsExactly("price 3 €", "price 4 €", "price 5 €");
    assertThat(tail.dropped()).isEqualTo(2);
    assertThat(findings()).isEmpty();
  }

  @Test
  void readsAStreamThatEndsAtOnce() {
    site.file(
        "/feed", "text/event-stream", "data: one\r\ndata: two\r\n\r\n: comment\n\ndata: three\n\n");
    run("fetch('/feed').then(reply => reply.text()).then(() => window.done = true)");
    until("window.done");

    assertThat(gasoline.captured().streams().events())
        .extracting(StreamEvent::data)
        .containsExactly("one\ntwo", "three");
  }

  @Test
  void recordsFramesAndHowTheServerClosed() {
    onText(
        channel -> {
          WebSockets.sendText("grüß", channel, null);
          WebSockets.sendBinary(ByteBuffer.allocate(7), channel, null);
          WebSockets.sendClose(4008, "quota", channel, null);
        });
    long start = System.currentTimeMillis();
    run(
        "const live = new WebSocket('/live'); live.onopen = () => { live.send(new Uint8Array(3)); live.send('hello'); }");

    List<SocketEvent> events = await(6, this::sockets);
    assertThat(events)
        .extracting(
            event -> event.kind().name(),
            SocketEvent::text,
            SocketEvent::bytes,
            SocketEvent::binary,
            SocketEvent::code)
        .containsExactly(
            tuple("OPENED", "", 0L, false, 0),
            tuple("SENT", "", 3L, true, 0),
            tuple("SENT", "hello", 5L, false, 0),
            tuple("RECEIVED", "grüß", 6L, false, 0),
            tuple("RECEIVED", "", 7L, true, 0),
            tuple("CLOSED", "quota", 0L, false, 4008));
    assertThat(events)
        .extracting(event -> event.stamp().time())
        .isSorted()
        .allMatch(time -> time >= start);
  }

  @Test
  void countsTheFramesThatItDrops() {
    onText(
        channel ->
            IntStream.range(0, 1100).forEach(i -> WebSockets.sendText("tick " + i, channel, null)));
    run(
        "const live = new WebSocket('/live'); live.onopen = () => live.send('go'); live.onmessage = ({data}) => window.last = data");
    until("window.last === 'tick 1099'");

    assertThat(sockets()).hasSize(1000);
    assertThat(gasoline.captured().sockets().dropped()).isEqualTo(102);
  }

  @Test
  void tellsApartTheWaysThatASocketEnds() {
    onText(channel -> org.xnio.IoUtils.safeClose(channel));
    run(
        """
        new WebSocket('/missing');
        const closed = new WebSocket('/live?closed');
        closed.onopen = () => closed.close(1000);
        const cut = new WebSocket('/live?cut');
        cut.onopen = () => cut.send('cut me');
        const kept = new WebSocket('/live?kept');
        """);
    await(7, this::sockets);
    visit(site.page("/next", "Next").url("/next"));

    assertThat(await(8, this::sockets))
        .extracting(
            event -> event.url().replaceAll(".*\\W", ""),
            event -> event.kind().name(),
            SocketEvent::code)
        .contains(
            tuple("missing", "FAILED", 1006),
            tuple("closed", "LEFT", 1000),
            tuple("cut", "CLOSED", 1006),
            tuple("kept", "LEFT", 0));
    assertThat(sockets()).extracting(event -> event.stamp().page()).containsOnly(site.url("/"));
  }

  private List<SocketEvent> sockets() {
    return gasoline.captured().sockets().events();
  }

  private void onText(Consumer<WebSocketChannel> answer) {
    site.socket(
        "/live",
        (exchange, channel) -> {
          channel
              .getReceiveSetter()
              .set(
                  new AbstractReceiveListener() {
                    @Override
                    protected void onFullTextMessage(
                        WebSocketChannel from, BufferedTextMessage message) {
                      answer.accept(from);
                    }
                  });
          channel.resumeReceives();
        });
  }
}
