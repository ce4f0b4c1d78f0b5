package dev.gasoline.internal.explore.page;

import java.util.List;
import java.util.Map;

/**
 * A call to the app's own API, or the load of one of its documents. It is kept in memory only.
 *
 * @param endpoint its name on every side, such as {@code GET /api/items/{id}}
 * @param request equal on every side for the very same request
 * @param readPath the path and query of a GET; otherwise empty
 * @param status 0 without an answer
 * @param sent the fields of its body, without secrets
 * @param reply its answer, if that is JSON and holds no secret; otherwise empty
 * @param shape the fields and types of a JSON answer
 * @param began in epoch milliseconds
 * @param millis how long it took, or 0 if it has not ended
 */
public record ApiCall(
    String endpoint,
    String request,
    String readPath,
    boolean isDocument,
    boolean mayWrite,
    int status,
    Map<String, String> sent,
    String reply,
    List<String> shape,
    long bytes,
    long began,
    long millis) {
  public boolean succeeded() {
    return status > 0 && status < 400;
  }

  /** Whether it sent something that the server may have kept. */
  public boolean wrote() {
    return mayWrite && succeeded();
  }
}
