package dev.gasoline.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gasoline.internal.Json;
import io.undertow.util.MimeMappings;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP reply. Header names are in lower case, and a repeated header has a line for each value.
 */
record Reply(int status, Map<String, String> headers, ByteBuffer body) {
  private static final String TYPE = "content-type";

  /** A file, of the type that its name suggests. Without an extension it is JSON. */
  static Reply of(String path, byte[] content) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    String extension = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "json";
    String type =
        switch (extension) {
          case "html", "css" -> "text/" + extension + "; charset=utf-8";
          case "js" -> "text/javascript; charset=utf-8";
          case "json", "map" -> "application/json";
          default ->
              requireNonNullElse(
                  MimeMappings.DEFAULT.getMimeType(extension), "application/octet-stream");
        };
    return new Reply(200, Map.of(TYPE, type), ByteBuffer.wrap(content));
  }

  static Reply json(Object value) {
    return of("", Json.tree(value).toString().getBytes(UTF_8));
  }

  static Reply failure(int status) {
    return new Reply(status, Map.of(TYPE, "text/plain"), UTF_8.encode("Error " + status));
  }

  boolean isText() {
    return headers.getOrDefault(TYPE, "").matches("(text/|application/(json|javascript)).*");
  }

  String text() {
    return UTF_8.decode(body.duplicate()).toString();
  }

  Reply with(String text) {
    return new Reply(status, headers, ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  Reply withHeader(String name, @Nullable String value) {
    Map<String, String> changed = new TreeMap<>(headers);
    changed.compute(name, (key, old) -> value);
    return new Reply(status, changed, body);
  }
}
