package dev.gasoline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.status.Captured;
import dev.gasoline.internal.tools.Reply;
import dev.gasoline.stdio.StdioServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.Map;
import java.util.concurrent.FutureTask;

/** Carries the tool calls of a {@link GasolineClient} over the stdio transport, one at a time. */
public final class StdioClient implements Channel, AutoCloseable {
  private final LocalChannel routes;
  private final OutputStream requests;
  private final BufferedReader responses;

  public StdioClient(Gasoline gasoline) {
    routes = new LocalChannel(gasoline);
    try {
      Pipe up = Pipe.open();
      Pipe down = Pipe.open();
      requests = Channels.newOutputStream(up.sink());
      responses = new BufferedReader(Channels.newReader(down.source(), UTF_8));
      StdioServer server =
          new StdioServer(
              gasoline,
              Channels.newInputStream(up.source()),
              Channels.newOutputStream(down.sink()));
      new Thread(
              new FutureTask<>(
                  () -> {
                    server.run();
                    return true;
                  }))
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public GasolineClient client() {
    return new GasolineClient(this);
  }

  @Override
  public synchronized Reply call(String tool, ObjectNode arguments) {
    try {
      Map<String, ?> params = Map.of("name", tool, "arguments", arguments);
      Map<String, ?> call =
          Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/call", "params", params);
      requests.write((Json.tree(call) + "\n").getBytes(UTF_8));
      JsonNode response = Json.parseOrMissing(responses.readLine());
      if (response.at("/error/code").asInt() == -32602) {
        return Reply.error("unknown_tool", response.at("/error/message").asText(), "");
      }
      return new Reply(
          (ObjectNode) Json.parseOrMissing(response.at("/result/content/0/text").asText()),
          response.at("/result/content").findValuesAsText("data"),
          response.at("/result/isError").asBoolean());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** This and {@link #diagnostics} are HTTP routes, which stdio does not have. */
  @Override
  public JsonNode captured(String type, Captured.Query query) {
    return routes.captured(type, query);
  }

  @Override
  public JsonNode diagnostics() {
    return routes.diagnostics();
  }

  @Override
  public void close() throws IOException {
    requests.close();
  }
}
