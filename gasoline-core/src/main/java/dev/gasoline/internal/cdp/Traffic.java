package dev.gasoline.internal.cdp;

import dev.gasoline.capture.Request;
import dev.gasoline.internal.keys.UrlTemplate;
import dev.gasoline.internal.keys.Urls;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the requests that a page is waiting for from polling, streams and other background. */
final class Traffic {
  /** A response whose body has been silent for this long is a stream, or is not being read. */
  private static final Duration SILENCE = Duration.ofMillis(300);

  /** A body that still flows after this long is a stream. */
  private static final Duration FLOWING = Duration.ofSeconds(3);

  private static final long SLOW_POLL_MS = 1000;
  private static final int MAX_REMEMBERED = 1000;
  private static final Pattern CACHE_BUSTER = Pattern.compile("\\d{6,}+|(?<=[?&](?:_|t)=)[^&]*+");

  /** Endpoints that once left a request unanswered for a whole wait. Shared by all contexts. */
  private final Set<String> longPolls;

  /** How often each call has finished since the mark; a slow one counts twice. */
  private final Map<String, Integer> finished = new HashMap<>();

  private long markNanos = System.nanoTime();
  private long activity;

  Traffic(Set<String> longPolls) {
    this.longPolls = longPolls;
  }

  /** An action begins: what was already under way is none of its doing. */
  void mark() {
    markNanos = System.nanoTime();
    finished.clear();
  }

  /** Changes whenever a request that counts begins or ends. */
  long activity() {
    return activity;
  }

  void began(RequestHop hop) {
    hop.polls = hop.type().isApi() && finished.getOrDefault(call(hop), 0) >= 2;
    activity += counts(hop) ? 1 : 0;
  }

  void ended(RequestHop hop) {
    if (hop.type().isApi() && finished.size() < MAX_REMEMBERED) {
      finished.merge(call(hop), hop.timing().durationMs() > SLOW_POLL_MS ? 2 : 1, Integer::sum);
    }
    activity += counts(hop) ? 1 : 0;
  }

  boolean isAwaited(RequestHop hop) {
    long now = System.nanoTime();
    // An endpoint that was slow once may be quick again, so even a long poll gets a moment.
    boolean parked =
        now - hop.startedNanos > SLOW_POLL_MS * 1_000_000 && longPolls.contains(endpoint(hop));
    if (!counts(hop) || hop.isStream() || parked) {
      return false;
    }
    return hop.status() == 0
        || !hop.type().isApi()
        || (now - hop.lastHeardNanos < SILENCE.toNanos()
            && now - hop.startedNanos - hop.timing().waitMs() * 1_000_000 < FLOWING.toNanos());
  }

  boolean isPending(RequestHop hop) {
    return counts(hop) && hop.status() == 0;
  }

  boolean isUnanswered(RequestHop hop) {
    return counts(hop) && hop.type().isApi() && hop.status() == 0;
  }

  /** The wait ran out on this request, so later ones to its endpoint get only a second. */
  void giveUpOn(RequestHop hop) {
    if (hop.type().isApi() && longPolls.size() < MAX_REMEMBERED) {
      longPolls.add(endpoint(hop));
    }
  }

  private boolean counts(RequestHop hop) {
    Request.Type type = hop.type();
    boolean background =
        type == Request.Type.EVENTSOURCE
            || type == Request.Type.PING
            || type == Request.Type.MEDIA
            || type == Request.Type.PREFLIGHT;
    return !background && !hop.polls && hop.startedNanos - markNanos >= 0;
  }

  private static String call(RequestHop hop) {
    return hop.method
        + CACHE_BUSTER.matcher(hop.url).replaceAll("")
        + hop.sent.at("/request/postData").asText().hashCode();
  }

  private static String endpoint(RequestHop hop) {
    return hop.method + " " + Urls.origin(hop.url) + UrlTemplate.page(hop.url);
  }
}
