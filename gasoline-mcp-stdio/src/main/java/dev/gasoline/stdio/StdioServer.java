package dev.gasoline.stdio;

import static java.lang.System.Logger.Level.DEBUG;
import static java.lang.System.Logger.Level.WARNING;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gasoline.Gasoline;
import dev.gasoline.internal.MemoryBudget;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.mcp.Caller;
import dev.gasoline.internal.mcp.Dispatcher;
import dev.gasoline.internal.mcp.Exchange;
import dev.gasoline.internal.mcp.RpcError;
import dev.gasoline.internal.mcp.ToolService;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Serves one MCP client on a pair of streams, a message to a line, in UTF-8.
 *
 * <pre>{@code
 * try (Gasoline gasoline = Gasoline.builder().build()) {
 *   new StdioServer(gasoline, System.in, System.out).run();
 * }
 * }</pre>
 *
 * <p>It sets nothing JVM-wide and closes neither stream. Let nothing else write to the output.
 */
public final class StdioServer {
  private static final int MAX_LINE_BYTES = 10 << 20;
  private static final Duration GRACE = Duration.ofSeconds(20);

  private final Dispatcher dispatcher;
  private final Caller caller = Caller.onStream();
  private final Lines lines;
  private final OutputStream out;
  private final MemoryBudget memory;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Threads.named("gasoline-stdio"));
  private final CountDownLatch ended = new CountDownLatch(1);

  private volatile boolean silent;
  private volatile @Nullable Throwable failure;

  /** Serves this instance's tools, once it is {@linkplain #run run}. */
  public StdioServer(Gasoline gasoline, InputStream in, OutputStream out) {
    this(ToolService.of(gasoline::tools), in, out);
  }

  /** Serves any tools, such as those of another process. */
  public StdioServer(ToolService tools, InputStream in, OutputStream out) {
    this(tools, in, out, MemoryBudget.ofHeap());
  }

  /** The same, sharing the memory for messages with another transport of this process. */
  public StdioServer(ToolService tools, InputStream in, OutputStream out, MemoryBudget memory) {
    this.memory = memory;
    this.dispatcher = new Dispatcher(tools);
    this.lines = new Lines(in, MAX_LINE_BYTES);
    this.out = out;
  }

  /**
   * Serves until the client goes away. Requests at work when the input ends get 20 s more.
   *
   * @throws IllegalStateException if a fault, such as a lack of memory, ended it before that
   */
  public void run() throws InterruptedException {
    run(GRACE);
  }

  /** The same, with this much time for the requests that are at work when the input ends. */
  public void run(Duration grace) throws InterruptedException {
    Threads.start("gasoline-stdio", () -> stopOnFailure(this::read));
    try {
      ended.await();
      threads.shutdown();
      if (!threads.awaitTermination(grace.toMillis(), MILLISECONDS)) {
        log()
            .log(
                WARNING,
                "The input ended "
                    + grace.toSeconds()
                    + " s ago. Cancelling what is still at work.");
      }
    } finally {
      stop();
    }
    if (failure != null) {
      throw new IllegalStateException("The MCP server could not go on.", failure);
    }
  }

  /** A thread that died unnoticed would leave the client waiting, or look like the input's end. */
  private void stopOnFailure(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | Error e) {
      failure = e;
      stop();
    }
  }

  private void read() {
    try {
      boolean more = true;
      while (more) {
        more = takeLine();
      }
    } catch (IOException | RejectedExecutionException e) {
      log().log(DEBUG, "Reading stopped.", e);
    }
    ended.countDown();
  }

  /** False at the end of the input. */
  private boolean takeLine() throws IOException {
    MemoryBudget.Reservation reserved = memory.open();
    Exchange exchange;
    try {
      byte[] line = lines.next();
      if (line == null) {
        return false;
      }
      exchange =
          reserved.admits(line)
              ? dispatcher.accept(line, caller)
              : dispatcher.refuse(RpcError.busy(MemoryBudget.REFUSAL), line);
    } catch (Lines.TooLong e) {
      exchange =
          dispatcher.refuse(RpcError.tooLarge("The message is over " + MAX_LINE_BYTES + " bytes."));
    }
    dispatch(exchange, reserved);
    return true;
  }

  private void dispatch(Exchange exchange, MemoryBudget.Reservation reserved) {
    if (exchange.takesWork()) {
      threads.execute(() -> stopOnFailure(() -> answer(exchange, reserved)));
    } else {
      answer(exchange, reserved);
    }
  }

  /** An answer keeps its memory while it waits its turn, and frees it before the client has it. */
  private void answer(Exchange exchange, MemoryBudget.Reservation reserved) {
    Optional<byte[]> answer = exchange.answer(this::send);
    if (answer.isEmpty()) {
      reserved.close();
      return;
    }
    synchronized (this) {
      reserved.close();
      send(answer.get());
    }
  }

  private synchronized void send(byte[] message) {
    if (silent) {
      return;
    }
    byte[] line = Arrays.copyOf(message, message.length + 1);
    line[message.length] = '\n';
    try {
      out.write(line);
      out.flush();
    } catch (IOException e) {
      log().log(DEBUG, "The client went away.", e);
      stop();
    }
  }

  /** Takes no lock, since a client that has stopped reading may leave a writer holding it. */
  private void stop() {
    silent = true;
    threads.shutdownNow();
    dispatcher.close();
    ended.countDown();
  }

  /** Looked up late: the first logger in a JVM is slow to make. */
  private static System.Logger log() {
    return System.getLogger(StdioServer.class.getName());
  }
}
