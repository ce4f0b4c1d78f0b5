package dev.gasoline.harness.internal.check;

import dev.gasoline.capture.ErrorEvent;
import dev.gasoline.capture.Event;
import dev.gasoline.capture.Request;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.SocketEvent;
import dev.gasoline.diff.Snapshot;
import dev.gasoline.internal.diff.Differ;
import dev.gasoline.internal.diff.Sites;
import dev.gasoline.internal.diff.Symptom;
import dev.gasoline.report.Category;
import dev.gasoline.results.NetworkEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** An error or a failed request that a test's browser showed. */
record BrowserProblem(Symptom symptom, Event event, CheckedBrowser browser) {
  private static final Set<Category> WATCHED =
      Set.of(Category.ERROR, Category.NETWORK, Category.WEBSOCKET);

  /** All so far that no noise rule hides, oldest first. Several may have one key. */
  static List<BrowserProblem> in(CheckedBrowser browser) {
    Snapshot all = browser.catchUp();
    Snapshot suspects = all.without(event -> !isSuspect(event));
    if (suspects.sightings().isEmpty()) {
      return List.of();
    }
    Differ differ = new Differ(Sites.seenIn(all), browser.gasoline.workspace().noise());
    Set<String> shown = differ.symptoms(Snapshot.EMPTY, suspects).keySet();
    // One by one, since a test may allow /orders/1 and not /orders/2.
    return suspects.sightings().stream()
        .flatMap(
            seen ->
                differ
                    .symptoms(Snapshot.EMPTY, new Snapshot(0, List.of(seen), List.of()))
                    .values()
                    .stream()
                    .filter(one -> WATCHED.contains(one.rule().category()))
                    .filter(one -> shown.contains(one.key()))
                    .map(one -> new BrowserProblem(one, seen.event(), browser)))
        .sorted(Comparator.comparingLong(one -> one.event.stamp().time()))
        .toList();
  }

  private static boolean isSuspect(Event event) {
    if (event instanceof RequestEvent hop) {
      return NetworkEntry.wentWrong(hop)
          && !Request.isIcon(hop.request().type(), hop.request().url());
    }
    return event instanceof ErrorEvent || event instanceof SocketEvent;
  }

  /** As the known-errors file has it. */
  String key() {
    return KnownError.keyOf(symptom.key());
  }
}
