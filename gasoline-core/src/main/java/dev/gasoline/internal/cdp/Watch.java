package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNull;

import dev.gasoline.capture.GapEvent;
import dev.gasoline.capture.RequestEvent;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.browser.Overrides;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The capture of one browser context, or of several. Its public methods are for other threads. */
public final class Watch implements AutoCloseable {
  /** A script that does nothing. */
  static final String PING = "0";

  private static final Duration SILENCE = Duration.ofSeconds(2);
  private static final Duration SILENCE_WHEN_FROZEN = Duration.ofMillis(100);
  private static final Duration DRAIN_LIMIT = Duration.ofSeconds(30);

  private final DevTools devTools;
  private final PageScripts scripts;
  private final EventEmitter outbox;
  private final Supplier<List<Target>> targets;
  private final Runnable forget;
  private final Traffic traffic;
  private final ConsoleTranslator console;
  private final NetworkTranslator network;
  private final SocketTranslator sockets;
  private final PageTranslator pages;
  private final Overriding overriding;

  Watch(
      DevTools devTools,
      PageScripts scripts,
      EventEmitter outbox,
      Supplier<List<Target>> targets,
      Set<String> longPolls,
      Runnable forget) {
    this.devTools = devTools;
    this.scripts = scripts;
    this.outbox = outbox;
    this.targets = targets;
    this.forget = forget;
    traffic = new Traffic(longPolls);
    console = new ConsoleTranslator(devTools, outbox, scripts);
    overriding = new Overriding(devTools, outbox, targets);
    network = new NetworkTranslator(devTools, outbox, traffic, targets, overriding.mocks);
    sockets = new SocketTranslator(outbox);
    pages = new PageTranslator(outbox);
  }

  void translate(Target target, Message message) {
    target.messages++;
    try {
      overriding.translate(target, message);
      console.translate(target, message);
      network.translate(target, message);
      sockets.translate(target, message);
      pages.translate(target, message);
    } catch (RuntimeException e) {
      gap(target, "a " + message.method() + " message could not be read: " + e);
      throw e;
    }
  }

  void attached(Target target) {
    overriding.attached(target);
  }

  void detached(Target target) {
    network.detached(target);
    sockets.detached(target);
  }

  private void gap(Target target, String reason) {
    gap(target, reason, null);
  }

  void gap(Target target, String reason, GapEvent.@Nullable Cause cause) {
    outbox.record(new GapEvent(outbox.stamp(target, target.id), reason, cause));
  }

  void lost(String reason, GapEvent.@Nullable Cause cause) {
    List<Target> open =
        targets.get().stream().filter(target -> target.kind == Stamp.Source.PAGE).toList();
    open.forEach(target -> gap(target, reason, cause));
    if (open.isEmpty()) {
      outbox.gap(reason, cause);
    }
  }

  /** The open tabs, oldest first. */
  public List<Tab> tabs() {
    return devTools.ask(
        () ->
            targets.get().stream()
                .filter(target -> target.kind == Stamp.Source.PAGE)
                .map(target -> requireNonNull(target.tab))
                .toList());
  }

  /** How many requests await their answer, streams and polling apart. */
  public int pendingRequests() {
    return devTools.ask(() -> (int) network.open().stream().filter(traffic::isPending).count());
  }

  /**
   * Puts an emulation and mocks in force in every target, and in each later one before it starts.
   *
   * @param awaited the tab that must take them, or else the result fails. Any other target is given
   *     a moment, since it may be frozen or about to close.
   */
  public CompletableFuture<?> override(Overrides overrides, @Nullable Tab awaited) {
    return devTools.later(() -> overriding.replace(overrides, awaited));
  }

  /** A recorded request with its bodies, redacted, as far as the browser still holds them. */
  public RequestEvent withBodies(RequestEvent hop) {
    return DevTools.await(
        devTools.later(
            () ->
                new BodyReader(devTools, outbox)
                    .later(
                        hop,
                        targets.get().stream()
                            .filter(
                                one -> one.tab == null || one.tab.id().equals(hop.stamp().tab()))
                            .toList())));
  }

  /** What can be read from and run in a tab, once capture is armed there. */
  public TabProbe probe(Tab tab) {
    DevTools.await(tab.armed);
    return new TabProbe(devTools, tab, outbox, targets);
  }

  /** What a tab is waiting for, once capture is armed there. */
  public Settling settling(Tab tab) {
    DevTools.await(tab.armed);
    return new Settling(devTools, scripts, traffic, network, sockets);
  }

  /**
   * Returns once everything that has happened so far is recorded. A page or worker that has frozen
   * costs 2 s the first time.
   */
  public void drain() {
    DevTools.await(
        devTools.ask(() -> EventEmitter.all(targets.get().stream().map(this::roundTrip).toList())));
    DevTools.await(
        devTools.ask(
            () -> {
              network.announceOpen();
              return outbox.flushed();
            }));
  }

  private CompletableFuture<Boolean> roundTrip(Target target) {
    if (!target.canAnswer()) {
      return CompletableFuture.completedFuture(false);
    }
    CompletableFuture<Boolean> answer = target.ping(devTools, DRAIN_LIMIT.multipliedBy(2));
    return whileItSpeaks(target, answer, System.nanoTime() + DRAIN_LIMIT.toNanos());
  }

  /** Waits for an answer that may be queued behind many events, but not on a silent target. */
  private CompletableFuture<Boolean> whileItSpeaks(
      Target target, CompletableFuture<Boolean> answer, long deadline) {
    long heard = target.messages;
    // A dialog also halts the tabs that share its process.
    boolean halted =
        target.frozen
            || (target.tab != null && target.tab.leaving)
            || targets.get().stream()
                .anyMatch(other -> other.tab != null && other.tab.dialog != null);
    return outbox
        .within(halted ? SILENCE_WHEN_FROZEN : SILENCE, answer, late -> false)
        .thenCompose(
            answered -> {
              target.frozen = !answered && target.messages == heard;
              if (!answered && !target.frozen) {
                if (System.nanoTime() - deadline < 0) {
                  return whileItSpeaks(target, answer, deadline);
                }
                gap(
                    target,
                    "the page sent events without a pause for " + DRAIN_LIMIT.toSeconds() + " s");
              }
              return CompletableFuture.completedFuture(answered);
            });
  }

  /** Stops recording. */
  @Override
  public void close() {
    var unused = devTools.after(Duration.ZERO, forget);
  }
}
