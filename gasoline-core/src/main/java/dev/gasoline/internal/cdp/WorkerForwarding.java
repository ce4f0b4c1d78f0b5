package dev.gasoline.internal.cdp;

import dev.gasoline.capture.Response;
import dev.gasoline.capture.Stamp;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Tells the requests that a service worker makes to answer the same ones from a page. Each side
 * reports only once its script has ended, so either may be heard first.
 */
final class WorkerForwarding {
  private static final int MAX_RECENT = 200;
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final DevTools devTools;
  private final EventEmitter outbox;
  private final Supplier<List<Target>> targets;
  private final Collection<RequestHop> open;

  /** The ended requests that a worker has answered or may have failed. */
  private final Deque<RequestHop> recent = new ArrayDeque<>();

  private CompletableFuture<?> pagesHeard = CompletableFuture.completedFuture(null);
  private long pagesAskedNanos = System.nanoTime();

  WorkerForwarding(
      DevTools devTools,
      EventEmitter outbox,
      Supplier<List<Target>> targets,
      Collection<RequestHop> open) {
    this.devTools = devTools;
    this.outbox = outbox;
    this.targets = targets;
    this.open = open;
  }

  void ended(RequestHop hop) {
    if (hop.servedBy() == Response.ServedBy.SERVICE_WORKER || hop.status() == 0) {
      recent.addFirst(hop);
      if (recent.size() > MAX_RECENT) {
        recent.removeLast();
      }
    }
  }

  /** Completes at once, unless it is a worker's request that no page is known to have made. */
  CompletableFuture<Boolean> isForwarded(RequestHop hop) {
    if (!isByWorker(hop)) {
      return CompletableFuture.completedFuture(false);
    } else if (hasOriginal(hop)) {
      return CompletableFuture.completedFuture(true);
    }
    if (pagesAskedNanos - hop.startedNanos <= 0) {
      pagesAskedNanos = System.nanoTime();
      pagesHeard = hearPages();
    }
    return pagesHeard.thenApply(heard -> hasOriginal(hop));
  }

  private boolean hasOriginal(RequestHop hop) {
    return Stream.concat(open.stream(), recent.stream())
        .anyMatch(
            other ->
                !isByWorker(other)
                    && other.method.equals(hop.method)
                    && other.url.equals(hop.url)
                    && other.wasOpenAtStartOf(hop));
  }

  private CompletableFuture<?> hearPages() {
    List<CompletableFuture<Boolean>> replies =
        targets.get().stream()
            .filter(target -> target.kind != Stamp.Source.SERVICE_WORKER)
            .filter(target -> target.canAnswer() && !target.frozen)
            .map(target -> target.ping(devTools, DevTools.DEFAULT_DEADLINE))
            .toList();
    return outbox.within(PATIENCE, EventEmitter.all(replies), late -> List.of());
  }

  private static boolean isByWorker(RequestHop hop) {
    return hop.stamp.source() == Stamp.Source.SERVICE_WORKER;
  }
}
