package dev.gasoline.http;

import static dev.gasoline.http.Served.until;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.Gasoline;
import dev.gasoline.http.Served.Got;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.MemoryBudget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GasolineServerTest {
  private static final RouteLimits SMALL = new RouteLimits(0, 2, 1000, Duration.ofSeconds(30));

  @TempDir Path project;

  @Test
  void saysThatAPortIsTakenAndLeavesItsHolderAlone() {
    try (Served holder = new Served(project)) {
      int port = holder.server.port();

      assertThatThrownBy(() -> GasolineServer.builder(holder.gasoline).port(port).start())
          .isInstanceOfSatisfying(
              PortUnavailableException.class, taken -> assertThat(taken.port()).isEqualTo(port))
          .hasMessageContaining("Port " + port + " on 127.0.0.1 cannot be used");
      assertThat(holder.get("/health").status()).isEqualTo(200);
    }
  }

  @Test
  void freesItsPortAndCanBeClosedTwice() throws IOException {
    Served served = new Served(project);
    served.get("/health");
    served.close();
    served.close();

    try (ServerSocket next =
        new ServerSocket(served.server.port(), 1, InetAddress.getLoopbackAddress())) {
      assertThat(next.isBound()).isTrue();
    }
  }

  @Test
  void logsNothingAndLeavesTheApplicationsLoggingAsItWas() {
    List<String> lines = new CopyOnWriteArrayList<>();
    Handler listener =
        new Handler() {
          @Override
          public void publish(LogRecord line) {
            lines.add(line.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    Logger root = Logger.getLogger("");
    root.addHandler(listener);
    try {
      new Served(project).close();
      Logger.getLogger("io.undertow").info("the application's own server");
    } finally {
      root.removeHandler(listener);
    }

    assertThat(lines).containsExactly("the application's own server");
  }

  @Test
  void refusesSettingsThatCannotWork() {
    try (Gasoline gasoline = Gasoline.builder().project(project).build()) {
      GasolineServer.Builder builder = GasolineServer.builder(gasoline);

      assertThatThrownBy(() -> builder.port(70_000)).hasMessageContaining("70000");
      assertThatThrownBy(() -> builder.apiKey("")).hasMessageContaining("API key");
      assertThatThrownBy(() -> builder.rateLimit(-1)).hasMessageContaining("-1");
      for (String origin : List.of("*", "null", "localhost:3000", "http://localhost:3000/app")) {
        assertThatThrownBy(() -> builder.allowOrigin(origin))
            .hasMessageContaining("\"" + origin + "\" is not an origin");
      }
    }
  }

  @Test
  void knowsTheIdThatTheExtensionsKeyGives() throws Exception {
    JsonNode manifest =
        Json.parseOrMissing(Files.readString(Path.of("../extension/manifest.json")));
    byte[] key = Base64.getDecoder().decode(manifest.get("key").asText());
    String hex = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(key), 0, 16);

    assertThat(GasolineServer.EXTENSION_ID)
        .isEqualTo(
            hex.chars()
                .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 16)))
                .collect(Collectors.joining()));
  }

  @Test
  void pointsAWrongPathOrMethodToTheRightOne() {
    try (Served served = new Served(project)) {
      Got missing = served.get("/captured/error");
      Got wrong = served.post("/captured/errors", "{}");

      assertThat(missing.status()).isEqualTo(404);
      assertThat(missing.at("/hint")).isEqualTo("Did you mean /captured/errors?");
      assertThat(wrong.status()).isEqualTo(405);
      assertThat(wrong.header("Allow")).isEqualTo("GET, HEAD");
      assertThat(served.get("/logs").header("Allow")).isEqualTo("DELETE, POST");
      assertThat(served.send("HEAD", "/health", BodyPublishers.noBody()).status()).isEqualTo(200);
    }
  }

  @Test
  void limitsTheRateOfEachPathByItself() {
    try (Served served = new Served(project, core -> core, http -> http.rateLimit(1))) {
      Got refused =
          Stream.generate(() -> served.get("/health"))
              .limit(50)
              .filter(got -> got.status() != 200)
              .findFirst()
              .orElseThrow();

      assertThat(refused.status()).isEqualTo(429);
      assertThat(refused.header("Retry-After")).isEqualTo("1");
      assertThat(refused.at("/error")).isEqualTo("rate_limited");
      assertThat(served.get("/diagnostics").status()).isEqualTo(200);
      until(() -> served.get("/health").status() == 200);
    }
  }

  @Test
  void limitsTheRequestsAtOnceAndCountsOffThoseThatAreAbandoned() throws IOException {
    try (Served served = new Served(project, core -> core, http -> http.limits(SMALL))) {
      try (Socket first = stalled(served, "Content-Length: 9");
          Socket second = stalled(served, "Content-Length: 9")) {
        assertThat(List.of(first, second)).allMatch(Socket::isConnected);
        assertThat(served.post("/logs", "{'entries':[]}").at("/message")).contains("2 at once");
      }
      until(() -> served.post("/logs", "{'entries':[]}").status() == 200);
    }
  }

  @Test
  void refusesALargeBodyWhetherOrNotItsLengthIsGiven() {
    byte[] large = new byte[300_000];
    try (Served served = new Served(project, core -> core, http -> http.limits(SMALL))) {
      for (String path : List.of("/logs", "/sync", "/mcp")) {
        Got sized = served.send("POST", path, BodyPublishers.ofByteArray(large));
        Got chunked =
            served.send(
                "POST", path, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)));

        assertThat(List.of(sized.status(), chunked.status())).containsOnly(413);
        assertThat(chunked.at("/message")).isEqualTo("The body is over 1000 bytes.");
      }
      assertThat(
              served.raw(
                  "POST /logs HTTP/1.1\nHost: localhost\nContent-Length: 9000000000\nExpect: 100-continue\n\n"))
          .startsWith("HTTP/1.1 413");
    }
  }

  @Test
  void refusesLargeBodiesWhileAnotherHoldsTheMemoryAndGoesOnTakingSmallOnes() throws IOException {
    byte[] large = ("{\"entries\":[]" + " ".repeat(300_000) + "}").getBytes(UTF_8);
    String manyValues = "{'entries':[],'more':[" + "0,".repeat(1000) + "0]}";
    MemoryBudget memory = new MemoryBudget(1 << 20);
    try (Served served = new Served(project, core -> core, http -> http.memory(memory))) {
      try (Socket holder = stalled(served, "Content-Length: " + large.length)) {
        assertThat(holder.isConnected()).isTrue();
        for (String path : List.of("/logs", "/sync", "/devtools", "/mcp")) {
          assertThat(
                  List.of(
                      served.send("POST", path, BodyPublishers.ofByteArray(large)),
                      served.send(
                          "POST",
                          path,
                          BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large))),
                      served.post(path, manyValues)))
              .extracting(got -> got.status() + got.at("/error") + got.header("Retry-After"))
              .containsOnly("429busy1");
        }
        try (Socket late = stalled(served, "Transfer-Encoding: chunked\r\nConnection: close")) {
          String chunks = "4000\r\n" + " ".repeat(0x4000) + "\r\n0\r\n\r\n";
          late.getOutputStream().write(chunks.getBytes(UTF_8));
          assertThat(late.getInputStream().readAllBytes()).asString().contains("HTTP/1.1 429");
        }
        assertThat(served.post("/sync", "{'wait_ms':0}").status()).isEqualTo(200);
      }

      until(() -> served.post("/logs", manyValues).status() == 200);
      for (int again = 0; again < 3; again++) {
        assertThat(served.send("POST", "/logs", BodyPublishers.ofByteArray(large)).status())
            .isEqualTo(200);
      }
    }
  }

  @Test
  void takesABodyOfSeveralMegabytes() {
    try (Served served = new Served(project)) {
      String line = "{'entries':[{'level':'log','message':'" + "word ".repeat(1_000_000) + "'}]}";

      assertThat(served.post("/logs", line).at("/received")).isEqualTo("1");
      assertThat(served.get("/captured/logs").at("/entries/0/message")).hasSize(10_240);
    }
  }

  @Test
  void refusesJsonThatIsTooDeepOrHasTooManyValues() {
    try (Served served = new Served(project)) {
      for (String list : List.of("[".repeat(100_000), "[" + "0,".repeat(500_000) + "0]")) {
        Got got = served.post("/logs", "{'entries':" + list + "}");

        assertThat(got.status()).isEqualTo(413);
        assertThat(got.at("/message")).contains("500000 tokens and 200 levels");
      }
    }
  }

  @Test
  void hangsUpOnARequestThatNeverEnds() {
    RouteLimits impatient = new RouteLimits(0, 10, 1000, Duration.ofMillis(300));
    String start = "POST /logs HTTP/1.1\nHost: localhost\nContent-Length: 100\n";
    try (Served served = new Served(project, core -> core, http -> http.limits(impatient))) {
      assertThat(served.raw(start + "\n{")).startsWith("HTTP/1.1 408").contains("too_slow");
      assertThat(served.raw(start + "Origin: null\n\n{")).startsWith("HTTP/1.1 403");
      assertThat(served.raw(start)).isEmpty();
    }
  }

  /** A post that has been let in, as the server's "100 Continue" shows, and sends no body. */
  private static Socket stalled(Served served, String headers) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), served.server.port());
    socket.setSoTimeout((int) Served.PATIENCE.toMillis());
    String head =
        "POST /logs HTTP/1.1\r\nHost: localhost\r\n%s\r\nExpect: 100-continue\r\n\r\n"
            .formatted(headers);
    socket.getOutputStream().write(head.getBytes(UTF_8));
    assertThat(socket.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 100");
    return socket;
  }
}
