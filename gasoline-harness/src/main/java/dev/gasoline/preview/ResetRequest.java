package dev.gasoline.preview;

import dev.gasoline.internal.HttpClients;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.explore.side.CutShort;
import dev.gasoline.internal.project.Permissions;
import dev.gasoline.report.Verdict;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/** Resets a side's server with an empty POST to a path that the user named. */
final class ResetRequest implements Consumer<URI> {
  private static final Duration DEADLINE = Duration.ofSeconds(30);

  private final HttpClient client = HttpClients.throughJvmProxy().connectTimeout(DEADLINE).build();
  private final String path;
  private final Permissions permissions;
  private final Map<String, Map<String, String>> headers;

  /** The headers are by origin. No redirect is followed, so they go nowhere else. */
  ResetRequest(String path, Permissions permissions, Map<String, Map<String, String>> headers) {
    this.path = path;
    this.permissions = permissions;
    this.headers = headers;
  }

  static String checked(String path) {
    if (!path.matches("/(?!/)[\\w./~?&=-]{0,500}")) {
      throw new IllegalArgumentException(
          "\"" + Text.clip(path, 100) + "\" is not a path. Write it like /test/reset.");
    }
    return path;
  }

  /** A side that may not be written to is left as it is; nothing has changed there. */
  @Override
  public void accept(URI origin) {
    URI url = URI.create(origin + path);
    if (!permissions.allowsWritesTo(url.toString())) {
      return;
    }
    String failure = "The reset at " + origin + url.getPath();
    HttpRequest.Builder request = HttpRequest.newBuilder(url);
    headers.getOrDefault(origin.toString(), Map.of()).forEach(request::header);
    try {
      int status =
          client
              .send(
                  request.timeout(DEADLINE).POST(HttpRequest.BodyPublishers.noBody()).build(),
                  HttpResponse.BodyHandlers.discarding())
              .statusCode();
      if (status >= 400) {
        throw new CutShort(Verdict.PARTIAL, failure + " answered " + status + ".");
      }
    } catch (IOException e) {
      throw new CutShort(Verdict.PARTIAL, failure + " could not be reached (" + e + ").");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CutShort(Verdict.PARTIAL, "The check was interrupted.");
    }
  }
}
