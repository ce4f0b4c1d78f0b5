package dev.gasoline.harness.internal.playwright;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.gasoline.internal.cdp.Transport;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A DevTools connection through a Playwright server, which offers no socket of its own. Its
 * messages travel in a {@link NestedSession}.
 *
 * <p>Only Playwright's owner thread may send, and it can be stuck in a call that waits for one of
 * our messages, as a new page waits to be resumed. A blank page therefore ticks, and each tick lets
 * that thread send. The page also carries the session, so that the server ends both if we die.
 */
final class ServerTunnel implements Transport {
  private static final String TICK = "void setInterval(tick => console.debug(tick), 50, '')";

  private final Queue<String> outgoing = new ConcurrentLinkedQueue<>();
  private final Queue<String> incoming = new ArrayDeque<>();
  private final Page clock;
  private final NestedSession session;
  private volatile @Nullable Receiver receiver;
  private volatile boolean closed;
  private boolean exchanging;

  /** On the owner thread. */
  ServerTunnel(Browser browser) {
    clock = browser.newContext().newPage();
    session =
        NestedSession.open(
            clock.context().newCDPSession(clock),
            NestedSession.about(browser.newBrowserCDPSession(), "targetId"),
            "Give its debugging port with --cdp-endpoint in place of the Playwright server.");
    session.onMessage(
        message -> {
          incoming.add(message);
          exchange();
        });
    clock.onConsoleMessage(tick -> exchange());
    clock.onClose(page -> lose());
    clock.onCrash(page -> lose());
    clock.evaluate(TICK);
  }

  /** On the owner thread: carries messages until there is other work, or the tunnel is gone. */
  void carryUntil(BooleanSupplier otherWork) {
    try {
      while (!closed && !otherWork.getAsBoolean()) {
        clock.waitForCondition(
            () -> closed || !outgoing.isEmpty() || otherWork.getAsBoolean(),
            new Page.WaitForConditionOptions().setTimeout(0));
        exchange();
      }
    } catch (PlaywrightException e) {
      lose();
    }
  }

  /** Sending delivers events, which call this again; those calls leave the work to the first. */
  private void exchange() {
    if (exchanging) {
      return;
    }
    exchanging = true;
    try {
      while (!closed && !(incoming.isEmpty() && outgoing.isEmpty())) {
        deliver(incoming.poll());
        forward(outgoing.poll());
      }
    } catch (RuntimeException e) {
      // It would come out of some unrelated call.
      lose();
    } finally {
      exchanging = false;
    }
  }

  private void deliver(@Nullable String message) {
    Receiver present = receiver;
    if (message != null && present != null) {
      present.receive(message).toCompletableFuture().join();
    }
  }

  private void forward(@Nullable String message) {
    if (message != null) {
      session.send(message);
    }
  }

  private void lose() {
    closed = true;
    Receiver present = receiver;
    if (present != null) {
      present.closed("the connection to the Playwright server was lost");
    }
  }

  @Override
  public void open(Receiver receiver) {
    this.receiver = receiver;
    if (closed) {
      lose();
    }
  }

  @Override
  public void send(String message) {
    outgoing.add(message);
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public void close() {
    closed = true;
  }
}
