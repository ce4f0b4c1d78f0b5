package dev.gasoline.internal.assertions;

import dev.gasoline.GasolineClient;
import dev.gasoline.GasolineException;
import dev.gasoline.internal.Text;
import dev.gasoline.results.NetworkEntry;
import java.util.Map;
import java.util.Optional;

/** Finds what a server said to a request that failed, for the message of a test's failure. */
public final class FailedReplies {
  private static final int MAX_SHOWN = 300;
  private static final int MAX_URL = 1000;

  private FailedReplies() {}

  /**
   * The start of the redacted body, on one line. There is none if the request did not fail, the
   * owner forbids bodies, or the browser no longer has it.
   */
  public static Optional<String> of(GasolineClient client, NetworkEntry request) {
    if (!request.failed() || request.status() == 0) {
      return Optional.empty();
    }
    // An address that was cut ends with a mark, which the whole address does not hold.
    String url = Text.clip(request.url(), MAX_URL).replaceFirst("…$", "");
    try {
      return ObservedList.of(client, Map.of("what", "network_bodies", "url", url, "tab_id", "all"))
          .entries("entries", NetworkEntry.class)
          .stream()
          .filter(one -> one.sequence() == request.sequence())
          .flatMap(one -> Optional.ofNullable(one.responseBody()).stream())
          .map(body -> Text.clip(body.replaceAll("\\s+", " ").strip(), MAX_SHOWN))
          .filter(body -> !body.isEmpty())
          .findFirst();
    } catch (GasolineException e) {
      // The failure that is being worded matters more than this detail of it.
      return Optional.empty();
    }
  }
}
