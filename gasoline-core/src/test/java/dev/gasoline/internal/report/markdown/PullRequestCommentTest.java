package dev.gasoline.internal.report.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.report.ReportFormat;
import dev.gasoline.report.Finding;
import dev.gasoline.report.Samples;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Posts to a mock of GitHub's comment API, which has GitHub's limit on length. */
class PullRequestCommentTest {
  private static final int LIMIT = 65_536;

  private final List<String> comments = new CopyOnWriteArrayList<>();
  private HttpServer gitHub;

  @BeforeEach
  void start() throws IOException {
    gitHub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    gitHub.createContext("/", this::comment);
    gitHub.start();
  }

  @AfterEach
  void stop() {
    gitHub.stop(0);
  }

  @Test
  void theSummaryOfTwoThousandHostileFindingsIsAccepted() throws Exception {
    List<Finding> findings =
        IntStream.range(0, 2000)
            .mapToObj(i -> Samples.newError("😀 `a` ``` @octocat \"\\ \ud83d \0 </details> #" + i))
            .toList();
    String summary = Samples.render(ReportFormat.SUMMARY, Samples.regressed(findings));

    assertThat(post("a".repeat(LIMIT + 1))).isEqualTo(422);
    assertThat(post(summary)).isEqualTo(201);
    assertThat(comments).containsExactly(summary);
    assertThat(summary).contains("😀", "more findings did not fit here", "report.html");
  }

  private void comment(HttpExchange exchange) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    String body = Json.parseOrMissing(request).path("body").asText();
    boolean fits = body.length() <= LIMIT;
    if (fits) {
      comments.add(body);
    }
    exchange.sendResponseHeaders(fits ? 201 : 422, -1);
    exchange.close();
  }

  private int post(String body) throws Exception {
    InetSocketAddress at = gitHub.getAddress();
    URI uri =
        new URI(
            "http",
            null,
            at.getHostString(),
            at.getPort(),
            "/repos/acme/shop/issues/1/comments",
            null,
            null);
    HttpRequest request =
        HttpRequest.newBuilder(uri)
            .POST(HttpRequest.BodyPublishers.ofString(Json.object().put("body", body).toString()))
            .build();
    return HttpClient.newHttpClient()
        .send(request, HttpResponse.BodyHandlers.discarding())
        .statusCode();
  }
}
