package dev.gasoline.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.capture.Stamp;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.browser.Overrides;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the targets of one {@link Watch} under its emulation and its mocks. */
final class Overriding {
  /** The method by which a relay says that it has undone all that was set up in a target. */
  private static final String UNDONE = "Gasoline.overridesUndone";

  private static final Duration PATIENCE = Duration.ofSeconds(2);

  final Mocks mocks;

  private final DevTools devTools;
  private final EventEmitter outbox;
  private final Supplier<List<Target>> targets;
  private Overrides wanted = Overrides.NONE;
  private Overrides present = Overrides.NONE;

  /** The browser's major version, once the user agent of a device has needed it. */
  private String version = "";

  Overriding(DevTools devTools, EventEmitter outbox, Supplier<List<Target>> targets) {
    this.devTools = devTools;
    this.outbox = outbox;
    this.targets = targets;
    mocks = new Mocks(devTools);
  }

  /** Sets up a new target. Call this while it still waits to start. */
  void attached(Target target) {
    if (!present.equals(Overrides.NONE)) {
      var unused = send(target, Overrides.NONE);
    }
  }

  void translate(Target target, Message message) {
    switch (message.method()) {
      case "Fetch.requestPaused" -> mocks.decide(target, message.params(), present.mocks());
      case UNDONE -> attached(target);
      default -> {}
    }
  }

  /** As {@link Watch#override}. */
  CompletableFuture<?> replace(Overrides next, @Nullable Tab awaited) {
    wanted = next;
    if (next.emulation().device() == null || !version.isEmpty()) {
      return update(awaited);
    }
    return devTools
        .send(DevTools.BROWSER, "Browser.getVersion", Json.object())
        .thenCompose(
            reply -> {
              version = reply.path("product").asText().replaceFirst("\\D*(\\d*).*", "$1");
              return update(awaited);
            });
  }

  private CompletableFuture<?> update(@Nullable Tab awaited) {
    Overrides before = present;
    present = wanted;
    if (!present.mocks().equals(before.mocks())) {
      mocks.changed();
    }
    return EventEmitter.all(
        targets.get().stream()
            .map(
                target ->
                    target.kind == Stamp.Source.PAGE && target.tab == awaited
                        ? send(target, before)
                        : outbox.within(
                            target.canAnswer() ? PATIENCE : Duration.ZERO,
                            send(target, before),
                            late -> List.of()))
            .toList());
  }

  /** Sends a target the commands that differ from those it has had. */
  private CompletableFuture<List<JsonNode>> send(Target target, Overrides before) {
    List<Arming.Step> had = steps(target, before);
    return EventEmitter.all(
        steps(target, present).stream()
            .filter(step -> !had.contains(step))
            .map(step -> devTools.send(target.session, step.method(), step.params()))
            .toList());
  }

  private List<Arming.Step> steps(Target target, Overrides overrides) {
    // A dedicated worker's requests are held back in the session of its page.
    return Stream.concat(
            new EmulationSteps(overrides.emulation(), version).of(target).stream(),
            target.kind == Stamp.Source.WORKER
                ? Stream.empty()
                : Mocks.steps(overrides.mocks()).stream())
        .toList();
  }
}
