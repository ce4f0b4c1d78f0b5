package dev.gasoline.stdio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.mcp.ToolService;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.concurrent.FutureTask;

/** Talks to a {@link StdioServer} through pipes. Messages are written with single quotes. */
public final class Client implements AutoCloseable {
  final Pipe toServer = Pipe.open();
  final Pipe fromServer = Pipe.open();
  final FutureTask<Void> server;
  private final BufferedReader replies =
      new BufferedReader(Channels.newReader(fromServer.source(), UTF_8));

  public Client(ToolService tools, Duration grace) throws IOException {
    StdioServer stdio =
        new StdioServer(
            tools,
            Channels.newInputStream(toServer.source()),
            Channels.newOutputStream(fromServer.sink()));
    server =
        new FutureTask<>(
            () -> {
              stdio.run(grace);
              fromServer.sink().close();
              return null;
            });
    new Thread(server).start();
  }

  public static String call(int id, String tool, String arguments) {
    return "{'jsonrpc':'2.0','id':%d,'method':'tools/call','params':{'name':'%s','arguments':{%s},'_meta':{'progressToken':'p'}}}\n"
        .formatted(id, tool, arguments);
  }

  public static String request(int id, String method) {
    return "{'jsonrpc':'2.0','id':%d,'method':'%s'}".formatted(id, method);
  }

  public static String cancel(int id) {
    return "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':%d}}\n"
        .formatted(id);
  }

  public void write(String text) throws IOException {
    toServer.sink().write(ByteBuffer.wrap(text.replace('\'', '"').getBytes(UTF_8)));
  }

  /** The next message, or null once the server has ended. */
  public JsonNode read() throws IOException {
    String line = replies.readLine();
    return line == null ? null : Json.parseOrMissing(line);
  }

  /** The next message that is not about progress. */
  public JsonNode response() throws IOException {
    JsonNode message = read();
    return message != null && message.has("method") ? response() : message;
  }

  /** The object in the text of a call's result. */
  public JsonNode ask(String tool, String arguments) throws IOException {
    write(call(1, tool, arguments));
    return Json.parseOrMissing(response().at("/result/content/0/text").asText());
  }

  @Override
  public void close() throws IOException {
    toServer.sink().close();
    fromServer.source().close();
  }
}
