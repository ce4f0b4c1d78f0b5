package dev.gasoline.internal.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.capture.Header;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.keys.Urls;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.CompletableFuture;

/** Has the browser load a text file, with its cookies and unseen by the page. */
final class ResourceLoader {
  private static final int MAX_BYTES = 32 << 20;

  /** A file, with the value of its {@code SourceMap} header. */
  record File(String text, String mapHeader) {}

  private final DevTools devTools;

  ResourceLoader(DevTools devTools) {
    this.devTools = devTools;
  }

  /** Loads it on behalf of a page or frame. */
  CompletableFuture<File> load(Target frame, String url) {
    String page = frame.frameUrls.getOrDefault(frame.id, "");
    return devTools
        .send(
            frame.session,
            "Network.getSecurityIsolationStatus",
            Json.object().put("frameId", frame.id))
        .thenCompose(
            reply -> {
              for (JsonNode policy : reply.at("/status/csp")) {
                if (policy.path("isEnforced").asBoolean()
                    && !ConnectPolicy.allows(
                        policy.path("effectiveDirectives").asText(), page, url)) {
                  throw new BrowserException(
                      "the page's Content Security Policy does not let it connect to "
                          + Urls.origin(url));
                }
              }
              ObjectNode params = Json.object().put("url", url).put("frameId", frame.id);
              params
                  .putObject("options")
                  .put("disableCache", false)
                  .put("includeCredentials", true);
              return devTools.send(frame.session, "Network.loadNetworkResource", params);
            })
        .thenCompose(reply -> file(frame, reply.path("resource")));
  }

  private CompletableFuture<File> file(Target frame, JsonNode resource) {
    if (!resource.path("success").asBoolean()) {
      int status = resource.path("httpStatusCode").asInt();
      throw new BrowserException(
          status > 0 ? "status " + status : resource.path("netErrorName").asText());
    }
    String header = Header.valueOf(RequestHop.headers(resource.path("headers")), "sourcemap");
    ObjectNode stream = Json.object().put("handle", resource.path("stream").asText());
    return read(frame, stream, new ByteArrayOutputStream())
        .whenComplete((text, failure) -> devTools.tell(frame.session, "IO.close", stream))
        .thenApply(text -> new File(text, header));
  }

  private CompletableFuture<String> read(
      Target frame, ObjectNode stream, ByteArrayOutputStream bytes) {
    return devTools
        .send(frame.session, "IO.read", stream.deepCopy().put("size", 1 << 20))
        .thenCompose(
            chunk -> {
              bytes.writeBytes(BodyReader.bytes(chunk, "data"));
              if (bytes.size() > MAX_BYTES) {
                throw new BrowserException("it is larger than 32 MB");
              }
              return chunk.path("eof").asBoolean()
                  ? CompletableFuture.completedFuture(bytes.toString(UTF_8))
                  : read(frame, stream, bytes);
            });
  }
}
