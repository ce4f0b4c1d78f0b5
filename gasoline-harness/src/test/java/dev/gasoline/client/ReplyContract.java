package dev.gasoline.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gasoline.results.NetworkEntry;
import io.undertow.util.Headers;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

/** The replies of requests, read from the browser after the fact. */
public interface ReplyContract extends ContractFixture {

  @Test
  default void aFailedRequestPointsToTheCallThatReadsItsReply() {
    // The page does not read this reply, whose length is not known and which may not be cached.
    site()
        .handle(
            "/api/save",
            exchange -> {
              exchange.setStatusCode(422);
              exchange.getResponseHeaders().put(Headers.CONTENT_TYPE, "application/json");
              exchange.getResponseHeaders().put(Headers.CACHE_CONTROL, "no-store");
              exchange
                  .getOutputStream()
                  .write("{\"why\": \"too long\", ".getBytes(StandardCharsets.UTF_8));
              exchange.getOutputStream().flush();
              exchange
                  .getOutputStream()
                  .write("\"token\": \"abc123\"}".getBytes(StandardCharsets.UTF_8));
            });
    open(
        "<button onclick=\"fetch('/api/save?v=1', {method: 'POST', body: 'password=hunter2!&n=1'})\">Save</button>");

    NetworkEntry failed = client().click("button").failedRequests().get(0);

    assertThat(failed.readReply())
        .isEqualTo("observe {what: \"network_bodies\", url: \"/api/save\"}");
    NetworkEntry read = client().networkBodies("/api/save").get(0);
    assertThat(read.responseBody()).contains("too long", "[redacted]").doesNotContain("abc123");
    assertThat(read.requestBody()).isEqualTo("password=[redacted]&n=1");
    assertThat(read.readReply()).isNull();
    assertThat(client().networkBodies()).isEmpty();

    client().navigate(site().page("/next", "").urlOn("localhost", "/next"));
    assertThat(client().networkBodies("/api/save").get(0).responseBody()).contains("too long");
    assertThat(site().requests()).containsOnlyOnce("POST /api/save");
  }
}
