package dev.gasoline.internal.sync;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.browser.BrowserException.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The commands on their way to one extension, whatever they say. A command is sent with every poll
 * until it is acknowledged, always under the one id by which the extension knows a repeat, and is
 * gone once its caller stops waiting. Thread-safe.
 */
final class CommandQueue {
  /** How often a caller looks at what time alone can change: an expiry, or silence. */
  private static final long SLICE_MILLIS = 50;

  private static final String SILENT = "The extension has been silent for 10 s.";

  /**
   * What a caller wants done.
   *
   * @param inTurn whether it waits until earlier commands that also take turns are answered
   * @param gate throws if it may not start; asked up to the moment that it is sent
   */
  record Request(String type, JsonNode params, boolean inTurn, Runnable gate) {}

  private enum Stage {
    WAITING,
    SENT,
    /** It was sent, and may have arrived, but its gate has closed since. */
    NOT_TO_BE_REPEATED,
    ACKNOWLEDGED
  }

  private static final class Pending {
    final QueuedCommand order;
    final Request request;
    Stage stage = Stage.WAITING;
    int timesUnlisted;
    @Nullable CommandResult answer;
    @Nullable RuntimeException failure;

    Pending(String id, Request request) {
      this.order = new QueuedCommand(id, request.type(), request.params(), id);
      this.request = request;
    }
  }

  private final int capacity;
  private final BooleanSupplier live;
  private final String prefix = "q-" + UUID.randomUUID().toString().substring(24) + "-";
  private final List<Pending> queue = new ArrayList<>();
  private CompletableFuture<List<QueuedCommand>> poll =
      CompletableFuture.completedFuture(List.of());
  private long issued;

  /** A queue for an extension that counts as gone while {@code live} is false. */
  CommandQueue(int capacity, BooleanSupplier live) {
    this.capacity = capacity;
    this.live = live;
  }

  /**
   * Sends a command and waits for its answer. An interrupt withdraws it.
   *
   * @throws BrowserException if none comes; what the gate throws passes through
   */
  synchronized CommandResult call(Request request, Duration patience) {
    if (queue.size() >= capacity) {
      throw new BrowserException(
          Reason.BROWSER_ERROR,
          capacity + " commands are waiting for this browser already, so this one was not sent.",
          "Let earlier calls end first.");
    }
    Pending pending = new Pending(prefix + ++issued, request);
    queue.add(pending);
    long deadline = System.nanoTime() + patience.toNanos();
    try {
      while (true) {
        review();
        if (pending.answer != null) {
          return pending.answer;
        } else if (pending.failure != null) {
          throw pending.failure;
        } else if (System.nanoTime() - deadline >= 0) {
          String late = "The extension did not answer within " + patience.toMillis() + " ms.";
          throw unanswered(pending, Reason.TIMEOUT, late);
        }
        wait(SLICE_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unanswered(pending, Reason.BROWSER_ERROR, "The call was cancelled.");
    } finally {
      queue.remove(pending);
      review();
    }
  }

  /**
   * The commands to send: at once if there are any, else when one comes or the hold is over. It
   * ends an earlier poll, and may complete under the queue's lock.
   */
  synchronized CompletableFuture<List<QueuedCommand>> poll(Duration hold) {
    poll.complete(List.of());
    poll = new CompletableFuture<>();
    review();
    return poll.completeOnTimeout(List.of(), hold.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Hands an answer to its caller. One that nobody waits for is ignored. */
  synchronized void answer(String id, CommandResult answer) {
    for (Pending pending : List.copyOf(queue)) {
      if (pending.stage != Stage.WAITING && pending.order.id().equals(id)) {
        pending.answer = answer;
        end(pending);
      }
    }
  }

  /** Stops repeating this command and those before it, even if it has been answered. */
  synchronized void acknowledge(String id) {
    long last = numberOf(id);
    for (Pending pending : queue) {
      if (pending.stage != Stage.WAITING && numberOf(pending.order.id()) <= last) {
        pending.stage = Stage.ACKNOWLEDGED;
      }
    }
  }

  /** Takes the extension's list of what it is running. A command missing twice in a row is lost. */
  synchronized void running(Set<String> ids) {
    for (Pending pending : List.copyOf(queue)) {
      if (pending.stage != Stage.WAITING && ids.contains(pending.order.id())) {
        pending.stage = Stage.ACKNOWLEDGED;
        pending.timesUnlisted = 0;
      } else if (pending.stage == Stage.ACKNOWLEDGED && ++pending.timesUnlisted >= 2) {
        fail(pending, unanswered(pending, Reason.DISCONNECTED, "The extension lost the command."));
      }
    }
  }

  /** Fails every call, and ends the poll. */
  synchronized void disconnect(String why) {
    for (Pending pending : List.copyOf(queue)) {
      fail(pending, unanswered(pending, Reason.DISCONNECTED, why));
    }
    poll.complete(List.of());
  }

  /** Fails the calls that can no longer be made, and gives a waiting poll those that can. */
  synchronized void review() {
    if (!queue.isEmpty() && !live.getAsBoolean()) {
      disconnect(SILENT);
    }
    List<Pending> due = new ArrayList<>();
    boolean turnTaken = false;
    for (Pending pending : List.copyOf(queue)) {
      if (mayBeSent(pending) && !(turnTaken && pending.request.inTurn())) {
        due.add(pending);
      }
      turnTaken |= pending.request.inTurn() && pending.failure == null;
    }
    if (!due.isEmpty() && poll.complete(due.stream().map(pending -> pending.order).toList())) {
      due.forEach(pending -> pending.stage = Stage.SENT);
    }
  }

  private boolean mayBeSent(Pending pending) {
    if (pending.stage != Stage.WAITING && pending.stage != Stage.SENT) {
      return false;
    }
    try {
      pending.request.gate().run();
      return true;
    } catch (RuntimeException refusal) {
      if (pending.stage == Stage.WAITING) {
        fail(pending, refusal);
      } else {
        pending.stage = Stage.NOT_TO_BE_REPEATED;
      }
      return false;
    }
  }

  private void fail(Pending pending, RuntimeException failure) {
    pending.failure = failure;
    end(pending);
  }

  private void end(Pending pending) {
    queue.remove(pending);
    notifyAll();
  }

  /** 0 for an id that this queue has not given out. */
  private long numberOf(String id) {
    String digits = id.startsWith(prefix) ? id.substring(prefix.length()) : "";
    long number = digits.matches("\\d{1,18}") ? Long.parseLong(digits) : 0;
    return number <= issued ? number : 0;
  }

  private static BrowserException unanswered(Pending pending, Reason reason, String why) {
    return pending.stage == Stage.WAITING
        ? new BrowserException(
            reason,
            why + " The command was withdrawn before it was sent.",
            "Nothing was done. observe pilot shows whether the browser is connected.")
        : new BrowserException(
            reason,
            why + " The command had been sent, and will not be sent again.",
            "It may have run. Look at the page before you repeat it.");
  }
}
