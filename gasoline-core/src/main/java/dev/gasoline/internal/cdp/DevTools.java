package dev.gasoline.internal.cdp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A DevTools protocol connection. Listeners, replies and timers all run on its one thread, so the
 * code behind them needs no locks and must never block.
 */
public final class DevTools implements AutoCloseable {
  /** The session of the browser itself. */
  public static final String BROWSER = "";

  /** The method of the last message that listeners get; its params hold a {@code reason}. */
  static final String CLOSED = "Gasoline.closed";

  /** The method of the message that stands for one that could not be parsed. */
  static final String UNREADABLE = "Gasoline.unreadable";

  static final Duration DEFAULT_DEADLINE = Duration.ofSeconds(10);
  private static final System.Logger LOG = System.getLogger(DevTools.class.getName());

  private record Call(String session, String method, CompletableFuture<JsonNode> reply) {}

  private final Transport transport;
  private final ScheduledThreadPoolExecutor loop;
  private final Map<Long, Call> calls = new ConcurrentHashMap<>();
  private final List<Consumer<Message>> listeners = new CopyOnWriteArrayList<>();
  private final AtomicLong ids = new AtomicLong();
  private volatile @Nullable String closedBecause;

  private DevTools(Transport transport) {
    this.transport = transport;
    loop = new ScheduledThreadPoolExecutor(1, Threads.named("gasoline-devtools"));
    loop.setRemoveOnCancelPolicy(true);
    // The thread ends by itself when idle, so the executor can serve late callers after close().
    loop.setKeepAliveTime(2, TimeUnit.SECONDS);
    loop.allowCoreThreadTimeOut(true);
  }

  /** Opens the transport. */
  public static DevTools open(Transport transport) {
    DevTools devTools = new DevTools(transport);
    transport.open(
        new Transport.Receiver() {
          @Override
          public CompletionStage<?> receive(String message) {
            return CompletableFuture.runAsync(
                () -> devTools.dispatch(Json.parseOrMissing(message)), devTools.loop);
          }

          @Override
          public void closed(String reason) {
            devTools.loop.execute(() -> devTools.end(reason));
          }
        });
    return devTools;
  }

  /** Adds a listener for the events of every session. */
  public void listen(Consumer<Message> listener) {
    listeners.add(listener);
  }

  /** Sends a command that has ten seconds to answer. */
  public CompletableFuture<JsonNode> send(String session, String method, JsonNode params) {
    return send(session, method, params, DEFAULT_DEADLINE);
  }

  /** Sends a command. The reply fails with a {@link BrowserException}. */
  public CompletableFuture<JsonNode> send(
      String session, String method, JsonNode params, Duration deadline) {
    long id = ids.incrementAndGet();
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    calls.put(id, new Call(session, method, reply));
    if (closedBecause != null) {
      fail(id, closedBecause);
      return reply;
    }
    ObjectNode command = Json.object().put("id", id).put("method", method);
    command.set("params", params);
    if (!session.isEmpty()) {
      command.put("sessionId", session);
    }
    Future<?> timer =
        after(deadline, () -> fail(id, "no answer within " + deadline.toMillis() + " ms"));
    transport.send(command.toString());
    return reply.whenComplete((result, failure) -> timer.cancel(false));
  }

  /** Sends a command whose outcome does not matter, as when its target may be gone already. */
  public void tell(String session, String method, JsonNode params) {
    var unused = send(session, method, params);
  }

  /** Runs a task on the connection's thread after a delay. */
  public Future<?> after(Duration delay, Runnable task) {
    return loop.schedule(() -> guarded(task), delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Runs a task once everything that the browser has sent so far has been read. */
  void afterBacklog(Runnable task) {
    var unused =
        send(BROWSER, "Browser.getVersion", Json.object(), transport.backlogLimit())
            .whenComplete((reply, failure) -> guarded(task));
  }

  /** Runs a task on the connection's thread and waits for its result. For other threads only. */
  public <T> T ask(Supplier<T> task) {
    return await(CompletableFuture.supplyAsync(task, loop));
  }

  /** Begins some work on the connection's thread, and does not wait. */
  <T> CompletableFuture<T> later(Supplier<CompletableFuture<T>> work) {
    return CompletableFuture.completedFuture(work).thenComposeAsync(Supplier::get, loop);
  }

  /** Waits for a reply, which always comes or fails. Not for the connection's own thread. */
  public static <T> T await(CompletableFuture<T> reply) {
    try {
      return reply.get();
    } catch (ExecutionException e) {
      throw new BrowserException(reasonOf(e), e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BrowserException("Interrupted while waiting for the browser.", e);
    }
  }

  static String reasonOf(Throwable failure) {
    boolean wrapper =
        failure instanceof CompletionException || failure instanceof ExecutionException;
    Throwable cause = wrapper && failure.getCause() != null ? failure.getCause() : failure;
    return requireNonNullElse(cause.getMessage(), cause.toString());
  }

  /** As {@link Transport#isRemote()}. */
  public boolean isRemote() {
    return transport.isRemote();
  }

  /** Why the connection ended, if it has. */
  public Optional<String> closedBecause() {
    return Optional.ofNullable(closedBecause);
  }

  private void dispatch(JsonNode message) {
    if (!message.isObject()) {
      announce(
          new Message(
              BROWSER,
              UNREADABLE,
              Json.object()
                  .put("reason", "a message from the browser was too large or malformed")));
      return;
    }
    if (message.has("id")) {
      long id = message.get("id").asLong();
      if (message.has("error")) {
        fail(id, message.at("/error/message").asText());
      } else {
        Optional.ofNullable(calls.remove(id))
            .ifPresent(call -> call.reply().complete(message.path("result")));
      }
      return;
    }
    Message event =
        new Message(
            message.path("sessionId").asText(),
            message.path("method").asText(),
            message.path("params"));
    if (event.method().equals("Target.detachedFromTarget")) {
      failSession(event.params().path("sessionId").asText(), "the page or worker is gone");
    } else if (event.method().equals("Inspector.targetCrashed")) {
      failSession(event.session(), "the page crashed");
    }
    announce(event);
  }

  private void announce(Message event) {
    listeners.forEach(listener -> guarded(() -> listener.accept(event)));
  }

  private void failSession(String session, String reason) {
    calls.forEach(
        (id, call) -> {
          if (call.session().equals(session)) {
            fail(id, reason);
          }
        });
  }

  private void fail(long id, String reason) {
    Call call = calls.remove(id);
    if (call != null) {
      call.reply()
          .completeExceptionally(new BrowserException(call.method() + " failed: " + reason));
    }
  }

  private void end(String reason) {
    if (closedBecause == null) {
      closedBecause = reason;
      calls.keySet().forEach(id -> fail(id, reason));
      announce(new Message(BROWSER, CLOSED, Json.object().put("reason", reason)));
    }
  }

  private static void guarded(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException e) {
      LOG.log(System.Logger.Level.WARNING, "A DevTools message could not be handled.", e);
    }
  }

  @Override
  public void close() {
    close("Gasoline closed the DevTools connection");
  }

  /** Closes it, with the reason that {@link #closedBecause()} and the recorded gap give. */
  public void close(String reason) {
    loop.execute(() -> end(reason));
    transport.close();
  }
}
