package dev.gasoline.internal.drive;

import dev.gasoline.internal.cdp.BrowserCapture;
import dev.gasoline.internal.cdp.DevTools;
import dev.gasoline.internal.cdp.Transport;
import dev.gasoline.internal.drive.page.Connection;
import dev.gasoline.internal.drive.page.Failures;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Connects to a browser when it is first needed, and again once that connection is lost. Several
 * {@link DevToolsBrowser}s may share one. Thread-safe.
 */
public final class Connector implements AutoCloseable {
  private final Supplier<Transport> transports;
  private final ReentrantLock connecting = new ReentrantLock();
  private volatile @Nullable Connection connection;
  private volatile boolean closed;

  /**
   * Connects to nothing yet.
   *
   * @param transports gives an unopened transport for each connection, and may launch a browser for
   *     it. Each one is closed before the next is asked for.
   */
  public Connector(Supplier<Transport> transports) {
    this.transports = transports;
  }

  /** The live connection. A new one names {@code session} in its events. */
  Connection connection(String session) {
    try {
      connecting.lockInterruptibly();
    } catch (InterruptedException e) {
      throw Failures.interrupted();
    }
    try {
      Connection present = connection;
      if (!closed && (present == null || present.isLost())) {
        present = replace(present, session);
        connection = present;
      }
      if (closed || present == null) {
        close();
        throw Failures.closed();
      }
      return present;
    } finally {
      connecting.unlock();
    }
  }

  private Connection replace(@Nullable Connection lost, String session) {
    if (lost != null) {
      lost.devTools.close();
    }
    Transport transport = transports.get();
    try {
      DevTools devTools = DevTools.open(transport);
      return new Connection(
          devTools,
          lost == null ? new BrowserCapture(devTools, session) : lost.capture.successor(devTools));
    } catch (RuntimeException e) {
      transport.close();
      throw e;
    }
  }

  /** Closes the transport, and connects no more. */
  @Override
  public void close() {
    closed = true;
    Connection present = connection;
    if (present != null) {
      present.devTools.close();
    }
  }
}
