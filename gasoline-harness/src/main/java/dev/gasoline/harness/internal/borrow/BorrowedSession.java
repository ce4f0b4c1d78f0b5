package dev.gasoline.harness.internal.borrow;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.browser.BrowserException;
import dev.gasoline.harness.internal.playwright.NestedSession;
import dev.gasoline.internal.Threads;
import dev.gasoline.internal.cdp.Transport;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A whole DevTools connection, carried as text inside a session of a suite's Playwright. Messages
 * move only while the suite's thread is in a Playwright call, or in {@link #during}.
 */
final class BorrowedSession implements Transport {
  private static final int MAX_DEPTH = 32;
  private static final String ADVICE =
      "Launch it with --remote-debugging-port, and have Gasoline watch that port's URL in place of Playwright's objects.";

  private final Queue<String> outgoing = new ConcurrentLinkedQueue<>();
  private final Queue<String> incoming = new ArrayDeque<>();
  private final ExecutorService waiting =
      Executors.newCachedThreadPool(Threads.named("gasoline-borrowed"));
  private final CDPSession carrier;
  private final NestedSession session;
  private final Runnable beforeEachMessage;
  private volatile @Nullable Receiver receiver;
  private volatile boolean closed;
  private int depth;
  private boolean preparing;

  /** The task runs on the suite's thread, and may use Playwright. */
  BorrowedSession(Browser browser, Runnable beforeEachMessage) {
    this.beforeEachMessage = beforeEachMessage;
    carrier = browser.newBrowserCDPSession();
    try {
      session = NestedSession.open(carrier, NestedSession.about(carrier, "targetId"), ADVICE);
    } catch (RuntimeException e) {
      release(carrier);
      throw e;
    }
    session.onMessage(
        message -> {
          incoming.add(message);
          exchange();
        });
  }

  /** Has another thread do work that waits for the browser, while this one carries the messages. */
  <T> T during(Supplier<T> work) {
    if (depth >= MAX_DEPTH || waiting.isShutdown()) {
      throw new BrowserException(
          "The watched browser cannot be used once it is let go, or from deep in a listener.");
    }
    exchange();
    Future<T> result = waiting.submit(work::get);
    try {
      while (true) {
        try {
          return result.get(outgoing.isEmpty() ? 1 : 0, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          if (outgoing.isEmpty() && !closed) {
            guarded(() -> carrier.send("Browser.getVersion"));
          }
          exchange();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BrowserException("Interrupted while waiting for the browser.", e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new BrowserException("A browser call failed: " + e.getCause(), e);
    } finally {
      result.cancel(true);
    }
  }

  /**
   * Playwright runs listeners during each send, so this is entered again. It must go on there: one
   * of the suite's listeners may be waiting for a page that only our next message resumes.
   */
  void exchange() {
    if (depth < MAX_DEPTH) {
      depth++;
      try {
        guarded(this::emptyQueues);
      } finally {
        depth--;
      }
    }
  }

  private void emptyQueues() {
    while (!closed) {
      prepare();
      Receiver present = receiver;
      if (present != null && !preparing && !incoming.isEmpty()) {
        present.receive(incoming.remove()).toCompletableFuture().join();
      } else if (!outgoing.isEmpty()) {
        session.send(outgoing.remove());
      } else {
        return;
      }
    }
  }

  /** What arrives meanwhile is held back, since it may be what the task prepares for. */
  private void prepare() {
    if (!preparing) {
      preparing = true;
      try {
        beforeEachMessage.run();
      } finally {
        preparing = false;
      }
    }
  }

  /** An exception would otherwise come out of whichever call of the suite's is running. */
  private void guarded(Runnable calls) {
    try {
      calls.run();
    } catch (PlaywrightException e) {
      close();
      Receiver present = receiver;
      if (present != null) {
        // What came before the end still counts.
        List.copyOf(incoming).forEach(present::receive);
        present.closed("the DevTools connection through Playwright was lost");
      }
      // A session that nobody serves would keep every new page paused.
      release(carrier);
    }
  }

  @Override
  public void open(Receiver receiver) {
    if (closed) {
      throw new BrowserException("The suite's Playwright browser is closed.");
    }
    this.receiver = receiver;
  }

  @Override
  public void send(String message) {
    if (!closed) {
      outgoing.add(message);
    }
  }

  @Override
  public void close() {
    closed = true;
    outgoing.clear();
  }

  /** On the suite's thread: leaves the browser as it was found. */
  void detach() {
    close();
    waiting.shutdownNow();
    release(carrier);
  }

  private static void release(CDPSession carrier) {
    try {
      carrier.detach();
    } catch (PlaywrightException goneAlready) {
      // Its browser has closed.
    }
  }
}
