package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A gasoline process of the test's own. Messages to it are written with single quotes. */
final class Running implements AutoCloseable {
  private static final Duration DEADLINE = Duration.ofSeconds(90);
  static final String LISTENING = "Gasoline is listening on ";

  final Process process;
  final List<String> out = new CopyOnWriteArrayList<>();
  final List<String> err = new CopyOnWriteArrayList<>();
  private final List<Thread> readers;
  private int lastId;

  Running(Path folder, String arguments) throws IOException {
    this(folder, Map.of(), List.of(), arguments);
  }

  Running(Path folder, Map<String, String> variables, List<String> javaOptions, String arguments)
      throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command(javaOptions, arguments)).directory(folder.toFile());
    builder.environment().remove("GASOLINE_API_KEY");
    builder.environment().putAll(variables);
    process = builder.start();
    readers =
        List.of(collect(process.getInputStream(), out), collect(process.getErrorStream(), err));
  }

  /** As in bin/gasoline, the JVM's own warnings go to stderr. */
  static List<String> command(List<String> javaOptions, String arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xlog:disable",
            "-Xlog:all=warning:stderr"));
    command.addAll(javaOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(arguments.split(" ", -1)));
    return command;
  }

  /** Where it serves HTTP, once it does. */
  URI url() {
    return URI.create(awaitLine(LISTENING).substring(LISTENING.length()));
  }

  String awaitLine(String part) {
    return await(
        part,
        () ->
            Stream.concat(out.stream(), err.stream())
                .filter(line -> line.contains(part))
                .findFirst());
  }

  JsonNode request(String method, String params) throws IOException {
    int id = ++lastId;
    String line =
        "{'jsonrpc':'2.0','id':%d,'method':'%s','params':{%s}}\n".formatted(id, method, params);
    write(line);
    return response(id);
  }

  void write(String text) throws IOException {
    process.getOutputStream().write(text.replace('\'', '"').getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  JsonNode response(int id) {
    return await(
        "the response with the id " + id,
        () ->
            out.stream()
                .map(Json::parseOrMissing)
                .filter(one -> one.path("id").asInt() == id)
                .findFirst());
  }

  /** The object in the text of the call's result. */
  JsonNode call(String tool, String arguments) throws IOException {
    JsonNode response =
        request("tools/call", "'name':'" + tool + "','arguments':{" + arguments + "}");
    return Json.parseOrMissing(response.requiredAt("/result/content/0/text").asText());
  }

  /** Ends its input, and waits for it to exit. */
  int finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    int code = process.waitFor();
    for (Thread reader : readers) {
      reader.join();
    }
    return code;
  }

  <T> T await(String what, Supplier<Optional<T>> condition) {
    long end = System.nanoTime() + DEADLINE.toNanos();
    while (System.nanoTime() < end && !Thread.currentThread().isInterrupted()) {
      Optional<T> found = condition.get();
      if (found.isPresent()) {
        return found.get();
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
    throw new AssertionError(
        "Waited in vain for " + what + "\nstdout: " + out + "\nstderr: " + err);
  }

  @Override
  public void close() throws InterruptedException {
    process.destroy();
    if (!process.waitFor(DEADLINE.toSeconds(), TimeUnit.SECONDS)) {
      process.destroyForcibly();
    }
  }

  private static Thread collect(InputStream stream, List<String> lines) {
    Thread reader =
        new Thread(
            () -> {
              try {
                new BufferedReader(new InputStreamReader(stream, UTF_8))
                    .lines()
                    .forEach(lines::add);
              } catch (UncheckedIOException closed) {
                // Ending a process closes its streams.
              }
            });
    reader.setDaemon(true);
    reader.start();
    return reader;
  }
}
