package dev.gasoline.internal.explore.browser;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.report.View;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The latest requests of a visit, for a report's waterfall. Thread-safe. */
final class RecentRequests {
  private static final int MAX_REQUESTS = 60;

  private final Sites sites;
  private final Map<String, RequestEvent> hops = new LinkedHashMap<>();

  RecentRequests(Sites sites) {
    this.sites = sites;
  }

  synchronized void add(Event event) {
    if (event instanceof RequestEvent hop) {
      if (hop.loadsPage() && hop.hop() == 0) {
        hops.values().removeIf(earlier -> earlier.stamp().navigation() < hop.stamp().navigation());
      }
      hops.put(hop.id() + " " + hop.hop(), hop);
      if (hops.size() > MAX_REQUESTS) {
        // The document, the failures and the latest requests say the most.
        hops.remove(
            hops.entrySet().stream()
                .filter(old -> !old.getValue().loadsPage())
                .min(Comparator.comparing(old -> old.getValue().failed()))
                .map(Map.Entry::getKey)
                .orElse(hops.keySet().iterator().next()));
      }
    }
  }

  synchronized void clear() {
    hops.clear();
  }

  synchronized List<View.Request> requests() {
    long first = hops.values().stream().mapToLong(hop -> hop.stamp().time()).min().orElse(0);
    return hops.values().stream()
        .sorted(Comparator.comparingLong(hop -> hop.stamp().time()))
        .map(
            hop ->
                new View.Request(
                    hop.request().method(),
                    sites.shown(hop.request().url()),
                    hop.status(),
                    hop.failed(),
                    hop.stamp().time() - first,
                    hop.timing().durationMs(),
                    hop.response() == null ? 0 : hop.response().wireBytes()))
        .toList();
  }
}
