package dev.gasoline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.internal.Threads;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;

/** Sends large messages to real processes. They are written with single quotes. */
@Timeout(180)
class SmallHeapTest {
  /** A lack of memory on any thread ends the process, and so cannot pass for a refusal. */
  private static final List<String> HEAP = List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");

  private static final String TOO_MANY_TOKENS = "500000 tokens";
  private static final List<String> POST_PATHS =
      List.of(
          "/mcp",
          "/sync",
          "/devtools",
          "/logs",
          "/enhanced-actions",
          "/network-bodies",
          "/network-waterfall",
          "/performance-snapshots",
          "/websocket-events");

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  @TempDir Path folder;

  /** A command that loses a thread to an error, and then either passes or waits for good. */
  @Command
  record LosesAThread(boolean waits) implements Callable<Integer> {
    public static void main(String[] args) {
      LosesAThread command = new LosesAThread(Boolean.parseBoolean(args[0]));
      new Program().exit(() -> Program.alone("test", command), new String[0]);
    }

    @Override
    public Integer call() throws InterruptedException {
      Runnable failing =
          () -> {
            throw new OutOfMemoryError("The test made this error.");
          };
      Threads.start("worker", failing).join();
      new CountDownLatch(waits ? 1 : 0).await();
      return ExitCode.PASSED;
    }
  }

  @Test
  void nineMegabytesOfSmallObjectsAreRefusedOnStdioAndOnEveryRoute() throws Exception {
    String message = call(100, objects(3_000_000));
    try (Running mcp = new Running(folder, Map.of(), HEAP, "mcp --port 0")) {
      mcp.write(message);
      assertThat(mcp.response(100).at("/error/message").asText()).contains(TOO_MANY_TOKENS);

      for (String path : POST_PATHS) {
        HttpResponse<String> reply = post(mcp.url(), path, sized(bytes(message))).join();
        assertThat(reply.statusCode()).as(path).isEqualTo(413);
        assertThat(reply.body()).contains(TOO_MANY_TOKENS);
      }

      assertStillServes(mcp);
    }
  }

  @Test
  void manyLargePostsAtOnceAreAnsweredOrRefused() throws Exception {
    List<byte[]> bodies =
        List.of(bytes(call(1, text())), bytes(call(1, objects(245_000))), bytes(call(1, mixed())));
    try (Running mcp = new Running(folder, Map.of(), HEAP, "mcp --port 0")) {
      List<CompletableFuture<HttpResponse<String>>> posts = new ArrayList<>();
      for (String path : POST_PATHS) {
        for (byte[] body : bodies) {
          posts.add(post(mcp.url(), path, sized(body)));
          posts.add(
              post(
                  mcp.url(),
                  path,
                  BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))));
        }
      }
      mcp.write(call(100, mixed()));

