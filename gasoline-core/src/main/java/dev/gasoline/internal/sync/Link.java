package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.JsonLimits;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.cdp.BrowserCapture;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link Tunnel} to one extension. A tunnel lasts while no message is missing. After that
 * the extension is asked for its scene, with which the next one begins. Thread-safe.
 */
final class Link {
  private static final String SILENT = "the extension was silent for 10 s";
  private static final QueuedCommand SCENE =
      new QueuedCommand("scene", "devtools_scene", Json.object(), "scene");
  private static final long WATCH_MILLIS = 200;

  private final BooleanSupplier live;
  private final Consumer<String> onReleased;

  /** Held while a delivery is read. Syncs go on meanwhile, since reading sends commands. */
  private final Object reading = new Object();

  private final RepeatedConsole replays = new RepeatedConsole();
  private long next;
  private volatile String run = "";
  private volatile @Nullable Tunnel tunnel;

  /**
   * No tunnel yet.
   *
   * @param live whether the extension has been heard lately
   * @param onReleased gets the DevTools session of each tab that is let go while it stays open
   */
  Link(BooleanSupplier live, Consumer<String> onReleased) {
    this.live = live;
    this.onReleased = onReleased;
  }

  /** The newest tunnel, which may have ended. */
  Optional<Tunnel> latest() {
    return Optional.ofNullable(tunnel);
  }

  Optional<Tunnel> open() {
    return latest().filter(one -> one.endedBecause().isEmpty());
  }

  void end(String reason) {
    latest().ifPresent(one -> one.end(reason));
  }

  /** Call this before the session counts as heard again. */
  synchronized void hear(String itsRun) {
    if (!live.getAsBoolean()) {
      end(SILENT);
    } else if (!itsRun.equals(run)) {
      end("the extension's worker was stopped and has started again");
    }
    run = itsRun;
  }

  CompletableFuture<List<QueuedCommand>> poll(String acknowledged, Duration hold) {
    return open()
        .map(one -> one.poll(acknowledged, hold))
        .orElseGet(() -> CompletableFuture.completedFuture(List.of(SCENE)));
  }

  /**
   * Reads a delivery, and returns the number of the next message; nothing if it needs a scene.
   *
   * @param connect opens the tunnel that has just been made
   */
  OptionalLong take(Delivery delivery, Runnable connect) {
    synchronized (reading) {
      if (!delivery.run().equals(run) || !live.getAsBoolean()) {
        return OptionalLong.empty();
      } else if (delivery.first() > next) {
        end("the server fell behind the extension");
      }
      Tunnel into = open().or(() -> begin(delivery, connect)).orElse(null);
      if (into == null) {
        return OptionalLong.empty();
      }
      List<String> messages = delivery.messages();
      messages.stream().skip(next - delivery.first()).forEach(line -> pass(into, line));
      next = Math.max(next, delivery.first() + messages.size());
      into.awaitRead();
      return OptionalLong.of(next);
    }
  }

  private Optional<Tunnel> begin(Delivery delivery, Runnable connect) {
    List<String> scene = delivery.scene();
    if (scene == null) {
      return Optional.empty();
    }
    latest().ifPresent(Tunnel::awaitRead);
    Tunnel fresh = new Tunnel();
    synchronized (this) {
      if (!delivery.run().equals(run)) {
        return Optional.empty();
      }
      tunnel = fresh;
    }
    try {
      connect.run();
    } catch (BrowserException e) {
      fresh.close();
      throw e;
    }
    watch(fresh);
    next = delivery.first();
    replays.detachAll();
    scene.forEach(message -> pass(fresh, message));
    if (delivery.dropped() > 0) {
      reportGap(
          fresh,
          "the extension's buffer was full, and it dropped "
              + Text.count(delivery.dropped(), "message"));
    }
    return Optional.of(fresh);
  }

  private static void reportGap(Tunnel into, String reason) {
    JsonNode params = Json.object().put("reason", reason);
    into.deliver(Json.object().put("method", BrowserCapture.GAP).set("params", params) + "");
  }

  private void pass(Tunnel into, String line) {
    // Refusing the whole post would only make the extension send it again.
    if (JsonLimits.hasTooManyTokens(line)) {
      reportGap(into, "a message of over " + JsonLimits.MAX_TOKENS + " JSON tokens was dropped");
      return;
    }
    JsonNode message = Json.parseOrMissing(line);
    if (message.has("id")
        ? !message.path("link").asText().equals(into.id)
        : replays.isRepeat(message)) {
      return;
    }
    if (message.path("method").asText().equals("Target.detachedFromTarget")
        && message.at("/params/released").asBoolean()) {
      onReleased.accept(message.at("/params/sessionId").asText());
    }
    into.deliver(line);
  }

  private void watch(Tunnel watched) {
    if (!live.getAsBoolean()) {
      watched.end(SILENT);
    } else if (watched.endedBecause().isEmpty()) {
      CompletableFuture.delayedExecutor(WATCH_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
          .execute(() -> watch(watched));
    }
  }
}
