package dev.gasoline.internal.browser;

import dev.gasoline.internal.keys.Urls;
import java.time.Duration;
import java.util.List;

/**
 * The conditions under which a command runs.
 *
 * @param timeout how long to wait for the element, page, script or condition
 * @param origins the only origins whose pages and frames may be acted on; empty allows all
 */
public record CommandLimits(Duration timeout, List<String> origins) {
  /** Copies the list. */
  public CommandLimits {
    origins = List.copyOf(origins);
  }

  /** Whether a page or frame at this URL may be acted on. */
  public boolean allows(String url) {
    return origins.isEmpty() || origins.contains(Urls.origin(url));
  }
}