      List<Integer> statuses =
          posts.stream()
              .map(post -> post.thenApply(HttpResponse::statusCode).exceptionally(lost -> 0).join())
              .toList();
      assertThat(statuses)
          .as("stdout: %s, stderr: %s", mcp.out, mcp.err)
          .contains(429)
          .isSubsetOf(200, 400, 429);
      assertThat(mcp.response(100).toString()).containsAnyOf("isError", "no memory");
      assertThat(post(mcp.url(), "/mcp", sized(bodies.get(2))).join().statusCode()).isEqualTo(200);
      assertStillServes(mcp);
    }
  }

  @Test
  void aLargeSyncCountsForAsLongAsItsReplyIsHeld() throws Exception {
    byte[] body = bytes(call(1, mixed()));
    try (Running mcp = new Running(folder, Map.of(), HEAP, "mcp --port 0")) {
      CompletableFuture<HttpResponse<String>> sync = post(mcp.url(), "/sync", sized(body));
      HttpRequest health = HttpRequest.newBuilder(mcp.url().resolve("/health")).build();
      mcp.await(
          "the sync's session",
          () ->
              Optional.of(http.sendAsync(health, HttpResponse.BodyHandlers.ofString()).join())
                  .filter(reply -> reply.body().contains("\"extension\"")));

      int status = post(mcp.url(), "/mcp", sized(body)).join().statusCode();

      assertThat(status == 429 || sync.isDone()).as("status %d during the hold", status).isTrue();
      assertThat(sync.join().statusCode()).isEqualTo(200);
      assertStillServes(mcp);
    }
  }

  @Test
  void aRelayRefusesLargeCallsWhileItsServerKeepsOthersWaiting() throws Exception {
    String text = text();
    ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    String arguments = "mcp --connect http://127.0.0.1:" + silent.getLocalPort();
    try (Running relay = new Running(folder, Map.of(), HEAP, arguments)) {
      try (silent) {
        relay.write(call(99, objects(3_000_000)));
        assertThat(relay.response(99).at("/error/message").asText()).contains(TOO_MANY_TOKENS);
        for (int id = 100; id < 130; id++) {
          relay.write(call(id, text));
        }

        assertThat(relay.response(102).at("/error/message").asText()).contains("no memory");
        assertThat(relay.request("ping", "").has("result")).isTrue();
      }

      for (int id = 100; id < 130; id++) {
        assertThat(relay.response(id).toString()).containsAnyOf("no memory", "server_unreachable");
      }
      relay.write(call(130, mixed()));
      assertThat(relay.response(130).toString()).contains("server_unreachable");
      assertThat(relay.finish()).isZero();
    }
  }

  @Test
  void longFieldNamesAreNotKeptFromOneMessageToTheNext() throws Exception {
    String padding = "x".repeat(45_000);
    try (Running mcp = new Running(folder, Map.of(), HEAP, "mcp --pilot --headless")) {
      for (int round = 0; round < 20; round++) {
        String fields =
            IntStream.range(round * 200, (round + 1) * 200)
                .mapToObj(number -> "'" + number + padding + "':0")
                .collect(Collectors.joining(","));

        assertThat(mcp.request("ping", fields).has("result")).isTrue();
      }
    }
  }

  @Test
  void aHeapThatIsTooSmallForOneMessageEndsTheServerWithExitCode3() throws Exception {
    try (Running mcp =
        new Running(folder, Map.of(), List.of("-Xmx32m"), "mcp --pilot --headless")) {
      mcp.call("configure", "'action':'health'");
      mcp.write(call(100, "[" + "'a',".repeat(490_000) + "0]"));

      assertThat(mcp.finish()).isEqualTo(ExitCode.COULD_NOT_CHECK);
      assertThat(mcp.err).anyMatch(line -> line.contains("OutOfMemoryError"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anErrorOnAnyThreadEndsTheProgramWithExitCode3(boolean waits) throws Exception {
    List<String> command = Running.command(List.of(), Boolean.toString(waits));
    command.set(command.indexOf(Main.class.getName()), LosesAThread.class.getName());
    Process program = new ProcessBuilder(command).start();
    try {
      assertThat(program.waitFor()).isEqualTo(ExitCode.COULD_NOT_CHECK);
      assertThat(program.getErrorStream()).asString(UTF_8).contains("The test made this error.");
    } finally {
      program.destroyForcibly();
    }
  }

  private void assertStillServes(Running mcp) throws IOException, InterruptedException {
    assertThat(mcp.call("configure", "'action':'health'").has("version")).isTrue();
    assertThat(post(mcp.url(), "/logs", sized(bytes("{'entries':[]}"))).join().statusCode())
        .isEqualTo(200);
    assertThat(mcp.finish()).isZero();
  }

  private CompletableFuture<HttpResponse<String>> post(
      URI server, String path, BodyPublisher body) {
    return http.sendAsync(
        HttpRequest.newBuilder(server.resolve(path)).POST(body).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  /** Unlike the publisher of an array, this one makes no copy of it. */
  private static BodyPublisher sized(byte[] body) {
    return BodyPublishers.fromPublisher(
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)), body.length);
  }

  private static String call(int id, String data) {
    return "{'method':'tools/call','params':{'name':'configure','arguments':{'action':'health','data':%s}},'jsonrpc':'2.0','id':%d}\n"
        .formatted(data, id);
  }

  private static String objects(int count) {
    return "[" + "{},".repeat(count - 1) + "{}]";
  }

  private static String text() {
    return "'" + "x".repeat(9_000_000) + "'";
  }

  /** Near both limits at once, with a letter that makes Java keep two bytes for each. */
  private static String mixed() {
    return "[" + "'a',".repeat(490_000) + "'€" + "x".repeat(8_000_000) + "']";
  }

  private static byte[] bytes(String message) {
    return message.replace('\'', '"').getBytes(UTF_8);
  }
}
