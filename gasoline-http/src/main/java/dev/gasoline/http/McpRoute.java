package dev.gasoline.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.mcp.Caller;
import dev.gasoline.internal.mcp.Dispatcher;
import dev.gasoline.internal.mcp.Exchange;
import dev.gasoline.internal.mcp.ToolService;
import io.undertow.server.AbstractServerConnection;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** {@code POST /mcp}. It needs no handshake, and answers in JSON unless progress is wanted. */
final class McpRoute implements RouteHandler {
  private static final String EVENT_STREAM = "text/event-stream";

  private final Dispatcher dispatcher;

  McpRoute(Gasoline gasoline) {
    dispatcher = new Dispatcher(ToolService.of(gasoline::tools));
  }

  @Override
  public void handle(HttpServerExchange http, byte[] body) {
    Exchange exchange = dispatcher.accept(body, Caller.overHttp(name -> header(http, name)));
    boolean streams =
        exchange.wantsProgress()
            && header(http, "Accept").orElse("").toLowerCase(Locale.ROOT).contains(EVENT_STREAM);
    if (exchange.opensSession()) {
      // Nothing is kept under it. It only tells whose call a cancellation means.
      http.getResponseHeaders()
          .put(new HttpString(Caller.SESSION_HEADER), UUID.randomUUID().toString());
    }
    Connection connection = new Connection(http, streams);
    Optional<byte[]> answer = exchange.answer(connection);
    if (streams) {
      answer.ifPresent(connection::send);
    } else if (answer.isPresent()) {
      Replies.text(
          http, exchange.httpStatus(), "application/json", new String(answer.get(), UTF_8) + "\n");
    } else {
      http.setStatusCode(StatusCodes.ACCEPTED);
    }
  }

  private static Optional<String> header(HttpServerExchange http, String name) {
    return Optional.ofNullable(http.getRequestHeaders().get(name))
        .map(values -> String.join(", ", values));
  }

  /** The way back to the client: server-sent events, or nothing until the answer. */
  private static final class Connection implements Exchange.Line {
    private final HttpServerExchange http;
    private final boolean streams;
    private boolean dropped;

    Connection(HttpServerExchange http, boolean streams) {
      this.http = http;
      this.streams = streams;
      if (streams) {
        http.getResponseHeaders().put(Headers.CONTENT_TYPE, EVENT_STREAM);
        http.startBlocking();
      }
    }

    @Override
    public void send(byte[] message) {
      if (!streams || dropped) {
        return;
      }
      try {
        OutputStream out = http.getOutputStream();
        out.write("event: message\ndata: ".getBytes(UTF_8));
        out.write(message);
        out.write("\n\n".getBytes(UTF_8));
        out.flush();
      } catch (IOException e) {
        dropped = true;
      }
    }

    /** Undertow reads nothing while a request is answered, so it would not see the socket close. */
    @Override
    public boolean isDropped() {
      if (!dropped && http.getConnection() instanceof AbstractServerConnection connection) {
        try {
          int read = connection.getOriginalSourceConduit().read(ByteBuffer.allocate(1024));
          dropped = read < 0;
          if (read > 0) {
            // That was part of a pipelined request, which its client repeats on a new connection.
            http.setPersistent(false);
          }
        } catch (IOException e) {
          dropped = true;
        }
      }
      return dropped;
    }
  }
}
