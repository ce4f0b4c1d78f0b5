package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNullElse;

import dev.gasoline.capture.Event;
import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.capture.Recorder;
import dev.gasoline.internal.keys.Urls;
import java.time.Duration;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stamps events, hands them to the recorder, and knows which are still being put together. */
final class EventEmitter {
  private static final System.Logger LOG = System.getLogger(EventEmitter.class.getName());

  final Recorder recorder;
  private final DevTools devTools;
  private final String session;
  private final Supplier<List<Target>> targets;
  private final IdentityHashMap<CompletableFuture<?>, Boolean> unfinished = new IdentityHashMap<>();

  EventEmitter(
      DevTools devTools, Recorder recorder, String session, Supplier<List<Target>> targets) {
    this.devTools = devTools;
    this.recorder = recorder;
    this.session = session;
    this.targets = targets;
  }

  /** A stamp for something that happens now in a frame of the target, or in a worker. */
  Stamp stamp(Target target, String frame) {
    return stamp(target, frame, System.currentTimeMillis());
  }

  Stamp stamp(Target target, String frame, long time) {
    Stamp.Source source =
        target.kind == Stamp.Source.PAGE && !frame.equals(target.id)
            ? Stamp.Source.FRAME
            : target.kind;
    String sourceUrl =
        source == Stamp.Source.PAGE
            ? null
            : target.frameUrls.getOrDefault(target.hasDocument() ? frame : target.id, "");
    Tab tab = tabOf(target);
    return tab == null
        ? new Stamp(0, time, session, "", 0, requireNonNullElse(sourceUrl, ""), source, sourceUrl)
        : new Stamp(0, time, session, tab.id(), tab.navigation, tab.url, source, sourceUrl);
  }

  /** A stamp for a document of the tab itself, which need not be the one in its address bar. */
  Stamp stamp(Tab tab, long navigation, String url, long time) {
    return new Stamp(0, time, session, tab.id(), navigation, url, Stamp.Source.PAGE, null);
  }

  /** The page that a worker works for. */
  Optional<Target> pageOf(Target worker) {
    Tab tab = tabOf(worker);
    return targets.get().stream()
        .filter(page -> page.kind == Stamp.Source.PAGE && page.tab == tab)
        .findFirst();
  }

  private @Nullable Tab tabOf(Target target) {
    return target.tab == null ? tabServedBy(target) : target.tab;
  }

  /** Of the worker's context, the tab that navigated last; one on the worker's origin if any is. */
  private @Nullable Tab tabServedBy(Target worker) {
    String origin = Urls.origin(worker.frameUrls.getOrDefault(worker.id, ""));
    return targets.get().stream()
        .filter(target -> target.context.equals(worker.context))
        .flatMap(target -> Stream.ofNullable(target.tab))
        .max(
            Comparator.comparing((Tab tab) -> Urls.origin(tab.url).equals(origin))
                .thenComparing(Tab::navigation))
        .orElse(null);
  }

  void record(Event event) {
    recorder.record(event);
  }

  /** Records a gap that belongs to no one tab. */
  void gap(String reason, GapEvent.@Nullable Cause cause) {
    Stamp stamp =
        new Stamp(0, System.currentTimeMillis(), session, "", 0, "", Stamp.Source.PAGE, null);
    record(new GapEvent(stamp, reason, cause));
  }

  /** Records an event once it is complete. The result completes when that is done. */
  CompletableFuture<?> record(CompletableFuture<? extends Event> coming) {
    return track(coming.thenAccept(this::record));
  }

  /** Makes {@link #flushed()} wait for work that records events, and marks a gap if it fails. */
  CompletableFuture<?> track(CompletableFuture<?> work) {
    CompletableFuture<?> done =
        work.exceptionally(
            failure -> {
              LOG.log(System.Logger.Level.WARNING, "An event could not be recorded.", failure);
              gap("an event could not be recorded: " + DevTools.reasonOf(failure), null);
              return null;
            });
    if (!done.isDone()) {
      unfinished.put(done, true);
      var unused = done.thenRun(() -> unfinished.remove(done));
    }
    return done;
  }

  /** As {@link #record(CompletableFuture)}, where nothing has to follow it. */
  void recordLater(CompletableFuture<? extends Event> coming) {
    var unused = record(coming);
  }

  /**
   * The result of the work, or the fallback if it fails or takes too long. What the browser sent in
   * time is in time, however far behind we are with reading.
   */
  <T> CompletableFuture<T> within(
      Duration limit, CompletableFuture<T> work, Function<String, T> fallback) {
    CompletableFuture<T> result =
        work.exceptionally(failure -> fallback.apply(DevTools.reasonOf(failure)));
    if (result.isDone()) {
      return result;
    }
    Runnable giveUp =
        () -> {
          if (!result.isDone()) {
            result.complete(fallback.apply("it took over " + limit.toMillis() + " ms"));
          }
        };
    Future<?> timer = devTools.after(limit, () -> devTools.afterBacklog(giveUp));
    return result.whenComplete((value, failure) -> timer.cancel(false));
  }

  /** Completes when every event that has begun is recorded. */
  CompletableFuture<Void> flushed() {
    return CompletableFuture.allOf(unfinished.keySet().toArray(CompletableFuture<?>[]::new));
  }

  static <T> CompletableFuture<List<T>> all(List<CompletableFuture<T>> parts) {
    return CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new))
        .thenApply(done -> parts.stream().map(CompletableFuture::join).toList());
  }
}
