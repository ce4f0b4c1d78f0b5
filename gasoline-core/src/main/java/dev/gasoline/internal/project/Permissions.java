package dev.gasoline.internal.project;

import com.google.re2j.Pattern;
import dev.gasoline.internal.keys.Urls;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the explorer may do away from loopback.
 *
 * @param writeOrigins origins that writes may be sent to
 * @param readOnly found in the URL of a POST or GET that changes nothing
 * @param controls found in the name of a risky control or a doubtful link that may be used
 */
public record Permissions(
    List<String> writeOrigins, List<Pattern> readOnly, List<Pattern> controls) {

  /** No writes, and no risky controls. */
  public static final Permissions NONE = new Permissions(List.of(), List.of(), List.of());

  /** Checks the origins and copies the lists. */
  public Permissions {
    writeOrigins = writeOrigins.stream().map(Urls::requireOrigin).toList();
    readOnly = List.copyOf(readOnly);
    controls = List.copyOf(controls);
  }

  /** These and the others together. */
  public Permissions and(Permissions others) {
    return new Permissions(
        both(writeOrigins, others.writeOrigins),
        both(readOnly, others.readOnly),
        both(controls, others.controls));
  }

  /** Whether any write may be sent to this URL. */
  public boolean allowsWritesTo(String url) {
    return Urls.isLoopback(url) || writeOrigins.contains(Urls.origin(url));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
