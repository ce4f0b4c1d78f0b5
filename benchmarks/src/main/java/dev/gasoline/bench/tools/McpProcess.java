package dev.gasoline.bench.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An MCP server on stdio, and the one client that every contender is timed with. */
public final class McpProcess implements AutoCloseable {
  private final Process process;
  private final BufferedReader replies;
  private final Path log;
  private int id;

  /** Starts it, and returns once it has answered {@code initialize}. */
  public McpProcess(ProcessBuilder command, Path log) throws IOException {
    this.log = log;
    process = command.redirectError(log.toFile()).start();
    replies = process.inputReader(UTF_8);
    try {
      ObjectNode hello = Json.object().put("protocolVersion", "2025-06-18");
      hello.putObject("capabilities");
      hello.putObject("clientInfo").put("name", "bench").put("version", "1");
      request("initialize", hello);
      send(Json.object().put("method", "notifications/initialized"));
    } catch (IOException e) {
      process.destroy();
      throw e;
    }
  }

  /** The line of the reply. */
  public String request(String method, JsonNode params) throws IOException {
    send(Json.object().put("id", ++id).put("method", method).set("params", params));
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      JsonNode message = Json.parseOrMissing(line);
      if (message.path("id").asInt() == id && !message.has("method")) {
        return line;
      }
    }
    throw new IOException("The server ended before it answered " + method + ". See " + log);
  }

  /** The text of a tool's result, which must not be an error. */
  public String call(String tool, Map<String, ?> arguments) throws IOException {
    JsonNode result = resultOf(tool, arguments);
    if (result.path("isError").asBoolean()) {
      throw new IOException(tool + " failed: " + textOf(result));
    }
    return textOf(result);
  }

  /** The text of a tool's result, which may be an error. */
  public String attempt(String tool, Map<String, ?> arguments) throws IOException {
    return textOf(resultOf(tool, arguments));
  }

  /** The server's process. */
  public ProcessHandle process() {
    return process.toHandle();
  }

  private JsonNode resultOf(String tool, Map<String, ?> arguments) throws IOException {
    String line =
        request(
            "tools/call", Json.object().put("name", tool).set("arguments", Json.tree(arguments)));
    JsonNode result = Json.parseOrMissing(line).path("result");
    if (result.isMissingNode()) {
      throw new IOException(tool + " failed: " + line);
    }
    return result;
  }

  private static String textOf(JsonNode result) {
    return String.join("\n", result.path("content").findValuesAsText("text"));
  }

  private void send(ObjectNode message) throws IOException {
    process.getOutputStream().write((message.put("jsonrpc", "2.0") + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Returns once its browser has gone too, so that the next contender has the machine. */
  @Override
  public void close() throws IOException {
    List<ProcessHandle> tree =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    if (process.isAlive()) {
      process.getOutputStream().close();
    }
    process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
    tree.forEach(ProcessHandle::destroyForcibly);
  }
}
