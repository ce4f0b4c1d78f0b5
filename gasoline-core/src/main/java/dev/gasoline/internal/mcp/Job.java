package dev.gasoline.internal.mcp;

import static java.lang.System.Logger.Level.DEBUG;
import static java.lang.System.Logger.Level.ERROR;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gasoline.internal.Json;
import dev.gasoline.internal.Terminal;
import dev.gasoline.internal.Text;
import dev.gasoline.internal.tools.Progress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A request that takes work. The work has a thread of its own, so that cancelling it interrupts no
 * transport. The thread that waits for it does all the sending, so no progress follows the result.
 */
final class Job {
  private static final System.Logger LOG = System.getLogger(Job.class.getName());
  private static final long LOOK_NANOS = Duration.ofMillis(100).toNanos();
  private static final int MAX_WAITING_STEPS = 100;

  private final RpcRequest request;
  private final Duration heartbeat;
  private final Consumer<Job> whenOver;
  private final FutureTask<ObjectNode> work;

  /** The steps that the work reports. An empty one only wakes the thread that waits. */
  private final BlockingQueue<String> steps = new LinkedBlockingQueue<>(MAX_WAITING_STEPS);

  Job(
      RpcRequest request,
      Function<Progress, ObjectNode> task,
      Duration heartbeat,
      Consumer<Job> whenOver) {
    this.request = request;
    this.heartbeat = heartbeat;
    this.whenOver = whenOver;
    this.work =
        new FutureTask<>(() -> task.apply(steps::offer)) {
          @Override
          protected void done() {
            steps.offer("");
          }
        };
  }

  RpcRequest request() {
    return request;
  }

  /** Stops the work unless it is done, and frees the request's id. */
  void cancel() {
    work.cancel(true);
    whenOver.accept(this);
  }

  /** Does the work and returns its response, or nothing if it was cancelled. */
  Optional<ObjectNode> run(Executor threads, Exchange.Line line) {
    long start = System.nanoTime();
    try {
      threads.execute(work);
      await(line, start);
      return Optional.of(work.get());
    } catch (CancellationException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException e) {
      return Optional.of(failure(e).response(request.id()));
    } finally {
      cancel();
      LOG.log(
          DEBUG,
          () ->
              "%s %s after %d ms"
                  .formatted(
                      subject(),
                      work.isCancelled() ? "cancelled" : "answered",
                      NANOSECONDS.toMillis(System.nanoTime() - start)));
    }
  }

  private void await(Exchange.Line line, long start) throws InterruptedException {
    Optional<JsonNode> token = request.progressToken();
    long lastSent = start;
    int sent = 0;
    while (!work.isCancelled() && !(work.isDone() && steps.isEmpty())) {
      String step = steps.poll(LOOK_NANOS, NANOSECONDS);
      long now = System.nanoTime();
      if (step == null && now - lastSent >= heartbeat.toNanos()) {
        step = "Still working after " + NANOSECONDS.toSeconds(now - start) + " s";
      }
      if (request.modern() && line.isDropped()) {
        cancel();
      } else if (step != null && !step.isEmpty() && token.isPresent() && !work.isCancelled()) {
        line.send(progress(token.get(), ++sent, step));
        lastSent = now;
      }
    }
  }

  private static byte[] progress(JsonNode token, int count, String step) {
    ObjectNode message = Messages.begin().put("method", "notifications/progress");
    message
        .putObject("params")
        .put("progress", count)
        .put("message", step)
        .set("progressToken", token);
    return Json.bytes(message);
  }

  private RpcError failure(ExecutionException failure) {
    if (failure.getCause() instanceof RpcError error) {
      return error;
    }
    LOG.log(ERROR, subject() + " failed.", failure.getCause());
    return RpcError.internal("This is a fault in Gasoline. Its log has the stack.");
  }

  private String subject() {
    String name = Terminal.safe(Text.clip(request.params().path("name").asText(), 100));
    return (request.method() + " " + name).strip();
  }
}
