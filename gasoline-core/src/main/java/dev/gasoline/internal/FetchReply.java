package dev.gasoline.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;

/** Builds the parameters of {@code Fetch.fulfillRequest}, which answers in a server's place. */
public final class FetchReply {
  private final ObjectNode params;

  /** The answer to the request of this {@code Fetch.requestPaused}. */
  public FetchReply(JsonNode paused, int status, String contentType, byte[] body) {
    params =
        Json.object()
            .put("requestId", paused.path("requestId").asText())
            .put("responseCode", status)
            .put("body", Base64.getEncoder().encodeToString(body));
    header("content-type", contentType);
  }

  /** Adds a header. */
  public FetchReply header(String name, String value) {
    params.withArray("responseHeaders").addObject().put("name", name).put("value", value);
    return this;
  }

  /** Lets a page of this origin read the reply, even to a request with cookies. */
  public FetchReply readableBy(String origin) {
    return header("access-control-allow-origin", origin)
        .header("access-control-allow-credentials", "true");
  }

  /** What to send. */
  public ObjectNode params() {
    return params;
  }
}
