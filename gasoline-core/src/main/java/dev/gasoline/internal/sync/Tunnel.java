package dev.gasoline.internal.sync;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.Transport;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One DevTools connection through the extension. Commands leave with its syncs, and are repeated
 * under the same id until it acknowledges them. They end with the tunnel, so none reaches another
 * run of the extension's worker. Thread-safe.
 */
final class Tunnel implements Transport {
  private static final int MAX_WAITING = 10_000;
  private static final int MAX_PER_SYNC = 500;

  /** No command has this id, so it does nothing but wait its turn. */
  private static final String NOTHING = "{\"id\":0}";

  private record Waiting(long number, QueuedCommand order) {}

  final String id = UUID.randomUUID().toString();

  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private CompletableFuture<List<QueuedCommand>> poll =
      CompletableFuture.completedFuture(List.of());
  private long issued;
  private volatile @Nullable Receiver receiver;
  private volatile @Nullable String endedBecause;

  @Override
  public void open(Receiver opened) {
    receiver = opened;
    endedBecause().ifPresent(opened::closed);
  }

  @Override
  public synchronized void send(String message) {
    JsonNode command = Json.parseOrMissing(message);
    if (command.path("method").asText().equals("Target.setAutoAttach")) {
      // The extension attaches by itself, and only to what its owner has chosen.
      JsonNode result = Json.object().put(BrowserCapture.RELAYED, true);
      deliver(Json.object().put("id", command.path("id").asLong()).set("result", result) + "");
    } else if (waiting.size() >= MAX_WAITING) {
      end("the extension left " + MAX_WAITING + " commands waiting");
    } else if (endedBecause == null) {
      String name = id + ":" + ++issued;
      waiting.add(new Waiting(issued, new QueuedCommand(name, "devtools", command, name)));
      offer();
    }
  }

  /** A flood holds up the extension's worker. If that is really gone, the tunnel ends sooner. */
  @Override
  public Duration backlogLimit() {
    return Duration.ofMinutes(1);
  }

  /** The commands after the acknowledged one: at once, or when one comes or the hold is over. */
  synchronized CompletableFuture<List<QueuedCommand>> poll(String acknowledged, Duration hold) {
    String digits = acknowledged.startsWith(id + ":") ? acknowledged.split(":", 2)[1] : "";
    long last = digits.matches("\\d{1,18}") ? Long.parseLong(digits) : 0;
    waiting.removeIf(command -> command.number() <= last);
    poll.complete(List.of());
    poll = new CompletableFuture<>();
    offer();
    return poll.completeOnTimeout(List.of(), hold.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void offer() {
    if (!poll.isDone() && !waiting.isEmpty()) {
      poll.complete(waiting.stream().limit(MAX_PER_SYNC).map(Waiting::order).toList());
    }
  }

  /** Hands on a message from the browser, without waiting. */
  void deliver(String message) {
    var unused = requireNonNull(receiver).receive(message);
  }

  /** Returns once what was delivered, and the tunnel's end if it has come, have been read. */
  void awaitRead() {
    Receiver opened = receiver;
    if (opened != null) {
      opened.receive(NOTHING).toCompletableFuture().join();
    }
  }

  Optional<String> endedBecause() {
    return Optional.ofNullable(endedBecause);
  }

  /** Fails the calls that are under way, and records a gap in each tab. */
  synchronized void end(String reason) {
    if (endedBecause == null) {
      endedBecause = reason;
      waiting.clear();
      poll.complete(List.of());
      Optional.ofNullable(receiver).ifPresent(opened -> opened.closed(reason));
    }
  }

  @Override
  public void close() {
    end("Gasoline closed its link to the extension");
  }
}
