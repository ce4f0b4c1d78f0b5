package dev.gasoline.internal.reproduce;

import dev.gasoline.capture.Body;
import dev.gasoline.capture.Header;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Response;
import dev.gasoline.internal.Text;
import java.util.Optional;

/**
 * A recorded reply that a generated test serves in place of the API.
 *
 * @param method the request's
 * @param url the request's
 * @param status the reply's
 * @param type its content type
 * @param body its redacted text
 */
public record Fixture(String method, String url, int status, String type, String body) {
  /**
   * The reply of an API call that succeeded and was kept whole. A failure must come from the
   * server.
   */
  public static Optional<Fixture> of(RequestEvent hop) {
    Response reply = hop.response();
    Body body = reply == null ? null : reply.body();
    // GraphQL calls share one URL, and a redacted URL would match no request.
    if (reply == null
        || body == null
        || body.text() == null
        || body.truncated()
        || hop.failed()
        || hop.status() >= 300
        || !hop.request().type().isApi()
        || hop.facts().graphQl() != null
        || hop.request().url().contains(Text.MASK)) {
      return Optional.empty();
    }
    return Optional.of(
        new Fixture(
            hop.request().method(),
            hop.request().url(),
            hop.status(),
            Header.valueOf(reply.headers(), "content-type"),
            body.text()));
  }
}
